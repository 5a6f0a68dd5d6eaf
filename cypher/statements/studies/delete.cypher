MATCH (whole:Shadermotif {key: $key})
OPTIONAL MATCH (whole)-[:FOUND|HAS_FRAME]->(part:Shadermotif)
DETACH DELETE part, whole
