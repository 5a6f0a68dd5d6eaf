"""A statistic or a motif over all releases, oldest first."""

import re

import numpy as np

from shadermotif.analytics.diff.pairs import Pairs, Side, known_statistic, read_side
from shadermotif.analytics.diff.statistics import number
from shadermotif.analytics.motifs.showing import find_motif
from shadermotif.cypher.database import Database, Row
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.program import Array
from shadermotif.cypher.progress import stage
from shadermotif.cypher.releases import list_releases


def trend(database: Database, name: str) -> list[Row]:
    """`change` is against the latest earlier release with shaders in common, on those shaders alone."""
    sides = [read_side(database, row["release"]) for row in list_releases(database)]
    statistic = None
    if re.fullmatch(r"[df][0-9a-f]+|\d+", name):
        motif, statistic = find_motif(database, name), "Occurrences"
        with stage("Counting", len(sides)) as step:
            for side in sides:
                if any(shader["isa"] == motif["isa"] for shader in side.shaders):
                    side.values[statistic] = _occurrences(database, motif, side)
                step.advance()
    own = [Pairs(side, side).values for side in sides]
    statistic = statistic or known_statistic(name, list(dict.fromkeys(name for values in own for name in values)))
    rows, earlier = [], list[Side]()
    for side, columns in zip(sides, own, strict=True):
        values = columns.get(statistic)
        if values is None:
            continue
        row: Row = {
            "release": side.release,
            "shaders": len(side.shaders),
            "statistic": statistic,
            "total": number(values[0].sum()),
        }
        row["shadersWithAny"] = int(np.count_nonzero(values[0]))
        pairs = next((pairs for old in reversed(earlier) if (pairs := Pairs(old, side)).after), None)
        change = pairs and number(pairs.change(statistic).sum())
        rows.append(
            row | {"against": pairs and pairs.releases[0], "shared": pairs and len(pairs.after), "change": change}
        )
        earlier.append(side)
    return rows


def _occurrences(database: Database, motif: Row, side: Side) -> Array:
    from shadermotif.analytics.corpus import programs_of
    from shadermotif.analytics.tallies import find_occurrences

    (rows,) = find_occurrences(programs_of(database, side.shaders), motif["view"], [Shape.of_stored(motif)])
    return np.bincount(rows[:, 0], minlength=len(side.shaders)).astype(float)
