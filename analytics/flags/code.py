"""A batch of programs as flat columns, with the measuring operations that features are made of."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from shadermotif.analytics.corpus import Corpus
from shadermotif.analytics.parts import size_of
from shadermotif.cypher.batches import batched
from shadermotif.cypher.kinds import KINDS
from shadermotif.cypher.program import UNRELIABLE, Array, Program

#: Stands for "there is none" among distances.
FAR = 1e4
_BATCH = 60_000
_KIND_NUMBERS = {kind: number for number, kind in enumerate(KINDS)}


class Code(Corpus):
    def __init__(self, programs: list[Program]) -> None:
        super().__init__(programs)
        self.size = len(self.op)
        self.index = np.arange(self.size, dtype=np.int32)
        self.first = self.starts[:-1].astype(np.int32)[self.program_of]
        self.last = self.starts[1:].astype(np.int32)[self.program_of] - 1
        self.kind = np.array([_KIND_NUMBERS[opcode.kind] for opcode in self.opcodes], np.int32)[self.op]
        self.sound = self.flags & UNRELIABLE == 0
        shifts = np.cumsum([0, *(len(program.blocks) for program in programs)])[self.program_of]
        self.block = self.column("block") + shifts
        blocks = np.concatenate([program.blocks for program in programs])
        self.depth, self.weight = blocks["depth"][self.block], blocks["weight"][self.block].astype(np.float64)
        # A loop goes by its header's number. Code outside all loops is a region too, with a number after those.
        loop = blocks["loop"][self.block]
        self.region = np.where(loop >= 0, loop + shifts, len(blocks) + self.program_of)

    @cached_property
    def links(self) -> Array:
        """FEEDS and AWAITED_BY as (source, target, type), in order of target."""
        edges = self.edges("dataflow")
        return edges[np.argsort(edges[:, 1], kind="stable")]

    @cached_property
    def pairs(self) -> Array:
        """Each two instructions that are joined, once."""
        low, high = np.minimum(*self.links.T[:2]).astype(np.int64), np.maximum(*self.links.T[:2])
        joined = np.sort((low * self.size + high)[low != high])
        return np.column_stack(np.divmod(joined[np.diff(joined, prepend=-1) != 0], self.size))

    @cached_property
    def span(self) -> tuple[Array, Array]:
        """The first and last instructions of each one's innermost loop, or of its program."""
        return self.bounds(self.region)

    def bounds(self, group: Array) -> tuple[Array, Array]:
        low, high = np.full(group.max() + 1, self.size, np.int32), np.zeros(group.max() + 1, np.int32)
        np.minimum.at(low, group, self.index)
        np.maximum.at(high, group, self.index)
        return low[group], high[group]

    def of_kind(self, *kinds: str) -> Array:
        return np.take([opcode.kind in kinds for opcode in self.opcodes], self.op)

    def named(self, *prefixes: str) -> Array:
        return np.take([opcode.opcode.startswith(prefixes) for opcode in self.opcodes], self.op)

    def neighbour(self, values: Array, step: int) -> Array:
        """The value `step` places on in the listing, or -1 outside the program."""
        place = self.index + step
        return np.where((place >= self.first) & (place <= self.last), np.roll(values, -step), np.float32(-1))

    def since(self, mask: Array) -> Array:
        """Instructions since the last one in `mask`."""
        latest = np.roll(np.maximum.accumulate(np.where(mask, self.index, -1)), 1)
        return np.where((latest >= self.first) & (latest < self.index), self.index - latest, np.float32(FAR))

    def until(self, mask: Array) -> Array:
        coming = np.roll(np.minimum.accumulate(np.where(mask, self.index, self.size)[::-1])[::-1], -1)
        return np.where((coming <= self.last) & (coming > self.index), coming - self.index, np.float32(FAR))

    def recent(self, values: Array, window: int) -> Array:
        """The sum over the `window` instructions before each one."""
        total = _running(values)
        return np.asarray(total[:-1] - total[np.maximum(self.index - window, self.first)])

    def between(self, values: Array, source: Array, target: Array) -> Array:
        """The sum over the instructions between the ends of each edge; a backward edge goes round the loop."""
        total, (low, high) = _running(values), self.span
        sums = total[target] - total[source + 1]
        back = np.flatnonzero(source >= target)
        start, end = np.minimum(low[source[back]], target[back]), np.maximum(high[target[back]], source[back])
        sums[back] += total[end + 1] - total[start]
        return np.asarray(sums)

    def least(self, values: Array, at: Array) -> Array:
        """For each instruction, the least of the values that belong to it."""
        result = np.full(self.size, FAR, np.float32)
        np.minimum.at(result, at, values.astype(np.float32))
        return result

    def most(self, values: Array, at: Array) -> Array:
        result = np.zeros(self.size, np.float32)
        np.maximum.at(result, at, values.astype(np.float32))
        return result

    def mean(self, values: Array, group: Array) -> Array:
        """The mean over each instruction's group, with blocks weighted by how often they are assumed to run."""
        totals = np.bincount(group, values * self.weight) / np.maximum(np.bincount(group, self.weight), 1e-9)
        return np.asarray(totals[group])


def _running(values: Array) -> Array:
    total = np.zeros(len(values) + 1)
    np.cumsum(values, dtype=np.float64, out=total[1:])
    return total


def batches(programs: list[Program]) -> Iterator[tuple[int, Code]]:
    """Programs in batches that bound the memory used, each with the number of its first."""
    first = 0
    for batch in batched(programs, size_of, _BATCH):
        yield first, Code(batch)
        first += len(batch)
