// Which unit limits the shaders of each stage?
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
RETURN s.stage AS stage, p.limitingUnit AS limitingUnit, count(*) AS shaders
ORDER BY stage, shaders DESC
