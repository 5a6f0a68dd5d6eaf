// What is stored?
MATCH (r:Release:Shadermotif {complete: true})-[:INCLUDES]->(s)-[:COMPILED_TO]->(p)
RETURN r.name AS release, count(DISTINCT s.application) AS applications, count(s) AS shaders,
       sum(p.instructionCount) AS instructions, collect(DISTINCT s.target) AS targets
ORDER BY release
