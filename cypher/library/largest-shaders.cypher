// Which shaders have the most instructions?
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
RETURN s.id AS shader, p.instructionCount AS instructions, p.loops AS loops
ORDER BY instructions DESC, shader LIMIT $limit
