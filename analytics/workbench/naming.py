"""Names for discovered motifs."""

from shadermotif.cypher.patterns.shape import Shape


def name_of(isa: str, view: str, shape: Shape) -> str | None:
    return None
