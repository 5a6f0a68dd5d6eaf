// Which shaders keep the most registers live?
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WHERE p.peakLiveRegisters IS NOT NULL
RETURN s.id AS shader, p.peakLiveRegisters AS peakLiveRegisters, s.vgprs AS allocated, p.occupancy AS occupancy
ORDER BY peakLiveRegisters DESC, shader LIMIT $limit
