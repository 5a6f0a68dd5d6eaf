"""Long motifs, grown greedily from each frequent edge."""

import threading
from itertools import product

import numpy as np

from shadermotif.analytics.counting import canonical_shape
from shadermotif.analytics.discovery.ground import Ground
from shadermotif.analytics.mining.graphs import lay_out
from shadermotif.analytics.mining.growth import grow, sample_seed
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.workers import in_parallel

#: A shape is proposed where the next step would keep less than this share of its occurrences' value.
_KNEE = 0.8
_SAMPLE = 2400
#: Each seed grows twice: freely, and drawn to whole expressions.
_INWARD = (1.0, 1.5)


def grown(
    ground: Ground, seeds: list[Shape], least: int, largest: int, *, by_driver: bool = False
) -> dict[Shape, float]:
    """Each shape, with a rough measure of how widely it occurs."""
    counter, names = ground.counter, ground.counter.names
    edges = ground.telling_edges(by_driver=by_driver)
    if not len(edges):
        return {}
    graphs, own = lay_out(ground.corpus.starts, counter.labels, edges, len(names)), threading.local()
    group = ground.group
    most = max(_SAMPLE // (int(group.max()) + 1), 8)

    def from_seed(task: tuple[Shape, float]) -> list[tuple[list[str], list[tuple[int, int, int]], float]]:
        if not hasattr(own, "taken"):
            own.taken = np.full(len(graphs.label), -1, np.int32)
        seed, inward = task
        source, target, kind = seed.edges[0]
        label, key = counter.number[seed.labels[source]], 2 * kind * len(names) + counter.number[seed.labels[target]]
        layout = graphs.first_arc, graphs.arcs, group
        rows, weights = sample_seed(graphs.starts, graphs.label, *layout, label, key, most, largest, own.taken)
        if len(rows) < min(2, least):
            return []
        order = np.argsort(group[rows[:, 0]], kind="stable")
        steps, values = np.zeros((2 * largest, 3), np.int64), np.zeros(2 * largest + 1)
        # A sample sees only a part of the shaders that hold a shape.
        needed = max(min(2, least), int(least / weights.mean()))
        made = grow(*layout, rows[order], weights[order], own.taken, key, len(names), needed, inward, steps, values)
        labels, arcs, found = [seed.labels[source]], [], []
        for step, (near, far, arc) in enumerate(steps[:made].tolist()):
            direction, other = divmod(arc, len(names))
            labels += [names[other]] * (far == len(labels))
            arcs.append((far, near, direction >> 1) if direction & 1 else (near, far, direction >> 1))
            if step and values[step + 1] < _KNEE * values[step]:
                found.append((list(labels), list(arcs), float(values[step])))
        return found

    shapes: dict[Shape, float] = {}
    for found in in_parallel(from_seed, product(seeds, _INWARD)):
        for labels, arcs, value in found:
            shape = canonical_shape(labels, arcs)
            shapes[shape] = max(value, shapes.get(shape, 0))
    return shapes
