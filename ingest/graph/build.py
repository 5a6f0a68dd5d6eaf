"""Decoded instructions to a program: every edge, uniformity, loops and the estimate."""

from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any

import numpy as np

from shadermotif.cypher import program as p
from shadermotif.cypher.kinds import AWAITED_BY, FEEDS, THEN, UNITS
from shadermotif.cypher.program import Array, Program
from shadermotif.ingest.graph import estimate
from shadermotif.ingest.graph.accesses import gather
from shadermotif.ingest.graph.decoding import Decoded
from shadermotif.ingest.graph.driver_code import find_culling
from shadermotif.ingest.graph.lanes import Lanes, follow_lane
from shadermotif.ingest.graph.reaching import Flow, find_feeds
from shadermotif.ingest.graph.trips import count_trips
from shadermotif.ingest.graph.uniformity import find_varying
from shadermotif.ingest.graph.waits import find_waits
from shadermotif.ingest.isa.instruction import BRANCH

# Kinds that work once for the whole wave.
_SCALAR_KINDS = ("salu", "wait", "barrier", "control")


@dataclass
class Built:
    decoded: Decoded
    program: Program
    #: Properties of the Program node.
    summary: dict[str, Any]
    #: What `verify` checks; None for a graph that came without code.
    flow: Flow | None = None
    unwaited: Array | None = None


class _Builder:
    def __init__(self, decoded: Decoded) -> None:
        self.decoded, self.code, self.control = decoded, decoded.code, decoded.control
        self.size = len(self.code)
        self.table, self.ops, _ = decoded.columns
        self.op = self.column("op")
        self.starts = np.array(self.control.starts)
        self.block = np.repeat(np.arange(len(self.starts) - 1), np.diff(self.starts))
        self.following = np.fromiter(chain.from_iterable(self.control.successors), np.int64)
        self.first_following = np.array([0, *accumulate(map(len, self.control.successors))])
        self.instructions = np.zeros(self.size, p.INSTRUCTION)
        self.instructions["op"], self.instructions["block"] = self.op, self.block
        self.blocks = np.zeros(len(self.starts) - 1, p.BLOCK)
        self.blocks["loop"], self.blocks["weight"] = -1, 1
        self.summary: dict[str, Any] = {
            "hash": decoded.hash,
            "isa": decoded.listing.vendor,
            "target": decoded.target,
            "waveSize": decoded.wave_size,
            "instructionCount": self.size,
        }

    def column(self, name: str) -> Array:
        return np.array(self.table[name], np.int64)

    def flag(self, bit: int, where: Any) -> None:
        self.instructions["flags"][where] |= bit

    def finish(self, edges: list[tuple[Array, int]]) -> Program:
        table = np.zeros(sum(len(rows) for rows, _ in edges), p.EDGE)
        table["source"], table["target"] = np.concatenate([rows[:, :2] for rows, _ in edges]).T
        table["type"] = np.repeat([kind for _, kind in edges], [len(rows) for rows, _ in edges])
        if edges[0][1] == FEEDS:
            table["slots"][: len(edges[0][0])] = edges[0][0][:, 2]
        if self.decoded.listing.unreliable:
            sound = self.instructions["flags"] & p.UNRELIABLE == 0
            table = table[sound[table["source"]] & sound[table["target"]]]
        jumps = [(block, way) for block, ways in enumerate(self.control.successors) for way in dict.fromkeys(ways)]
        return Program([op.name for op in self.ops], self.instructions, table, self.blocks, np.array(jumps, p.JUMP))

    def lanes(self, accesses: Array, access_starts: Array) -> Lanes:
        stepping = np.flatnonzero(self.table["has_steps"]).tolist()
        steps = [(index, *step) for index in stepping for step in self.code[index].mask_steps]
        exits = np.zeros((len(self.starts), 4), np.int64)
        last = [self.code[start - 1] for start in self.control.starts[1:]]
        exits[:-1, 0], exits[:, 3] = self.control.ends, self.first_following
        exits[:-1, 1] = [instruction.op.tests for instruction in last]
        exits[:-1, 2] = [-end.guard if "," in end.text or ".DIV" in end.text else end.guard for end in last]
        wave64 = self.decoded.wave_size == 64
        table = np.array(steps, np.int64).reshape(-1, 6)
        return follow_lane(table, accesses, access_starts, self.starts, exits, self.following, wave64)

    def loops(self, flow: Flow, lanes: Lanes) -> Array:
        """Fill in the blocks, and return the spans of each instruction's innermost and outermost loops."""
        spans, parents = np.full((len(self.blocks), 4), -1), {}
        for loop in self.control.loops:
            members = np.fromiter(loop.blocks, np.int64)
            parents[loop.header] = int(self.blocks["loop"][loop.header])
            span = self.starts[members.min()], self.starts[members.max() + 1] - 1
            spans[members[self.blocks["depth"][members] == 0], 2:] = span
            spans[members, :2], self.blocks["loop"][members] = span, loop.header
            self.blocks["depth"][members] += self.blocks["depth"][members] < 255
        if self.control.loops:
            count_trips(self.code, self.control, self.blocks["loop"], flow.edges, lanes.changes_mask)
            self.blocks["trips"][list(parents)] = [loop.trips for loop in self.control.loops]
        self.blocks["weight"] = estimate.block_weights(self.control, self.code, self.blocks["loop"].tolist(), parents)
        self.summary["loops"] = len(parents)
        return spans[self.block]

    def run_heads(self) -> Array:
        """THEN: control flow between instructions, with each run of OTHERS standing as its first."""
        other = np.array([op.name.flowClass == "OTHERS" for op in self.ops])[self.op]
        other[list(self.decoded.listing.unreliable)] = False
        head = np.concatenate([[True], ~(other[1:] & other[:-1])])
        head[self.starts[:-1]] = True
        heads = np.flatnonzero(head)
        inside = self.block[heads[1:]] == self.block[heads[:-1]]
        last = heads[np.append(~inside, True)]
        jumps = np.repeat(last, np.diff(self.first_following)) * self.size + self.starts[self.following]
        between = np.column_stack(np.divmod(np.unique(jumps), self.size))
        return np.concatenate([np.column_stack([heads[:-1][inside], heads[1:][inside]]), between])

    def by_target(self, edges: Array) -> tuple[Array, Array]:
        order = np.argsort(edges[:, 1], kind="stable")
        return edges[order, 0].astype(np.int64), np.searchsorted(edges[order, 1], np.arange(self.size + 1))

    def estimate(self, edges: Array, family: str, passes: int) -> None:
        table = np.array([estimate.costs(op, family, passes) for op in self.ops])[self.op]
        table[self.decoded.listing.dual, 1:3] = 0
        stall = estimate.simulate(table, *self.by_target(edges))
        self.instructions["latency"], self.instructions["busy"], self.instructions["stall"] = *table.T[:2], stall
        self.instructions["issue"] = table[:, 2]
        weight = self.blocks["weight"][self.block]
        busy = np.bincount(table[:, 3].astype(np.int64), weight * table[:, 1], len(UNITS))
        self.summary |= {
            "estimatedCycles": round(float(weight @ (stall + table[:, 2])), 1),
            "limitingUnit": UNITS[busy.argmax()],
            "busyCycles": round(float(busy.max()), 1),
            **{f"{unit}Cycles": round(cycles, 1) for unit, cycles in zip(UNITS, busy.tolist(), strict=True)},
        }


def build(decoded: Decoded) -> Built:
    b, listing, isa = _Builder(decoded), decoded.listing, decoded.isa
    if isa is None:
        return Built(decoded, b.finish([(np.array(listing.flow_edges, np.int64).reshape(-1, 2), THEN)]), b.summary)
    accesses, owners, access_starts = gather(decoded.columns.accesses, b.table["accesses"], listing.dual)
    lanes = b.lanes(accesses, access_starts)
    guards, traits = b.column("guard"), b.column("traits")
    flow = find_feeds(accesses, owners, guards, lanes)
    first_edge = np.searchsorted(flow.edges[:, 0], np.arange(b.size + 1))
    waits, unwaited = find_waits(
        traits, b.column("raises"), b.column("counted_on"), b.column("wait_limits"), b.block, b.starts,
        b.following, b.first_following, flow.edges[:, 1].copy(), first_edge,
    )  # fmt: skip
    waits = np.column_stack(np.divmod(np.unique(waits[:, 0] * b.size + waits[:, 1]), b.size))
    # On AMD a branch is always taken by the whole wave.
    branches = np.array([op.control == BRANCH and isa.name == "nvidia" for op in b.ops])[b.op]
    varying = find_varying(flow, first_edge, traits, lanes.changes_mask, branches, b.loops(flow, lanes))
    scalar = np.array([op.name.kind in _SCALAR_KINDS or op.name.opcode.startswith("s_") for op in b.ops])[b.op]
    b.flag(p.UNIFORM, scalar | ~varying)
    b.flag(p.PREDICATED, guards != 0)
    b.flag(p.COPY, b.column("copy") != 0)
    b.flag(p.DUAL_ISSUED, listing.dual)
    b.flag(p.UNRELIABLE, list(listing.unreliable))
    if listing.stage in ("vs", "tes"):
        b.flag(p.ADDED_BY_DRIVER, find_culling(b.code, b.control, flow.edges))
    b.instructions["width"], b.instructions["live"] = b.table["width"], flow.live
    b.estimate(np.concatenate([flow.edges[:, :2], waits]), isa.family, isa.passes)
    b.summary |= {
        "peakLiveRegisters": int(flow.live.max()),
        "unreliableInstructions": len(listing.unreliable) or None,
        "unresolvedBranches": b.control.unresolved or None,
    }
    program = b.finish([(flow.edges, FEEDS), (waits, AWAITED_BY), (b.run_heads(), THEN)])
    return Built(decoded, program, b.summary, flow, unwaited)
