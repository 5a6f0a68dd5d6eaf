// Which motifs are flagged, and why?
// $limit = 20
MATCH (m:Motif:Shadermotif {lowEfficiency: true})
RETURN m.id AS motif, m.score AS score, m.evidence AS evidence, m.shaders AS shaders, m.reason AS reason,
       m.pattern AS pattern
ORDER BY m.cycleShare DESC, motif LIMIT $limit
