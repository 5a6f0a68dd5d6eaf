CREATE (study:Study:Shadermotif)
SET study = $properties
WITH study
UNWIND $findings AS row
CREATE (study)-[:FOUND]->(finding:Shadermotif)
SET finding = row.properties, finding.releases = study.releases, finding:$(row.label)
WITH finding, row
UNWIND row.links AS link
MATCH (target:Shadermotif {key: link[1]})
CREATE (finding)-[made:$(link[0])]->(target)
SET made = link[2]
