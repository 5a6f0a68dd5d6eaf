"""One decoded instruction, in terms that no longer depend on the instruction set."""

import struct
from pathlib import Path
from typing import NamedTuple, Protocol

from shadermotif.cypher.kinds import Opcode

# An access is one 32-bit word: register | bytes touched << PARTS | source operand << SLOT | flags.
REGISTER, PARTS, SLOT = 0xFFFF, 16, 20
#: The slot of a read that the listing leaves in doubt. It counts only for a write that nothing else reads.
PERHAPS = 15
WHOLE, LOW, HIGH = 15, 3, 12
WRITE = 1 << 24
MASKED = 1 << 25  # happens only in active lanes
LANEWISE = 1 << 26  # each lane reads its own value, so a varying value makes the result vary
INDEXED = 1 << 27  # a write whose register is chosen at run time, so it hides no earlier one

# Vector registers are numbered from 0, scalar ones from SCALAR, and single lanes that hold a spill from LANE.
SCALAR, LANE = 1024, 2048
VCC, M0, SCC, EXEC = SCALAR + 106, SCALAR + 124, SCALAR + 125, SCALAR + 126
PREDICATE = SCALAR + 512  # sixteen of them

# Operands of a mask step besides registers.
ZERO, ONE, UNKNOWN = 0, 1, 2
TEMPORARY = SCALAR + 128

NEXT, BRANCH, JUMP, END, CALL, RETURN, INDIRECT = range(7)

# Bits of Op.traits.
VARYING, ARITHMETIC, BROADCAST, OUT_OF_ORDER, AWAITED_BY_READER = 1, 2, 4, 8, 16

#: Wait limits are eight bytes, one for each counter; 0xFF leaves that counter alone.
NO_WAIT = -1

#: (destination, truth table over three operands, a, b, c): what one lane's bit of a mask register becomes.
MaskStep = tuple[int, int, int, int, int]


class Op(NamedTuple):
    """What all instructions with one mnemonic share."""

    name: Opcode
    cost: str
    control: int = NEXT
    traits: int = 0
    #: For a conditional branch: the register tested, times two, plus one if it is taken on non-zero.
    tests: int = 0


class Instruction(NamedTuple):
    text: str
    op: Op
    accesses: bytes = b""
    traits: int = 0
    #: The predicate that guards it: 0 for none, else 1 + 2 * number, plus one if negated.
    guard: int = 0
    #: Bit sets of the wait counters that it raises, and that say when it has finished.
    raises: int = 0
    counted_on: int = 0
    wait_limits: int = NO_WAIT
    mask_steps: tuple[MaskStep, ...] = ()
    target: str | None = None
    constants: tuple[float, ...] | None = None
    modifiers: tuple[str, ...] | None = None
    width: int | None = None
    offset: int | None = None
    copy: bool = False


class InstructionSet(Protocol):
    name: str
    family: str
    #: How many times a vector instruction issues.
    passes: int

    def decode(self, text: str) -> Instruction: ...

    def branch_address(self, operand: str, own_address: int) -> int: ...

    def is_input(self, register: int) -> bool: ...


def access(registers: range | tuple[int, ...], flags: int, slot: int = 0, parts: int = WHOLE) -> bytes:
    rest = flags | min(slot, 15) << SLOT | parts << PARTS
    return struct.pack(f"={len(registers)}i", *(register | rest for register in registers))


def pack_limits(limits: dict[int, int]) -> int:
    packed = NO_WAIT
    for counter, limit in limits.items():
        packed ^= (0xFF ^ min(limit, 63)) << 8 * counter
    return packed


def read_table(name: str) -> list[list[str]]:
    """Rows of blank-separated columns. An indented line continues the last column of the row above."""
    rows: list[list[str]] = []
    for line in Path(__file__).with_name(name).read_text().splitlines():
        if line.startswith(" "):
            rows[-1][-1] += line.strip()
        elif line and not line.startswith("#"):
            rows.append(line.split())
    return rows
