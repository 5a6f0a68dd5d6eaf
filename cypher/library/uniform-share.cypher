// Census: how much of each kind of work is the same for the whole wave?
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WITH p SKIP 0
MATCH (p)-[:HAS_BLOCK]->(b)-[:CONTAINS]->(i)
RETURN i.kind AS kind, count(*) AS instructions, avg(toInteger(i.uniform)) AS uniformShare
ORDER BY instructions DESC
