"""Motifs that an application has and no other does."""

from shadermotif.analytics.discovery.engines import discover
from shadermotif.analytics.discovery.ground import Ground
from shadermotif.analytics.discovery.settings import Settings
from shadermotif.analytics.scopes import Scope
from shadermotif.analytics.studies.subject import Subject
from shadermotif.analytics.tallies import tally
from shadermotif.cypher.database import Row
from shadermotif.cypher.patterns import notation
from shadermotif.cypher.program import Program
from shadermotif.cypher.selection import Selection

_SETTINGS = Settings(seconds=5)


def new_motifs(own: Subject, known: list[Program]) -> tuple[list[Row], int]:
    """The new motifs in ranked order, and how many the application has in all.

    The application is mined by itself, because the stored motifs were chosen for being widespread.
    """
    view = "flow" if own.isa == "paper" else "dataflow"
    ground = Ground(Scope(own.isa, Selection(), own.shaders), own.corpus, view)
    ((_, finds, _),) = discover(own.database, [ground], _SETTINGS)
    elsewhere = tally(known, view, [find.shape for find in finds]).shapes
    rows = [
        {
            "motif": find.shape.identifier(own.isa, view),
            "size": len(find.shape.labels),
            "shaders": len(find.shaders),
            "occurrences": len(find.rows),
            "instructionShare": float(find.rows.size / own.sizes.sum()),
            "example": own.shaders[find.shaders[0]]["id"],
            "pattern": notation.write(find.shape),
        }
        for find in finds
        if (others := elsewhere[find.shape]) and not len(others.rows)
    ]
    return rows, len(finds)
