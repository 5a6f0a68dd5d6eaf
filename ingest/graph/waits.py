"""AWAITED_BY: the first wait on each path that covers a memory operation."""

import numpy as np

from shadermotif.cypher.jit import kernel
from shadermotif.cypher.program import Array
from shadermotif.ingest.isa.instruction import AWAITED_BY_READER, OUT_OF_ORDER

# A ninth counter stands for a scoreboard, on which the readers themselves wait.
_SCOREBOARD = 8
_MOST_IN_FLIGHT = 64
# How far a store is followed. Nothing forces a wait for one, so without a limit the time could be quadratic.
_FARTHEST_BLOCKS = 512


@kernel
def find_waits(
    traits: Array, raises: Array, counted_on: Array, limits: Array, block: Array, starts: Array,
    following: Array, first_following: Array, readers: Array, first_reader: Array,
) -> tuple[Array, Array]:  # fmt: skip
    """Rows of (operation, wait), and whether each operation's result can be read before any wait covers it.

    A wait for n covers an in-order operation with n or more later ones behind it, and any other only if n is zero.
    """
    size, blocks = len(traits), len(starts) - 1
    pairs, unwaited = [(0, 0)], np.zeros(size, np.bool_)
    raised, next_wait = np.zeros(size + 1, np.int64), np.full(size + 1, size, np.int64)
    stamp, fewest = np.full(blocks, -1, np.int64), np.zeros(blocks, np.int64)
    queued, stack = np.zeros(blocks, np.bool_), np.empty(blocks + 1, np.int64)
    found = np.full(size, -1, np.int64)
    used = 0
    for operation in range(size):
        used |= counted_on[operation] | (traits[operation] & AWAITED_BY_READER != 0) << _SCOREBOARD
    for counter in range(_SCOREBOARD + 1):
        if not used >> counter & 1:
            continue
        for index in range(size):
            raised[index + 1] = raised[index] + (raises[index] >> counter & 1)
            back = size - 1 - index
            waits = counter < _SCOREBOARD and limits[back] >> 8 * counter & 0xFF != 0xFF
            next_wait[back] = back if waits else next_wait[back + 1]
        for operation in range(size):
            by_reader = counter == _SCOREBOARD and traits[operation] & AWAITED_BY_READER != 0
            first, last = first_reader[operation], first_reader[operation + 1]
            if not (by_reader or counted_on[operation] >> counter & 1) or (first == last and next_wait[0] == size):
                continue
            turn, depth, unseen = counter * size + operation, 1, last - first
            stack[0], visits = -1, 0
            while depth:
                depth -= 1
                here, at, later = block[operation], operation + 1, 0
                if stack[depth] >= 0:
                    here = stack[depth]
                    queued[here], at, later = False, starts[here], fewest[here]
                if by_reader and not unseen:
                    continue
                end, wait = starts[here + 1], next_wait[at]
                while wait < end:
                    limit = limits[wait] >> 8 * counter & 0xFF
                    if not limit or (
                        not traits[operation] & OUT_OF_ORDER and later + raised[wait] - raised[at] >= limit
                    ):
                        break
                    wait = next_wait[wait + 1]
                for edge in range(first, last):
                    if at <= readers[edge] < min(wait, end):
                        if by_reader:
                            wait = readers[edge]
                        else:
                            unwaited[operation] = True
                if wait < end:
                    if found[wait] != turn:
                        found[wait], unseen = turn, unseen - 1
                        pairs.append((operation, wait))
                    continue
                later = min(later + raised[end] - raised[at], _MOST_IN_FLIGHT)
                visits += 1
                if visits > _FARTHEST_BLOCKS and first == last:
                    continue
                for edge in range(first_following[here], first_following[here + 1]):
                    to = following[edge]
                    if stamp[to] != turn or later < fewest[to]:
                        stamp[to], fewest[to] = turn, later
                        if not queued[to]:
                            queued[to], stack[depth], depth = True, to, depth + 1
    rows = np.empty((len(pairs) - 1, 2), np.int64)
    for index in range(len(rows)):
        rows[index, 0], rows[index, 1] = pairs[index + 1]
    return rows, unwaited
