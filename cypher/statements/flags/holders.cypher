UNWIND $ids AS id
MATCH (motif:Shadermotif {key: 'Motif:' + id})
CALL (motif) {
  MATCH (motif)<-[:HAS_MOTIF]-(program)
  RETURN program.hash AS hash ORDER BY hash LIMIT $most
}
RETURN DISTINCT hash
