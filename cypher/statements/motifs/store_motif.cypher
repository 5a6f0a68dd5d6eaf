// A motif is merged and never replaced, so what an architect has added to it stays.
MERGE (motif:Shadermotif {key: 'Motif:' + $properties.id})
SET motif:Motif, motif += $properties
WITH motif
CALL (motif) {
  WITH * WHERE NOT (motif)-[:HAS_NODE]->()
  UNWIND range(0, motif.size - 1) AS position
  CREATE (motif)-[:HAS_NODE]->(node:MotifNode {position: position, label: motif.labels[position]})
  WITH collect(node) AS nodes WHERE nodes <> []
  // A shape's edges have types of their own, so that they never count as instructions' edges.
  CALL (nodes) { UNWIND $FEEDS AS e WITH nodes[e[0]] AS a, nodes[e[1]] AS b CREATE (a)-[:MOTIF_FEEDS]->(b) }
  CALL (nodes) { UNWIND $AWAITED_BY AS e WITH nodes[e[0]] AS a, nodes[e[1]] AS b CREATE (a)-[:MOTIF_AWAITED_BY]->(b) }
  CALL (nodes) { UNWIND $THEN AS e WITH nodes[e[0]] AS a, nodes[e[1]] AS b CREATE (a)-[:MOTIF_THEN]->(b) }
}
CALL (motif) { MATCH (motif)<-[link:HAS_MOTIF]-() DELETE link }
CALL (motif) {
  WITH motif, motif.size AS size
  UNWIND range(0, size($hashes) - 1) AS i
  MATCH (program:Shadermotif {key: 'Program:' + $hashes[i]})
  CREATE (program)-[:HAS_MOTIF {count: size($instructions[i]) / size, instructions: $instructions[i]}]->(motif)
}
RETURN motif.lowEfficiency AS flagged
