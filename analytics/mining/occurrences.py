"""Exact occurrences of one pattern in a set of graphs."""

import numpy as np

from shadermotif.analytics.mining.matching import AT, KEY, PLACE, search, with_label
from shadermotif.cypher.jit import kernel, wide
from shadermotif.cypher.program import Array


@kernel
def find_disjoint(
    plan: Array, size: int, starts: Array, label: Array, first_arc: Array, arcs: Array, signature: Array,
    found: Array, state: Array, control: Array, as_a_query: bool,
) -> int:  # fmt: skip
    """Fill `found` with a greedy non-overlapping set, by anchor in listing order; -1 if the search passed its limit.

    `signature` is this thread's own: a vertex is taken by clearing its entry, and all are put back at the end.
    With `as_a_query` nothing is kept, and every anchor is tried as plainly as Cypher would, to learn what that costs.
    """
    count, root, saved = 0, 0, np.empty(len(found), np.int64)
    for graph in range(len(starts) - 1):
        first, end = with_label(label, wide(starts[graph]), wide(starts[graph + 1]), plan[0, KEY])
        while first < end:
            root = search(plan, size, signature, first_arc, arcs, first, end, state, control, not as_a_query)
            if root < 0:
                break
            for step in range(size * (not as_a_query)):
                vertex, place = state[AT, step], count + plan[step, PLACE]
                found[place], saved[place], signature[vertex] = vertex, signature[vertex], 0
            first, count = root + 1, count + size * (not as_a_query)
        if root == -2:
            break
    for place in range(count):
        signature[found[place]] = saved[place]
    return -1 if root == -2 else count
