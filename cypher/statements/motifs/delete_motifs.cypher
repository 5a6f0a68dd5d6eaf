UNWIND $ids AS id
MATCH (motif:Shadermotif {key: 'Motif:' + id})
CALL (motif) {
  MATCH (motif)-[:OCCURS_AS]->(:Occurrence)-[:COVERS]->(instruction {lowEfficiency: true})
  WHERE NOT EXISTS { (instruction)<-[:COVERS]-()<-[:OCCURS_AS]-(other {lowEfficiency: true}) WHERE NOT other.id IN $ids }
  REMOVE instruction.lowEfficiency
}
CALL (motif) {
  MATCH (motif)-[:HAS_NODE|OCCURS_AS]->(part:MotifNode|Occurrence)
  DETACH DELETE part
}
DETACH DELETE motif
