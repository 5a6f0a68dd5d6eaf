"""Profiled kernels, with the examples and labels that they give."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from shadermotif.analytics.corpus import load_programs
from shadermotif.analytics.flags.code import Code
from shadermotif.analytics.flags.groups import Groups, spaced, walks
from shadermotif.analytics.flags.tables import Tables
from shadermotif.analytics.motifs.stored import StoredMotif
from shadermotif.analytics.tallies import find_occurrences
from shadermotif.cypher.database import Database, statement
from shadermotif.cypher.hardware import family_of
from shadermotif.cypher.kinds import AWAITED_BY, VIEWS
from shadermotif.cypher.program import Array, Program

_FEWEST_EXECUTED = 10
# For each kernel, so that the long ones do not decide the model or its training time.
_MOST_INSTRUCTIONS, _MOST_PAIRS, _MOST_PIECES = 1000, 1000, 100


@dataclass
class Capture:
    origin: str
    digest: str
    hash: str
    target: str
    program: Program
    #: Totals for each instruction.
    executions: Array
    stall: Array
    #: Stall with that of waits passed to what they wait for. Only stored captures have it.
    blamed: Array | None = None
    #: By motif id, a row of instructions for each occurrence that ran. `match_motifs` fills it.
    occurrences: dict[str, Array] = field(default_factory=dict)

    @property
    def family(self) -> str:
        return family_of(self.target)

    @cached_property
    def tables(self) -> Tables:
        return Tables(Code([self.program]), with_estimate=True)

    @cached_property
    def ran(self) -> Array:
        return np.asarray((self.executions > 0) & self.tables.code.sound)

    @property
    def usable(self) -> bool:
        return bool(self.ran.sum() >= _FEWEST_EXECUTED and self.stall[self.ran].any())

    @cached_property
    def relative(self) -> Array:
        """Stall per execution, in multiples of the kernel's mean."""
        mean = max(self.stall.sum() / self.executions.sum(), 1e-30)
        return np.asarray(self.stall / np.where(self.ran, self.executions, np.inf) / mean)

    @cached_property
    def waits(self) -> Array:
        """Whether each instruction waits for a memory operation."""
        edges = self.program.edges
        return np.bincount(edges["target"][edges["type"] == AWAITED_BY], minlength=len(self.stall)) > 0

    def ratios(self, groups: Groups) -> Array:
        """The same for groups, each taken as a whole."""
        return groups.mean(self.relative, self.executions)

    @cached_property
    def pairs(self) -> Groups:
        pairs = Groups.of(self.tables.code.pairs)
        return pairs.where(pairs.all(self.ran))

    def motif_groups(self) -> Groups:
        return Groups.of(*self.occurrences.values())

    def training_instructions(self) -> Array:
        return np.flatnonzero(self.ran)[spaced(int(self.ran.sum()), _MOST_INSTRUCTIONS)]

    def training_groups(self) -> Groups:
        count = min(_MOST_PIECES, int(self.ran.sum()) // 4)
        pieces = Groups.join([walks(self.tables.code, view, count) for view in VIEWS])
        motifs = self.motif_groups().thinned(2 * count)
        return Groups.join([self.pairs.thinned(_MOST_PAIRS), pieces.where(pieces.all(self.ran)), motifs])


def stored_captures(database: Database) -> list[Capture]:
    rows = database.read(statement("profiles/captures"))
    captures = []
    for row, program in zip(rows, load_programs(database, [row["hash"] for row in rows]), strict=True):
        totals = np.zeros((3, len(program.instructions)))
        totals[:, row["indexes"]] = row["executions"], row["stall"], row["blamed"]
        captures.append(Capture(row["origin"], row["digest"], row["hash"], row["target"], program, *totals))
    return captures


def by_family(captures: list[Capture]) -> dict[str, list[Capture]]:
    """The usable captures, each once, in an order that does not depend on how they were loaded."""
    families: dict[str, list[Capture]] = {}
    for _, capture in sorted({capture.digest: capture for capture in captures}.items()):
        if capture.usable:
            families.setdefault(capture.family, []).append(capture)
    return dict(sorted(families.items()))


def occurrences_of(motifs: list[StoredMotif], programs: list[Program]) -> dict[str, Array]:
    """By motif id, rows of a program's number and then instructions."""
    found: dict[str, Array] = {}
    for view in VIEWS:
        if programs and (own := [motif for motif in motifs if motif.view == view]):
            tables = find_occurrences(programs, view, [motif.shape for motif in own])
            found |= {motif.id: table for motif, table in zip(own, tables, strict=True) if len(table)}
    return found


def match_motifs(captures: list[Capture], motifs: list[StoredMotif]) -> None:
    for motif, rows in occurrences_of(motifs, [capture.program for capture in captures]).items():
        for number in np.unique(rows[:, 0]).tolist():
            own = rows[rows[:, 0] == number, 1:]
            if len(ran := own[captures[number].ran[own].all(axis=1)]):
                captures[number].occurrences[motif] = ran
