// Which motifs does a shader hold?
// $limit = 20
MATCH (s:Shader:Shadermotif {id: $shader})-[c:COMPILED_TO]->(p)
MATCH (p)-[has:HAS_MOTIF]->(m {view: 'dataflow'})
RETURN m.id AS motif, m.name AS name, has.count AS occurrences, m.lowEfficiency AS lowEfficiency, m.pattern AS pattern
ORDER BY occurrences * m.size DESC, motif LIMIT $limit
