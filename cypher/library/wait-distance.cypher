// How many instructions lie between a memory operation and its wait?
// $opcode = "image_sample"
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WITH DISTINCT p
MATCH (i:Instruction {programNumber: p.number, opcode: $opcode}) USING INDEX i:Instruction(programNumber, opcode)
MATCH (i)-[:AWAITED_BY]->(wait) WHERE wait.index > i.index
WITH i, min(wait.index) - i.index - 1 AS distance
RETURN count(*) AS operations, min(distance) AS least, percentileDisc(distance, 0.5) AS median,
       percentileDisc(distance, 0.9) AS ninthDecile
