MERGE (scope:Shadermotif {key: $key})
SET scope:Scope, scope += $properties
WITH scope
CALL (scope) {
  MATCH (scope)-[old:SELECTS]->()
  DELETE old
}
UNWIND $shaders AS key
MATCH (shader:Shadermotif {key: key})
CREATE (scope)-[:SELECTS]->(shader)
