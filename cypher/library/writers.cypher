// What computes each operand of an opcode?
// $opcode = "v_rsq_f32"
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WITH DISTINCT p
MATCH (i:Instruction {programNumber: p.number, opcode: $opcode}) USING INDEX i:Instruction(programNumber, opcode)
MATCH (i)<-[feed:FEEDS]-(writer)
UNWIND feed.slots AS slot
RETURN writer.operation AS writer, slot, count(*) AS edges
ORDER BY edges DESC, writer, slot LIMIT $limit
