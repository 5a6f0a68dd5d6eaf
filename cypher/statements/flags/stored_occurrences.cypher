MATCH (motif:Motif:Shadermotif)-[:OCCURS_AS]->(occurrence:Occurrence)
RETURN motif.id AS motif, collect([occurrence.program, occurrence.instructions, elementId(occurrence)]) AS occurrences
