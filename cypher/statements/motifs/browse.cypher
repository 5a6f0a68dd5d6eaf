MATCH holder = (m:Motif {id: $id})<-[has:HAS_MOTIF]-(p)<-[:COMPILED_TO]-()
WITH holder, m, p, has.instructions[..m.size] AS own ORDER BY p.instructionCount LIMIT 1
MATCH (p)-[:HAS_BLOCK]->()-[:CONTAINS]->(i) WHERE i.index IN own
MATCH edge = (i)-[r:FEEDS|AWAITED_BY|THEN]->(j) WHERE j.index IN own AND (type(r) = 'THEN') = (m.view = 'flow')
RETURN edge, holder
