MATCH (scope:Shadermotif {key: 'Scope:' + $scope})
UNWIND $ranks AS row
MATCH (motif:Shadermotif {key: 'Motif:' + row.id})
MERGE (motif)-[counted:COUNTED_IN]->(scope)
SET counted += row.counts
MERGE (family:Shadermotif {key: row.family})
  ON CREATE SET family:Family, family.scope = $scope, family.view = motif.view, family.representative = row.representative
CREATE (motif)-[:IN_FAMILY]->(family)
