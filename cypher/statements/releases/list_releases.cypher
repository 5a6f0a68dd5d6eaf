MATCH (release:Release:Shadermotif)-[:INCLUDES]->(shader)-[:COMPILED_TO]->(program)
RETURN release.name AS release, release.position AS position, count(DISTINCT shader.application) AS applications,
       count(shader) AS shaders, sum(program.instructionCount) AS instructions, collect(DISTINCT shader.target) AS targets
