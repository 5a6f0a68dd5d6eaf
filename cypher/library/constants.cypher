// Which constants does an opcode take?
// $opcode = "v_fmaak_f32"
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WITH collect(p) AS programs
MATCH (i:Instruction) WHERE i.opcode = $opcode
MATCH (i)<-[:CONTAINS]-(b)<-[:HAS_BLOCK]-(p) WHERE p IN programs
UNWIND i.constants AS constant
RETURN constant, count(*) AS uses, count(DISTINCT p) AS programs
ORDER BY uses DESC, constant LIMIT $limit
