"""Which instructions have the same inputs in every lane. Where that is in doubt, they do not."""

import numpy as np

from shadermotif.cypher.jit import kernel
from shadermotif.cypher.program import Array
from shadermotif.ingest.graph.reaching import Flow
from shadermotif.ingest.isa.instruction import BROADCAST, LANEWISE, REGISTER, SCALAR, VARYING

_ROUNDS = 6


@kernel
def _spread(varying: Array, traits: Array, edges: Array, first_edge: Array) -> None:
    stack, depth = np.empty(len(varying), np.int64), 0
    for index in range(len(varying)):
        if varying[index]:
            stack[depth], depth = index, depth + 1
    while depth:
        depth -= 1
        writer = stack[depth]
        if not traits[writer] & BROADCAST:
            for edge in range(first_edge[writer], first_edge[writer + 1]):
                if edges[edge, 3] and not varying[edges[edge, 1]]:
                    varying[edges[edge, 1]] = True
                    stack[depth], depth = edges[edge, 1], depth + 1


def find_varying(
    flow: Flow, first_edge: Array, traits: Array, changes_mask: Array, branches: Array, loop_spans: Array
) -> Array:
    """`loop_spans` has, for each instruction, the first and last instruction of its innermost and outermost loops.

    A value varies if it comes from a lane's own input, from writers that different lanes may have passed, or from a
    loop that lanes leave at different times.
    """
    lanewise = flow.accesses & LANEWISE != 0
    varying: Array = traits & VARYING != 0
    varying[flow.owners[lanewise & (flow.writers[:, 3] != 0) & (flow.accesses & REGISTER < SCALAR)]] = True
    merged = lanewise & (flow.writers[:, 2] != 0)
    merging = flow.owners[merged]
    low, high = np.minimum(flow.writers[merged, 0], merging), np.maximum(flow.writers[merged, 1], merging)
    spans, readers = loop_spans[flow.edges[:, 0]], flow.edges[:, 1]
    leaving = (flow.edges[:, 3] != 0) & ((readers < spans[:, 0]) | (readers > spans[:, 1])) & (spans[:, 0] >= 0)
    spans, readers = spans[leaving], readers[leaving]
    # A branch on a varying predicate splits the lanes, which makes more values vary.
    for attempt in range(_ROUNDS + 1):
        splits = changes_mask | (branches if attempt == _ROUNDS else branches & varying)
        before = np.concatenate([[0], np.cumsum(splits)])
        varying[merging[before[high + 1] > before[low]]] = True
        varying[readers[before[spans[:, 3] + 1] > before[spans[:, 2]]]] = True
        _spread(varying, traits, flow.edges, first_edge)
        if not (branches & varying & ~splits).any():
            break
    return varying
