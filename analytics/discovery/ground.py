"""What every engine works on: one view of one scope."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from shadermotif.analytics.corpus import Corpus
from shadermotif.analytics.counting import Counter
from shadermotif.analytics.parts import fair_parts
from shadermotif.analytics.scopes import Scope
from shadermotif.cypher.database import Database, Row
from shadermotif.cypher.kinds import FEEDS, VIEWS
from shadermotif.cypher.program import ADDED_BY_DRIVER, COPY, Array

_LEAST_GROUPS = 12


def application_numbers(shaders: list[Row]) -> Array:
    return np.unique([shader["application"] for shader in shaders], return_inverse=True)[1]


@dataclass
class Ground:
    scope: Scope
    corpus: Corpus
    view: str

    @cached_property
    def counter(self) -> Counter:
        return Counter(self.corpus, self.view, without_driver_code=self.scope.selection.without_driver_code)

    @cached_property
    def application(self) -> Array:
        return application_numbers(self.scope.shaders)

    @cached_property
    def group(self) -> Array:
        """Breadth is judged over applications. Where there are few, the largest are split in name order to stand in."""
        parts = [np.flatnonzero(self.application == own) for own in range(self.application.max() + 1)]
        while len(parts) < min(_LEAST_GROUPS, len(self.application)):
            parts.sort(key=len)
            parts += np.array_split(parts.pop(), 2)
        group = np.empty(len(self.application), np.int64)
        for number, part in enumerate(parts):
            group[part] = number
        return group

    @cached_property
    def added_by_driver(self) -> Array:
        added: Array = self.corpus.flags & ADDED_BY_DRIVER != 0
        return added

    @cached_property
    def passes_on(self) -> Array:
        """Moves and scalar loads: they hand on a value made elsewhere, so their edges say nothing of an idiom."""
        loads = np.array([opcode.kind == "constant_load" for opcode in self.corpus.opcodes])[self.corpus.op]
        passing: Array = loads | (self.corpus.flags & COPY != 0)
        return passing & (self.view == "dataflow")

    @cached_property
    def mere_movers(self) -> set[str]:
        """The labels whose instructions nearly all pass a value on."""
        counter = self.counter
        share = np.bincount(counter.labels, self.passes_on) / np.bincount(counter.labels)
        return {name for name, own in zip(counter.names, share, strict=True) if own > 0.5}

    def telling_edges(self, *, by_driver: bool = False) -> Array:
        edges = self.counter.edges
        idle = self.passes_on[edges[:, 0]] & (edges[:, 2] == FEEDS)
        added = self.added_by_driver
        chosen: Array = edges[~idle & (added[edges[:, 0]] == by_driver) & (added[edges[:, 1]] == by_driver)]
        return chosen

    @cached_property
    def surprise(self) -> dict[str, float]:
        """Minus the logarithm of each label's share of the instructions."""
        names, labels = self.corpus.labels(self.view)
        return dict(zip(names, (-np.log(np.bincount(labels) / len(labels))).tolist(), strict=True))


def grounds(database: Database, scope: Scope, *, whole: bool = False) -> dict[str, Ground]:
    """One for each view. Unless `whole`, a sample stands in for a scope of several parts."""
    first, *others = fair_parts(scope.shaders)
    searched = replace(scope, shaders=first) if others and not whole else scope
    corpus = Corpus.of(database, searched.shaders)
    return {view: Ground(searched, corpus, view) for view in VIEWS}
