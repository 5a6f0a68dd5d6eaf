"""Candidates for a new instruction: convex groups of vector arithmetic within a budget of inputs and outputs."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from shadermotif.analytics.counting import canonical_shape
from shadermotif.analytics.workbench.naming import holds
from shadermotif.analytics.workbench.searching import Search
from shadermotif.analytics.workbench.workload import VECTOR, Workload
from shadermotif.cypher.database import Row
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.kinds import FEEDS
from shadermotif.cypher.patterns import notation
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.program import ADDED_BY_DRIVER, COPY, UNRELIABLE, Array

_ARITHMETIC = ("valu", "transcendental", "double")
_SLOTS, _CANDIDATES, _LARGEST = 4, 400, 5
# A result with more readers is a hub, which no single instruction absorbs.
_MOST_READERS = 4


class _Groups:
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
            share = np.bincount(self.labels[np.unique(reader[slots >> slot != 0])], minlength=len(self.names))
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

    def by_shape(self, rows: Array) -> Iterator[tuple[Shape, Array]]:
        """The commonest shapes, each with the numbers of its rows."""
        size, inside = rows.shape[1], np.triu(self.work.inside(rows), 1)
        wiring = inside.reshape(len(rows), size * size) @ (1 << np.arange(size * size))
        first, number = _distinct(np.column_stack([self.labels[rows], wiring]))
        counts, merged = np.bincount(number), defaultdict(list)
        for form in np.argsort(-counts, kind="stable")[: 4 * _CANDIDATES].tolist():
            edges = [(a, b, FEEDS) for a, b in np.argwhere(inside[first[form]]).tolist()]
            merged[canonical_shape([self.names[label] for label in self.labels[rows[first[form]]]], edges)].append(form)
        members = np.split(np.argsort(number, kind="stable"), np.cumsum(counts))
        for shape, forms in list(merged.items())[:_CANDIDATES]:
            yield shape, np.sort(np.concatenate([members[form] for form in forms]))


def _distinct(rows: Array) -> tuple[Array, Array]:
    """The first of each distinct row, in sorted order, and each row's number among them."""
    order = np.lexsort(rows.T[::-1])
    new = np.diff(rows[order], axis=0, prepend=-1).any(axis=1)
    number = np.empty(len(rows), np.int64)
    number[order] = np.cumsum(new) - 1
    return order[new], number


def _disjoint(rows: Array) -> Array:
    taken: set[int] = set()
    kept = []
    for row in rows.tolist():
        if taken.isdisjoint(row):
            taken.update(row)
            kept.append(row)
    return np.array(kept)


def fuse(search: Search, inputs: int, outputs: int, max_size: int, cost: float, limit: int | None) -> list[Row]:
    """Each candidate is judged alone. The ranking is by the mean share saved, so that no one loop decides it."""
    if not 2 <= max_size <= _LARGEST:
        raise ShadermotifError(f"A candidate has 2 to {_LARGEST} instructions. For a longer motif, use 'whatif'.")
    result = []
    for isa in sorted({shader["isa"] for shader in search.shaders.values()} - {"paper"}):
        work = Workload(search.database, list(search.of_isa(isa).values()))
        groups = _Groups(work, without_driver_code=search.selection.without_driver_code)
        existing = [
            (row.instruction, f) for row in search.named.values() if row.instruction for f in row.forms.get(isa, [])
        ]
        application = np.unique([shader["application"] for shader in work.shaders], return_inverse=True)[1]
        rows, found = np.unique(groups.edges)[:, None], []
        for size in range(2, max_size + 1):
            rows = groups.grown(rows, outputs)
            reads, writes, convex = groups.budget(rows)
            fit = np.flatnonzero(convex & (reads <= inputs) & (writes <= outputs))
            for shape, own in groups.by_shape(rows[fit]):
                chosen = _disjoint(rows[fit[own]])
                change = work.replace([(chosen, np.zeros(chosen.shape, bool))], VECTOR, cost)
                found.append(
                    {
                        "isa": isa,
                        "pattern": notation.write(shape),
                        "inputs": int(reads[fit[own]].max()),
                        "outputs": int(writes[fit[own]].max()),
                        "exists": next(
                            (n for n, form in existing if len(form.nodes) == size and holds(shape, form)), None
                        ),
                        "applications": len(np.unique(application[change.occurrences > 0])),
                        **work.gains(change),
                    }
                )
            # One more instruction can absorb an input or an output, but hardly more.
            rows = rows[(reads <= inputs + 1) & (writes <= outputs + 1)]
        result += sorted(found, key=lambda row: (-row["meanShare"], row["pattern"]))[:limit]
    return result
