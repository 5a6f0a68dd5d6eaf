"""Decode each distinct line once: two thirds of a release's lines repeat an earlier one."""

import gc
import struct
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from shadermotif.cypher.errors import InputError
from shadermotif.cypher.program import Array
from shadermotif.ingest.isa.instruction import Instruction, InstructionSet, Op
from shadermotif.ingest.listing import Listing

_REMEMBERED = 150_000
#: The numbers of an instruction, packed when it is decoded, so that a program's columns cost one copy.
_FIELDS = {
    "wait_limits": "q", "op": "i", "accesses": "i", "traits": "B", "guard": "B", "raises": "B", "counted_on": "B",
    "width": "H", "copy": "?", "has_steps": "?", "directs": "?",
}  # fmt: skip
_RECORD = np.dtype(list(_FIELDS.items()))
_pack = struct.Struct("=" + "".join(_FIELDS.values())).pack


class Columns(NamedTuple):
    #: A row for each instruction. `op` indexes `ops`, `accesses` is a count, and `directs` marks control flow.
    table: Array
    ops: list[Op]
    accesses: bytes


class Lines:
    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}
        self._instructions: list[Instruction] = []
        self._accesses: list[bytes] = []
        self._records = bytearray()
        self._ops: dict[Op, int] = {}

    def __len__(self) -> int:
        return len(self._instructions)

    def add(self, instruction: Instruction) -> int:
        _, op, accesses, traits, guard, raises, counted_on, limits, steps, target, _, _, width, _, copy = instruction
        number = self._ops.setdefault(op, len(self._ops))
        width, directs = min(width, 0xFFFF) if width else 0, op.control or target
        self._records += _pack(
            limits, number, len(accesses) >> 2, traits, guard, raises, counted_on, width, copy, steps, directs
        )
        self._instructions.append(instruction)
        self._accesses.append(accesses)
        return len(self._accesses) - 1

    def take(self, numbers: list[int]) -> tuple[list[Instruction], Columns]:
        table = np.frombuffer(self._records, f"V{_RECORD.itemsize}").take(numbers).view(_RECORD)
        # Numbered by first use, so that a program does not depend on what was read before it.
        used, first, place = np.unique(table["op"], return_index=True, return_inverse=True)
        order, every_op = np.argsort(first), list(self._ops)
        table["op"] = np.argsort(order)[place]
        accesses = b"".join(map(self._accesses.__getitem__, numbers))
        code = list(map(self._instructions.__getitem__, numbers))
        return code, Columns(table, [every_op[op] for op in used[order].tolist()], accesses)


class _Remembered(threading.local):
    """A Dask worker decodes on several threads."""

    def __init__(self) -> None:
        self.by_isa: dict[InstructionSet, Lines] = {}


_remembered = _Remembered()


@contextmanager
def _without_collection() -> Iterator[None]:
    """Instructions form no cycles, and searching the remembered ones for some takes a third of decoding."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def decode_lines(
    listing: Listing, isa: InstructionSet, given: dict[int, Instruction]
) -> tuple[list[Instruction], Columns]:
    """`given` has the instructions that are not to be decoded, by position."""
    if sum(map(len, _remembered.by_isa.values())) > _REMEMBERED:
        _remembered.by_isa.clear()
    lines = _remembered.by_isa.setdefault(isa, Lines())
    known, texts = lines.numbers, listing.texts
    numbers = [known.get(text, -1) for text in texts]
    for index, instruction in given.items():
        numbers[index] = lines.add(instruction)
    with _without_collection():
        for index in [index for index, number in enumerate(numbers) if number < 0]:
            text = texts[index]
            try:
                if text not in known:
                    known[text] = lines.add(isa.decode(text))
            except InputError as error:
                raise InputError(error.cause, listing.lines[index]) from None
            except (ValueError, OverflowError):
                cause = f"'{text[:60]}' has a malformed number. Dump the listing again"
                raise InputError(cause, listing.lines[index]) from None
            numbers[index] = known[text]
    return lines.take(numbers)
