UNWIND range(0, size($vectors) - 1) AS i
WITH gds.graph.project($name, i, null, {sourceNodeProperties: {vector: $vectors[i]}, targetNodeProperties: null},
                       {readConcurrency: 1}) AS graph
RETURN graph.nodeCount AS nodes
