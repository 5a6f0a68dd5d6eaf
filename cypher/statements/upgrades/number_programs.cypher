UNWIND $programs AS row
MATCH (program:Shadermotif {key: row.key})
SET program.number = row.number
WITH program, row.number AS number
MATCH (program)-[:HAS_BLOCK]->()-[:CONTAINS]->(instruction:Instruction)
SET instruction.programNumber = number
