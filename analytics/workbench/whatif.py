"""What a new cost or unit for some patterns would save, by the static estimate."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import numpy as np

from shadermotif.analytics.parts import shader_parts
from shadermotif.analytics.workbench.searching import Search, disjoint
from shadermotif.analytics.workbench.workload import VECTOR, Change, Workload, gains
from shadermotif.cypher.database import Row, Tables
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.kinds import UNITS
from shadermotif.cypher.progress import stage


def what_if(search: Search, patterns: list[str], unit: str | None, cost: float) -> Tables:
    """An instruction that several patterns match goes to the first of them."""
    if unit not in (None, *UNITS):
        raise ShadermotifError(f"There is no unit '{unit}'. Choose from: {', '.join(UNITS)}.")
    if not 0 <= cost < float("inf"):
        raise ShadermotifError(f"{cost} is no cost. Give a number of plain instructions, 0 or more.")
    queries = [search.queries(pattern, needed=True) for pattern in patterns]
    works: Iterator[Workload] = (Workload(search.database, part) for part in shader_parts(search.shaders.values()))
    by_shader = defaultdict(list)
    # The server searches while the first part is read.
    with stage("Searching"), ThreadPoolExecutor(1) as pool:
        found = pool.map(search.run, queries)
        works = chain([next(works)], works)
        for match in disjoint(chain.from_iterable(found)):
            by_shader[match["shader"]].append(match["instructions"])
    total, applications, shaders = Counter[str](), defaultdict[str, Counter[str]](Counter), []
    for work in works:
        part, by_size = work.shaders, defaultdict(list)
        for shader, start in zip(part, work.corpus.starts.tolist(), strict=False):
            for instructions in by_shader[shader["id"]]:
                by_size[len(instructions)].append([start + index for index in instructions])
        groups = [np.array(rows) for rows in by_size.values()]
        change = work.replace([(rows, work.kept(rows)) for rows in groups], UNITS.index(unit) if unit else None, cost)
        matched = sum(int((work.unit[rows] == VECTOR).sum()) for rows in groups)
        total.update(work.sums(change), matched=matched, vector=int((work.unit == VECTOR).sum()))
        application = np.array([shader["application"] for shader in part])
        for name in np.unique(application).tolist():
            applications[name].update(work.sums(change, application == name))
        shaders += _shaders(work, change)
    rows = [{"application": name, **gains(sums)} for name, sums in sorted(applications.items())]
    return {
        "total": [{**gains(total), "shareOfVectorInstructions": total["matched"] / max(total["vector"], 1)}],
        "applications": sorted(rows, key=lambda row: -row["meanShare"]),
        "shaders": sorted(shaders, key=lambda row: -row["cycleShare"]),
    }


def _shaders(work: Workload, change: Change) -> list[Row]:
    before, after = work.busy.max(axis=1), change.busy.max(axis=1)
    return [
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
