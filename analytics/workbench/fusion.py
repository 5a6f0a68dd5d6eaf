"""Candidates for a new instruction, ranked by what they would save."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from shadermotif.analytics.counting import canonical_shape
from shadermotif.analytics.motifs.naming import holds
from shadermotif.analytics.parts import fair_parts
from shadermotif.analytics.workbench.convex import Form, Groups
from shadermotif.analytics.workbench.searching import Search
from shadermotif.analytics.workbench.workload import VECTOR, Workload, gains
from shadermotif.cypher.database import Row
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.kinds import FEEDS
from shadermotif.cypher.patterns import notation
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.program import Array
from shadermotif.cypher.progress import stage

_CANDIDATES, _LARGEST = 400, 5


@dataclass
class _Candidate:
    inputs: int = 0
    outputs: int = 0
    applications: set[str] = field(default_factory=set)
    sums: Counter[str] = field(default_factory=Counter)


def _commonest(forms: list[tuple[Form, Array]]) -> dict[Form, Shape]:
    """The forms of the commonest shapes."""
    shapes = {}
    for (names, wiring), _ in forms[: 4 * _CANDIDATES]:
        edges = [(*divmod(bit, len(names)), FEEDS) for bit in range(len(names) ** 2) if wiring >> bit & 1]
        shapes[names, wiring] = canonical_shape(list(names), edges)
    kept = set(islice(dict.fromkeys(shapes.values()), _CANDIDATES))
    return {form: shape for form, shape in shapes.items() if shape in kept}


def _disjoint(rows: Array) -> Array:
    taken: set[int] = set()
    kept = []
    for number, row in enumerate(rows.tolist()):
        if taken.isdisjoint(row):
            taken.update(row)
            kept.append(number)
    return rows[kept]


def _candidates(
    search: Search, isa: str, inputs: int, outputs: int, max_size: int, cost: float
) -> dict[Shape, _Candidate]:
    """The first part of the scope, a fair sample, proposes them. All parts count."""
    proposed: dict[int, dict[Form, Shape]] = {}
    candidates = defaultdict[Shape, _Candidate](_Candidate)
    for part in fair_parts(list(search.of_isa(isa).values())):
        work = Workload(search.database, part)
        groups = Groups(work, without_driver_code=search.selection.without_driver_code)
        application = np.array([shader["application"] for shader in part], object)
        with stage("Trying candidates"):
            for size, (rows, reads, writes) in enumerate(groups.fitting(inputs, outputs, max_size)):
                forms = groups.forms(rows)
                if size not in proposed:
                    proposed[size] = _commonest(forms)
                members = {shape: [np.zeros(0, np.int64)] for shape in proposed[size].values()}
                for form, numbers in forms:
                    if form in proposed[size]:
                        members[proposed[size][form]].append(numbers)
                for shape, tables in members.items():
                    own, candidate = np.sort(np.concatenate(tables)), candidates[shape]
                    chosen = _disjoint(rows[own])
                    change = work.replace([(chosen, np.zeros(chosen.shape, bool))], VECTOR, cost)
                    candidate.inputs = int(reads[own].max(initial=candidate.inputs))
                    candidate.outputs = int(writes[own].max(initial=candidate.outputs))
                    candidate.applications.update(application[change.occurrences > 0])
                    candidate.sums.update(work.sums(change))
    return candidates


def fuse(search: Search, inputs: int, outputs: int, max_size: int, cost: float, limit: int | None) -> list[Row]:
    """Each candidate is judged alone. The ranking is by the mean share saved, so that no one loop decides it."""
    if not 2 <= max_size <= _LARGEST:
        raise ShadermotifError(f"A candidate has 2 to {_LARGEST} instructions. For a longer motif, use 'whatif'.")
    result = []
    for isa in sorted({shader["isa"] for shader in search.shaders.values()} - {"paper"}):
        existing = [
            (row.instruction, f) for row in search.named.values() if row.instruction for f in row.forms.get(isa, [])
        ]
        found = [
            {
                "isa": isa,
                "pattern": notation.write(shape),
                "inputs": own.inputs,
                "outputs": own.outputs,
                "exists": next(
                    (n for n, form in existing if len(form.nodes) == len(shape.labels) and holds(shape, form)), None
                ),
                "applications": len(own.applications),
                **gains(own.sums),
            }
            for shape, own in _candidates(search, isa, inputs, outputs, max_size, cost).items()
        ]
        result += sorted(found, key=lambda row: (-row["meanShare"], row["pattern"]))[:limit]
    return result
