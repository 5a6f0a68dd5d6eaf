MATCH (shader:Shader:Shadermotif {id: $shader})-[compiled:COMPILED_TO]->()-[:HAS_BLOCK]->(block)
WHERE any(index IN $indexes WHERE block.firstIndex <= index <= block.lastIndex)
MATCH (block)-[:CONTAINS]->(instruction)
WHERE instruction.index IN $indexes
RETURN instruction.index AS index, compiled.lines[instruction.index] AS line, block.index AS block,
       instruction.text AS text, instruction.source AS source
ORDER BY index
