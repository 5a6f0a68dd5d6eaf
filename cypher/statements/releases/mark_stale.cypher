// Counts made before the stored shaders changed stay readable, and say that they are old.
MATCH (scope:Scope:Shadermotif)
SET scope.stale = true
WITH scope
MATCH (motif:Motif:Shadermotif {scope: scope.name})
SET motif.stale = true
