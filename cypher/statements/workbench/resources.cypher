UNWIND $ids AS id
MATCH (shader:Shader:Shadermotif {id: id})-[:COMPILED_TO]->(program)
RETURN shader {.id, .name, .file, .target, .vgprs, .subgroupsPerSimd, .subgroupSize, .scratchSize, .ldsSize} AS shader,
       program {.peakLiveRegisters, .registers, .occupancy, .waveSlots, .occupancyLimit, .stackBytes, .stackBound,
                .callees} AS program
