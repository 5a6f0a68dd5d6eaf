// Where does one result of an opcode feed the most readers?
// $opcode = "v_rsq_f32"
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WITH DISTINCT p
MATCH (i:Instruction {programNumber: p.number, opcode: $opcode}) USING INDEX i:Instruction(programNumber, opcode)
WITH p, i, COUNT { (i)-[:FEEDS]->() } AS readers ORDER BY readers DESC, p.hash, i.index LIMIT $limit
MATCH (p)<-[c:COMPILED_TO]-(s {release: $release})
RETURN s.id AS shader, c.lines[i.index] AS line, i.text AS text, readers
ORDER BY readers DESC LIMIT $limit
