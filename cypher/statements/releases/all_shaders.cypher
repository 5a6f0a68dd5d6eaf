MATCH (release:Release:Shadermotif {complete: true})
WHERE $release IS NULL OR release.name = $release
MATCH (release)-[:INCLUDES]->(shader:Shader)
WHERE $name IS NULL OR shader.name = $name
MATCH (shader)-[:COMPILED_TO]->(program)
// Lists come back many times faster than a row for each shader.
RETURN release.name AS release, release.position AS position,
       collect([shader.key, shader.id, shader.application, shader.name, shader.stage, shader.target,
                program.hash, program.isa, program.instructionCount, program.number]) AS shaders
