"""One motif: its counts, its shape, and its occurrences in the listings."""

from bisect import bisect_right

from shadermotif.cypher.database import Database, Row, Tables, statement
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.kinds import EDGE_TYPES
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.progress import say

_FIND = """
MATCH (m:Motif:Shadermotif) WHERE m.id STARTS WITH $name OR (m.view = 'dataflow' AND toString(m.rank) = $name)
RETURN properties(m) AS motif ORDER BY m.isa, m.id LIMIT 6
"""
_FIRST = ("id", "name", "pattern", "view", "size", "rank", "scope", "shaders", "applications", "occurrences")
_HIDDEN = ("key", "labels", "edges")


def find_motif(database: Database, name: str) -> Row:
    """By its id, the start of its id, or its rank in the first data-flow list."""
    rows = database.read(_FIND, name=name.strip().lower())
    if not rows:
        raise ShadermotifError(f"No motif is called '{name}'. 'shadermotif motifs' lists them.")
    if len(rows) > 1 and name.strip().isdigit():
        others = ", ".join("{id} in {isa}".format(**row["motif"]) for row in rows[1:])
        say(f"Rank {name} is taken in {rows[0]['motif']['isa']}; it is also {others}.")
    elif len(rows) > 1:
        raise ShadermotifError(f"'{name}' could be {', '.join(row['motif']['id'] for row in rows)}. Give the whole id.")
    return dict(rows[0]["motif"])


def occurrences(database: Database, motif: Row, shader: str | None, *, everywhere: bool) -> list[Row]:
    holders = database.read(
        statement("motifs/holders"), id=motif["id"], shader=shader, all=everywhere, limit=1 << 30 if everywhere else 1
    )
    if shader and not holders:
        raise ShadermotifError(
            f"No occurrence of {motif['id']} is stored for '{shader}'. Add --all to see where it occurs."
        )
    rows, size = [], motif["size"]
    for holder in holders:
        starts = sorted(holder["blockStarts"])
        for first in range(0, len(holder["instructions"]), size):
            indexes = holder["instructions"][first : first + size]
            blocks = sorted({bisect_right(starts, index) - 1 for index in indexes})
            place = {"blocks": blocks, "lines": holder["lines"][first : first + size], "instructions": indexes}
            rows.append({"shader": holder["shader"], "file": holder["file"], **place})
    return rows


def show(database: Database, name: str, shader: str | None = None, *, everywhere: bool = False) -> Tables:
    motif = find_motif(database, name)
    shape = Shape.of_stored(motif)
    nodes = [
        {"node": node, "label": label}
        | {
            EDGE_TYPES[kind]: [edge[1] for edge in shape.edges if edge[0] == node and edge[2] == kind] or None
            for kind in sorted({edge[2] for edge in shape.edges})
        }
        for node, label in enumerate(shape.labels)
    ]
    found = occurrences(database, motif, shader, everywhere=everywhere)
    properties = {name: motif[name] for name in (*_FIRST, *sorted(motif)) if name in motif and name not in _HIDDEN}
    tables = {"motif": [properties], "shape": nodes, "occurrences": found}
    if found and not everywhere:
        tables["listing"] = excerpt(database, found[0]["shader"], found[0]["instructions"])
    return tables


def excerpt(database: Database, shader: str, indexes: list[int]) -> list[Row]:
    """An occurrence's instructions with their neighbours; `node` marks its own."""
    node = {index: place for place, index in enumerate(indexes)}
    near = sorted({index + step for index in node for step in (-1, 0, 1)})
    rows = database.read(statement("releases/listing_lines"), shader=shader, indexes=near)
    return [{"node": node.get(row["index"]), **row} for row in rows]
