"""A scope's programs with the busy cycles of each functional unit, and what replacing instructions would save."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from shadermotif.analytics.corpus import Corpus
from shadermotif.cypher.database import Database, Row
from shadermotif.cypher.kinds import FEEDS, KINDS, UNITS
from shadermotif.cypher.program import Array

_SEPARATE = "UNWIND $hashes AS h MATCH (p:Shadermotif {key: 'Program:' + h}) RETURN p.transcendentalCycles > 0 AS own"
VECTOR, TRANSCENDENTAL = UNITS.index("vector"), UNITS.index("transcendental")


class Change(NamedTuple):
    """For each shader: occurrences, instructions removed, and the busy cycles of each unit afterwards."""

    occurrences: Array
    removed: Array
    busy: Array


class Workload:
    def __init__(self, database: Database, shaders: list[Row]) -> None:
        self.shaders, hashes = shaders, [shader["hash"] for shader in shaders]
        self.corpus = corpus = Corpus.of(database, shaders)
        self.size = len(corpus.op)
        self.unit: Array = np.array([UNITS.index(KINDS[opcode.kind].unit) for opcode in corpus.opcodes])[corpus.op]
        # GCN and CDNA run transcendentals on the vector unit.
        separate = np.array([bool(row["own"]) for row in database.read_many(_SEPARATE, hashes=hashes)])
        self.unit[(self.unit == TRANSCENDENTAL) & ~separate[corpus.program_of]] = VECTOR
        self.weight = corpus.runs.astype(float)
        self.clocks = corpus.column("busy").astype(float)
        self.busy = self._by_unit(np.arange(self.size), self.unit, self.clocks * self.weight)

    def _by_unit(self, instructions: Array, units: Array, cycles: Array) -> Array:
        cells = self.corpus.program_of[instructions] * len(UNITS) + units
        return np.bincount(cells, cycles, len(self.shaders) * len(UNITS)).reshape(-1, len(UNITS))

    @cached_property
    def plain(self) -> Array:
        """For each shader and unit, the clocks of its cheapest instruction; of any unit's, if it has none there."""
        least: Array = np.full((len(self.shaders), len(UNITS)), np.inf)
        own = self.clocks > 0
        np.minimum.at(least, (self.corpus.program_of[own], self.unit[own]), self.clocks[own])
        np.copyto(least, np.nan_to_num(least.min(axis=1, keepdims=True), posinf=1.0), where=np.isinf(least))
        return least

    @cached_property
    def feeds(self) -> Array:
        """Rows of (writer, reader, slots)."""
        return self.corpus.edge_rows([FEEDS], "slots").astype(np.int64)

    @cached_property
    def readers(self) -> Array:
        return np.bincount(self.feeds[:, 0], minlength=self.size)

    @cached_property
    def _keys(self) -> Array:
        return np.append(np.sort(self.feeds[:, 0] * self.size + self.feeds[:, 1]), np.iinfo(np.int64).max)

    def readers_between(self, writers: Array, first: Array, last: Array) -> Array:
        base = writers.astype(np.int64) * self.size
        count: Array = np.searchsorted(self._keys, base + last, "right") - np.searchsorted(self._keys, base + first)
        return count

    def inside(self, rows: Array) -> Array:
        """For each occurrence, whether each of its instructions feeds each other one."""
        keys = rows[:, :, None].astype(np.int64) * self.size + rows[:, None, :]
        found: Array = self._keys[np.searchsorted(self._keys, keys)] == keys
        return found

    def kept(self, rows: Array) -> Array:
        """An inner result that other code reads must still be computed, and so must what it is made from."""
        if rows.shape[1] == 1:
            return np.zeros(rows.shape, bool)
        inside = self.inside(rows)
        read_outside = self.readers[rows] > inside.sum(axis=2)
        inside &= ~np.eye(rows.shape[1], dtype=bool)
        kept: Array = inside.any(axis=2) & read_outside
        for _ in range(rows.shape[1]):
            kept |= (inside & kept[:, None, :]).any(axis=2)
        return kept

    def replace(self, groups: list[tuple[Array, Array]], unit: int | None, cost: float) -> Change:
        """Each group has disjoint occurrences, and which of their instructions stay. The rest of each become one."""
        count = len(self.shaders)
        occurrences, removed, busy = np.zeros(count, int), np.zeros(count, int), self.busy.copy()
        for rows, kept in groups:
            some = ~kept.all(axis=1)
            rows, gone = rows[some], ~kept[some]
            shader, old = self.corpus.program_of[rows[:, 0]], rows[gone]
            busy -= self._by_unit(old, self.unit[old], self.clocks[old] * self.weight[old])
            dearest = rows[np.arange(len(rows)), (self.clocks[rows] * gone).argmax(axis=1)]
            units = self.unit[dearest] if unit is None else np.full(len(rows), unit)
            # It runs as often as the most frequent of the instructions that it replaces.
            busy += self._by_unit(
                dearest, units, cost * self.plain[shader, units] * (self.weight[rows] * gone).max(axis=1)
            )
            occurrences += np.bincount(shader, minlength=count)
            removed += np.bincount(shader, gone.sum(axis=1), count).astype(int)
        return Change(occurrences, removed, busy)

    def sums(self, change: Change, own: Array | slice = slice(None)) -> dict[str, Any]:
        """Over some shaders. Cycles are those of each one's busiest unit, which may be another after the change."""
        before, after = self.busy[own].max(axis=1), change.busy[own].max(axis=1)
        saved, occurrences = np.round(before - after, 3), int(change.occurrences[own].sum())
        return {
            "shaders": int((change.occurrences[own] > 0).sum()),
            "occurrences": occurrences,
            "instructionsSaved": int(change.removed[own].sum()) - occurrences,
            "helped": int((saved > 0).sum()),
            "hurt": int((saved < 0).sum()),
            "saved": float(saved.sum()),
            "before": float(before.sum()),
            "shares": float((saved / np.maximum(before, 1)).sum()),
            "all": len(before),
        }


def gains(sums: Mapping[str, Any]) -> Row:
    """From `Workload.sums`, added up over the parts of a scope."""
    return {
        **{name: sums[name] for name in ("shaders", "occurrences", "instructionsSaved", "helped", "hurt")},
        "estimatedCyclesSaved": round(sums["saved"], 1),
        "cycleShare": sums["saved"] / max(sums["before"], 1),
        "meanShare": sums["shares"] / sums["all"],
    }
