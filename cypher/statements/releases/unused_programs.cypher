MATCH (program:Program:Shadermotif)
WHERE NOT (program)<-[:COMPILED_TO]-()
RETURN program.key AS key, program.instructionCount AS size
