MATCH (release:Release:Shadermotif {complete: true})
WHERE $release IS NULL OR release.name = $release
MATCH (release)-[:INCLUDES]->(shader:Shader)-[:COMPILED_TO]->(program)
RETURN release.name AS release, release.position AS position, shader.key AS key, shader.id AS id,
       shader.application AS application, shader.name AS name, shader.stage AS stage, shader.target AS target,
       program.hash AS hash, program.isa AS isa
