MATCH (study:Shadermotif)
WHERE $name IN study.releases
DETACH DELETE study
