MATCH (motif:Motif:Shadermotif {isa: $isa})
RETURN motif.id AS id, motif.view AS view, motif.size AS size, motif.labels AS labels, motif.edges AS edges,
       motif.name AS name, motif.pattern AS pattern,
       EXISTS { (motif)-[:COUNTED_IN {maximal: true}]->() } AS maximal
ORDER BY view, motif.rank, id
