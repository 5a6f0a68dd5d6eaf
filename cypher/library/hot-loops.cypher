// Which loops run the most instructions?
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WHERE p.loops > 0
MATCH (p)-[:HAS_BLOCK]->(b) WHERE b.loopDepth > 0
WITH s, c, b.loopHeader AS header, max(b.loopDepth) AS depth, max(b.tripCount) AS trips, min(b.firstIndex) AS first,
     sum(b.lastIndex - b.firstIndex + 1) AS instructions, sum(b.weight * (b.lastIndex - b.firstIndex + 1)) AS executed
ORDER BY executed DESC, s.id LIMIT $limit
RETURN s.id AS shader, c.lines[first] AS line, depth, trips, instructions, executed
