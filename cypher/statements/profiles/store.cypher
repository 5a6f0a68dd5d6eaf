// $rows has an entry for each instruction: its measurements, or null if it did not run.
MATCH (program:Shadermotif {key: $program})
MERGE (profile:Shadermotif {key: $key})
SET profile:Profile, profile += $properties
WITH program, profile
WHERE NOT (profile)-[:MEASURED]->()
MATCH (program)-[:HAS_BLOCK]->()-[:CONTAINS]->(instruction)
WITH profile, instruction, $rows[instruction.index] AS row
WHERE row IS NOT NULL
CREATE (profile)-[measured:MEASURED]->(instruction)
SET measured = row
