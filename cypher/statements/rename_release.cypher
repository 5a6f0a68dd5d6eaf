MATCH (release:Shadermotif {key: $old})
SET release.key = $key, release.name = $name
WITH release
UNWIND $shaders AS row
MATCH (shader:Shadermotif {key: row.old})
SET shader.key = row.key, shader.id = row.id, shader.release = $name
