"""The next level's candidates: each frequent pattern, grown by every edge that could be frequent too.

A pattern inherits the growths that proved frequent for its parent. Only its newest vertex tries all frequent edges.
"""

import numpy as np

from shadermotif.analytics.mining.bits import count_ones, mix
from shadermotif.analytics.mining.canonical import ORDER, STABLE, canonicalise, edge_parts, edge_word
from shadermotif.cypher.jit import helper, kernel, wide
from shadermotif.cypher.program import Array

# A growth adds an arc from a vertex of its pattern, to another vertex or (-1) a new one. BOUND is a row of graph sets
# that holds every graph in which the result occurs. RESULT is the candidate that it gives.
PATTERN, FROM, TO, KEY, BOUND, RESULT = range(6)


@kernel
def frequent_edges(starts: Array, label: Array, edges: Array, directed: bool, room: int) -> tuple[Array, Array]:
    """Number the kinds of edge: rows of (from label, to label, edge label, is loop, graphs), and each edge's kind.

    Edges come graph by graph. Returns no kinds if `room`, a power of two, is too small.
    """
    kinds, kind_of = np.zeros((room // 2, 6), np.int64), np.empty(len(edges), np.int32)
    table, count, graph = np.full(room, -1, np.int32), 0, 0
    for edge in range(len(edges)):
        while edges[edge, 0] >= starts[graph + 1]:
            graph += 1
        source, target, own = label[edges[edge, 0]], label[edges[edge, 1]], edges[edge, 2]
        a, b = (source, target) if directed or source < target else (target, source)
        loop = edges[edge, 0] == edges[edge, 1]
        slot = mix(a << 40 ^ b << 16 ^ own) & room - 1
        while table[slot] >= 0:
            kind = table[slot]
            if kinds[kind, 0] == a and kinds[kind, 1] == b and kinds[kind, 2] == own and kinds[kind, 3] == loop:
                break
            slot = slot + 1 & room - 1
        if table[slot] < 0:
            if count == len(kinds):
                return kinds[:0], kind_of
            table[slot], kinds[count, 0], kinds[count, 1], kinds[count, 2], kinds[count, 3] = count, a, b, own, loop
            count += 1
        kind_of[edge] = kind = table[slot]
        kinds[kind, 4] += kinds[kind, 5] != graph + 1
        kinds[kind, 5] = graph + 1
    return kinds[:count], kind_of


@kernel
def edge_sets(starts: Array, edges: Array, number: Array, sets: Array) -> Array:
    """Fill in the graphs of each frequent kind of edge, and return the edges of those kinds."""
    kept, count, graph = np.empty_like(edges), 0, 0
    for edge in range(len(edges)):
        while edges[edge, 0] >= starts[graph + 1]:
            graph += 1
        if number[edge] >= 0:
            sets[number[edge], graph >> 6] |= 1 << (graph & 63)
            kept[count, 0], kept[count, 1], kept[count, 2] = edges[edge, 0], edges[edge, 1], edges[edge, 2]
            count += 1
    return kept[:count]


@helper
def _shared(sets: Array, one: int, other: int) -> int:
    count = 0
    for word in range(sets.shape[1]):
        count += count_ones(sets[one, word] & sets[other, word])
    return count


@helper
def _added_edge(source: int, target: int, key: int, labels: int, directed: bool) -> int:
    flip = key // labels & 1 if directed else source > target
    return edge_word(target, source, key // labels >> 1) if flip else edge_word(source, target, key // labels >> 1)


@kernel
def list_growths(
    patterns: Array, sets: Array, births: Array, older: Array, first_older: Array, orders: Array,
    arcs: Array, first_of_label: Array, support: int, most_vertices: int, directed: bool, room: int,
) -> tuple[Array, bool]:  # fmt: skip
    """`sets` has the patterns' graphs, then the frequent edges'. `arcs` has rows of (key, is loop, edge), by label.

    `older` are the frequent growths of the level before, and a pattern's birth is one that gave it, or -1.
    """
    growths, count, labels = np.empty((room, 6), np.int32), 0, len(first_of_label) - 1
    for pattern in range(len(patterns)):
        size, birth, newest, first, end = patterns[pattern, 0], births[pattern], 0, 0, 0
        if birth >= 0:
            newest = orders[birth, size - 1] if older[birth, TO] < 0 else -1
            first, end = first_older[older[birth, PATTERN]], first_older[older[birth, PATTERN] + 1]
        label = patterns[pattern, 1 + max(newest, 0)]
        own = (first_of_label[label + 1] - first_of_label[label]) * (newest >= 0)
        for choice in range(2 * (end - first) + own):
            if choice < own:
                arc = first_of_label[label] + choice
                source, target, key = newest, newest if arcs[arc, 1] else -1, arcs[arc, 0]
                bound = len(patterns) + arcs[arc, 2]
            else:
                old = first + (choice - own >> 1)
                source, key, bound = orders[birth, older[old, FROM]], older[old, KEY], older[old, RESULT]
                target = orders[birth, older[old, TO]] if older[old, TO] >= 0 else -1
                # A growth to a new vertex can also end on the newest one.
                if choice - own & 1:
                    if target >= 0 or newest < 0 or key % labels != label:
                        continue
                    target = newest
            fresh = target >= 0 or size < most_vertices
            for edge in range(patterns.shape[1] // 2 + 1, patterns.shape[1] * (target >= 0)):
                fresh &= patterns[pattern, edge] != _added_edge(source, target, key, labels, directed)
            if fresh and _shared(sets, pattern, bound) >= support:
                if count == room:
                    return growths, False
                growths[count, PATTERN], growths[count, FROM], growths[count, TO] = pattern, source, target
                growths[count, KEY], growths[count, BOUND] = key, bound
                count += 1
    return growths[:count], True


@kernel
def apply_growths(
    patterns: Array, growths: Array, labels: int, directed: bool, work: Array, grown: Array, orders: Array, marks: Array
) -> None:
    """For each growth: the canonical result, where its vertices went, and marks.

    The marks are a hash of the result, the class of the added edge, and those of all edges that could be the last.
    """
    width = grown.shape[1]
    row, degree, root = np.zeros(width, np.int64), np.zeros(width, np.int64), np.zeros(width, np.int64)
    first = width // 2 + 1
    for growth in range(len(growths)):
        pattern, target = growths[growth, PATTERN], wide(growths[growth, TO])
        for place in range(width - 2):
            row[place + (place >= first - 1)] = patterns[pattern, place]
        row[first - 1] = 0
        if target < 0:
            target, row[0] = row[0], row[0] + 1
            row[1 + target] = growths[growth, KEY] % labels
        row[width - 1] = _added_edge(wide(growths[growth, FROM]), target, wide(growths[growth, KEY]), labels, directed)
        canonicalise(row, directed, work, grown[growth])
        marks[growth, 0], marks[growth, 2] = 0, 0
        for place in range(width):
            marks[growth, 0], degree[place] = mix(marks[growth, 0] + grown[growth, place]), 0
        for vertex in range(row[0]):
            orders[growth, vertex] = work[ORDER, vertex]
        for edge in range(first, width):
            degree[row[edge] >> 44] += 1
            degree[row[edge] >> 28 & 0xFFFF] += 1
        for edge in range(first, width):
            a, b, label = edge_parts(row[edge])
            marks[growth, 1] = 1 << (mix(work[STABLE, a] * (1 + 2 * directed) + work[STABLE, b] + label) & 63)
            if min(degree[a], degree[b]) == 1 or (row[0] < first - 1 and _on_cycle(row, edge, root)):
                marks[growth, 2] |= marks[growth, 1]


@helper
def _on_cycle(pattern: Array, edge: int, root: Array) -> bool:
    for vertex in range(pattern[0]):
        root[vertex] = vertex
    for other in range(len(pattern) // 2 + 1, len(pattern) + 1):
        if other != edge:
            a, b, _ = edge_parts(pattern[other if other < len(pattern) else edge])
            while root[a] != a:
                a = root[a]
            while root[b] != b:
                b = root[b]
            if other == len(pattern):
                return a == b
            root[a] = b
    return False


@kernel
def merge_growths(
    growths: Array, grown: Array, marks: Array, sets: Array, support: int, room: int
) -> tuple[Array, Array]:
    """For each distinct result whose every part is frequent: a growth that gives it, and its possible graphs."""
    table, twin = np.full(room, -1, np.int32), np.empty(len(growths), np.int32)
    missing = np.empty(len(growths), np.int64)
    for growth in range(len(growths)):
        slot = marks[growth, 0] & room - 1
        while table[slot] >= 0:
            same = marks[table[slot], 0] == marks[growth, 0]
            for place in range(grown.shape[1] * same):
                same &= grown[table[slot], place] == grown[growth, place]
            if same:
                break
            slot = slot + 1 & room - 1
        if table[slot] < 0:
            table[slot], missing[growth] = growth, marks[growth, 2]
        twin[growth] = table[slot]
        missing[twin[growth]] &= ~marks[growth, 1]
    count = 0
    for growth in range(len(growths)):
        complete = twin[growth] == growth and not missing[growth]
        growths[growth, RESULT] = count if complete else growths[twin[growth], RESULT] if twin[growth] < growth else -1
        count += complete
    first, possible = np.empty(count, np.int64), np.full((count, sets.shape[1]), -1, np.int64)
    for growth in range(len(growths)):
        candidate = growths[growth, RESULT]
        if candidate >= 0:
            first[candidate] = twin[growth]
            for word in range(sets.shape[1]):
                possible[candidate, word] &= sets[growths[growth, PATTERN], word] & sets[growths[growth, BOUND], word]
    for candidate in range(count):
        if _shared(possible, candidate, candidate) < support:
            for word in range(sets.shape[1]):
                possible[candidate, word] = 0
    return first, possible
