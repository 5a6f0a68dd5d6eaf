MATCH (scope:Shadermotif {key: 'Scope:' + $default})
UNWIND $motifs AS row
MATCH (motif:Shadermotif {key: 'Motif:' + row.id})
MERGE (motif)-[counted:COUNTED_IN]->(scope)
SET counted += row.counts, motif.stale = false
