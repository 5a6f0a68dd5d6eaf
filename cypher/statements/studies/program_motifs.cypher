UNWIND $hashes AS hash
MATCH (program:Shadermotif {key: 'Program:' + hash})
WITH hash, program,
     COLLECT { MATCH (program)-[:HAS_MOTIF]->(m:Motif) RETURN m.id ORDER BY m.view, m.size DESC, m.id } AS motifs
RETURN hash, program.instructionCount AS size,
       CASE WHEN motifs <> [] OR EXISTS { (program)<-[:COMPILED_TO]-()<-[:SELECTS]-() } THEN motifs END AS motifs
