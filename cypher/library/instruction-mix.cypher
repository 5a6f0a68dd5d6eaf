// What kinds of instruction does a shader run?
MATCH (s:Shader:Shadermotif {id: $shader})-[c:COMPILED_TO]->(p)
MATCH (p)-[:HAS_BLOCK]->(b)-[:CONTAINS]->(i)
RETURN i.kind AS kind, count(*) AS instructions, sum(b.weight) AS executed
ORDER BY executed DESC, kind
