// What reads the result of an opcode?
// $opcode = "v_rsq_f32"
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WITH DISTINCT p
MATCH (i:Instruction {programNumber: p.number, opcode: $opcode}) USING INDEX i:Instruction(programNumber, opcode)
MATCH (i)-[:FEEDS]->(reader)
RETURN reader.operation AS reader, count(*) AS edges
ORDER BY edges DESC, reader LIMIT $limit
