"""Count the graphs that hold each candidate. A parent's witness is extended if it can be, which spares a search."""

from shadermotif.analytics.mining.bits import count_ones
from shadermotif.analytics.mining.candidates import FROM, KEY, PATTERN, TO
from shadermotif.analytics.mining.graphs import VERTEX, first_with_key
from shadermotif.analytics.mining.matching import AT, PLACE, has_arc, make_plan, search, with_label
from shadermotif.analytics.mining.matching import KEY as ROOT_LABEL
from shadermotif.cypher.jit import helper, kernel, wide
from shadermotif.cypher.program import Array


@kernel
def make_plans(patterns: Array, census: Array, directed: bool, work: Array, plans: Array) -> None:
    for pattern in range(len(patterns)):
        make_plan(patterns[pattern], census, directed, work, plans[pattern])


@helper
def _extend(
    growth: Array, order: Array, size: int, old: Array, at: int, first_arc: Array, arcs: Array, found: Array
) -> bool:
    """Try to add the growth's arc to the parent's witness at old[at:]."""
    source, key = wide(old[at + growth[FROM]]), wide(growth[KEY])
    if growth[TO] >= 0:
        if not has_arc(first_arc, arcs, source, key << 32 | old[at + growth[TO]]):
            return False
    else:
        size, end = size - 1, wide(first_arc[source + 1])
        cursor, taken = first_with_key(arcs, wide(first_arc[source]), end, key << 32), True
        while taken:
            if cursor == end or arcs[cursor] >> 32 != key:
                return False
            vertex, taken, cursor = arcs[cursor] & VERTEX, False, cursor + 1
            for place in range(size):
                taken |= old[at + place] == vertex
        found[order[size]] = vertex
    for place in range(size):
        found[order[place]] = old[at + place]
    return True


@kernel
def count_support(
    starts: Array, label: Array, first_arc: Array, arcs: Array, signature: Array,
    sizes: Array, plans: Array, growths: Array, orders: Array, first_growth: Array,
    old_tried: Array, old_offsets: Array, old_witnesses: Array, tried: Array, offsets: Array, witnesses: Array,
    held: Array, slack: Array, misses: Array, thread: int, word: int, state: Array, control: Array,
) -> bool:  # fmt: skip
    """Fill in held[word] for 64 graphs, which stay in cache while every candidate is tried. False if it was stopped.

    A candidate's witnesses lie in the order of the bits of `tried`, from its offset. It is given up once more graphs
    have failed than its slack allows; threads only ever see too few of each other's misses, which is safe.
    """
    for candidate in range(len(sizes)):
        waiting, allowed = tried[word, candidate], slack[candidate]
        if not waiting:
            continue
        for other in range(len(misses)):
            allowed -= misses[other, candidate]
        size, at, hits, missed = sizes[candidate], offsets[word, candidate], 0, 0
        while waiting and missed <= allowed:
            bit = waiting & -waiting
            found, extended = witnesses[at : at + size], False
            for growth in range(first_growth[candidate], first_growth[candidate + 1]):
                parent = growths[growth, PATTERN]
                before = count_ones(old_tried[word, parent] & bit - 1) * (size - (growths[growth, TO] < 0))
                old = old_offsets[word, parent] + before
                if _extend(growths[growth], orders[growth], size, old_witnesses, old, first_arc, arcs, found):
                    extended = True
                    break
            if not extended:
                graph = 64 * word + count_ones(bit - 1)
                wanted = plans[candidate, 0, ROOT_LABEL]
                first, end = with_label(label, wide(starts[graph]), wide(starts[graph + 1]), wanted)
                root = search(plans[candidate], size, signature, first_arc, arcs, first, end, state, control, size > 0)
                if root == -2:
                    return False
                extended = root >= 0
                for step in range(size * extended):
                    found[plans[candidate, step, PLACE]] = state[AT, step]
            hits, missed = hits | bit * extended, missed + (not extended)
            waiting, at = waiting ^ bit, at + size
        held[word, candidate] = hits
        misses[thread, candidate] += missed
    return True
