UNWIND $hashes AS hash
MATCH (program:Shadermotif {key: 'Program:' + hash})
RETURN hash, COLLECT {
  MATCH (program)-[:HAS_BLOCK]->(block)
  WHERE block.firstIndex < $first
  MATCH (block)-[:CONTAINS]->(instruction)
  WHERE instruction.index < $first AND NOT instruction.kind IN $without
  RETURN instruction.text
} AS lines
