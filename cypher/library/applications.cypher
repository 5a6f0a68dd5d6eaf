// How much code does each application have?
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
RETURN s.application AS application, count(s) AS shaders, sum(p.instructionCount) AS instructions,
       percentileDisc(p.instructionCount, 0.5) AS medianInstructions
ORDER BY instructions DESC
