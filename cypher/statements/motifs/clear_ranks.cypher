CALL () {
  MATCH (:Shadermotif {key: 'Scope:' + $scope})<-[counted:COUNTED_IN]-(motif)
  WHERE motif.view IN $views
  DELETE counted
}
MATCH (family:Family:Shadermotif {scope: $scope})
WHERE family.view IN $views
DETACH DELETE family
