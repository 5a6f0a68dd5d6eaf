"""Recognise the primitive culling that Mesa adds to vertex shaders on gfx10 and later (NGG).

An application's vertex shader cannot use LDS, barriers or messages. The driver's blocks are those between the branch
that leads to all of these and the last of them. Whatever computes the vertex's outputs is still the application's.
"""

from collections.abc import Callable, Iterable

import numpy as np

from shadermotif.cypher.program import Array
from shadermotif.ingest.graph.control import Control, forward_order
from shadermotif.ingest.isa.instruction import Instruction

_SHARED = ("shared_load", "shared_store", "shared_atomic", "barrier")
# The driver counts the surviving vertices with these.
_COUNTING = ("v_permlane16_b32", "v_dot4_u32_u8", "v_readlane_b32")
_APPLICATIONS = ("export", "store", "atomic", "image_store", "load", "constant_load", "sample", "image_load")


def find_culling(code: list[Instruction], control: Control, edges: Array) -> Array:
    """Whether the driver added each instruction. `edges` are rows of (writer, reader)."""
    added = np.zeros(len(code), np.bool_)
    kinds = [instruction.op.name.kind for instruction in code]
    primitives = [index for index, kind in enumerate(kinds) if kind == "export" and " prim " in code[index].text]
    if not primitives or "barrier" not in kinds or "shared_store" not in kinds:
        return added
    marks = {index for index, kind in enumerate(kinds) if kind in _SHARED or "GS_ALLOC_REQ" in code[index].text}
    fork, culling, tail = _stretches(control, marks, primitives)
    marks |= {index for index in culling if code[index].op.name.opcode in _COUNTING}.union(primitives)
    feeders = _neighbours(edges[~np.isin(edges[:, 1], list(marks))], 1, len(code))
    readers = _neighbours(edges, 0, len(code))
    own = _closure((index for index, kind in enumerate(kinds) if kind in _APPLICATIONS), feeders) - marks
    added[[*culling, *marks, fork[-1]]] = True
    # Where the primitive is exported late, the rest of the application's work comes first.
    if all(code[index].copy for index in own.intersection(tail)):
        added[tail] = True
    # The test of whether to cull, and what the compiler moved away from its use.
    for index in reversed([*fork, *tail]):
        if index not in own and (following := readers(index)):
            added[index] |= added[following].all()
    added[list(own)] = False
    return added


def _stretches(control: Control, marks: set[int], primitives: list[int]) -> tuple[list[int], list[int], list[int]]:
    """The instructions of the block that decides to cull, of the culling, and from there to the primitive's export."""
    predecessors: list[list[int]] = [[] for _ in control.successors]
    for block, ways in enumerate(control.successors):
        for way in ways:
            predecessors[way].append(block)
    marked, exporting = set(map(control.block_of, marks)), set(map(control.block_of, primitives))
    fork = _common_dominator(marked | exporting, control.successors, predecessors)
    later = _closure(control.successors[fork], control.successors.__getitem__)
    culling = later & _closure(marked, predecessors.__getitem__)
    tail = later & _closure(exporting, predecessors.__getitem__) - culling

    def instructions(blocks: set[int]) -> list[int]:
        return [index for block in sorted(blocks) for index in range(*control.starts[block : block + 2])]

    last = primitives[-1]
    after = range(last + 1, control.starts[control.block_of(last) + 1])
    return instructions({fork}), instructions(culling), [index for index in instructions(tail) if index not in after]


def _neighbours(edges: Array, side: int, size: int) -> Callable[[int], list[int]]:
    """For an instruction on one side of the edges, those on the other."""
    order = np.argsort(edges[:, side], kind="stable")
    others, bounds = edges[order, 1 - side].tolist(), np.searchsorted(edges[order, side], np.arange(size + 1)).tolist()
    return lambda index: others[bounds[index] : bounds[index + 1]]


def _closure(start: Iterable[int], neighbours: Callable[[int], list[int]]) -> set[int]:
    seen = set(start)
    waiting = list(seen)
    while waiting:
        for neighbour in neighbours(waiting.pop()):
            if neighbour not in seen:
                seen.add(neighbour)
                waiting.append(neighbour)
    return seen


def _common_dominator(blocks: set[int], successors: list[list[int]], predecessors: list[list[int]]) -> int:
    """The last block that every path to any of `blocks` passes."""
    rank = {block: place for place, block in enumerate(forward_order(successors))}
    parent = {0: 0}

    def common(some: Iterable[int]) -> int:
        left = {block for block in some if block in parent} or {0}
        while len(left) > 1:
            last = max(left, key=rank.__getitem__)
            left = left - {last} | {parent[last]}
        return left.pop()

    for block in list(rank)[1:]:
        parent[block] = common(predecessors[block])
    return common(blocks)
