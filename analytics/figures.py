"""The figures that go with a motif in a scope."""

import numpy as np

from shadermotif.analytics.discovery.ground import Ground
from shadermotif.analytics.discovery.ranking import Find
from shadermotif.cypher.database import Row


def figures(ground: Ground, find: Find) -> Row:
    """Cycles are those that the static estimate gives to the motif's own instructions, with loops weighted."""
    instructions, cycles = ground.totals
    return {
        "shaders": len(find.shaders),
        "applications": len(np.unique(ground.application[find.shaders])),
        "occurrences": len(find.rows),
        "instructionShare": find.rows.size / instructions,
        "cycleShare": float(ground.corpus.cycles[find.rows].sum(dtype=np.float64)) / cycles if cycles else None,
        "driverCodeShare": float(ground.added_by_driver.mean()) if find.by_driver else None,
    }
