MATCH (release:Shadermotif {key: $release})-[:INCLUDES]->(shader:Shader:Shadermotif)
REMOVE release.statistics
DETACH DELETE shader
