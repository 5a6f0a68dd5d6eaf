"""Exact counts of motifs in any number of programs, one part at a time, here or on a cluster."""

import collections
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from shadermotif.analytics.corpus import Corpus
from shadermotif.analytics.counting import Counter
from shadermotif.analytics.parts import program_parts, size_of
from shadermotif.cypher.kinds import Opcode
from shadermotif.cypher.patterns.query import Step
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.program import ADDED_BY_DRIVER, Array, Program
from shadermotif.cypher.workers import in_parallel, spread


class Tally(NamedTuple):
    #: For each occurrence: its program's number, then an instruction index for each of the shape's nodes.
    rows: Array
    #: What the static estimate gives to those instructions, with loops weighted.
    cycles: float
    #: The order in which it was searched, in the part that has most of it.
    steps: list[Step]


@dataclass
class Tallies:
    #: None stands for a shape whose search was given up.
    shapes: dict[Shape, Tally | None]
    programs: int
    #: The totals that shares are of.
    instructions: int
    cycles: float
    added_by_driver: int
    #: How often each occurs, driver code included.
    opcodes: collections.Counter[Opcode]


def tally_counter(counter: Counter, shapes: list[Shape]) -> Tallies:
    corpus = counter.corpus
    program_of, cycles, added = corpus.program_of, corpus.cycles, corpus.flags & ADDED_BY_DRIVER != 0

    def one(shape: Shape) -> Tally | None:
        found = counter.occurrences(shape)
        if found is None:
            return None
        program = program_of[found[:, 0]]
        rows = np.column_stack([program, found - corpus.starts[program][:, None]]).astype(np.int32)
        return Tally(rows, float(cycles[found].sum(dtype=np.float64)), counter.steps(shape))

    counted = ~(added & counter.without_driver_code)
    return Tallies(
        dict(zip(shapes, in_parallel(one, shapes), strict=True)),
        len(corpus.programs),
        int(counted.sum()),
        float(cycles[counted].sum(dtype=np.float64)),
        int(added.sum()),
        collections.Counter(dict(zip(corpus.opcodes, np.bincount(corpus.op).tolist(), strict=False))),
    )


def _tally_part(view: str, shapes: list[Shape], without_driver_code: bool, programs: list[Program]) -> Tallies:
    return tally_counter(Counter(Corpus(programs), view, without_driver_code=without_driver_code), shapes)


def tally(programs: Iterable[Program], view: str, shapes: list[Shape], *, without_driver_code: bool = False) -> Tallies:
    work = partial(_tally_part, view, shapes, without_driver_code)
    parts = [own for _, own in spread(work, program_parts(programs), lambda part: sum(map(size_of, part)))]
    firsts = np.cumsum([0, *(part.programs for part in parts)]).tolist()

    def joined(shape: Shape) -> Tally | None:
        own = [found for part in parts if (found := part.shapes.pop(shape))]
        if len(own) < len(parts):
            return None
        rows = np.concatenate([found.rows for found in own])
        rows[:, 0] += np.repeat(firsts[:-1], [len(found.rows) for found in own])
        return Tally(rows, sum(found.cycles for found in own), max(own, key=lambda found: len(found.rows)).steps)

    return Tallies(
        {shape: joined(shape) for shape in dict.fromkeys(shapes)},
        firsts[-1],
        sum(part.instructions for part in parts),
        sum(part.cycles for part in parts),
        sum(part.added_by_driver for part in parts),
        sum((part.opcodes for part in parts), collections.Counter()),
    )


def find_occurrences(programs: Iterable[Program], view: str, shapes: list[Shape]) -> list[Array]:
    """Each shape's rows, as in a Tally. There are none where the search was given up."""
    found = tally(programs, view, shapes).shapes
    return [own.rows if (own := found[shape]) else np.zeros((0, 1 + len(shape.labels)), np.int32) for shape in shapes]
