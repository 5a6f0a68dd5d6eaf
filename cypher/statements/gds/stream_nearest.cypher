// GDS gives a cosine as (1 + cosine) / 2. It repeats its results only with a seed and one thread.
CALL gds.knn.stream($name, {nodeProperties: {vector: 'COSINE'}, topK: $searched, randomSeed: 1, concurrency: 1})
YIELD node1, node2, similarity
WITH * ORDER BY similarity DESC, node2
RETURN node1 AS node, collect(node2)[..$count] AS others, collect(2 * similarity - 1)[..$count] AS cosines
ORDER BY node
