// Which long motifs do the most applications share?
// $size = 5
// $limit = 20
MATCH (m:Motif:Shadermotif {view: 'dataflow'}) WHERE m.size >= $size
RETURN m.id AS motif, m.name AS name, m.applications AS applications, m.shaders AS shaders, m.pattern AS pattern
ORDER BY applications DESC, shaders DESC, motif LIMIT $limit
