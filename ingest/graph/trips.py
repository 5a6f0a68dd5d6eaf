"""Trip counts of loops that step a counter from one constant to another."""

import operator
import re
from collections.abc import Callable

import numpy as np

from shadermotif.cypher.program import Array
from shadermotif.ingest.graph.control import Control, Loop
from shadermotif.ingest.isa.instruction import Instruction

_COMPARE = re.compile(
    r"[sv]_cmp[kx]?_(eq|lg|ne|lt|le|gt|ge)_[iu]32$|u?isetp\.(eq|ne|lt|le|gt|ge)(?!.*\.ex)", re.IGNORECASE
)
_STEPS = {"s_add_u32": 1, "v_add_u32": 1, "v_add_co_u32": 1, "IADD3": 1, "UIADD3": 1, "s_sub_u32": -1, "v_sub_u32": -1}
_FARTHEST_FROM_EXIT = 4


class _Values:
    def __init__(self, code: list[Instruction], edges: Array) -> None:
        self.code, self.edges = code, edges
        self._by_reader = edges[np.argsort(edges[:, 1], kind="stable")]
        every = np.arange(len(code) + 1, dtype=edges.dtype)
        self._first_in = np.searchsorted(self._by_reader[:, 1], every)
        self._first_out = np.searchsorted(edges[:, 0], every)

    def writers(self, index: int, slot: int) -> list[int]:
        arriving = self._by_reader[self._first_in[index] : self._first_in[index + 1]]
        return [writer for writer, _, slots, _ in arriving.tolist() if slots >> slot & 1]

    def readers(self, index: int) -> list[int]:
        return list(self.edges[self._first_out[index] : self._first_out[index + 1], 1].tolist())

    def operand(self, index: int, slot: int, depth: int = 2) -> int | None:
        """A source's value, if it is a constant or a copy of one."""
        instruction = self.code[index]
        if writers := self.writers(index, slot):
            return self.copied(writers[0], depth - 1) if len(writers) == 1 and depth else None
        if instruction.modifiers and "constant_bank" in instruction.modifiers:
            return None
        if instruction.constants and instruction.constants[0].is_integer():
            return (int(instruction.constants[0]) + (1 << 31)) % (1 << 32) - (1 << 31)
        return 0 if "RZ" in instruction.text else None

    def copied(self, index: int, depth: int = 2) -> int | None:
        instruction = self.code[index]
        if instruction.op.name.opcode.startswith("HFMA2"):
            return 0 if instruction.copy and not instruction.guard and instruction.constants == (0, 0) else None
        slot = 2 if instruction.op.name.opcode.startswith("IMAD") else 0
        simple = instruction.copy and not instruction.guard and len(instruction.constants or ()) < 2
        return self.operand(index, slot, depth) if simple else None


def count_trips(code: list[Instruction], control: Control, innermost: Array, edges: Array, changes_mask: Array) -> None:
    """Fill in `trips` for each loop whose exit compares such a counter. `innermost` is each block's loop header."""
    values = _Values(code, edges)
    for loop in control.loops:
        exits = [
            block
            for block in loop.blocks
            if innermost[block] == loop.header and not loop.blocks.issuperset(control.successors[block])
        ]
        counts = []
        for block in exits:
            for index in range(control.starts[block], control.starts[block + 1]):
                compare = _COMPARE.match(code[index].op.name.opcode)
                if compare and _decides_exit(values, index, control.starts[block + 1] - 1, changes_mask):
                    test = getattr(operator, (compare[1] or compare[2]).lower().replace("lg", "ne"))
                    counts += [_trips(values, control, loop, index, slot, test) for slot in (0, 1)]
        loop.trips = min((count for count in counts if count), default=0)


def _decides_exit(values: _Values, compare: int, branch: int, changes_mask: Array) -> bool:
    reached = [compare]
    by_mask = "exec" in values.code[branch].op.name.opcode
    for _ in range(_FARTHEST_FROM_EXIT):
        if any(index == branch or (changes_mask[index] and (by_mask or index != compare)) for index in reached):
            return True
        later = [reader for index in reached for reader in values.readers(index) if index < reader <= branch]
        reached = [reader for reader in later if values.code[reader].op.name.kind in ("salu", "branch")]
    return False


def _trips(
    values: _Values, control: Control, loop: Loop, compare: int, slot: int, test: Callable[[int, int], bool]
) -> int:
    limit, counter = values.operand(compare, 1 - slot), values.writers(compare, slot)
    inside = [writer for writer in counter if control.block_of(writer) in loop.blocks]
    if limit is None or len(inside) != 1 or values.code[inside[0]].op.name.operation not in _STEPS:
        return 0
    add = inside[0]
    instruction = values.code[add]
    # The third source of IADD3 must be zero.
    if instruction.guard or (values.writers(add, 2) and instruction.op.name.operation.endswith("IADD3")):
        return 0
    for own in (0, 1):
        sources = values.writers(add, own)
        if len(sources) != 2 or add not in sources or instruction.modifiers:
            continue
        start, step = values.copied(sum(sources) - add), values.operand(add, 1 - own)
        sign = _STEPS[instruction.op.name.operation]
        if start is None or not step or (sign < 0 and own != ("rev" in instruction.op.name.opcode)):
            continue
        step *= sign
        stepped = len(counter) == 1
        first = start + step * stepped
        outcomes = [
            test(first + step * k, limit) if slot == 0 else test(limit, first + step * k)
            for k in (0, *_near(first, limit, step))
        ]
        flips = [
            k for k, outcome in zip(_near(first, limit, step), outcomes[1:], strict=True) if outcome != outcomes[0]
        ]
        # A test at the top of the loop runs once more than the body does.
        return flips[0] + (stepped or add < compare or _at_bottom(control, loop, compare)) if flips else 0
    return 0


def _near(first: int, limit: int, step: int) -> range:
    reach = (limit - first) // step
    return range(max(reach, 1), max(reach + 2, 1)) if reach < 1 << 30 else range(0)


def _at_bottom(control: Control, loop: Loop, compare: int) -> bool:
    return loop.header in control.successors[control.block_of(compare)]
