MATCH (store:Shadermotif {key: 'Store', leaseHolder: $holder})
SET store.leaseExpires = timestamp() + 1000 * $seconds
