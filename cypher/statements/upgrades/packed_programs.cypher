MATCH (:Shadermotif {key: $key})-[:INCLUDES]->(:Shader)-[:COMPILED_TO]->()-[:PACKED_AS]->(arrays)
RETURN arrays.data AS data
