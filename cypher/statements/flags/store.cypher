CALL () {
  UNWIND $motifs AS row
  MATCH (motif:Shadermotif {key: 'Motif:' + row.id})
  SET motif += row.properties
}
CALL () {
  UNWIND $occurrences AS row
  MATCH (occurrence) WHERE elementId(occurrence) = row.node
  SET occurrence += row.properties
}
CALL () {
  UNWIND $programs AS row
  MATCH (program:Shadermotif {key: 'Program:' + row.hash})
  SET program += row.properties
  WITH program, row
  MATCH (program)<-[:COMPILED_TO]-(shader:Shadermotif)
  SET shader += row.properties
}
CALL () {
  MATCH (:Motif:Shadermotif {lowEfficiency: true})-[:OCCURS_AS]->(occurrence:Occurrence)-[:COVERS]->(instruction)
  SET instruction.lowEfficiency = true
  WITH occurrence, instruction ORDER BY instruction.index
  WITH occurrence.program AS hash, collect(DISTINCT instruction.index) AS flagged
  MATCH (program:Shadermotif {key: 'Program:' + hash})
  SET program.flaggedInstructions = flagged
}
