// How many shaders reach each occupancy, and what stops them?
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
RETURN p.waveSize AS waveSize, p.occupancy AS occupancy, p.occupancyLimit AS limitedBy, count(*) AS shaders
ORDER BY waveSize, occupancy
