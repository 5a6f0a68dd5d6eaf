// The loops of some shaders, outer ones first.
UNWIND $ids AS id
MATCH (:Shader:Shadermotif {id: id})-[:COMPILED_TO]->()-[:HAS_BLOCK]->(block) WHERE block.loopDepth > 0
WITH id, block.loopHeader AS index, collect(block) AS blocks
WITH id, blocks, head([block IN blocks WHERE block.index = index]) AS header
RETURN id AS shader, [block IN blocks | block.index] AS blocks, header.loopDepth AS depth, header.tripCount AS trips,
       head([(before)-[:FLOWS_TO]->(header) WHERE before.loopDepth = header.loopDepth - 1 | before.index]) AS enteredFrom
ORDER BY depth
