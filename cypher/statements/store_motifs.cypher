// Motifs are merged and never replaced, so what an architect has added to one stays.
MATCH (scope:Shadermotif {key: 'Scope:' + $default})
UNWIND $motifs AS row
MERGE (motif:Shadermotif {key: 'Motif:' + row.properties.id})
SET motif:Motif, motif += row.properties
MERGE (motif)-[counted:COUNTED_IN]->(scope)
SET counted += row.counts
WITH motif, row
WHERE NOT (motif)-[:HAS_NODE]->()
CALL (motif) {
  UNWIND range(0, motif.size - 1) AS position
  CREATE (motif)-[:HAS_NODE]->(node:MotifNode {position: position, label: motif.labels[position]})
  RETURN collect(node) AS nodes
}
// A shape's edges have types of their own, so that they never count as instructions' edges.
CALL (row, nodes) { UNWIND row.FEEDS AS e WITH nodes[e[0]] AS a, nodes[e[1]] AS b CREATE (a)-[:MOTIF_FEEDS]->(b) }
CALL (row, nodes) { UNWIND row.AWAITED_BY AS e WITH nodes[e[0]] AS a, nodes[e[1]] AS b CREATE (a)-[:MOTIF_AWAITED_BY]->(b) }
CALL (row, nodes) { UNWIND row.THEN AS e WITH nodes[e[0]] AS a, nodes[e[1]] AS b CREATE (a)-[:MOTIF_THEN]->(b) }
