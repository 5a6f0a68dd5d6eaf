"""Many programs, side by side in one set of arrays."""

from functools import cached_property

import numpy as np

from shadermotif.cypher.database import Database
from shadermotif.cypher.kinds import VIEWS
from shadermotif.cypher.program import ADDED_BY_DRIVER, Array, Opcode, Program

_PACKED = "UNWIND $hashes AS h MATCH (:Shadermotif {key: 'Program:' + h})-[:PACKED_AS]->(a) RETURN h, a.data AS data"


def load_programs(database: Database, hashes: list[str]) -> list[Program]:
    programs = {row["h"]: Program.unpack(row["data"]) for row in database.read(_PACKED, hashes=sorted(set(hashes)))}
    return [programs[name] for name in hashes]


class Corpus:
    """Instructions are numbered through all programs; `starts` has each program's first, then the total."""

    def __init__(self, programs: list[Program]) -> None:
        self.programs = programs
        self.starts = np.cumsum([0, *(len(program.instructions) for program in programs)])
        self.opcodes: list[Opcode] = sorted({opcode for program in programs for opcode in program.opcodes})
        number = {opcode: index for index, opcode in enumerate(self.opcodes)}
        self.op = np.concatenate(
            [np.array([number[o] for o in p.opcodes], np.int32)[p.instructions["op"]] for p in programs]
        )

    def column(self, name: str) -> Array:
        return np.concatenate([program.instructions[name] for program in self.programs])

    @cached_property
    def flags(self) -> Array:
        return self.column("flags")

    @cached_property
    def program_of(self) -> Array:
        return np.repeat(np.arange(len(self.programs), dtype=np.int32), np.diff(self.starts))

    @cached_property
    def cycles(self) -> Array:
        """Each instruction's part of the static estimate, with loops weighted."""
        weight = np.concatenate([p.blocks["weight"][p.instructions["block"]] for p in self.programs])
        cycles: Array = (self.column("stall") + self.column("issue")) * weight
        return cycles

    def labels(self, view: str) -> tuple[list[str], Array]:
        """The view's label names, sorted, and each instruction's number among them."""
        own = [getattr(opcode, VIEWS[view].label) for opcode in self.opcodes]
        names, numbers = np.unique(own, return_inverse=True)
        return names.tolist(), numbers.astype(np.int32)[self.op]

    def edges(self, view: str, *, without_driver_code: bool = False) -> Array:
        """Rows of (source, target, type)."""
        table = np.concatenate([program.edges for program in self.programs])
        shift = np.repeat(self.starts[:-1].astype(np.int32), [len(program.edges) for program in self.programs])
        edges = np.column_stack([table["source"] + shift, table["target"] + shift, table["type"].astype(np.int32)])
        edges = edges[np.isin(table["type"], VIEWS[view].edges)]
        if without_driver_code:
            own = self.flags & ADDED_BY_DRIVER == 0
            edges = edges[own[edges[:, 0]] & own[edges[:, 1]]]
        return edges
