MATCH (study:Study:Shadermotif)
WHERE $release IS NULL OR $release IN study.releases
RETURN study.kind AS kind, study.subject AS subject, study.tables AS tables
ORDER BY kind, subject
