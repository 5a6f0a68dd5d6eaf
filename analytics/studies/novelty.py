"""Motifs that an application has and no other does."""

from shadermotif.analytics.counting import Counter, in_parallel
from shadermotif.analytics.discovery.engines import discover
from shadermotif.analytics.discovery.ground import Ground
from shadermotif.analytics.scopes import Scope, Selection
from shadermotif.analytics.settings import Settings
from shadermotif.analytics.studies.subject import Subject
from shadermotif.cypher.database import Row
from shadermotif.cypher.patterns import notation

_SETTINGS = Settings(seconds=5)


def new_motifs(own: Subject, known: Subject) -> tuple[list[Row], int]:
    """The new motifs in ranked order, and how many the application has in all.

    The application is mined by itself, because the stored motifs were chosen for being widespread.
    """
    view = "flow" if own.isa == "paper" else "dataflow"
    finds, _ = discover(own.database, Ground(Scope(own.isa, Selection(), own.shaders), own.corpus, view), _SETTINGS)
    elsewhere = in_parallel(Counter(known.corpus, view).occurrences, [find.shape for find in finds])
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
        for find, others in zip(finds, elsewhere, strict=True)
        if others is not None and not len(others)
    ]
    return rows, len(finds)
