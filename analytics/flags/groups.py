"""Sets of instructions that are judged together: motif occurrences, joined pairs and random connected pieces."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from shadermotif.analytics.flags.code import Code
from shadermotif.cypher.program import Array

#: A group has low efficiency from this multiple of its program's mean stall per executed instruction.
LOW_EFFICIENCY = 2.0
_LONGEST_WALK = 24


@dataclass
class Groups:
    """All members in one array, group after group."""

    members: Array
    sizes: Array

    @classmethod
    def of(cls, *tables: Array) -> "Groups":
        """From tables with a row for each group."""
        return cls.join([cls(table.ravel(), np.full(len(table), table.shape[1])) for table in tables])

    @classmethod
    def join(cls, parts: list["Groups"]) -> "Groups":
        none = np.zeros(0, np.int64)
        members = np.concatenate([none, *(part.members for part in parts)])
        return cls(members, np.concatenate([none, *(part.sizes for part in parts)]))

    def __len__(self) -> int:
        return len(self.sizes)

    @cached_property
    def owner(self) -> Array:
        return np.repeat(np.arange(len(self)), self.sizes)

    def total(self, of_members: Array) -> Array:
        return np.bincount(self.owner, of_members, len(self))

    def mean(self, values: Array, weights: Array) -> Array:
        """The weighted mean over each group. Both arguments have an entry for every instruction."""
        weight = weights[self.members] + 1e-12
        return np.asarray(self.total(values[self.members] * weight) / self.total(weight))

    def all(self, mask: Array) -> Array:
        return np.asarray(self.total(mask[self.members]) == self.sizes)

    def where(self, keep: Array) -> "Groups":
        return Groups(self.members[keep[self.owner]], self.sizes[keep])

    def thinned(self, most: int) -> "Groups":
        keep = np.zeros(len(self), bool)
        keep[spaced(len(self), most)] = True
        return self.where(keep)


def spaced(count: int, most: int) -> Array:
    """At most so many of `count` positions, evenly spread, so that a sample is the same on every run."""
    taken = min(count, most)
    return ((np.arange(taken) + 0.5) * count / max(taken, 1)).astype(np.int64)


def walks(code: Code, view: str, count: int) -> Groups:
    """Connected pieces of many sizes, which show a model what motifs that are yet to be mined can look like."""
    edges = code.edges(view)[:, :2]
    if not len(edges):
        return Groups.of()
    random = np.random.default_rng(0)
    edges = np.concatenate([edges, edges[:, ::-1]])
    edges = edges[np.argsort(edges[:, 0], kind="stable")]
    first = np.searchsorted(edges[:, 0], np.arange(code.size + 1))
    steps = [edges[random.integers(len(edges), size=count), 0]]
    lengths = random.integers(3, _LONGEST_WALK, count)
    for step in range(1, _LONGEST_WALK):
        onward = edges[random.integers(first[steps[-1]], first[steps[-1] + 1]), 1]
        steps.append(np.where(step < lengths, onward, steps[-1]))
    visited = np.sort(np.column_stack(steps))
    new = np.diff(visited, prepend=-1) != 0
    return Groups(visited[new], new.sum(axis=1))
