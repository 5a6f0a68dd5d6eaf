// What reads the result of an opcode?
// $opcode = "v_rsq_f32"
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WITH collect(p) AS programs
MATCH (i:Instruction) WHERE i.opcode = $opcode
MATCH (i)<-[:CONTAINS]-(b)<-[:HAS_BLOCK]-(p) WHERE p IN programs
MATCH (i)-[:FEEDS]->(reader)
RETURN reader.operation AS reader, count(*) AS edges
ORDER BY edges DESC, reader LIMIT $limit
