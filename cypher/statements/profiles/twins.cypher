MATCH (program:Program:Shadermotif {isa: $isa, instructionCount: $size})
RETURN program.target AS target, program.waveSize AS waveSize, collect(program.hash) AS hashes
ORDER BY target
