"""Many programs, side by side in one set of arrays."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from shadermotif.analytics.parts import shader_parts
from shadermotif.cypher.batches import batched
from shadermotif.cypher.database import Database, Row
from shadermotif.cypher.kinds import EDGE_TYPES, VIEWS, Opcode
from shadermotif.cypher.program import ADDED_BY_DRIVER, Array, Program
from shadermotif.cypher.progress import stage
from shadermotif.cypher.workers import in_parallel

_PACKED = """
UNWIND $hashes AS h MATCH (:Shadermotif {key: 'Program:' + h})-[:PACKED_AS]->(a) RETURN h AS hash, a.data AS data
"""
_PROGRAMS_A_READ = 400


def load_programs(database: Database, hashes: list[str]) -> list[Program]:
    def load(some: list[str]) -> dict[str, Program]:
        return {row["hash"]: Program.unpack(row["data"]) for row in database.read_many(_PACKED, hashes=some)}

    parts = in_parallel(load, batched(sorted(set(hashes)), lambda _: 1, _PROGRAMS_A_READ))
    programs = {name: program for part in parts for name, program in part.items()}
    return [programs[name] for name in hashes]


def programs_of(database: Database, shaders: list[Row]) -> Iterator[Program]:
    """Read as they are needed."""
    for part in shader_parts(shaders):
        yield from load_programs(database, [shader["hash"] for shader in part])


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

    @classmethod
    def of(cls, database: Database, shaders: list[Row]) -> "Corpus":
        with stage("Reading the graph"):
            return cls(list(programs_of(database, shaders)))

    def column(self, name: str) -> Array:
        return np.concatenate([program.instructions[name] for program in self.programs])

    @cached_property
    def flags(self) -> Array:
        return self.column("flags")

    @cached_property
    def program_of(self) -> Array:
        return np.repeat(np.arange(len(self.programs), dtype=np.int32), np.diff(self.starts))

    @cached_property
    def runs(self) -> Array:
        """How often each instruction is assumed to run."""
        return np.concatenate([p.blocks["weight"][p.instructions["block"]] for p in self.programs])

    @cached_property
    def cycles(self) -> Array:
        """Each instruction's part of the static estimate, with loops weighted."""
        cycles: Array = (self.column("stall") + self.column("issue")) * self.runs
        return cycles

    def labels(self, view: str) -> tuple[list[str], Array]:
        """The view's label names, sorted, and each instruction's number among them."""
        own = [getattr(opcode, VIEWS[view].label) for opcode in self.opcodes]
        names, numbers = np.unique(own, return_inverse=True)
        return names.tolist(), numbers.astype(np.int32)[self.op]

    def edge_rows(self, types: Sequence[int], column: str) -> Array:
        """Rows of (source, target, column), for the edges of these types."""
        wanted = np.isin(range(len(EDGE_TYPES)), types)
        tables = [program.edges.compress(wanted[program.edges["type"]]) for program in self.programs]
        edges = np.empty((sum(map(len, tables)), 3), np.int32)
        first = 0
        for table, start in zip(tables, self.starts.tolist(), strict=False):
            own, first = edges[first : first + len(table)], first + len(table)
            own[:, 0], own[:, 1], own[:, 2] = table["source"] + start, table["target"] + start, table[column]
        return edges

    def edges(self, view: str, *, without_driver_code: bool = False) -> Array:
        """Rows of (source, target, type)."""
        edges = self.edge_rows(VIEWS[view].edges, "type")
        if without_driver_code:
            kept = self.flags & ADDED_BY_DRIVER == 0
            return np.asarray(edges[kept[edges[:, 0]] & kept[edges[:, 1]]])
        return edges
