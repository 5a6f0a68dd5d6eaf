// The shaders of the default scope come first, then those with the fewest instructions.
MATCH (motif:Shadermotif {key: 'Motif:' + $id})<-[link:HAS_MOTIF]-(program)<-[compiled:COMPILED_TO]-(shader)
WITH *, EXISTS { (shader)<-[:SELECTS]-({name: motif.scope}) } AS counted
WHERE shader.id = $shader OR ($shader IS NULL AND (counted OR NOT $all))
WITH * ORDER BY counted DESC, program.instructionCount, shader.id
LIMIT $limit
RETURN shader.id AS shader, shader.file AS file, program.hash AS hash, link.instructions AS instructions,
       [i IN link.instructions | compiled.lines[i]] AS lines,
       [(program)-[:HAS_BLOCK]->(block) | block.firstIndex] AS blockStarts
