"""Canonical forms of small connected patterns.

A pattern with m edges is a row of 2m + 2 words: its vertex count, m + 1 places for labels, then its edges.
"""

import numpy as np

from shadermotif.analytics.mining.bits import mix
from shadermotif.cypher.jit import helper, kernel, wide
from shadermotif.cypher.program import Array

# Rows of the scratch table. The colourings of the search follow, one for each depth.
STABLE, ORDER, _SUMS, _DEGREE, _CHOICE, _PLACE, _TRIAL, _BEST, _COLOURS = range(9)


@helper
def edge_word(source: int, target: int, label: int) -> int:
    return source << 44 | target << 28 | label


@helper
def edge_parts(word: int) -> tuple[int, int, int]:
    return word >> 44, word >> 28 & 0xFFFF, word & 0xFFFFFFF


def scratch(edges: int) -> Array:
    return np.zeros((_COLOURS + edges + 2, 2 * edges + 2), np.int64)


@helper
def _refine(pattern: Array, work: Array, row: int, directed: bool) -> int:
    """Colour each vertex by its neighbours until no class splits. Returns the number of classes."""
    size, classes = pattern[0], 0
    while True:
        for vertex in range(size):
            work[_SUMS, vertex] = work[row, vertex]
        for edge in range(len(pattern) // 2 + 1, len(pattern)):
            source, target, label = edge_parts(pattern[edge])
            work[_SUMS, source] += mix(work[row, target] + 2 * label + 2 + ((source == target) << 40))
            work[_SUMS, target] += mix(work[row, source] + 2 * label + 2 + directed)
        before, classes = classes, 0
        for vertex in range(size):
            work[row, vertex], repeats = mix(work[_SUMS, vertex]), 0
            for other in range(vertex):
                repeats += work[row, other] == work[row, vertex]
            classes += not repeats
        if classes in (size, before):
            return classes


@helper
def _mark_cycles(pattern: Array, work: Array) -> None:
    """Peel trees away, leaving a degree only on vertices in or between cycles."""
    first = len(pattern) // 2 + 1
    for vertex in range(pattern[0]):
        work[_DEGREE, vertex] = 0
    peeled = pattern[0] < first - 1
    for edge in range(first, len(pattern) * peeled):
        source, target, _ = edge_parts(pattern[edge])
        work[_DEGREE, source] += 1
        work[_DEGREE, target] += 1
    while peeled:
        peeled = False
        for edge in range(first, len(pattern)):
            source, target, _ = edge_parts(pattern[edge])
            if min(work[_DEGREE, source], work[_DEGREE, target]) == 1:
                work[_DEGREE, source] -= 1
                work[_DEGREE, target] -= 1
                peeled = True


@helper
def _interchangeable(pattern: Array, one: int, other: int, directed: bool) -> bool:
    difference = 0
    for edge in range(len(pattern) // 2 + 1, len(pattern)):
        source, target, label = edge_parts(pattern[edge])
        for side in range(2):
            own, far = (target, source) if side else (source, target)
            if own in (one, other):
                end = -1 if far == own else -2 if far in (one, other) else far
                difference += mix(end << 32 ^ 2 * label + side * directed) * (1 if own == one else -1)
    return difference == 0


@helper
def _keep_if_least(pattern: Array, work: Array, row: int, directed: bool, result: Array, first_try: bool) -> int:
    """Returns -1 if this form is less than the result so far, 0 if it is the same, and else 1."""
    size, first = pattern[0], len(pattern) // 2 + 1
    for place in range(first):
        work[_TRIAL, place] = 0
    work[_TRIAL, 0] = size
    for vertex in range(size):
        place = 0
        for other in range(size):
            place += work[row, other] < work[row, vertex]
        work[_PLACE, vertex], work[_TRIAL, 1 + place] = place, pattern[1 + vertex]
    for edge in range(first, len(pattern)):
        source, target, label = edge_parts(pattern[edge])
        source, target = work[_PLACE, source], work[_PLACE, target]
        word = edge_word(source, target, label) if directed or source < target else edge_word(target, source, label)
        place = edge
        while place > first and work[_TRIAL, place - 1] > word:
            work[_TRIAL, place], place = work[_TRIAL, place - 1], place - 1
        work[_TRIAL, place] = word
    place = 0
    while not first_try and place < len(pattern) - 1 and work[_TRIAL, place] == result[place]:
        place += 1
    if first_try or work[_TRIAL, place] < result[place]:
        for place in range(len(pattern)):
            result[place] = work[_TRIAL, place]
        for vertex in range(size):
            work[ORDER, vertex] = work[_PLACE, vertex]
        return -1
    return int(work[_TRIAL, place] > result[place])


@helper
def _row_to_resume(work: Array, row: int, size: int, order: int) -> int:
    """Meeting the best form again, with its colours, shows a symmetry: this branch repeats the best one from its fork.

    Without this, n like branches that each hold a cycle would be tried in all n! orders.
    """
    colours, depth, fork = 0, row - _COLOURS, 0
    for vertex in range(size * (depth > 0)):
        colours += mix(work[row, vertex])
    if order < 0:
        work[_BEST, -1] = colours
        for level in range(depth):
            work[_BEST, level] = work[_CHOICE, level]
    if order or colours != work[_BEST, -1]:
        return row - 1
    while fork < depth - 1 and work[_BEST, fork] == work[_CHOICE, fork]:
        fork += 1
    return _COLOURS + fork


@helper
def canonicalise(pattern: Array, directed: bool, work: Array, result: Array) -> None:
    """Also leaves each given vertex's new place in work[ORDER], and a colour that symmetries keep in work[STABLE].

    Ties are broken by singling a vertex out. In a tree any choice gives the same form, so only ties on cycles branch.
    """
    size, row, first_try = pattern[0], wide(_COLOURS), True
    for vertex in range(size):
        work[row, vertex] = mix(pattern[1 + vertex])
    classes = _refine(pattern, work, row, directed)
    for vertex in range(size):
        work[STABLE, vertex] = work[row, vertex]
    if classes < size:
        _mark_cycles(pattern, work)
    work[_CHOICE, 0] = 0
    while row >= _COLOURS:
        if classes == size:
            order = _keep_if_least(pattern, work, row, directed, result, first_try)
            row, classes, first_try = _row_to_resume(work, row, size, order), 0, False
            continue
        tied = -1
        for vertex in range(size):
            for other in range(vertex + 1, size):
                if work[row, vertex] == work[row, other]:
                    rank = (work[_DEGREE, vertex] == 0, work[row, vertex])
                    if tied < 0 or rank < (work[_DEGREE, tied] == 0, work[row, tied]):
                        tied = vertex
        chosen = -1
        for vertex in range(max(tied, work[_CHOICE, row - _COLOURS]), size if work[_DEGREE, tied] else tied + 1):
            fresh = chosen < 0 and work[row, vertex] == work[row, tied]
            for other in range(tied, vertex * fresh):
                fresh &= work[row, other] != work[row, tied] or not _interchangeable(pattern, vertex, other, directed)
            chosen = vertex if fresh else chosen
        if chosen < 0:
            row -= 1
            continue
        work[_CHOICE, row - _COLOURS], work[_CHOICE, row + 1 - _COLOURS] = chosen + 1, 0
        for vertex in range(size):
            work[row + 1, vertex] = work[row, vertex] + (vertex == chosen)
        row += 1
        classes = _refine(pattern, work, row, directed)


@kernel
def _canonical_row(pattern: Array, work: Array, result: Array, directed: bool) -> None:
    canonicalise(pattern, directed, work, result)


def encode(labels: list[int], edges: list[tuple[int, int, int]]) -> Array:
    words = [edge_word.py_func(*edge) for edge in edges]  # type: ignore[attr-defined]
    return np.array([len(labels), *labels, *[0] * (len(edges) + 1 - len(labels)), *words], np.int64)


def decode(pattern: Array) -> tuple[list[int], list[tuple[int, int, int]]]:
    words = pattern.tolist()
    edges = [edge_parts.py_func(word) for word in words[len(words) // 2 + 1 :]]  # type: ignore[attr-defined]
    return words[1 : 1 + words[0]], edges


def canonical(pattern: Array, directed: bool = True) -> Array:
    result = np.empty_like(pattern)
    _canonical_row(pattern, scratch(len(pattern) // 2 - 1), result, directed)
    return result
