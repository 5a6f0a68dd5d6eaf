UNWIND $ids AS id
MATCH (:Shadermotif {key: 'Motif:' + id})<-[link:HAS_MOTIF]-()
DELETE link
