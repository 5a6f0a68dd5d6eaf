"""What the models know of an instruction and its surroundings. All of it comes from the code, none from a profile.

A feature's name is `topic.detail`. Reasons are worded by topic, and the topic `estimate` holds everything that a
simulation gives, so that it can be left out where a simulation supplies the label.
"""

from collections.abc import Iterator

import numpy as np

from shadermotif.analytics.flags.code import FAR, Code
from shadermotif.cypher.jit import kernel
from shadermotif.cypher.kinds import AWAITED_BY
from shadermotif.cypher.program import PREDICATED, UNIFORM, Array

Columns = Iterator[tuple[str, Array]]

_READS = {
    "memory": ("load", "scratch_load", "sample", "image_load", "atomic"),
    "shared": ("shared_load", "shuffle", "shared_atomic"),
    "constant": ("constant_load",),
}
_CLASSES = {
    "memory": (*_READS["memory"], "store", "scratch_store", "image_store"),
    "shared": (*_READS["shared"], "shared_store"),
    "matrix": ("matrix",),
    "slow": ("transcendental", "double"),
    "wait": ("wait",),
    "barrier": ("barrier",),
    "branch": ("branch",),
}
_SPECIAL_REGISTERS = ("S2R", "S2UR", "CS2R", "R2UR")
_ENDS = ("s_endpgm", "EXIT")
_RECONVERGES = ("BSYNC", "WARPSYNC", "MEMBAR", "ERRBAR")


def describe(code: Code, *, with_estimate: bool) -> dict[str, Array]:
    classes = {name: code.of_kind(*kinds) for name, kinds in _CLASSES.items()}
    parts = [_own(code, classes), _inputs(code), _neighbours(code, classes), _place(code, classes)]
    return {name: values for part in parts + [_estimate(code)] * with_estimate for name, values in part}


def _own(code: Code, classes: dict[str, Array]) -> Columns:
    yield "own.kind", code.kind
    for name, mask in classes.items():
        yield f"own.{name}", mask
    yield "own.vector", code.of_kind("valu", "interpolate", "crosslane")
    yield "own.scalar", code.of_kind("salu", "constant_load")
    yield "own.store", code.of_kind("store", "scratch_store", "image_store", "shared_store", "export")
    yield "own.control", code.of_kind("control")
    yield "own.end", code.named(*_ENDS)
    yield "own.padding", code.named("s_nop", "NOP")
    yield "own.special", code.named(*_SPECIAL_REGISTERS)
    for name in ("latency", "busy", "width"):
        yield f"own.{name}", code.column(name)
    yield "own.uniform", code.flags & UNIFORM != 0
    yield "own.predicated", code.flags & PREDICATED != 0
    yield "registers.live", code.column("live")


def _inputs(code: Code) -> Columns:
    """How far back each sort of input was started, and how much work hides it."""
    source, target, kind = code.links.T
    issue, ones = code.column("issue"), np.ones(code.size)
    awaited = kind == AWAITED_BY
    for name, kinds in _READS.items():
        reads = code.of_kind(*kinds)
        own = awaited & reads[source]
        start, end = source[own], target[own]
        waits = np.bincount(end, minlength=code.size)
        yield f"{name}.awaited", waits
        yield f"{name}.distance", code.least(code.between(ones, start, end), end)
        yield f"{name}.work", code.least(code.between(issue, start, end), end)
        # Results come back nearly in order, so an earlier wait has absorbed most of a later one.
        yield f"{name}.earlierWaits", code.least(code.between(waits > 0, start, end), end)
        yield f"{name}.inFlight", code.least(code.between(reads, start, end), end)
        yield f"{name}.sinceWait", code.since(waits > 0)
    yield "memory.textures", code.most(code.of_kind("sample", "image_load")[source[awaited]], target[awaited])
    yield "memory.width", code.most(code.column("width")[source[awaited]], target[awaited])
    yield "memory.anyAwaited", np.bincount(target[awaited], minlength=code.size)
    arithmetic = ~code.of_kind(*(kind for kinds in _READS.values() for kind in kinds))[source] & ~awaited
    start, end = source[arithmetic], target[arithmetic]
    distance = code.between(ones, start, end)
    first_use = distance == code.least(distance, start)[start]
    yield "chain.distance", code.least(distance, end)
    slow = code.of_kind("transcendental", "double", "matrix") | code.named(*_SPECIAL_REGISTERS, "I2F", "F2I", "F2F")
    yield "slow.distance", code.least(distance[slow[start] & first_use], end[slow[start] & first_use])
    yield "chain.inputs", np.bincount(target, minlength=code.size)
    yield "chain.readers", np.bincount(source, minlength=code.size)
    yield "chain.untilUse", code.least(distance, start)
    yield "chain.depth", _longest(source, target, ones)
    yield "loads.depth", _longest(source, target, code.of_kind(*_READS["memory"]).astype(np.float64))


@kernel
def _longest(source: Array, target: Array, steps: Array) -> Array:
    """The most steps on a path of forward edges up to each instruction. Edges come in order of target."""
    depth = np.zeros(len(steps))
    for edge in range(len(source)):
        if source[edge] < target[edge]:
            depth[target[edge]] = max(depth[target[edge]], depth[source[edge]] + steps[source[edge]])
    return depth


def _neighbours(code: Code, classes: dict[str, Array]) -> Columns:
    for name, step in (("previous", -1), ("secondPrevious", -2), ("next", 1)):
        yield f"neighbours.{name}", code.neighbour(code.kind, step)
    yield "neighbours.previousBusy", code.neighbour(code.column("busy"), -1)
    yield "neighbours.sameOpcode", code.neighbour(code.op, -1) == code.op
    same_unit = np.full(code.size, FAR, np.float32)
    for name, mask in classes.items():
        topic, since = name if name in ("barrier", "branch") else "unit", code.since(mask)
        yield f"{topic}.since{name.title()}", since
        same_unit[mask] = since[mask]
    yield "unit.sinceSame", same_unit
    for name in ("memory", "shared", "matrix"):
        yield f"unit.recent{name.title()}", code.recent(classes[name], 16)
    yield "unit.recentBusy", code.recent(code.column("busy"), 8)
    yield "barrier.until", code.until(classes["barrier"])
    yield "branch.sinceJoin", code.since(code.named(*_RECONVERGES, *_ENDS))


def _place(code: Code, classes: dict[str, Array]) -> Columns:
    (low, high), (block_start, block_end) = code.span, code.bounds(code.block)
    yield "branch.inBlock", code.index - block_start
    yield "loop.blockSize", block_end - block_start
    yield "loop.depth", code.depth
    yield "loop.size", np.where(code.depth > 0, high - low, 0)
    yield "loop.heat", code.weight / np.maximum(code.mean(code.weight, code.program_of), 1e-9)
    yield "start.position", code.index - code.first
    yield "start.fraction", (code.index - code.first) / (code.last - code.first + 1)
    yield "program.size", code.last - code.first + 1
    yield "program.looped", code.mean(code.depth > 0, code.program_of)
    for name in ("memory", "shared", "matrix", "slow", "barrier"):
        yield f"program.{name}", code.mean(classes[name], code.program_of)
    yield "loop.memory", code.mean(classes["memory"], code.region)


def _estimate(code: Code) -> Columns:
    source, target, _ = code.links.T
    issue, stall = code.column("issue"), code.column("stall")
    # Unlike the simulation, this sees loads from the loop's previous trip.
    exposed = code.most(code.column("latency")[source] - code.between(issue + stall, source, target), target)
    yield "estimate.stall", stall
    yield "estimate.relative", relative_estimate(code)
    yield "estimate.programMean", code.mean(stall, code.program_of)
    yield "estimate.previous", code.neighbour(stall, -1)
    yield "estimate.recent", code.recent(stall, 16)
    yield "estimate.exposed", exposed
    yield "estimate.exposedRelative", exposed / (code.mean(exposed, code.program_of) + 1)


def relative_estimate(code: Code) -> Array:
    """Simulated stall, in multiples of the program's mean."""
    stall = code.column("stall")
    return np.asarray(stall / np.maximum(code.mean(stall, code.program_of), 1e-9))
