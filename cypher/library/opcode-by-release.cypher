// How did the use of an opcode change between releases?
// $opcode = "v_rsq_f32"
MATCH (i:Instruction {opcode: $opcode})<-[:CONTAINS]-()<-[:HAS_BLOCK]-(p:Shadermotif)
WITH p, count(*) AS uses
MATCH (p)<-[:COMPILED_TO]-(s)
RETURN s.release AS release, count(s) AS shaders, sum(uses) AS instructions
ORDER BY release
