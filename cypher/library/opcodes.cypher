// Census: how common is each opcode?
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WITH p SKIP 0
MATCH (p)-[:HAS_BLOCK]->(b)-[:CONTAINS]->(i)
RETURN i.opcode AS opcode, i.operation AS operation, i.kind AS kind, count(*) AS instructions
ORDER BY instructions DESC, opcode
