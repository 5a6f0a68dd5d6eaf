// The shaders of the default scope come first, then those with the fewest instructions.
MATCH (motif:Shadermotif {key: 'Motif:' + $id})
CALL (motif) {
  WITH * WHERE $shader IS NULL
  MATCH (motif)<-[link:HAS_MOTIF]-(program)<-[compiled:COMPILED_TO]-(shader)
  RETURN link, program, compiled, shader
  UNION ALL
  MATCH (shader:Shader {id: $shader})-[compiled:COMPILED_TO]->(program)
  WITH * SKIP 0
  MATCH (program)-[link:HAS_MOTIF]->(motif)
  RETURN link, program, compiled, shader
}
WITH *, EXISTS { (shader)<-[:SELECTS]-({name: motif.scope}) } AS counted
WHERE $shader IS NOT NULL OR counted OR NOT $all
WITH * ORDER BY counted DESC, program.instructionCount, shader.id
LIMIT $limit
RETURN shader.id AS shader, shader.file AS file, program.hash AS hash, link.instructions AS instructions,
       [i IN link.instructions | compiled.lines[i]] AS lines,
       [(program)-[:HAS_BLOCK]->(block) | block.firstIndex] AS blockStarts
