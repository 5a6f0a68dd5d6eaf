// Which shaders wait far longer than they work, and so need many waves?
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WHERE p.busyCycles >= 50
RETURN s.id AS shader, p.estimatedCycles / p.busyCycles AS latencyOverWork, p.occupancy AS occupancy
ORDER BY latencyOverWork DESC, shader LIMIT $limit
