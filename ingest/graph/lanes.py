"""The control flow of one lane.

A wave runs both sides of a divergent branch, but a lane is active in only one. This follows a single lane through the
program, keeping what is known of its bit in exec and in the registers that flow into exec. The result is a graph whose
nodes are (segment, knowledge): a segment is a stretch of a block with one exec mask. Reaching definitions on that graph
hide a masked write from exactly the lanes that did not make it. Subroutines get a copy for each call site.
"""

from typing import NamedTuple

import numpy as np

from shadermotif.cypher.jit import helper, kernel, wide
from shadermotif.cypher.program import Array
from shadermotif.ingest.isa.instruction import (
    BRANCH,
    CALL,
    EXEC,
    LANE,
    REGISTER,
    RETURN,
    SCALAR,
    SCC,
    TEMPORARY,
    UNKNOWN,
    WRITE,
)  # fmt: skip

# Knowledge is two words: the tracked bits known to be one, and those known to be zero.
_EXEC_BIT, _SCC_BIT, _TRACKED = 0, 1, 63
# In a step, an operand from _BIT up is a tracked bit.
_BIT = 3
_COPY = 0b10101010
# Past this many states for a segment, similar ones are merged, which can only add edges.
_VARIANTS = 32
_CALL_BITS = 20
_SEGMENT, _ONES, _ZEROS, _CALLS, _SIBLING = range(5)


class Lanes(NamedTuple):
    segment_starts: Array
    node_segment: Array
    node_active: Array
    #: Rows of (from, to, guard that must hold), sorted by from. The first `entries` nodes start the program.
    links: Array
    entries: int
    #: Whether each instruction writes exec.
    changes_mask: Array


@kernel
def _track(steps: Array) -> Array:
    """Number the registers whose values can reach exec."""
    bit = np.full(LANE + 64 * 256, -1, np.int8)
    bit[EXEC], bit[SCC], bit[TEMPORARY] = _EXEC_BIT, _SCC_BIT, 2
    count, before = 3, 0
    while count != before:
        before = count
        for step in range(len(steps) - 1, -1, -1):
            if bit[steps[step, 1]] >= 0 and steps[step, 1] != SCC:
                for column in range(3, 6):
                    register = steps[step, column]
                    if register >= SCALAR and bit[register] < 0 and count < _TRACKED:
                        bit[register] = count
                        count += 1
    return bit


@kernel
def _tracked_steps(bit: Array, steps: Array, accesses: Array, starts: Array, wave64: bool) -> Array:
    """Rows of (instruction, bit, table, a, b, c). A write that no step describes makes its bit unknown."""
    rows = np.zeros((len(steps) + len(accesses), 6), np.int32)
    count = step = 0
    for instruction in range(len(starts) - 1):
        described = 0
        while step < len(steps) and steps[step, 0] == instruction:
            if bit[steps[step, 1]] >= 0:
                rows[count, 0], rows[count, 1], rows[count, 2] = instruction, bit[steps[step, 1]], steps[step, 2]
                for column in range(3, 6):
                    operand = steps[step, column]
                    if operand >= SCALAR:
                        operand = _BIT + bit[operand] if bit[operand] >= 0 else UNKNOWN
                    rows[count, column] = operand
                described |= 1 << rows[count, 1]
                count += 1
            step += 1
        for index in range(starts[instruction], starts[instruction + 1]):
            register = accesses[index] & REGISTER
            if wave64 and register == EXEC + 1:
                register = EXEC
            if accesses[index] & WRITE and bit[register] >= 0 and not described >> bit[register] & 1:
                rows[count, 0], rows[count, 1], rows[count, 2], rows[count, 3] = (
                    instruction,
                    bit[register],
                    _COPY,
                    UNKNOWN,
                )
                described |= 1 << bit[register]
                count += 1
    return rows[:count]


@kernel
def _needed(
    rows: Array, first_row: Array, tests: Array, following: Array, first_following: Array
) -> tuple[Array, Array]:
    """The bits that still matter at the start of each block, and after each step."""
    at_start, after = np.zeros(len(tests), np.int64), np.zeros(len(rows), np.int64)
    changed = True
    while changed:
        changed = False
        for block in range(len(tests) - 1, -1, -1):
            needed = 1 << _EXEC_BIT | (tests[block] >> 1 == SCC) << _SCC_BIT
            for edge in range(first_following[block], first_following[block + 1]):
                needed |= at_start[following[edge]]
            for row in range(first_row[block + 1] - 1, first_row[block] - 1, -1):
                after[row] = needed
                if needed >> rows[row, 1] & 1:
                    needed = needed & ~(1 << rows[row, 1]) | 1 << _EXEC_BIT
                    for column in range(3, 6):
                        if rows[row, column] >= _BIT and rows[row, 1] != _SCC_BIT:
                            needed |= 1 << rows[row, column] - _BIT
            changed |= needed != at_start[block]
            at_start[block] = needed
    return at_start, after


@helper
def _value(operand: int, ones: int, zeros: int) -> int:
    if operand < _BIT:
        return operand
    return 1 if ones >> operand - _BIT & 1 else 0 if zeros >> operand - _BIT & 1 else UNKNOWN


@helper
def _evaluate(rows: Array, row: int, ones: int, zeros: int) -> int:
    possible = 0xFF
    for column, where_one in ((3, 0b10101010), (4, 0b11001100), (5, 0b11110000)):
        value = _value(rows[row, column], ones, zeros)
        if value != UNKNOWN:
            possible &= where_one if value else ~where_one
    return 0 if not rows[row, 2] & possible else 1 if not ~rows[row, 2] & possible else UNKNOWN


@helper
def _apply(rows: Array, row: int, needed: int, states: Array, count: int) -> int:
    """Run one step on every state. A state splits where exec is in doubt, or two masks that matter are related."""
    destination = 1 << rows[row, 1]
    index = 0
    while index < count:
        ones, zeros = states[index, 0], states[index, 1]
        result = _evaluate(rows, row, ones, zeros)
        if result == UNKNOWN and needed & destination and rows[row, 1] != _SCC_BIT:
            split = 0
            for column in range(3, 6):
                operand = rows[row, column]
                if operand >= _BIT and _value(operand, ones, zeros) == UNKNOWN and not split:
                    split = 1 << operand - _BIT & needed & ~destination
            if split and count < _VARIANTS:
                states[index, 0] = ones | split
                states[count, 0], states[count, 1], states[count, 2] = ones, zeros | split, UNKNOWN
                count += 1
                continue
            if rows[row, 1] == _EXEC_BIT:
                result = states[index, 2]
                if result == UNKNOWN:
                    states[count, 0], states[count, 1], states[count, 2] = ones, zeros, 0
                    count, result = count + 1, 1
        states[index, 0] = (ones & ~destination | (destination if result == 1 else 0)) & needed
        states[index, 1] = (zeros & ~destination | (destination if result == 0 else 0)) & needed
        index += 1
    kept = 0
    for index in range(count):
        fresh = True
        for other in range(kept):
            fresh &= states[other, 0] != states[index, 0] or states[other, 1] != states[index, 1]
        if fresh:
            states[kept, 0], states[kept, 1], states[kept, 2] = states[index, 0], states[index, 1], UNKNOWN
            kept += 1
    return kept


@helper
def _bits(word: int) -> int:
    count = 0
    while word:
        word, count = word & word - 1, count + 1
    return count


@helper
def _node(nodes: Array, count: int, newest: Array, segment: int, ones: int, zeros: int, calls: int) -> int:
    """The node for this state; `count` if it is new."""
    peers, nearest, covering, most_shared, most_covered = 0, -1, -1, -1, -1
    all_ones, all_zeros = ones, zeros
    node = newest[segment]
    while node >= 0:
        if nodes[node, _CALLS] == calls and not (nodes[node, _ONES] ^ ones) & 1:
            shared_ones, shared_zeros = nodes[node, _ONES] & ones, nodes[node, _ZEROS] & zeros
            if nodes[node, _ONES] == ones and nodes[node, _ZEROS] == zeros:
                return int(node)
            shared = _bits(shared_ones | shared_zeros)
            if shared > most_shared:
                nearest, most_shared = node, shared
            if shared_ones == nodes[node, _ONES] and shared_zeros == nodes[node, _ZEROS] and shared > most_covered:
                covering, most_covered = node, shared
            all_ones, all_zeros, peers = all_ones & shared_ones, all_zeros & shared_zeros, peers + 1
        node = nodes[node, _SIBLING]
    if peers >= _VARIANTS:
        if covering >= 0:
            return covering
        ones, zeros = ones & nodes[nearest, _ONES], zeros & nodes[nearest, _ZEROS]
        if peers >= 2 * _VARIANTS:
            ones, zeros = all_ones, all_zeros
    nodes[count, _SEGMENT], nodes[count, _ONES], nodes[count, _ZEROS] = segment, ones, zeros
    nodes[count, _CALLS], nodes[count, _SIBLING] = calls, newest[segment]
    newest[segment] = count
    return count


@kernel
def _explore(
    rows: Array, after: Array, segments: Array, blocks: Array, following: Array, entries: int, room: int
) -> tuple[Array, Array]:
    """`segments` has rows (block, first step); `blocks` (first segment, end, tested bit, guard, first edge, needed).

    Returns no nodes if `room` is too small.
    """
    nodes, links = np.empty((room, 5), np.int64), np.empty((3 * room, 3), np.int32)
    newest = np.full(len(segments) - 1, -1, np.int64)
    states = np.empty((4 * _VARIANTS, 3), np.int64)
    count = done = linked = unreached = 0
    for entry in range(entries):
        count = _node(nodes, count, newest, unreached, 1 - entry, entry, unreached) + 1
    while True:
        if done == count:
            while unreached < len(newest) and newest[unreached] >= 0:
                unreached += 1
            if unreached == len(newest):
                return nodes[:count], links[:linked]
            if count + 1 >= room:
                return nodes[:0], links[:0]
            count = _node(nodes, count, newest, unreached, wide(1), wide(0), wide(0)) + 1
        segment, calls = nodes[done, _SEGMENT], nodes[done, _CALLS]
        states[0, 0], states[0, 1], states[0, 2] = nodes[done, _ONES], nodes[done, _ZEROS], UNKNOWN
        live = wide(1)
        for row in range(segments[segment, 1], segments[segment + 1, 1]):
            live = _apply(rows, row, after[row], states, live)
        block = segments[segment, 0]
        end, test, guard, first = blocks[block, 1], blocks[block, 2], blocks[block, 3], blocks[block, 4]
        ways = blocks[block + 1, 4] - first
        inside = segments[segment + 1, 0] == block
        returns = end == RETURN and calls != 0
        for state in range(live):
            ones, zeros = states[state, 0], states[state, 1]
            for way in range(1 if inside else ways + returns):
                to, stack, assumed, keep = segment + 1, calls, 0, -1
                if not inside:
                    target = following[first + way] if way < ways else calls & (1 << _CALL_BITS) - 1
                    falls = way == ways - 1 and target == block + 1
                    if way == ways:
                        stack = calls >> _CALL_BITS
                    elif end == CALL and ways == 2 and not calls >> 2 * _CALL_BITS:
                        if falls and not guard:
                            continue
                        stack = calls if falls else calls << _CALL_BITS | block + 1
                    elif end == CALL and not falls:
                        continue
                    if end == BRANCH and test >= 0 and ways == 2:
                        # One set lane makes a mask non-zero. scc is the same in all lanes, so its zero decides too.
                        nonzero = (test & 1) != falls
                        if ones >> (test >> 1) & 1 and not nonzero:
                            continue
                        if test >> 1 == _SCC_BIT and zeros >> _SCC_BIT & 1 and nonzero:
                            continue
                    if guard and end == BRANCH and not falls:
                        assumed = guard
                    elif guard > 0 and falls and (end != CALL or ways == 2) and (ways == 2 or end != BRANCH):
                        assumed = (guard - 1 ^ 1) + 1
                    to, keep = blocks[target, 0], blocks[target, 5]
                if count + 1 >= room or linked >= len(links):
                    return nodes[:0], links[:0]
                node = _node(nodes, count, newest, to, ones & keep, zeros & keep, stack)
                count += node == count
                links[linked, 0], links[linked, 1], links[linked, 2] = done, node, abs(assumed)
                linked += 1
        done += 1


def follow_lane(
    steps: Array, accesses: Array, access_starts: Array, starts: Array, exits: Array, following: Array, wave64: bool
) -> Lanes:
    """`exits` has a row for each block and a closing one: (end, test, guard, first edge in `following`).

    A negative guard is one of several conditions, so nothing follows from not taking that branch.
    """
    bit = _track(steps)
    rows = _tracked_steps(bit, steps, accesses, access_starts, wave64)
    changes_mask = np.zeros(starts[-1], np.bool_)
    changes_mask[rows[rows[:, 1] == _EXEC_BIT, 0]] = True
    tests = exits[:, 1]
    at_start, after = _needed(
        rows, np.searchsorted(rows[:, 0], starts), tests[:-1].copy(), following, exits[:, 3].copy()
    )
    segment_starts = np.union1d(starts, np.flatnonzero(changes_mask) + 1)
    segments = np.column_stack(
        [np.searchsorted(starts, segment_starts, "right") - 1, np.searchsorted(rows[:, 0], segment_starts)]
    )
    blocks = np.zeros((len(starts), 6), np.int64)
    blocks[:, 0], blocks[:, 1:5], blocks[:-1, 5] = np.searchsorted(segment_starts, starts), exits, at_start
    blocks[:, 2] = np.where(bit[tests >> 1] >= 0, 2 * bit[tests >> 1].astype(np.int64) + (tests & 1), -1)
    # A lane that is inactive at the start matters only if something can wake it.
    entries = 1 + int(changes_mask.any())
    room = 16 * len(segment_starts)
    while not len((found := _explore(rows, after, segments, blocks, following, entries, room))[0]):
        room *= 4
    nodes, links = found
    return Lanes(segment_starts, nodes[:, _SEGMENT].copy(), nodes[:, _ONES] & 1, links, entries, changes_mask)
