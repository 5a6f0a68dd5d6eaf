MATCH (:Shadermotif {key: $key})-[:HAS_FRAME]->()-[:DRAWS]->(shader)
WITH DISTINCT shader
MATCH (shader)-[:COMPILED_TO]->(program)
RETURN shader.key AS key, shader.id AS id, shader.release AS release, program.hash AS hash, program.isa AS isa,
       program.instructionCount AS size
ORDER BY id
