// Census: which operations feed which?
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WITH p SKIP 0
MATCH (p)-[:HAS_BLOCK]->(b)-[:CONTAINS]->(i)
MATCH (i)-[:FEEDS]->(reader)
RETURN i.operation AS writer, reader.operation AS reader, count(*) AS edges
ORDER BY edges DESC, writer, reader LIMIT $limit
