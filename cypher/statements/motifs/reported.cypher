// The ranking of the first of $scopes that has one, or else that of any scope.
MATCH (scope:Scope:Shadermotif {isa: $isa})
WHERE EXISTS { (scope)<-[counted:COUNTED_IN]-({view: $view}) WHERE counted.rank IS NOT NULL }
WITH scope ORDER BY scope.name = $scopes[0] DESC, scope.name = $scopes[1] DESC, scope.name LIMIT 1
MATCH (scope)<-[counted:COUNTED_IN]-(motif {view: $view}) WHERE counted.rank IS NOT NULL
OPTIONAL MATCH (motif)-[:IN_FAMILY]->(family {scope: scope.name})
RETURN motif {.id, .name, .pattern, .labels, .edges, .addedByDriver, .lowEfficiency, .score, .evidence, .reason,
              .cycleShare, rank: counted.rank, family: family.representative} AS motif
ORDER BY counted.rank
