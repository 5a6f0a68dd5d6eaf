"""What AMD instructions do to one lane's bit of the exec mask and of the registers that save it."""

import re
from collections.abc import Callable
from functools import cache

from shadermotif.ingest.isa.amd_operands import Operand
from shadermotif.ingest.isa.instruction import EXEC, ONE, SCALAR, SCC, TEMPORARY, UNKNOWN, ZERO, MaskStep


def _table(function: Callable[[bool, bool, bool], bool]) -> int:
    return sum(function(bool(row & 1), bool(row & 2), bool(row & 4)) << row for row in range(8))


_LOGIC = {
    "mov": _table(lambda a, b, c: a),
    "not": _table(lambda a, b, c: not a),
    "and": _table(lambda a, b, c: a and b),
    "or": _table(lambda a, b, c: a or b),
    "xor": _table(lambda a, b, c: a != b),
    "xnor": _table(lambda a, b, c: a == b),
    "nand": _table(lambda a, b, c: not (a and b)),
    "nor": _table(lambda a, b, c: not (a or b)),
    "andn1": _table(lambda a, b, c: not a and b),
    "andn2": _table(lambda a, b, c: a and not b),
    "orn1": _table(lambda a, b, c: not a or b),
    "orn2": _table(lambda a, b, c: a or not b),
    "cselect": _table(lambda a, b, c: a if c else b),
    # Whole-quad mode adds lanes: its second operand is UNKNOWN.
    "wqm": _table(lambda a, b, c: a or b),
}
COPY = _LOGIC["mov"]
_NAME = re.compile(rf"s_({'|'.join(_LOGIC)})(?:_(save|wr)exec)?_b(32|64)$")


@cache
def logic(operation: str) -> tuple[str, str | None, int] | None:
    """The function, how it treats exec, and its width, for scalar instructions that can compute a mask."""
    match = _NAME.match(operation)
    return (match[1], match[2], int(match[3])) if match else None


def _bit(operand: Operand, whole: bool) -> int:
    if operand.registers and operand.registers[0] >= SCALAR:
        return operand.registers[0]
    # Half of a wave64 mask set to a constant says nothing of the other half.
    return UNKNOWN if not whole else ZERO if operand.constant == 0 else ONE if operand.constant == -1 else UNKNOWN


def scalar_steps(operation: str, operands: list[Operand], wave_size: int) -> tuple[MaskStep, ...]:
    parsed = logic(operation)
    if not parsed or len(operands) < 2:
        return ()
    function, exec_form, width = parsed
    whole = width >= wave_size
    destination, a = _bit(operands[0], False), _bit(operands[1], whole)
    if not whole and (function != "mov" or destination == EXEC):
        return ()
    steps: list[MaskStep]
    if exec_form:
        saved = EXEC if exec_form == "save" else TEMPORARY
        steps = [(TEMPORARY, _LOGIC[function], a, EXEC, ZERO), (destination, COPY, saved, ZERO, ZERO)]
        steps.append((EXEC, COPY, TEMPORARY, ZERO, ZERO))
        if exec_form == "wr":
            steps.append((destination, COPY, EXEC, ZERO, ZERO))
        result = EXEC
    else:
        b = _bit(operands[2], whole) if len(operands) > 2 else UNKNOWN if function == "wqm" else ZERO
        steps = [(destination, _LOGIC[function], a, b, SCC if function == "cselect" else ZERO)]
        result = destination
    if function not in ("mov", "cselect"):
        # scc says whether any lane is set: this lane, or another that is unknown here.
        steps.append((SCC, _LOGIC["or"], result, UNKNOWN, ZERO))
    return tuple(step for step in steps if step[0] >= SCALAR)


def compare_steps(destinations: list[int]) -> tuple[MaskStep, ...]:
    """A comparison gives zero in inactive lanes. Where it writes exec too, both get the one result."""
    first, *others = sorted(set(destinations), key=lambda register: register != EXEC)
    return ((first, _LOGIC["and"], EXEC, UNKNOWN, ZERO), *((other, COPY, first, ZERO, ZERO) for other in others))
