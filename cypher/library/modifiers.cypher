// Which modifiers does an opcode carry?
// $opcode = "v_rsq_f32"
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WITH DISTINCT p
MATCH (i:Instruction {programNumber: p.number, opcode: $opcode}) USING INDEX i:Instruction(programNumber, opcode)
RETURN coalesce(i.modifiers, []) AS modifiers, count(*) AS instructions
ORDER BY instructions DESC LIMIT $limit
