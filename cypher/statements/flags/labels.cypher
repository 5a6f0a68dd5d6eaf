CALL () {
  MATCH (:Release:Shadermotif {complete: true})-[:INCLUDES]->(shader:Shader)-[:COMPILED_TO]->(program)
  WITH shader, program, toBooleanOrNull(shader.label) AS label, toFloatOrNull(shader.timing) AS timing
  WHERE label IS NOT NULL OR timing > 0
  WITH * ORDER BY shader.id
  RETURN collect(shader {.id, .application, .target, hash: program.hash, isa: program.isa,
                         size: program.instructionCount, label, timing}) AS shaders
}
CALL () {
  MATCH (motif:Motif:Shadermotif)
  WHERE toBooleanOrNull(motif.label) IS NOT NULL
  RETURN collect([motif.id, toBooleanOrNull(motif.label)]) AS motifs
}
RETURN shaders, motifs
