"""How many waves fit on a SIMD, as far as the code shows. Workgroup and shared-memory sizes are not in it."""

import re
from functools import cache
from typing import Any

from shadermotif.ingest.graph.decoding import Decoded
from shadermotif.ingest.graph.reaching import Flow
from shadermotif.ingest.isa.instruction import PERHAPS, REGISTER, SCALAR, SLOT, VCC, read_table

_ROWS = read_table("register_files.table")
_ACCUMULATORS, _SCALAR_GRANULE = 512, 16
# VCC, flat scratch and the XNACK mask come out of the scalar file too.
_HIDDEN_SCALARS = 6


@cache
def _register_file(target: str) -> tuple[int, ...] | None:
    return next((tuple(map(int, row[:-1])) for row in _ROWS if re.fullmatch(row[-1], target)), None)


def _rounded(count: int, granule: int) -> int:
    return -(-count // granule) * granule


def occupancy(decoded: Decoded, flow: Flow) -> dict[str, Any]:
    named = flow.accesses[flow.accesses >> SLOT & 15 != PERHAPS] & REGISTER

    def used(first: int, end: int) -> int:
        return int(named.max(initial=first - 1, where=named < end)) + 1 - first

    registers = used(0, _ACCUMULATORS)
    if decoded.isa and decoded.isa.family == "cdna" and (accumulators := used(_ACCUMULATORS, SCALAR)):
        # gfx908 has a second file for them; later chips share one.
        registers = (
            max(registers, accumulators) if decoded.target == "gfx908" else _rounded(registers, 4) + accumulators
        )
    row = _register_file(decoded.target)
    if not row:
        return {"registers": registers}
    slots, lanes, size, granule, reserved, scalars = row
    share = max((decoded.wave_size or lanes) // lanes, 1)
    allocated = _rounded(max(registers + reserved, 1), granule // share)
    limits = {"wave slots": slots, "vector registers": max(size // share // allocated, 1)}
    if scalars:
        limits["scalar registers"] = scalars // _rounded(used(SCALAR, VCC) + _HIDDEN_SCALARS, _SCALAR_GRANULE)
    limit = min(limits, key=limits.__getitem__)
    return {"registers": registers, "occupancy": limits[limit], "waveSlots": slots, "occupancyLimit": limit}
