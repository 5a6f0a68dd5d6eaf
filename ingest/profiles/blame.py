"""Stalls at waits, charged to the memory operations that were waited for."""

import numpy as np

from shadermotif.cypher.kinds import AWAITED_BY
from shadermotif.cypher.program import Array, Program
from shadermotif.ingest.profiles.measurements import Measurements

# Where a reader does its own waiting, only these reasons are waits for memory.
_WAITING = ("long_sb", "short_sb", "waitcnt")


def blame(program: Program, measurements: Measurements, executions: Array, stall: Array) -> Array:
    """Each instruction's stall once waits have passed theirs on. The total stays the same.

    Of the operations that a wait covers and that ran, the slowest kind takes the blame, in equal parts.
    """
    edges = program.edges[program.edges["type"] == AWAITED_BY]
    edges = edges[executions[edges["source"]] > 0]
    latency, slowest = program.instructions["latency"][edges["source"]], np.zeros(len(stall))
    np.maximum.at(slowest, edges["target"], latency)
    edges = edges[latency == slowest[edges["target"]]]
    sharers = np.bincount(edges["target"], minlength=len(stall))
    passed = stall * (sharers > 0)
    for index in np.flatnonzero(passed).tolist():
        if reasons := measurements.reasons.get(index):
            passed[index] = min(passed[index], sum(reasons.get(name, 0) for name in _WAITING))
    received = np.bincount(edges["source"], (passed / np.maximum(sharers, 1))[edges["target"]], len(stall))
    return np.asarray(stall - passed + received)
