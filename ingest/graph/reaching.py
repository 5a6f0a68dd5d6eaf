"""FEEDS: which writes reach which reads, on the graph of one lane."""

from typing import NamedTuple

import numpy as np

from shadermotif.cypher.errors import InputError
from shadermotif.cypher.jit import helper, kernel
from shadermotif.cypher.program import Array
from shadermotif.ingest.graph.lanes import Lanes
from shadermotif.ingest.isa.instruction import (
    EXEC,
    INDEXED,
    LANEWISE,
    MASKED,
    PARTS,
    PERHAPS,
    PREDICATE,
    REGISTER,
    SCALAR,
    SLOT,
    WHOLE,
    WRITE,
)  # fmt: skip

_MOST_EDGES_AN_INSTRUCTION = 200


class Flow(NamedTuple):
    #: Rows of (writer, reader, slots, whether a lane reads its own value), sorted by writer.
    edges: Array
    #: The accesses that take part, and the instruction of each.
    accesses: Array
    owners: Array
    #: For each read: (first writer, last writer, whether writers compete, whether the program's start reaches it).
    writers: Array
    #: Vector registers that hold a value still to be read, at each instruction.
    live: Array


@kernel
def _liveness(
    accesses: Array,
    names: Array,
    guarded: Array,
    bounds: Array,
    segment: Array,
    active: Array,
    links: Array,
    order: Array,
    exact: bool,
) -> tuple[Array, Array]:
    """Bit sets of the registers live into and out of each node. Unless `exact`, a partial write ends a life too."""
    words = names.max() // 64 + 1
    used, killed = np.zeros((2 * len(bounds), words), np.int64), np.zeros((2 * len(bounds), words), np.int64)
    for part in range(len(bounds) - 1):
        for index in range(bounds[part], bounds[part + 1]):
            word, bit, access = names[index] >> 6, 1 << (names[index] & 63), accesses[index]
            for row in range(2 * part + (access & MASKED != 0), 2 * part + 2):
                if not access & WRITE:
                    used[row, word] |= bit & ~killed[row, word]
                elif not exact or (access >> PARTS & WHOLE == WHOLE and not access & INDEXED and not guarded[index]):
                    killed[row, word] |= bit
    into, out = np.zeros((len(segment), words), np.int64), np.zeros((len(segment), words), np.int64)
    for node in range(len(segment)):
        for word in range(words):
            into[node, word] = used[2 * segment[node] + active[node], word]
    changed = True
    while changed:
        changed = False
        for link in order:
            node, to = links[link, 0], links[link, 1]
            for word in range(words):
                out[node, word] |= into[to, word]
                more = out[node, word] & ~killed[2 * segment[node] + active[node], word] & ~into[node, word]
                changed |= more != 0
                into[node, word] |= more
    return into, out


@kernel
def _count_live(
    accesses: Array,
    names: Array,
    owners: Array,
    bounds: Array,
    starts: Array,
    segment: Array,
    active: Array,
    out: Array,
    vectors: int,
) -> Array:
    live = np.zeros(starts[-1], np.int32)
    held = np.zeros((len(bounds), vectors), np.bool_)
    for node in range(len(segment)):
        for name in range(vectors * active[node]):
            held[segment[node], name] |= out[node, name >> 6] >> (name & 63) & 1 != 0
    for part in range(len(bounds) - 1):
        count, index = 0, bounds[part + 1] - 1
        for name in range(vectors):
            count += held[part, name]
        for instruction in range(starts[part + 1] - 1, starts[part] - 1, -1):
            live[instruction] = count
            while index >= bounds[part] and owners[index] >= instruction:
                if names[index] < vectors:
                    reads = not accesses[index] & WRITE
                    count += int(reads) - int(held[part, names[index]])
                    held[part, names[index]] = reads
                index -= 1
            live[instruction] = max(live[instruction], count)
    return live


@helper
def _holds(guard: int) -> int:
    """Knowledge of predicates is 16 bits for those known true, and 16 for those known false."""
    return 1 << (guard - 1 >> 1) + 16 * (guard - 1 & 1)


@helper
def _fails(guard: int) -> int:
    return _holds((guard - 1 ^ 1) + 1)


@helper
def _forget(known: int, rewrites: Array, first: int, end: int) -> int:
    while known and first < end:
        known &= ~(rewrites[first] * 0x10001)
        first += 1
    return known


@kernel
def _propagate(
    accesses: Array, owners: Array, names: Array, by_name: Array, name_starts: Array, guards: Array, rewrites: Array,
    bounds: Array, starts: Array, segment: Array, active: Array, by_segment: Array, segment_nodes: Array,
    links: Array, first_link: Array, entries: int, into: Array, room: int,
) -> tuple[Array, Array, bool]:  # fmt: skip
    """Carry each write forward until it is hidden or dead. The start of the program writes every register first."""
    edges, count = np.zeros((room, 4), np.int32), 0
    writers = np.zeros((len(accesses), 4), np.int32)
    received, last_seen = np.zeros(len(accesses), np.int8), np.full(len(accesses), -2, np.int32)
    edge_to = np.full(len(guards), -1, np.int32)
    visited = np.full((len(segment), 3), -1, np.int64)
    stack = np.empty((2 * len(segment) + entries, 2), np.int64)
    queued = np.zeros(len(segment), np.bool_)
    position = np.empty(len(accesses), np.int64)
    for place in range(len(by_name)):
        position[by_name[place]] = place
    for index in range(len(accesses)):
        writers[index, 0] = -1
    registers, part = len(name_starts) - 1, 0
    # Most segments that a value passes never name its register.
    named = np.zeros((into.shape[1], len(bounds)), np.int64)
    for here in range(len(bounds) - 1):
        for index in range(bounds[here], bounds[here + 1]):
            named[names[index] >> 6, here] |= 1 << (names[index] & 63)
    for turn in range(registers + len(accesses)):
        write, depth = turn - registers, 0
        if write < 0:
            name, writer, own_parts, own_known = turn, -1, WHOLE, 0
            for node in range(entries):
                visited[node, 0], visited[node, 1], visited[node, 2] = turn, WHOLE, 0
                stack[depth, 0], stack[depth, 1], depth = node, -1, depth + 1
        elif accesses[write] & WRITE:
            name, writer, own_parts = names[write], owners[write], accesses[write] >> PARTS & WHOLE
            own_known = _holds(guards[writer]) if guards[writer] else 0
            while bounds[part + 1] <= write:
                part += 1
            for place in range(segment_nodes[part], segment_nodes[part + 1]):
                if active[by_segment[place]] or not accesses[write] & MASKED:
                    stack[depth, 0], stack[depth, 1], depth = by_segment[place], position[write] + 1, depth + 1
        else:
            continue
        end = name_starts[name + 1]
        while depth:
            depth -= 1
            node, place = stack[depth, 0], stack[depth, 1]
            here, parts, known, at = segment[node], own_parts, own_known, writer
            if place < 0:
                queued[node] = False
                parts, known, at = visited[node, 1], visited[node, 2], starts[here]
                place, high = name_starts[name] if named[name >> 6, here] >> (name & 63) & 1 else end, end
                while place < high:
                    middle = place + high >> 1
                    place, high = (middle + 1, high) if by_name[middle] < bounds[here] else (place, middle)
            while parts and place < end and by_name[place] < bounds[here + 1]:
                index = by_name[place]
                place += 1
                access, owner = accesses[index], owners[index]
                touched = parts & access >> PARTS
                if not touched or (access & MASKED and not active[node]):
                    continue
                known, at = _forget(known, rewrites, at, owner), owner
                guard = guards[owner]
                # An instruction reads its own guard whatever the guard's value.
                if (
                    guard
                    and known & _fails(guard)
                    and (access & WRITE or access & REGISTER != PREDICATE + (guard - 1 >> 1))
                ):
                    continue
                if access & WRITE:
                    if guard and not known & _holds(guard):
                        known |= _fails(guard)
                    elif not access & INDEXED:
                        parts &= ~touched
                elif writer < 0:
                    writers[index, 3] = 1
                elif last_seen[index] != writer:
                    last_seen[index] = writer
                    writers[index, 0] = writer if writers[index, 0] < 0 else writers[index, 0]
                    writers[index, 1] = writer
                    writers[index, 2] |= received[index] & touched != 0
                    received[index] |= touched
                    if edge_to[owner] < 0 or edges[edge_to[owner], 0] != writer:
                        if count == room:
                            return edges, writers, False
                        edge_to[owner], edges[count, 0], edges[count, 1] = count, writer, owner
                        count += 1
                    edges[edge_to[owner], 2] |= 1 << (access >> SLOT & 15)
                    edges[edge_to[owner], 3] |= access & LANEWISE != 0
            if not parts:
                continue
            known = _forget(known, rewrites, at, starts[here + 1])
            for link in range(first_link[node], first_link[node + 1]):
                to = links[link, 1]
                if not into[to, name >> 6] >> (name & 63) & 1 or (links[link, 2] and known & _fails(links[link, 2])):
                    continue
                if visited[to, 0] != turn:
                    visited[to, 0], visited[to, 1], visited[to, 2] = turn, parts, known
                elif parts & ~visited[to, 1] or visited[to, 2] & ~known:
                    visited[to, 1] |= parts
                    visited[to, 2] &= known
                else:
                    continue
                if not queued[to]:
                    queued[to] = True
                    stack[depth, 0], stack[depth, 1], depth = to, -1, depth + 1
    return edges[:count], writers, True


def _settle_doubts(edges: Array) -> Array:
    """Keep an edge to an operand in doubt only if its writer would otherwise feed nothing."""
    doubtful = edges[:, 2] >> PERHAPS != 0
    if not doubtful.any():
        return edges
    only = edges[:, 2] == 1 << PERHAPS
    # The address is the first source, or the second where data comes before it; the first is the common case.
    edges[doubtful, 2] = edges[doubtful, 2] & ~(1 << PERHAPS) | only[doubtful]
    return np.asarray(edges[~(only & np.isin(edges[:, 0], edges[~only, 0]))])


def find_feeds(accesses: Array, owners: Array, guards: Array, lanes: Lanes) -> Flow:
    """`accesses` are in the order in which they happen."""
    registers = accesses & REGISTER
    # The exec mask would be a hub in every motif.
    wanted = registers >> 1 != EXEC >> 1
    accesses, owners, registers = accesses[wanted], owners[wanted], registers[wanted]
    if not len(accesses):
        nothing = np.zeros((0, 4), np.int32)
        return Flow(nothing, accesses, owners, nothing, np.zeros(len(guards), np.int32))
    by_name = np.argsort(registers.astype(np.uint16), kind="stable")
    distinct = np.flatnonzero(uses := np.bincount(registers))
    names = (np.cumsum(uses > 0) - 1)[registers]
    name_starts = np.concatenate([[0], np.cumsum(uses[distinct])])
    rewrites = np.zeros(len(guards), np.int64)
    if guards.any():
        written = (accesses & WRITE != 0) & (registers >> 4 == PREDICATE >> 4)
        np.bitwise_or.at(rewrites, owners[written], 1 << registers[written] - PREDICATE)
    starts, segment, active, links, entries, _ = lanes
    bounds = np.searchsorted(np.maximum.accumulate(owners), starts)
    graph = (bounds, segment, active, links, np.argsort(-segment[links[:, 0]], kind="stable"))
    into, _ = _liveness(accesses, names, guards[owners], *graph, True)
    _, out = _liveness(accesses, names, guards[owners], *graph, False)
    live = _count_live(accesses, names, owners, bounds, starts, segment, active, out, int((distinct < SCALAR).sum()))
    by_segment = np.argsort(segment, kind="stable")
    segment_nodes = np.searchsorted(segment[by_segment], np.arange(len(starts)))
    first_link = np.searchsorted(links[:, 0], np.arange(len(segment) + 1))
    for room in (2 * len(accesses), 16 * len(accesses), _MOST_EDGES_AN_INSTRUCTION * len(guards) + 100_000):
        edges, writers, fitted = _propagate(
            accesses, owners, names, by_name, name_starts, guards, rewrites, bounds, starts, segment, active,
            by_segment, segment_nodes, links, first_link, entries, into, room,
        )  # fmt: skip
        if fitted:
            return Flow(_settle_doubts(edges), accesses, owners, writers, live)
    raise InputError(f"its data flow has over {_MOST_EDGES_AN_INSTRUCTION} edges an instruction, which is the limit")
