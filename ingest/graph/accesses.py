"""A program's register accesses as arrays, in the order in which they happen."""

import numpy as np

from shadermotif.cypher.program import Array
from shadermotif.ingest.isa.instruction import LANE, LANEWISE, REGISTER, WRITE


def gather(packed: bytes, counts: Array, dual: list[int]) -> tuple[Array, Array, Array]:
    """The accesses, the instruction of each, and where each instruction's begin."""
    accesses = np.frombuffer(packed, np.int32).copy()
    owners = np.repeat(np.arange(len(counts), dtype=np.int32), counts)
    if len(accesses) and (accesses & REGISTER).max() >= LANE:
        accesses, owners = _alias_spill_lanes(accesses, owners)
    starts = np.searchsorted(owners, np.arange(len(counts) + 1))
    if dual:
        # Both halves of a dual issue read before either writes.
        line = np.arange(len(counts))
        line[dual] -= 1
        order = np.argsort(2 * line[owners] + (accesses & WRITE != 0), kind="stable")
        accesses, owners = accesses[order], owners[order]
    return accesses, owners, starts


def _alias_spill_lanes(accesses: Array, owners: Array) -> tuple[Array, Array]:
    """An access to a whole vector register touches its spill lanes too; a lane that holds no spill is the register."""
    registers = accesses & REGISTER
    spills = np.unique(registers[(registers >= LANE) & (accesses & WRITE != 0)])
    plain = (registers >= LANE) & ~np.isin(registers, spills)
    holders = (spills - LANE) // 64
    first, end = np.searchsorted(holders, registers), np.searchsorted(holders, registers, "right")
    accesses[plain] = accesses[plain] & ~(REGISTER | LANEWISE) | (registers[plain] - LANE) // 64
    copies = 1 + end - first
    origin = np.repeat(np.arange(len(accesses)), copies)
    nth = np.arange(len(origin)) - np.repeat(np.cumsum(copies) - copies, copies)
    accesses, extra = accesses[origin], nth > 0
    accesses[extra] = accesses[extra] & ~REGISTER | spills[(first[origin] + nth - 1)[extra]]
    return accesses, owners[origin]
