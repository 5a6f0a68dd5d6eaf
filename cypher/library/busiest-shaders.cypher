// Which shaders keep a unit busy longest, by the static estimate?
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WHERE p.busyCycles IS NOT NULL
RETURN s.id AS shader, p.limitingUnit AS limitingUnit, p.busyCycles AS busyCycles, p.estimatedCycles AS estimatedCycles
ORDER BY busyCycles DESC, shader LIMIT $limit
