MATCH (:Shadermotif {key: 'Scope:' + $default})<-[counted:COUNTED_IN]-(motif)
SET motif.rank = null, motif.maximal = null
SET motif += properties(counted)
