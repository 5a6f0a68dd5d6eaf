// Which applications hold a motif?
MATCH (m:Motif:Shadermotif {id: $motif})
MATCH (s:Shader:Shadermotif {release: $release})-[:COMPILED_TO]->(p)
WITH m, s, p SKIP 0
MATCH (p)-[has:HAS_MOTIF]->(m)
RETURN s.application AS application, count(s) AS shaders, sum(has.count) AS occurrences
ORDER BY occurrences DESC
