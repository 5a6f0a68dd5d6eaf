UNWIND range(0, size($sources) - 1) AS i
WITH gds.graph.project($name, $sources[i], $targets[i], {relationshipProperties: {weight: $weights[i]}},
                       {undirectedRelationshipTypes: ['*'], readConcurrency: 1}) AS graph
RETURN graph.nodeCount AS nodes
