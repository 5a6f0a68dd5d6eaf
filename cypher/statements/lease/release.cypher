MATCH (store:Shadermotif {key: 'Store', leaseHolder: $holder})
REMOVE store.leaseHolder, store.leaseExpires
