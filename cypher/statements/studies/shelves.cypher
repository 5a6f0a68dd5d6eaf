// Lists come back many times faster than a row for each shader.
MATCH (release:Release:Shadermotif {complete: true})
WHERE $release IS NULL OR release.name = $release
MATCH (release)-[:INCLUDES]->(shader:Shader)-[:COMPILED_TO]->(program)
WITH release.name AS release, program.isa AS isa, shader.id AS id, program.hash AS hash
ORDER BY id
RETURN release, isa, collect(id) AS ids, collect(hash) AS hashes
ORDER BY release, isa
