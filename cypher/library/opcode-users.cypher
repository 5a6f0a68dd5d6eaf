// Which applications use an opcode, and how often in loops?
// $opcode = "v_rsq_f32"
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WITH DISTINCT p
MATCH (i:Instruction {programNumber: p.number, opcode: $opcode}) USING INDEX i:Instruction(programNumber, opcode)
MATCH (i)<-[:CONTAINS]-(b)
WITH p, count(*) AS uses, sum(sign(b.loopDepth)) AS looped
MATCH (p)<-[c:COMPILED_TO]-(s {release: $release})
RETURN s.application AS application, count(s) AS shaders, sum(uses) AS instructions, sum(looped) AS inLoops
ORDER BY instructions DESC
