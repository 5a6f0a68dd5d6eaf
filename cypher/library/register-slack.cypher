// Where does the code name many more registers than are ever live?
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WHERE p.registers > p.peakLiveRegisters
RETURN s.id AS shader, p.registers AS registers, p.peakLiveRegisters AS peakLiveRegisters, p.occupancy AS occupancy
ORDER BY registers - peakLiveRegisters DESC, shader LIMIT $limit
