MERGE (release:Shadermotif {key: $key})
SET release:Release, release.name = $name, release.complete = true,
    release.statistics = coalesce(release.statistics, [])
                         + [name IN $statistics WHERE NOT name IN coalesce(release.statistics, [])],
    release.opcodes = coalesce(release.opcodes, []) + [name IN $opcodes WHERE NOT name IN coalesce(release.opcodes, [])]
