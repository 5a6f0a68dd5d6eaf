MATCH (scope:Shadermotif {key: 'Scope:' + $scope})<-[counted:COUNTED_IN]-(motif {view: $view})
WHERE counted.rank IS NOT NULL
WITH scope, motif, counted
ORDER BY counted.rank
LIMIT $limit
OPTIONAL MATCH (motif)-[:IN_FAMILY]->(family {scope: $scope})
RETURN motif {.id, .view, .size, .pattern, .name, .foundBy, .addedByDriver, .lowEfficiency, .score, .evidence, .reason,
              .labels, .edges} AS motif,
       properties(counted) AS counts, family.representative AS family, scope.stale AS stale,
       scope[$view + 'CutShort'] AS cutShort
ORDER BY counts.rank
