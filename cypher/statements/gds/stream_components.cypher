CALL gds.wcc.stream($name, {minComponentSize: $least}) YIELD nodeId, componentId
RETURN collect(nodeId) AS nodes, collect(componentId) AS components
