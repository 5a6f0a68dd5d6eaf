"""Convex groups of vector arithmetic, within a budget of inputs and outputs."""

from collections.abc import Iterator

import numpy as np

from shadermotif.analytics.workbench.workload import Workload
from shadermotif.cypher.program import ADDED_BY_DRIVER, COPY, UNRELIABLE, Array
from shadermotif.cypher.workers import in_parallel

_ARITHMETIC = ("valu", "transcendental", "double")
_SLOTS = 4
# A result with more readers is a hub, which no single instruction absorbs.
_MOST_READERS = 4
_GROUPS_AT_ONCE = 20_000

#: A group's operations in listing order, and a bit for each pair of them that is joined.
Form = tuple[tuple[str, ...], int]


class Groups:
    def __init__(self, work: Workload, *, without_driver_code: bool) -> None:
        self.work, corpus = work, work.corpus
        self.names, self.labels = corpus.labels("dataflow")
        arithmetic = np.array([opcode.kind in _ARITHMETIC for opcode in corpus.opcodes])[corpus.op]
        usable = arithmetic & (corpus.flags & (COPY | UNRELIABLE | ADDED_BY_DRIVER * without_driver_code) == 0)
        writer, reader, slots = work.feeds.T
        block = corpus.column("block")
        near = usable[writer] & usable[reader] & (block[writer] == block[reader]) & (writer < reader)
        self.edges = work.feeds[near & (work.readers[writer] <= _MOST_READERS), :2]
        # Each operand's value: its writer if that makes one result, else a number of its own. Constants count too.
        self.operands = work.size + np.arange(work.size * _SLOTS).reshape(-1, _SLOTS)
        for slot in range(_SLOTS):
            read = slots >> slot & 1 == 1
            known = read & arithmetic[writer] & (np.bincount(reader[read], minlength=work.size)[reader] == 1)
            self.operands[reader[known], slot] = writer[known]
            # The arrays do not give operand counts. A last slot that is seldom fed is an immediate or a guard.
            share = np.bincount(self.labels[_present(reader[slots >> slot != 0])], minlength=len(self.names))
            absent = (share < 0.1 * np.bincount(self.labels, minlength=len(self.names))) & (slot > 0)
            self.operands[absent[self.labels] & (self.operands[:, slot] >= work.size), slot] = -1

    def grown(self, rows: Array, outputs: int) -> Array:
        """Each group with one more writer of its inputs; or, where a second output is allowed, one more reader."""
        edges = self.edges if outputs > 1 else self.edges[self.work.readers[self.edges[:, 0]] <= rows.shape[1]]
        parts = []
        for own, new in [edges.T[::-1], edges.T][: 1 + (outputs > 1)]:
            order = np.argsort(own, kind="stable")
            counts = np.bincount(own, minlength=self.work.size)
            first = np.cumsum(counts) - counts
            for column in rows.T:
                origin = np.repeat(np.arange(len(rows)), counts[column])
                nth = np.arange(len(origin)) - np.searchsorted(origin, origin)
                parts.append(np.column_stack([rows[origin], new[order[first[column[origin]] + nth]]]))
        rows = np.sort(np.concatenate(parts), axis=1)
        rows = rows[(np.diff(rows, axis=1) > 0).all(axis=1)]
        return rows[_distinct(rows)[0]]

    def budget(self, rows: Array) -> tuple[Array, Array, Array]:
        """Inputs, outputs, and whether it is convex: so it is, if nothing else reads a result before its end."""
        work, inner = self.work, self.work.inside(rows).sum(axis=2)
        values = self.operands[rows].reshape(len(rows), rows.shape[1] * _SLOTS)
        for member in rows.T:
            values[values == member[:, None]] = -1
        values.sort(axis=1)
        inputs = (np.diff(values, axis=1, prepend=-1) > 0).sum(axis=1)
        convex = (work.readers_between(rows, rows[:, :1], rows[:, -1:]) == inner).all(axis=1)
        return inputs, ((work.readers[rows] > inner) | (inner == 0)).sum(axis=1), convex

    def fitting(self, inputs: int, outputs: int, max_size: int) -> Iterator[tuple[Array, Array, Array]]:
        """For each size from 2, the groups within the budget, and their inputs and outputs."""
        rows = _present(self.edges.ravel())[:, None]
        for _ in range(2, max_size + 1):
            rows = self.grown(rows, outputs)
            pieces = in_parallel(self.budget, np.array_split(rows, 1 + len(rows) // _GROUPS_AT_ONCE))
            reads, writes, convex = map(np.concatenate, zip(*pieces, strict=True))
            fit = convex & (reads <= inputs) & (writes <= outputs)
            yield rows[fit], reads[fit], writes[fit]
            # One more instruction can absorb an input or an output, but hardly more.
            rows = rows[(reads <= inputs + 1) & (writes <= outputs + 1)]

    def forms(self, rows: Array) -> list[tuple[Form, Array]]:
        """The commonest first, each with the numbers of its rows."""
        size = rows.shape[1]
        wiring = np.triu(self.work.inside(rows), 1).reshape(len(rows), size * size) @ (1 << np.arange(size * size))
        first, number = _distinct(np.column_stack([self.labels[rows], wiring]))
        counts, members = np.bincount(number), np.argsort(number, kind="stable")
        names = np.array(self.names, object)[self.labels[rows[first]]].tolist()
        forms = zip(
            zip(map(tuple, names), wiring[first].tolist(), strict=True),
            np.split(members, np.cumsum(counts)),
            strict=False,
        )
        return sorted(forms, key=lambda form: -len(form[1]))


def _present(instructions: Array) -> Array:
    """np.unique hashes, which is many times slower for millions of small numbers."""
    return np.flatnonzero(np.bincount(instructions))


def _distinct(rows: Array) -> tuple[Array, Array]:
    """The first of each distinct row, in sorted order, and each row's number among them."""
    order = np.lexsort(rows.T[::-1])
    new = np.diff(rows[order], axis=0, prepend=-1).any(axis=1)
    number = np.empty(len(rows), np.int64)
    number[order] = np.cumsum(new) - 1
    return order[new], number
