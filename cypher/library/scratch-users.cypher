// Which shaders use scratch memory or spill?
// $limit = 20
MATCH (s:Shader:Shadermotif {release: $release})-[c:COMPILED_TO]->(p)
WHERE s.scratchSize > 0 OR s.spilledVgprs > 0 OR s.spilledSgprs > 0 OR p.stackBytes > 0 OR p.stackBound <> 'exact'
RETURN s.id AS shader, s.scratchSize AS scratchSize, s.spilledVgprs AS spilledVgprs, s.spilledSgprs AS spilledSgprs,
       p.stackBytes AS stackBytes, p.stackBound AS stackBound
ORDER BY coalesce(scratchSize, stackBytes, 0) DESC, shader LIMIT $limit
