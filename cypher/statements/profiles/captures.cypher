MATCH (profile:Profile:Shadermotif)
MATCH (program:Shadermotif {key: 'Program:' + profile.program})
CALL (profile) {
  MATCH (profile)-[measured:MEASURED]->(instruction)
  RETURN collect(instruction.index) AS indexes, collect(measured.stall) AS stall, collect(measured.blamedStall) AS blamed,
         collect(coalesce(measured.executions, measured.estimatedExecutions)) AS executions
}
RETURN profile.origin AS origin, profile.digest AS digest, program.hash AS hash, program.target AS target,
       indexes, executions, stall, blamed
ORDER BY origin, digest, target DESC
