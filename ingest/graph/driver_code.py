"""Recognise the primitive culling that Mesa adds to vertex shaders on gfx10 and later (NGG).

An application's vertex shader cannot use LDS, barriers or messages, so the stretch that does is the driver's. Within it,
whatever computes the vertex's outputs is still the application's.
"""

import numpy as np

from shadermotif.cypher.program import Array
from shadermotif.ingest.isa.instruction import Instruction

_ONLY_THE_DRIVERS = ("shared_load", "shared_store", "shared_atomic", "barrier")


def find_culling(
    code: list[Instruction], starts: list[int], block: Array, sources: Array, first_source: Array
) -> Array:
    added = np.zeros(len(code), np.bool_)
    kinds = [instruction.op.name.kind for instruction in code]
    exports = [index for index, kind in enumerate(kinds) if kind == "export"]
    primitives = [index for index in exports if " prim " in code[index].text]
    if not primitives or "barrier" not in kinds or "shared_store" not in kinds:
        return added
    marks = [index for index, kind in enumerate(kinds) if kind in _ONLY_THE_DRIVERS] + primitives
    added[starts[block[min(marks)]] : max(marks) + 1] = True
    waiting = [index for index in exports if index not in primitives]
    seen, feeding, bounds = set(waiting), sources.tolist(), first_source.tolist()
    while waiting:
        index = waiting.pop()
        if kinds[index] not in _ONLY_THE_DRIVERS:
            added[index] = False
            fresh = set(feeding[bounds[index] : bounds[index + 1]]) - seen
            seen |= fresh
            waiting += fresh
    return added
