CALL gds.leiden.stream($name, {relationshipWeightProperty: 'weight', gamma: 4.0, randomSeed: 1, concurrency: 1})
YIELD nodeId, communityId
RETURN nodeId, communityId
