// Two-instruction motifs, and three-instruction chains, with the number of programs that hold each.
// A chain is a kind of edge in and a kind of edge out of its middle, so a hub costs its degree and not the square of it.
UNWIND $hashes AS hash
MATCH (program:Shadermotif {key: 'Program:' + hash})
CALL (program) {
  MATCH (program)-[:HAS_BLOCK]->()-[:CONTAINS]->(b)
  WITH b, [(a)-[edge:TYPES]->(b) WHERE a <> b | [a.LABEL, type(edge)]] AS before
  WHERE before <> []
  WITH DISTINCT before, b.LABEL AS middle, [(b)-[edge:TYPES]->(c) WHERE c <> b | [type(edge), c.LABEL]] AS after
  UNWIND before AS first
  UNWIND after + [[]] AS last
  RETURN DISTINCT first + middle + last AS chain
}
WITH chain, count(*) AS programs
WHERE programs >= $least
RETURN chain, programs
