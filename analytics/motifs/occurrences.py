"""Occurrences as nodes, for the motifs that an architect will open in Browser."""

from shadermotif.cypher.database import Row, Transaction, statement
from shadermotif.cypher.schema.keys import key


def store_occurrences(tx: Transaction, motif_id: str, rows: list[Row]) -> None:
    """Replace a motif's Occurrence nodes. Each row has `hash`, `instructions` and `properties`."""
    tx.run(statement("motifs/store_occurrences"), motif=key("Motif", motif_id), rows=rows).consume()
