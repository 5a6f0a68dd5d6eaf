MATCH (motif:Shadermotif {key: 'Motif:' + $id})
UNWIND range(0, size($hashes) - 1) AS i
MATCH (program:Shadermotif {key: 'Program:' + $hashes[i]})
CREATE (program)-[:HAS_MOTIF {count: size($instructions[i]) / motif.size, instructions: $instructions[i]}]->(motif)
