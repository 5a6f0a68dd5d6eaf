MATCH (m:Motif {id: $id})
CALL (m) { MATCH (m)<-[has:HAS_MOTIF]-(p) RETURN p, has.instructions[..m.size] AS own ORDER BY p.instructionCount LIMIT 1 }
MATCH (p)-[:HAS_BLOCK]->()-[:CONTAINS]->(i) WHERE i.index IN own
RETURN m, collect(i) AS occurrence
