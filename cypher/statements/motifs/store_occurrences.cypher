MATCH (motif:Shadermotif {key: $motif})
CALL (motif) {
  MATCH (motif)-[:OCCURS_AS]->(old:Occurrence)
  DETACH DELETE old
}
UNWIND $rows AS row
CREATE (motif)-[:OCCURS_AS]->(occurrence:Occurrence)
SET occurrence = row.properties, occurrence.program = row.hash, occurrence.instructions = row.instructions
WITH row, occurrence, reduce(low = row.instructions[0], i IN row.instructions | CASE WHEN i < low THEN i ELSE low END) AS low,
     reduce(high = 0, i IN row.instructions | CASE WHEN i > high THEN i ELSE high END) AS high
MATCH (:Shadermotif {key: 'Program:' + row.hash})-[:HAS_BLOCK]->(block)
WHERE block.lastIndex >= low AND block.firstIndex <= high
MATCH (block)-[:CONTAINS]->(instruction)
WHERE instruction.index IN row.instructions
CREATE (occurrence)-[:COVERS]->(instruction)
