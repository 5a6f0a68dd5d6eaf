// What is the code of a shader?
MATCH (s:Shader:Shadermotif {id: $shader})-[c:COMPILED_TO]->(p)
WITH p, c.lines AS lines
MATCH (p)-[:HAS_BLOCK]->(b)-[:CONTAINS]->(i)
RETURN lines[i.index] AS line, i.index AS index, b.index AS block, b.loopDepth AS loopDepth, i.uniform AS uniform,
       i.text AS text
ORDER BY index
