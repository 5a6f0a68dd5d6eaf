// Which applications hold a motif?
MATCH (:Motif:Shadermotif {id: $motif})<-[has:HAS_MOTIF]-()<-[:COMPILED_TO]-(s {release: $release})
RETURN s.application AS application, count(s) AS shaders, sum(has.count) AS occurrences
ORDER BY occurrences DESC
