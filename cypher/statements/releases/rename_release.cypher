MATCH (release:Shadermotif {key: $old})
WITH release, release.name AS former
// Frames are the user's own data, and stay with their shaders.
CALL (former) {
  MATCH (capture:Shadermotif&(Capture|Frame))
  WHERE former IN capture.releases
  SET capture.releases = [name IN capture.releases | CASE name WHEN former THEN $name ELSE name END]
}
SET release.key = $key, release.name = $name
WITH release
UNWIND $shaders AS row
MATCH (shader:Shadermotif {key: row.old})
SET shader.key = row.key, shader.id = row.id, shader.release = $name
