"""What a new cost or unit for some patterns would save, by the static estimate."""

from collections import defaultdict

import numpy as np

from shadermotif.analytics.workbench.searching import Search, disjoint
from shadermotif.analytics.workbench.workload import VECTOR, Workload
from shadermotif.cypher.database import Row
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.kinds import UNITS


def what_if(search: Search, patterns: list[str], unit: str | None, cost: float) -> dict[str, list[Row]]:
    """An instruction that several patterns match goes to the first of them."""
    if unit not in (None, *UNITS):
        raise ShadermotifError(f"There is no unit '{unit}'. Choose from: {', '.join(UNITS)}.")
    if not 0 <= cost < float("inf"):
        raise ShadermotifError(f"{cost} is no cost. Give a number of plain instructions, 0 or more.")
    matches = disjoint(match for pattern in patterns for match in search.matches(pattern))
    work = Workload(search.database, list(search.shaders.values()))
    starts = dict(zip(search.shaders, work.corpus.starts.tolist(), strict=False))
    by_size = defaultdict(list)
    for match in matches:
        by_size[len(match["instructions"])].append([starts[match["shader"]] + i for i in match["instructions"]])
    groups = [np.array(rows) for rows in by_size.values()]
    change = work.replace([(rows, work.kept(rows)) for rows in groups], UNITS.index(unit) if unit else None, cost)
    vector = sum(int((work.unit[rows] == VECTOR).sum()) for rows in groups) / max(int((work.unit == VECTOR).sum()), 1)
    application = np.array([shader["application"] for shader in work.shaders])
    applications = [
        {"application": name, **work.gains(change, application == name)} for name in np.unique(application).tolist()
    ]
    before, after = work.busy.max(axis=1), change.busy.max(axis=1)
    shaders = [
        {
            "shader": work.shaders[own]["id"],
            "occurrences": int(change.occurrences[own]),
            "instructionsSaved": int(change.removed[own] - change.occurrences[own]),
            "limitingUnit": UNITS[work.busy[own].argmax()],
            "limitingUnitAfter": UNITS[change.busy[own].argmax()],
            "estimatedCyclesSaved": round(float(before[own] - after[own]), 1),
            "cycleShare": float((before[own] - after[own]) / max(before[own], 1)),
        }
        for own in np.flatnonzero(change.occurrences)
    ]
    return {
        "total": [{**work.gains(change), "shareOfVectorInstructions": vector}],
        "applications": sorted(applications, key=lambda row: -row["meanShare"]),
        "shaders": sorted(shaders, key=lambda row: -row["cycleShare"]),
    }
