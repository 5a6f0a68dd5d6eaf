MATCH (application:Application:Shadermotif)
WHERE NOT (application)-[:USES]->()
DETACH DELETE application
