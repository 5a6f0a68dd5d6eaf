// The first SET takes the node's lock, so the test after it sees the latest holder.
MATCH (store:Shadermotif {key: 'Store'})
SET store.formatVersion = store.formatVersion
WITH store
FOREACH (_ IN CASE WHEN store.leaseHolder IS NULL OR store.leaseExpires < timestamp() THEN [1] ELSE [] END |
  SET store.leaseHolder = $holder, store.leaseExpires = timestamp() + 1000 * $seconds)
RETURN store.leaseHolder AS holder
