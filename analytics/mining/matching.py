"""Find one embedding of a pattern, by a planned search. Embeddings are never listed."""

import numpy as np

from shadermotif.analytics.mining.bits import count_ones, leading_zeros, mix, signature_bit
from shadermotif.analytics.mining.canonical import edge_parts
from shadermotif.analytics.mining.graphs import VERTEX, first_with_key
from shadermotif.cypher.jit import helper, wide
from shadermotif.cypher.program import Array

# A plan has a row for each pattern vertex, in search order; a row for each remaining edge follows, with PARENT and KEY.
# The first row's KEY is its label. TWIN is an earlier step that this one could be swapped with, or -1.
PLACE, PARENT, KEY, TWIN, SIGNATURE, DEPENDS, FIRST_LINK, END_LINK = range(8)
COLUMNS = 8
# Rows of a search's state, and the entries of its control.
AT, _CURSOR, _CONFLICTS = range(3)
STEPS, LIMIT = range(2)
_NEEDS, _DEGREE, _STEP, _LEFT, _SUBTREE, _CHANCE = range(6)


def scratch(edges: int) -> Array:
    return np.zeros((6, edges + 2), np.int64)


@helper
def _ends(pattern: Array, end: int, labels: int, directed: bool) -> tuple[int, int, int]:
    """Each edge has two ends. For one of them: its vertex, the other vertex, and the key of the arc between."""
    source, target, label = edge_parts(pattern[len(pattern) // 2 + 1 + (end >> 1)])
    own, other = (target, source) if end & 1 else (source, target)
    return own, other, (2 * label + (end & 1) * directed) * labels + pattern[1 + other]


@helper
def _describe(pattern: Array, census: Array, directed: bool, work: Array) -> int:
    """Each vertex's signature, degree and chance of matching. Returns the vertex with the fewest expected matches."""
    root, fewest = 0, np.inf
    for vertex in range(pattern[0]):
        work[_NEEDS, vertex], work[_DEGREE, vertex], work[_STEP, vertex] = 0, 0, -1
    for end in range(len(pattern) - 2):
        own, other, key = _ends(pattern, end, len(census), directed)
        if own == other and end & 1 and not directed:
            continue
        nth = 0
        for earlier in range(end):
            before = _ends(pattern, earlier, len(census), directed)
            nth += before[0] == own and before[2] == key and (directed or before[1] != own or not earlier & 1)
        work[_NEEDS, own] |= 1 << signature_bit(key, nth)
        work[_DEGREE, own] += 1 + (own == other)
    for vertex in range(pattern[0]):
        label, needs, least, product = pattern[1 + vertex], work[_NEEDS, vertex], 1.0, 1.0
        while needs:
            share = census[label, count_ones((needs & -needs) - 1), 0] / max(census[label, 64, 0], 1)
            least, product, needs = min(least, share), product * share, needs & needs - 1
        # Arcs are far from independent, so take a value between the two bounds.
        chance = np.sqrt(least * product)
        work[_CHANCE, vertex] = int(chance * 2**40) + 1
        expected = census[label, 64, 0] * (chance + 0.01)
        if expected < fewest:
            root, fewest = vertex, expected
    return root


@helper
def _hash_subtrees(pattern: Array, root: int, labels: int, directed: bool, work: Array) -> None:
    """Peel trees towards the root. A peeled vertex is left with no degree, and a hash of all that hangs from it."""
    for vertex in range(pattern[0]):
        work[_LEFT, vertex], work[_SUBTREE, vertex] = work[_DEGREE, vertex] + (vertex == root), 0
    peeled = True
    while peeled:
        peeled = False
        for end in range(len(pattern) - 2):
            own, other, key = _ends(pattern, end, labels, directed)
            if work[_LEFT, other] == 1 and work[_LEFT, own] > 0 and other != root:
                work[_SUBTREE, own] += mix(work[_SUBTREE, other] + key)
                work[_LEFT, other], work[_LEFT, own], peeled = 0, work[_LEFT, own] - 1, True


@helper
def make_plan(pattern: Array, census: Array, directed: bool, work: Array, plan: Array) -> None:
    """Start at the rarest vertex, go where the search fans out least, and leave leaves for last."""
    size, labels = pattern[0], len(census)
    root = _describe(pattern, census, directed, work)
    _hash_subtrees(pattern, root, labels, directed, work)
    link = size
    for step in range(size):
        vertex, by, parent, key, least = root, -2, -1, pattern[1 + root], np.inf
        for end in range((len(pattern) - 2) * (step > 0)):
            own, other, arc = _ends(pattern, end, labels, directed)
            if work[_STEP, own] >= 0 and work[_STEP, other] < 0:
                bit = signature_bit(arc, wide(0))
                cost = (census[pattern[1 + own], bit, 2] + 1) / (census[pattern[1 + own], bit, 1] + 1)
                cost *= 1e6 if work[_DEGREE, other] == 1 else work[_CHANCE, other] / 2**40
                for closing in range((len(pattern) - 2) * (work[_LEFT, other] > 0)):
                    near, far, _ = _ends(pattern, closing, labels, directed)
                    cost *= 0.01 if far == other and work[_STEP, near] >= 0 else 1.0
                if cost < least:
                    vertex, by, parent, key, least = other, end, work[_STEP, own], arc, cost
        work[_STEP, vertex], twin = step, -1
        for earlier in range(1, step * (not work[_LEFT, vertex])):
            sibling = plan[earlier, PLACE]
            alike = not work[_LEFT, sibling] and work[_SUBTREE, sibling] == work[_SUBTREE, vertex]
            if alike and plan[earlier, PARENT] == parent and plan[earlier, KEY] == key:
                twin = earlier
        plan[step, PLACE], plan[step, PARENT], plan[step, KEY], plan[step, TWIN] = vertex, parent, key, twin
        plan[step, SIGNATURE], plan[step, FIRST_LINK] = work[_NEEDS, vertex], link
        depends = 1 << (max(parent, 0) & 63) | 1 << (max(twin, parent, 0) & 63)
        for end in range(len(pattern) - 2):
            own, other, arc = _ends(pattern, end, labels, directed)
            if own == vertex and work[_STEP, other] >= 0 and end >> 1 != by >> 1 and (other != own or not end & 1):
                plan[link, PARENT], plan[link, KEY], link = work[_STEP, other], arc, link + 1
                depends |= 1 << (work[_STEP, other] & 63)
        plan[step, DEPENDS], plan[step, END_LINK] = depends, link


@helper
def has_arc(first_arc: Array, arcs: Array, vertex: int, arc: int) -> bool:
    end = wide(first_arc[vertex + 1])
    place = first_with_key(arcs, wide(first_arc[vertex]), end, arc)
    return bool(place < end and arcs[place] == arc)


@helper
def search(
    plan: Array, size: int, signature: Array, first_arc: Array, arcs: Array, root: int, end_root: int,
    state: Array, control: Array, jump_back: bool,
) -> int:  # fmt: skip
    """The first root that anchors an embedding, which is left in state[AT]; -1 if none does; -2 past the limit.

    With `jump_back`, a dead end returns to the latest step that had a part in it, and not merely to the one before.
    """
    jump_back, steps, needs = jump_back and size < 64, 0, plan[0, SIGNATURE]
    for anchor in range(root, end_root):
        if signature[anchor] & needs != needs:
            continue
        step, vertex = 0, anchor
        while True:
            fits = vertex >= 0
            if fits:
                state[AT, step] = vertex
                for link in range(plan[step, FIRST_LINK], plan[step, END_LINK]):
                    fits = fits and has_arc(
                        first_arc, arcs, vertex, plan[link, KEY] << 32 | state[AT, plan[link, PARENT]]
                    )
            if fits:
                step += 1
                if step == size:
                    control[STEPS] += steps
                    return anchor
                state[_CONFLICTS, step] = plan[step, DEPENDS]
                if plan[step, TWIN] >= 0:
                    state[_CURSOR, step] = state[_CURSOR, plan[step, TWIN]]
                else:
                    parent = state[AT, plan[step, PARENT]]
                    low, high = wide(first_arc[parent]), wide(first_arc[parent + 1])
                    state[_CURSOR, step] = first_with_key(arcs, low, high, plan[step, KEY] << 32)
                    steps += 0 if jump_back else high - low
            if not step:
                break
            cursor, end = state[_CURSOR, step], first_arc[state[AT, plan[step, PARENT]] + 1]
            key, wanted, vertex = plan[step, KEY], plan[step, SIGNATURE], -1
            while vertex < 0 and cursor < end and arcs[cursor] >> 32 == key:
                vertex, cursor = arcs[cursor] & VERTEX, cursor + 1
                if signature[vertex] & wanted != wanted:
                    vertex = -1
                    continue
                for earlier in range(step):
                    if state[AT, earlier] == vertex:
                        state[_CONFLICTS, step] |= 1 << (earlier & 63)
                        vertex = -1
                        break
            state[_CURSOR, step], steps = cursor, steps + 1
            if vertex < 0:
                if control[STEPS] + steps > control[LIMIT]:
                    return -2
                back = step - 1
                if jump_back:
                    culprits = state[_CONFLICTS, step] & (1 << step) - 1
                    back = 63 - leading_zeros(culprits)
                    state[_CONFLICTS, back] |= culprits
                step = back
    control[STEPS] += steps
    return -1


@helper
def with_label(label: Array, first: int, end: int, wanted: int) -> tuple[int, int]:
    """The stretch of a graph's vertices that have a label."""
    low, high = first, end
    while low < high:
        middle = low + high >> 1
        low, high = (middle + 1, high) if label[middle] < wanted else (low, middle)
    first, high = low, end
    while low < high:
        middle = low + high >> 1
        low, high = (middle + 1, high) if label[middle] <= wanted else (low, middle)
    return first, low
