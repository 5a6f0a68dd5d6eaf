MATCH (motif:Motif&Shadermotif {isa: $isa})
WHERE EXISTS { (motif)-[counted:COUNTED_IN]->(scope)
               WHERE counted.rank IS NOT NULL AND (scope.name <> $scope OR NOT motif.view IN $views) }
   OR size(labels(motif)) > 2
   OR any(name IN keys(motif) WHERE NOT name IN $own)
   OR EXISTS { (motif)-[:!COUNTED_IN&!IN_FAMILY&!HAS_MOTIF&!HAS_NODE&!OCCURS_AS]-() }
RETURN motif.id AS id
