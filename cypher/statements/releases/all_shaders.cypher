MATCH (r:Release:Shadermotif {complete: true})
WHERE $release IS NULL OR r.name = $release
MATCH (r)-[:INCLUDES]->(shader:Shader)
WHERE $name IS NULL OR shader.name = $name
MATCH (shader)-[:COMPILED_TO]->(program)
RETURN r.name AS release, shader.key AS key, shader.id AS id, shader.application AS application, shader.name AS name,
       shader.stage AS stage, shader.target AS target, program.hash AS hash, program.isa AS isa,
       program.instructionCount AS size, program.number AS number
