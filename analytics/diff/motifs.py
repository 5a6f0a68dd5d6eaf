"""Motifs that appeared, vanished, grew or shrank. Both releases are counted with the same motifs, in one corpus."""

import numpy as np

from shadermotif.analytics.corpus import Corpus
from shadermotif.analytics.counting import canonical_shape
from shadermotif.analytics.discovery.ground import Ground
from shadermotif.analytics.discovery.grown import grown
from shadermotif.analytics.discovery.ranking import Find, count_all, is_idiom
from shadermotif.analytics.scopes import Scope
from shadermotif.cypher.database import Row
from shadermotif.cypher.patterns import notation
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.program import Array
from shadermotif.cypher.selection import Selection

_SEEDS, _LARGEST = 80, 12


def _ground(shaders: list[Row], corpus: Corpus) -> Ground:
    return Ground(Scope(shaders[0]["isa"], Selection(), shaders), corpus, "dataflow")


def _proposals(both: Ground, half: int) -> list[Shape]:
    """Grown on each side from the edges that became most or least common there, in the shaders where they did."""
    counter, edges = both.counter, both.telling_edges()
    size = len(counter.names)
    kinds = (counter.labels[edges[:, 0]].astype(np.int64) * size + counter.labels[edges[:, 1]]) * 3 + edges[:, 2]
    is_new = both.corpus.program_of[edges[:, 0]] >= half
    old, new = (np.bincount(kinds[is_new == side], minlength=3 * size * size) for side in (False, True))
    surprise = (new - old) / np.sqrt(new + old + 1)
    shapes: list[Shape] = []
    for sign, part in ((-1, slice(half)), (1, slice(half, None))):
        chosen = [
            int(kind) for kind in np.argsort(-sign * surprise, kind="stable")[:_SEEDS] if sign * surprise[kind] > 0
        ]
        seeds = [
            canonical_shape([counter.names[n] for n in divmod(kind // 3, size)], [(0, 1, kind % 3)]) for kind in chosen
        ]
        side = _ground(both.scope.shaders[part], Corpus(both.corpus.programs[part]))
        shapes += [*seeds, *grown(side, seeds, 1, _LARGEST)]
    return shapes


def changed_motifs(
    before: list[Row], after: list[Row], corpus: Corpus, stored: list[Shape], by_cycles: bool, limit: int
) -> tuple[list[Row], dict[str, Array]]:
    """The rows, and for each row's pattern the change in its instructions in each pair of shaders."""
    ground, half = _ground(before + after, corpus), len(before)
    shapes = [
        shape
        for shape in dict.fromkeys([*stored, *_proposals(ground, half)])
        if set(shape.labels) <= set(ground.counter.names)
    ]
    finds = [find for find in count_all(ground, shapes, patient=False) if find and len(find.rows)]
    measured = []
    for find in finds:
        programs = corpus.program_of[find.rows[:, 0]]
        counts = np.bincount(programs, minlength=2 * half).reshape(2, half)
        cycles = np.bincount(programs, corpus.cycles[find.rows].sum(axis=1), 2 * half).reshape(2, half)
        delta = counts[1] - counts[0]
        weight = abs((cycles[1] - cycles[0]).sum() if by_cycles else delta.sum() * len(find.shape.labels))
        if delta.sum():
            measured.append((weight, find, counts, cycles))
    measured.sort(key=lambda entry: (-entry[0], entry[1].shape))
    rows, changes, picks = list[tuple[float, Row]](), {}, list[tuple[Find, Array]]()
    # What appeared or vanished outright is news even where it is small.
    outright = [entry for entry in measured if not entry[2].sum(axis=1).all() and is_idiom(ground, entry[1].shape)]
    for entries, most in ((outright, limit // 3), (measured, limit)):
        for weight, find, counts, cycles in entries:
            delta = counts[1] - counts[0]
            if len(rows) < most and not any(_same_story(find, delta, *pick) for pick in picks):
                picks.append((find, delta))
                rows.append((weight, _row(find.shape, after, counts, cycles)))
                changes[rows[-1][1]["pattern"]] = delta * len(find.shape.labels)
    return [row for _, row in sorted(rows, key=lambda entry: -entry[0])], changes


def _same_story(find: Find, delta: Array, pick: Find, other: Array) -> bool:
    """They share an operation and change in the same shaders, the same way."""
    alike = delta @ other > 0.7 * np.linalg.norm(delta) * np.linalg.norm(other)
    return bool(alike and set(find.shape.labels) & set(pick.shape.labels))


def _row(shape: Shape, shaders: list[Row], counts: Array, cycles: Array) -> Row:
    before, after = counts.sum(axis=1).tolist()
    towards = (counts[1] - counts[0]) * np.sign(after - before)
    return {
        "id": shape.identifier(shaders[0]["isa"], "dataflow"),
        "status": "appeared" if not before else "vanished" if not after else "grew" if after > before else "shrank",
        "before": before,
        "after": after,
        "instructions": (after - before) * len(shape.labels),
        "estimatedCycles": round(float((cycles[1] - cycles[0]).sum())),
        "examples": [shaders[n]["id"] for n in np.argsort(-towards, kind="stable")[:3] if towards[n] > 0],
        "pattern": notation.write(shape),
    }
