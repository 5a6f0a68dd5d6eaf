MATCH (release:Release:Shadermotif)
SET release.position = head([place IN range(1, size($keys)) WHERE $keys[place - 1] = release.key])
