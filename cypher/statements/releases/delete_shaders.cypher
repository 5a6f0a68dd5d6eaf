MATCH (release:Shadermotif {key: $release})-[:INCLUDES]->(shader:Shader:Shadermotif)
REMOVE release.statistics, release.opcodes
DETACH DELETE shader
