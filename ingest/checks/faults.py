"""What a compiler almost never leaves in its code, so that finding it points at a fault in the graph."""

from typing import NamedTuple

import numpy as np

from shadermotif.cypher.kinds import FEEDS, MEMORY_READS
from shadermotif.ingest.graph.build import Built
from shadermotif.ingest.isa.instruction import ARITHMETIC, PERHAPS, REGISTER, SLOT, WRITE


class Faults(NamedTuple):
    #: The instruction of each fault, and how many cases were looked at.
    places: list[int]
    among: int


def _returns(built: Built) -> bool:
    """Whether it is a function or a shader part, whose registers come from and go to other code."""
    return built.decoded.listing.vendor == "amd" and not any(op.opcode == "s_endpgm" for op in built.program.opcodes)


def unknown_opcodes(built: Built) -> Faults:
    return Faults(built.decoded.unknown(), len(built.decoded.code))


def unread_results(built: Built) -> Faults:
    """Vector arithmetic that feeds nothing. A comparison into exec, and what a function returns, are read."""
    code, edges = built.decoded.code, built.program.edges
    arithmetic = np.array([bool(one.op.traits & ARITHMETIC) and "cmpx" not in one.op.name.opcode for one in code])
    unread = arithmetic.copy()
    unread[edges["source"][edges["type"] == FEEDS]] = False
    if (flow := built.flow) is not None and _returns(built):
        writes = flow.accesses & WRITE != 0
        last = dict(zip((flow.accesses[writes] & REGISTER).tolist(), flow.owners[writes].tolist(), strict=True))
        unread[list(last.values())] = False
    return Faults(np.flatnonzero(unread).tolist(), int(arithmetic.sum()))


def unwritten_reads(built: Built) -> Faults:
    """Reads of a register that no write reaches and that is no input."""
    flow, isa = built.flow, built.decoded.isa
    if flow is None or isa is None or _returns(built):
        return Faults([], 0)
    reads = (flow.accesses & WRITE == 0) & (flow.accesses >> SLOT & 15 != PERHAPS)
    alone = reads & (flow.writers[:, 0] < 0)
    pairs = zip(flow.owners[alone].tolist(), (flow.accesses[alone] & REGISTER).tolist(), strict=True)
    return Faults([owner for owner, register in pairs if not isa.is_input(register)], int(reads.sum()))


def unwaited_loads(built: Built) -> Faults:
    """Loads whose result can be read before a wait covers them. NVIDIA's readers wait by themselves."""
    if built.unwaited is None or built.decoded.listing.vendor != "amd":
        return Faults([], 0)
    loads = np.array([opcode.kind in MEMORY_READS for opcode in built.program.opcodes])[
        built.program.instructions["op"]
    ]
    return Faults(np.flatnonzero(built.unwaited & loads).tolist(), int(loads.sum()))


def misread_instructions(built: Built) -> Faults:
    return Faults(sorted(built.decoded.listing.unreliable), len(built.decoded.code))
