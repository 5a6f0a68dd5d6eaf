MATCH (:Shader:Shadermotif {id: $shader})-[compiled:COMPILED_TO]->()-[:HAS_BLOCK]->()-[:CONTAINS]->(instruction)
RETURN compiled.lines[instruction.index] AS line, instruction.text AS text
ORDER BY instruction.index
