MATCH (scope:Scope:Shadermotif)
WHERE toLower(scope.release) = toLower($release) OR NOT (scope)-[:SELECTS]->()
OPTIONAL MATCH (family:Family:Shadermotif {scope: scope.name})
DETACH DELETE scope, family
