MATCH (scope:Shadermotif) WHERE scope.key IN ['Scope:' + $default, 'Scope:' + $scope]
SET scope.stale = false
WITH scope WHERE scope.name = $default
MATCH (scope)<-[counted:COUNTED_IN]-(motif)
SET motif.rank = null, motif.maximal = null
SET motif += properties(counted)
