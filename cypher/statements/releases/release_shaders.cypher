MATCH (:Shadermotif {key: $key})-[:INCLUDES]->(shader:Shader)-[:COMPILED_TO]->(program)
RETURN properties(shader) AS shader, program.hash AS hash
