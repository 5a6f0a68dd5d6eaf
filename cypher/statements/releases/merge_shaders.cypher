MATCH (release:Shadermotif {key: $release})
UNWIND $shaders AS row
MATCH (program:Shadermotif {key: row.program})
MERGE (application:Shadermotif {key: row.application})
  ON CREATE SET application:Application, application.name = row.properties.application
MERGE (shader:Shadermotif {key: row.properties.key})
SET shader:Shader, shader += row.properties
WITH * WHERE NOT (shader)-[:COMPILED_TO]->()
CREATE (release)-[:INCLUDES]->(shader), (application)-[:USES]->(shader), (shader)-[:COMPILED_TO {lines: row.lines}]->(program)
