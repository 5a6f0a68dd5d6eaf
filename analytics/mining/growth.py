"""Greedy growth of long patterns from one seed edge, following a sample of its occurrences."""

import numpy as np

from shadermotif.analytics.mining.bits import mix
from shadermotif.analytics.mining.graphs import VERTEX, first_with_key
from shadermotif.analytics.mining.matching import has_arc, with_label
from shadermotif.cypher.jit import helper, kernel, wide
from shadermotif.cypher.program import Array

_TABLE = 1 << 14
_NAME, _LAST, _GROUP, _GRAPH, _GRAPHS = range(5)


@helper
def _free_neighbour(first_arc: Array, arcs: Array, taken: Array, vertex: int, key: int) -> int:
    end = wide(first_arc[vertex + 1])
    cursor = first_with_key(arcs, wide(first_arc[vertex]), end, key << 32)
    while cursor < end and arcs[cursor] >> 32 == key:
        if taken[arcs[cursor] & VERTEX] < 0 and arcs[cursor] & VERTEX != vertex:
            return int(arcs[cursor] & VERTEX)
        cursor += 1
    return -1


@kernel
def sample_seed(
    starts: Array,
    label: Array,
    first_arc: Array,
    arcs: Array,
    group: Array,
    seed: int,
    key: int,
    most: int,
    width: int,
    taken: Array,
) -> tuple[Array, Array]:
    """Up to `most` disjoint occurrences of an edge from each group of graphs, evenly spread, and their weights.

    A row is the graph, then the vertices. `taken` is -1 for all vertices, and is left so.
    """
    pairs, totals = [(0, 0, 0)], np.zeros(group.max() + 1, np.int64)
    for graph in range(len(starts) - 1):
        first, end = with_label(label, wide(starts[graph]), wide(starts[graph + 1]), seed)
        for vertex in range(first, end):
            other = _free_neighbour(first_arc, arcs, taken, vertex, key) if taken[vertex] < 0 else -1
            if other >= 0:
                taken[vertex] = taken[other] = 0
                pairs.append((graph, vertex, other))
                totals[group[graph]] += 1
    rows, weights = np.empty((most * len(totals), 1 + width), np.int64), np.empty(most * len(totals))
    seen, count = np.zeros(len(totals), np.int64), 0
    for index in range(1, len(pairs)):
        graph, vertex, other = pairs[index]
        own = group[graph]
        taken[vertex] = taken[other] = -1
        # Jitter keeps the stride from falling in step with an unrolled loop.
        stride = (totals[own] + most - 1) // most
        if seen[own] % stride == (mix(seen[own] // stride) & 0xFFFFFF) % stride:
            rows[count, 0], rows[count, 1], rows[count, 2], weights[count] = graph, vertex, other, stride
            count += 1
        seen[own] += 1
    return rows[:count], weights[:count]


@kernel
def grow(
    first_arc: Array, arcs: Array, group: Array, rows: Array, weights: Array, taken: Array, seed_key: int,
    labels: int, least_graphs: int, inward: float, steps: Array, values: Array,
) -> int:  # fmt: skip
    """Keep adding the arc that retains the most of: the sum over groups of the root of their occurrences.

    `inward` favours arcs that close a cycle, and less so arcs from a producer.
    Writes each step as (from, to, key), the seed first, with the value retained. Returns the number of steps.
    """
    table, sums = np.full((_TABLE, 5), -1, np.int64), np.zeros((_TABLE, 2))
    used, width, size, count = np.empty(_TABLE // 2, np.int64), rows.shape[1] - 1, 2, len(rows)
    steps[0, 0], steps[0, 1], steps[0, 2], made = 0, 1, seed_key, 1
    for row in range(count):
        taken[rows[row, 1]], taken[rows[row, 2]] = row * width, row * width + 1
    alive = np.arange(count)
    while True:
        names, value, part = 0, 0.0, 0.0
        for place in range(count):
            row = alive[place]
            graph, part = rows[row, 0], part + weights[row]
            if place + 1 == count or group[rows[alive[place + 1], 0]] != group[graph]:
                value, part = value + np.sqrt(part), 0.0
            for position in range(size):
                vertex = rows[row, 1 + position]
                # A hub says little about any one occurrence, so only its first arcs are looked at.
                for arc in range(first_arc[vertex], min(first_arc[vertex + 1], first_arc[vertex] + 48)):
                    key, owner = arcs[arc] >> 32, taken[arcs[arc] & VERTEX]
                    if (owner < 0 and size == width) or (owner >= 0 and (owner // width != row or key // labels & 1)):
                        continue
                    name = key << 16 | position << 8 | (size if owner < 0 else owner % width)
                    slot = mix(name) & _TABLE - 1
                    while table[slot, _NAME] >= 0 and table[slot, _NAME] != name:
                        slot = slot + 1 & _TABLE - 1
                    if table[slot, _NAME] < 0:
                        if names == len(used):
                            continue
                        table[slot, _NAME], table[slot, _GRAPHS], used[names], names = name, 0, slot, names + 1
                        table[slot, _LAST], table[slot, _GRAPH], sums[slot, 0], sums[slot, 1] = -1, -1, 0.0, 0.0
                    if table[slot, _LAST] != row:
                        if table[slot, _GROUP] != group[graph]:
                            sums[slot, 0], sums[slot, 1] = sums[slot, 0] + np.sqrt(sums[slot, 1]), 0.0
                        table[slot, _GRAPHS] += table[slot, _GRAPH] != graph
                        table[slot, _LAST], table[slot, _GROUP], table[slot, _GRAPH] = row, group[graph], graph
                        sums[slot, 1] += weights[row]
        values[made - 1], best, most = value, -1, 0.0
        for index in range(names):
            slot = used[index]
            name, retained = table[slot, _NAME], sums[slot, 0] + np.sqrt(sums[slot, 1])
            table[slot, _NAME] = -1
            retained *= inward if name & 255 < size else np.sqrt(inward) if (name >> 16) // labels & 1 else 1.0
            fresh = table[slot, _GRAPHS] >= least_graphs and retained > most
            for step in range(made * fresh):
                a, b = (
                    (steps[step, 1], steps[step, 0])
                    if steps[step, 2] // labels & 1
                    else (steps[step, 0], steps[step, 1])
                )
                fresh &= (
                    a != name >> 8 & 255
                    or b != name & 255
                    or steps[step, 2] // labels >> 1 != (name >> 16) // labels >> 1
                )
            if fresh:
                best, most = name, retained
        done = best < 0 or made == len(steps)
        position, target, key, kept = best >> 8 & 255, best & 255, best >> 16, 0
        for place in range(count):
            row, keep = alive[place], False
            if not done and target < size:
                keep = has_arc(first_arc, arcs, rows[row, 1 + position], key << 32 | rows[row, 1 + target])
            elif not done:
                rows[row, 1 + size] = _free_neighbour(first_arc, arcs, taken, rows[row, 1 + position], key)
                keep = rows[row, 1 + size] >= 0
                if keep:
                    taken[rows[row, 1 + size]] = row * width + size
            for own in range(size * (not keep)):
                taken[rows[row, 1 + own]] = -1
            alive[kept], kept = row, kept + keep
        if done or not kept:
            return made
        steps[made, 0], steps[made, 1], steps[made, 2] = position, target, key
        made, count, size = made + 1, kept, size + (target == size)
