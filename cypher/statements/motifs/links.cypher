MATCH (motif:Motif:Shadermotif {isa: $isa})
RETURN motif.id AS id, COUNT { (motif)<-[:HAS_MOTIF]-() } AS links
