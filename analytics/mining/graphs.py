"""A set of labelled graphs, laid out for searching."""

from typing import NamedTuple

import numpy as np

from shadermotif.analytics.mining.bits import signature_bit
from shadermotif.cypher.jit import helper, kernel, wide
from shadermotif.cypher.program import Array

VERTEX = 0xFFFFFFFF


class Graphs(NamedTuple):
    """Vertices are renumbered by graph, then label, then their given order. Those with no edge are left out.

    An arc is key << 32 | vertex, where key = (2 * edge label + incoming) * labels + the other vertex's label.
    """

    starts: Array
    label: Array
    original: Array
    first_arc: Array
    arcs: Array
    #: One bit for each (key, nth) among a vertex's arcs. A pattern vertex can match only where all its bits are set.
    signature: Array
    #: For planning, by label and bit (64 is any): vertices with it, their arcs of its key, and that count squared.
    census: Array
    labels: int
    directed: bool


@helper
def _sort(values: Array, first: int, end: int) -> None:
    gap = 1
    while gap < (end - first) // 9:
        gap = 3 * gap + 1
    while gap:
        for index in range(first + gap, end):
            value, place = values[index], index
            while place - gap >= first and values[place - gap] > value:
                values[place], place = values[place - gap], place - gap
            values[place] = value
        gap //= 3


@kernel
def _lay_out(starts: Array, label: Array, edges: Array, labels: int, directed: bool) -> tuple[Array, ...]:
    degree, number = np.zeros(len(label), np.int32), np.empty(len(label), np.int32)
    for edge in range(len(edges)):
        degree[edges[edge, 0]] += 1
        degree[edges[edge, 1]] += 1
    new_starts, original = np.zeros(len(starts), np.int32), np.empty(len(label), np.int32)
    place, present = np.zeros(labels, np.int32), np.empty(labels, np.int64)
    count = 0
    for graph in range(len(starts) - 1):
        kinds = 0
        for vertex in range(starts[graph], starts[graph + 1]):
            if degree[vertex]:
                if not place[label[vertex]]:
                    present[kinds], kinds = label[vertex], kinds + 1
                place[label[vertex]] += 1
        _sort(present, wide(0), kinds)
        for kind in range(kinds):
            place[present[kind]], count = count, count + place[present[kind]]
        for vertex in range(starts[graph], starts[graph + 1]):
            if degree[vertex]:
                number[vertex], original[place[label[vertex]]] = place[label[vertex]], vertex
                place[label[vertex]] += 1
        for kind in range(kinds):
            place[present[kind]] = 0
        new_starts[graph + 1] = count
    new_label, first_arc = np.empty(count, np.int32), np.zeros(count + 2, np.int32)
    for vertex in range(count):
        new_label[vertex] = label[original[vertex]]
        first_arc[vertex + 1] = first_arc[vertex] + degree[original[vertex]]
    arcs = np.empty(2 * len(edges), np.int64)
    for edge in range(len(edges)):
        for side in range(2):
            own, other = edges[edge, side], edges[edge, 1 - side]
            degree[own] -= 1
            key = (2 * edges[edge, 2] + side * directed) * labels + label[other]
            arcs[first_arc[number[own]] + degree[own]] = key << 32 | number[other]
    signature, census = np.zeros(count, np.int64), np.zeros((labels, 65, 3), np.float64)
    kept = 0
    for vertex in range(count):
        first, end, run = wide(first_arc[vertex]), wide(first_arc[vertex + 1]), kept
        _sort(arcs, first, end)
        first_arc[vertex], own = kept, new_label[vertex]
        census[own, 64, 0] += 1
        for arc in range(first, end):
            if kept > first_arc[vertex] and arcs[arc] == arcs[kept - 1]:
                continue
            arcs[kept] = arcs[arc]
            if arcs[kept] >> 32 != arcs[run] >> 32:
                run = kept
            bit, lead = signature_bit(arcs[kept] >> 32, kept - run), signature_bit(arcs[kept] >> 32, wide(0))
            census[own, bit, 0] += not signature[vertex] >> bit & 1
            census[own, lead, 1] += 1
            census[own, lead, 2] += 2 * (kept - run) + 1
            signature[vertex] |= 1 << bit
            kept += 1
    first_arc[count] = kept
    return new_starts, new_label, original[:count], first_arc, arcs[:kept], signature, census


def lay_out(starts: Array, label: Array, edges: Array, labels: int, directed: bool = True) -> Graphs:
    """`starts` has each graph's first vertex, then the total; `edges` has rows of (from, to, label), as a set."""
    arrays = (np.ascontiguousarray(array, np.int32) for array in (starts, label, edges))
    return Graphs(*_lay_out(*arrays, labels, directed), labels, directed)  # type: ignore[call-arg,arg-type]


@helper
def first_with_key(arcs: Array, low: int, high: int, arc: int) -> int:
    """The first position in a sorted stretch that holds `arc` or more."""
    while high - low > 6:
        middle = low + high >> 1
        if arcs[middle] < arc:
            low = middle + 1
        else:
            high = middle
    while low < high and arcs[low] < arc:
        low += 1
    return low
