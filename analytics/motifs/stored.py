"""The motifs that the database holds."""

from typing import NamedTuple

from shadermotif.cypher.database import Database
from shadermotif.cypher.patterns.shape import Shape

_QUERY = (
    "MATCH (m:Motif:Shadermotif {isa: $isa}) RETURN m.id AS id, m.view AS view, m.labels AS labels, m.edges AS edges"
)


class StoredMotif(NamedTuple):
    id: str
    view: str
    shape: Shape


def stored_motifs(database: Database, isa: str) -> list[StoredMotif]:
    rows = database.read(_QUERY, isa=isa)
    return sorted(StoredMotif(row["id"], row["view"], Shape.of_stored(row)) for row in rows)
