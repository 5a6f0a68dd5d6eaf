// Which constants does an opcode take?
// $opcode = "v_fmaak_f32"
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WITH DISTINCT p
MATCH (i:Instruction {programNumber: p.number, opcode: $opcode}) USING INDEX i:Instruction(programNumber, opcode)
UNWIND i.constants AS constant
RETURN constant, count(*) AS uses, count(DISTINCT p) AS programs
ORDER BY uses DESC, constant LIMIT $limit
