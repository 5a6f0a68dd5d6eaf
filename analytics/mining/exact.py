"""Exact mining of frequent, closed and maximal patterns, one edge count at a time."""

import itertools
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from shadermotif.analytics.mining import candidates, canonical, matching
from shadermotif.analytics.mining.candidates import PATTERN, RESULT
from shadermotif.analytics.mining.graphs import lay_out
from shadermotif.analytics.mining.support import count_support, make_plans
from shadermotif.cypher.program import Array
from shadermotif.cypher.workers import cores

_NO_LIMIT = 1 << 62


class Level(NamedTuple):
    """The frequent patterns with one number of edges."""

    patterns: Array
    support: Array
    closed: Array
    maximal: Array


@dataclass(frozen=True)
class Limits:
    vertices: int | None = None
    seconds: float | None = None
    #: For any one table of a level; a level holds a handful.
    table_bytes: int = 1 << 30
    threads: int | None = None


class _CutShort(Exception):
    pass


class _State(NamedTuple):
    patterns: Array
    sets: Array
    #: The growths that gave these patterns, sorted by parent, and where they took each vertex.
    growths: Array
    orders: Array
    tried: Array
    offsets: Array
    witnesses: Array


def _ones(sets: Array, axis: int | None = None) -> Array:
    counts: Array = np.bitwise_count(sets.view(np.uint64))
    return counts if axis is None else counts.sum(axis, np.int64)


class Miner:
    """After `levels()` is spent, `cut_short` says why it stopped early, if it did.

    Supports are exact even then, and closed and maximal are judged among the patterns that were reached.
    """

    def __init__(self, starts: Array, label: Array, edges: Array, support: int, directed: bool, limits: Limits) -> None:
        self.support, self.directed, self.limits = max(support, 1), directed, limits
        self.cut_short: str | None = None
        self._threads = limits.threads or cores()
        # Each thread's counters get a cache line of their own.
        self._controls = np.full((self._threads, 16), _NO_LIMIT)
        self._controls[:, matching.STEPS] = 0
        starts, label, edges = (np.ascontiguousarray(array, np.int32) for array in (starts, label, edges))
        self._labels, room = int(label.max(initial=0)) + 1, 1 << 15
        while not len((numbered := candidates.frequent_edges(starts, label, edges, directed, room))[0]) and len(edges):
            room *= 8
        kinds, kind_of = numbered
        frequent = kinds[:, 4] >= self.support
        self._edge_sets = np.zeros((frequent.sum(), (len(starts) + 62) // 64), np.int64)
        number = np.where(frequent, np.cumsum(frequent) - 1, -1).astype(np.int32)[kind_of]
        self._graphs = lay_out(
            starts, label, candidates.edge_sets(starts, edges, number, self._edge_sets), self._labels, directed
        )
        arcs = set()
        for kind, (a, b, edge, loop) in enumerate(kinds[frequent, :4].tolist()):
            arcs.add((a, 2 * edge * self._labels + b, loop, kind))
            if not loop:
                arcs.add((b, (2 * edge + directed) * self._labels + a, loop, kind))
        table = np.array(sorted(arcs), np.int64).reshape(-1, 4)
        self._arcs, self._first_of_label = (
            table[:, 1:].copy(),
            np.searchsorted(table[:, 0], np.arange(self._labels + 1)),
        )

    def levels(self) -> Iterator[Level]:
        alarm = threading.Timer(self.limits.seconds or 0, self._stop)
        if self.limits.seconds:
            alarm.start()
        present = np.flatnonzero(np.diff(self._first_of_label))
        everywhere, nothing = np.full((len(present), self._edge_sets.shape[1]), -1), np.zeros((0, 0), np.int64)
        vertices = np.column_stack([np.ones_like(present), present])
        state = _State(
            vertices,
            everywhere,
            np.zeros((0, 6), np.int32),
            nothing.astype(np.int16),
            nothing,
            nothing,
            np.zeros(0, np.int32),
        )
        with ThreadPoolExecutor(self._threads) as self._pool:
            try:
                while len(state.patterns):
                    state, level = self._advance(state)
                    if level.patterns.shape[1] > 2:
                        yield level
            finally:
                alarm.cancel()
                self._stop()

    def _stop(self) -> None:
        self._controls[:, matching.LIMIT] = -1

    def _advance(self, state: _State) -> tuple[_State, Level]:
        try:
            following = self._grow(state)
        except _CutShort as reason:
            self.cut_short = f"{reason} at patterns of {state.patterns.shape[1] // 2} edges"
            following = state._replace(patterns=state.patterns[:0], sets=state.sets[:0], growths=state.growths[:0])
        support, parents = _ones(state.sets, 1), following.growths[:, PATTERN]
        closed, maximal = np.ones(len(support), np.bool_), np.ones(len(support), np.bool_)
        maximal[parents] = False
        closed[parents[support[parents] == _ones(following.sets, 1)[following.growths[:, RESULT]]]] = False
        return following, Level(state.patterns, support, closed, maximal)

    def _check(self, table_bytes: int = 0) -> None:
        if self._controls[0, matching.LIMIT] < 0:
            raise _CutShort(f"the time limit of {self.limits.seconds:g} s was reached")
        if table_bytes > self.limits.table_bytes:
            raise _CutShort("the memory limit was reached")

    def _in_parallel(self, size: int, work: Callable[[slice], None]) -> None:
        bounds = np.linspace(0, size, 2 + size // 2000, dtype=int).tolist()

        def checked(part: tuple[int, int]) -> None:
            self._check()
            work(slice(*part))

        list(self._pool.map(checked, itertools.pairwise(bounds)))

    def _candidates(self, state: _State) -> tuple[Array, Array, Array, Array]:
        sets, width = np.concatenate([state.sets, self._edge_sets]), state.patterns.shape[1] + 2
        births = np.full(len(state.patterns), -1)
        births[state.growths[::-1, RESULT]] = np.arange(len(state.growths))[::-1]
        first_older = np.searchsorted(
            state.growths[:, PATTERN], np.arange(state.growths[:, PATTERN].max(initial=0) + 2)
        )
        room, fitted = 16 * len(births) + 1024, False
        while not fitted:
            growths, fitted = candidates.list_growths(
                state.patterns, sets, births, state.growths, first_older, state.orders, self._arcs,
                self._first_of_label, self.support, self.limits.vertices or _NO_LIMIT, self.directed, room,
            )  # fmt: skip
            self._check(8 * len(growths) * max(width, sets.shape[1] // 2))
            room *= 4
        grown, marks = np.empty((len(growths), width), np.int64), np.empty((len(growths), 3), np.int64)
        orders = np.zeros((len(growths), width // 2), np.int16)
        self._in_parallel(
            len(growths),
            lambda part: candidates.apply_growths(
                state.patterns, growths[part], self._labels, self.directed, canonical.scratch(width // 2 - 1),
                grown[part], orders[part], marks[part],
            ),
        )  # fmt: skip
        first, possible = candidates.merge_growths(
            growths, grown, marks, sets, self.support, 2 << len(growths).bit_length()
        )
        alive = _ones(possible, 1) > 0
        return grown[first[alive]], possible[alive], *_renumbered(growths, orders, alive)

    def _grow(self, state: _State) -> _State:
        patterns, possible, growths, orders = self._candidates(state)
        sizes, edges = patterns[:, 0].copy(), patterns.shape[1] // 2 - 1
        tried = np.ascontiguousarray(possible.T)
        space = _ones(tried) * sizes
        self._check(max(4 * int(space.sum()), 8 * matching.COLUMNS * (edges + 1) * len(sizes)))
        offsets = np.cumsum(space).reshape(space.shape) - space
        witnesses, held = np.empty(space.sum(), np.int32), np.zeros_like(tried)
        plans, graphs = np.empty((len(sizes), edges + 1, matching.COLUMNS), np.int64), self._graphs
        self._in_parallel(
            len(sizes),
            lambda part: make_plans(patterns[part], graphs.census, self.directed, matching.scratch(edges), plans[part]),
        )
        # Growths of one candidate from one parent are mostly mirror images, but each may succeed where the others fail.
        by_result = np.argsort(growths[:, RESULT], kind="stable")[: len(growths) * (edges > 1)]
        first_growth = np.searchsorted(growths[by_result, RESULT], np.arange(len(sizes) + 1))
        shared = (
            graphs.starts, graphs.label, graphs.first_arc, graphs.arcs, graphs.signature, sizes, plans,
            growths[by_result], orders[by_result], first_growth, state.tried, state.offsets, state.witnesses,
            tried, offsets, witnesses, held, _ones(possible, 1) - self.support,
            np.zeros((self._threads, len(sizes)), np.int64),
        )  # fmt: skip
        words = iter(range(len(tried)))

        def count(thread: int) -> None:
            for word in words:
                count_support(*shared, thread, word, matching.scratch(edges), self._controls[thread])
                self._check()

        list(self._pool.map(count, range(self._threads)))
        frequent = _ones(held, 0) >= self.support
        tried, offsets = (np.ascontiguousarray(table[:, frequent]) for table in (tried, offsets))
        sets = np.ascontiguousarray(held.T[frequent])
        return _State(patterns[frequent], sets, *_renumbered(growths, orders, frequent), tried, offsets, witnesses)


def _renumbered(growths: Array, orders: Array, kept: Array) -> tuple[Array, Array]:
    """The growths whose results are kept, with those results numbered afresh."""
    number = np.append(np.where(kept, np.cumsum(kept) - 1, -1), -1)[growths[:, RESULT]]
    growths[:, RESULT] = number
    return growths[number >= 0], orders[number >= 0]
