MERGE (capture:Shadermotif {key: $properties.key})
SET capture:Capture, capture += $properties
WITH capture
UNWIND $frames AS row
CREATE (capture)-[:HAS_FRAME]->(frame:Frame:Shadermotif)
SET frame = row.properties, frame.releases = capture.releases
WITH frame, row
UNWIND row.uses AS use
MATCH (shader:Shadermotif {key: use[0]})
CREATE (frame)-[:DRAWS {draws: use[1], times: use[2], time: use[3]}]->(shader)
