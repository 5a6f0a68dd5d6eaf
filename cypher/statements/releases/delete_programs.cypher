UNWIND $programs AS row
MATCH (program:Shadermotif {key: row.key})
CALL (program) {
  MATCH (program)-[:HAS_BLOCK]->()-[:CONTAINS]->()<-[:COVERS|MEASURED]-(part:Occurrence|Profile)
  WITH DISTINCT part
  DETACH DELETE part
}
CALL (program) {
  MATCH (program)-[:HAS_BLOCK]->()-[:CONTAINS]->(instruction:Instruction)
  DETACH DELETE instruction
}
CALL (program) {
  MATCH (program)-[:HAS_BLOCK|PACKED_AS]->(part)
  DETACH DELETE part
}
DETACH DELETE program
