"""The static estimate: one wave issuing in order, with each block weighted by how often it is assumed to run."""

from functools import cache

import numpy as np

from shadermotif.cypher.jit import kernel
from shadermotif.cypher.kinds import KINDS, UNITS
from shadermotif.cypher.program import Array
from shadermotif.ingest.graph.control import Control, forward_order
from shadermotif.ingest.isa.instruction import BRANCH, EXEC, Instruction, Op, read_table

#: Trips assumed for a loop with no constant count, by nesting depth.
ASSUMED_TRIPS = (8, 4, 2)
_FAMILIES = ("gcn", "cdna", "rdna", "nvidia")
_COSTS = {cost: dict(zip(_FAMILIES, cells, strict=True)) for cost, *cells in read_table("costs.table")}
_HEAVIEST = 1e12


@cache
def costs(op: Op, family: str, passes: int) -> tuple[float, float, float, int]:
    """Latency, busy clocks, clocks to issue, and unit."""
    latency, busy = (float(clocks) for clocks in _COSTS[op.cost][family].split("/"))
    unit = KINDS[op.name.kind].unit
    repeats = passes if unit in ("vector", "transcendental", "memory", "shared", "export") else 1
    repeats = 1 if op.cost == "one_pass" else repeats
    if family in ("gcn", "cdna"):
        # One SIMD runs transcendentals too, and only matrix work overlaps what follows it.
        return latency, busy, 4 if op.cost == "matrix" else busy, UNITS.index(unit.replace("transcendental", "vector"))
    return latency + busy * (repeats - 1), busy * repeats, min(busy, 1) * repeats, UNITS.index(unit)


def block_weights(
    control: Control, code: list[Instruction], innermost: list[int], parents: dict[int, int]
) -> list[float]:
    """A uniform branch goes each way half the time; a wave enters both sides of a divergent one; every loop ends."""
    loops = {loop.header: loop for loop in control.loops}
    repeats, depth = {-1: 1.0}, {-1: 0}
    for header, loop in loops.items():
        depth[header] = depth[parents[header]] + 1
        trips = loop.trips or ASSUMED_TRIPS[min(depth[header], len(ASSUMED_TRIPS)) - 1]
        repeats[header] = min(repeats[parents[header]] * trips, _HEAVIEST)
    chance = [1.0] + [0.0] * (len(innermost) - 1)
    for block in forward_order(control.successors):
        ways = control.successors[block]
        own = loops.get(innermost[block])
        last = code[control.starts[block + 1] - 1]
        staying = [way for way in ways if not own or way in own.blocks]
        if control.ends[block] == BRANCH and last.op.tests >> 1 == EXEC and len(staying) == 2:
            shares = {ways[1 - (last.op.tests & 1)]: 1.0}
        else:
            shares = {way: 1 / len(staying) if control.ends[block] == BRANCH else 1.0 for way in staying}
        for way in ways:
            if own and way not in own.blocks:
                shares[way] = 1.0
            if not (way in loops and block in loops[way].blocks):
                arriving = chance[block] * shares.get(way, 0.0)
                cap = chance[own.header] if own else 1.0
                chance[way] = min(chance[way] + arriving, max(cap, chance[way]))
    return [share * repeats[header] for share, header in zip(chance, innermost, strict=True)]


@kernel
def simulate(table: Array, sources: Array, first_source: Array) -> Array:
    """The clocks that each instruction waits for its inputs or its unit. `table` has a row of `costs` for each."""
    stall, done, free = np.zeros(len(table)), np.zeros(len(table)), np.zeros(len(UNITS))
    clock = 0.0
    for index in range(len(table)):
        unit = int(table[index, 3])
        start = max(clock, free[unit]) if table[index, 1] else clock
        for edge in range(first_source[index], first_source[index + 1]):
            start = max(start, done[sources[edge]])
        stall[index], done[index] = start - clock, start + table[index, 0]
        free[unit], clock = max(free[unit], start + table[index, 1]), start + table[index, 2]
    return stall
