MATCH (capture:Shadermotif {key: $key})-[:HAS_FRAME]->(frame)-[drawn:DRAWS]->()-[:COMPILED_TO]->(program)
WITH frame, program, coalesce(drawn.time, size(drawn.draws)) AS weight
ORDER BY program.hash, weight
RETURN frame.key AS key, frame.index AS frame, frame.draws AS draws, frame.time AS time,
       collect(program.hash) AS hashes, collect(weight) AS weights
ORDER BY frame
