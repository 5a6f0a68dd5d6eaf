"""Motifs counted in a whole scope, and the figures that go with them."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from shadermotif.analytics.corpus import programs_of
from shadermotif.analytics.discovery.ground import Ground, application_numbers
from shadermotif.analytics.scopes import Scope
from shadermotif.analytics.tallies import Tallies, Tally, tally, tally_counter
from shadermotif.cypher.database import Database, Row
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.program import Array
from shadermotif.cypher.progress import stage


@dataclass
class Counts:
    scope: Scope
    tallies: Tallies

    @classmethod
    def of(
        cls, database: Database, scope: Scope, view: str, shapes: list[Shape], searched: Ground | None = None
    ) -> "Counts":
        """If the ground that was `searched` covers the scope, what it has counted is used again."""
        if searched and searched.scope is scope:
            return cls(scope, tally_counter(searched.counter, shapes))
        with stage(f"Counting in all of {scope.name}, {view}"):
            programs, own_code = programs_of(database, scope.shaders), scope.selection.without_driver_code
            return cls(scope, tally(programs, view, shapes, without_driver_code=own_code))

    @cached_property
    def application(self) -> Array:
        return application_numbers(self.scope.shaders)

    def __contains__(self, shape: Shape) -> bool:
        return self.tallies.shapes[shape] is not None

    def __getitem__(self, shape: Shape) -> Tally:
        found = self.tallies.shapes[shape]
        assert found
        return found

    def holders(self, shape: Shape) -> int:
        return len(np.unique(self[shape].rows[:, 0])) if shape in self else 0

    def figures(self, shape: Shape, *, by_driver: bool) -> Row:
        (rows, cycles, _), whole = self[shape], self.tallies
        shaders = np.unique(rows[:, 0])
        return {
            "shaders": len(shaders),
            "applications": len(np.unique(self.application[shaders])),
            "occurrences": len(rows),
            "instructionShare": rows[:, 1:].size / whole.instructions,
            "cycleShare": cycles / whole.cycles if whole.cycles else None,
            "driverCodeShare": whole.added_by_driver / whole.opcodes.total() if by_driver else None,
        }

    def by_program(self, shape: Shape) -> dict[str, list[int]]:
        """By hash, each program's occurrences as one flat list of instruction indexes."""
        rows = self[shape].rows
        holders, first = np.unique(rows[:, 0], return_index=True)
        flat = rows[:, 1:].ravel().tolist()
        bounds = pairwise([*(first * len(shape.labels)).tolist(), len(flat)])
        shaders = self.scope.shaders
        return {shaders[own]["hash"]: flat[a:b] for own, (a, b) in zip(holders.tolist(), bounds, strict=True)}
