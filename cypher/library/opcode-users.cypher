// Which applications use an opcode, and how often in loops?
// $opcode = "v_rsq_f32"
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WITH collect(p) AS programs
MATCH (i:Instruction) WHERE i.opcode = $opcode
MATCH (i)<-[:CONTAINS]-(b)<-[:HAS_BLOCK]-(p) WHERE p IN programs
WITH p, count(*) AS uses, sum(sign(b.loopDepth)) AS looped
MATCH (p)<-[c:COMPILED_TO]-(s {release: $release})
RETURN s.application AS application, count(s) AS shaders, sum(uses) AS instructions, sum(looped) AS inLoops
ORDER BY instructions DESC
