// Which modifiers does an opcode carry?
// $opcode = "v_rsq_f32"
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WITH collect(p) AS programs
MATCH (i:Instruction) WHERE i.opcode = $opcode
MATCH (i)<-[:CONTAINS]-(b)<-[:HAS_BLOCK]-(p) WHERE p IN programs
RETURN coalesce(i.modifiers, []) AS modifiers, count(*) AS instructions
ORDER BY instructions DESC LIMIT $limit
