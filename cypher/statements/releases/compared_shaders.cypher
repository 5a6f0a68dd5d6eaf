MATCH (:Shadermotif {key: $key})-[:INCLUDES]->(shader:Shader)-[:COMPILED_TO]->(program)
RETURN shader.id AS id, shader.application AS application, shader.name AS name, shader.stage AS stage,
       shader.target AS target, program.hash AS hash, program.isa AS isa, program.instructionCount AS size,
       [property IN $properties | shader[property]] + [program.instructionCount, program.estimatedCycles, program.loops] AS values
ORDER BY id
