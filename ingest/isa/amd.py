"""Decode AMD instructions: from a mnemonic's form and its operands to what is read, written and waited for."""

import re
from functools import lru_cache
from typing import cast

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.isa import amd_counters, amd_halves, amd_lanes, amd_masks, amd_table
from shadermotif.ingest.isa import instruction as i
from shadermotif.ingest.isa.amd_operands import DPP, Operand, access, bare_number, modifier_names, parse, split, value
from shadermotif.ingest.isa.amd_table import Form
from shadermotif.ingest.isa.instruction import EXEC, LANEWISE, SCALAR, VCC, WHOLE, WRITE, Instruction

_RETURNS = re.compile(r"\b(glc|sc0|th:\w*(RETURN|_RT_))")
_WRITTEN = {"d": 1, "acc": 1, "dd": 2, "swap": 2, "-": 0}
# The calling convention passes arguments and results in v0 to v31.
_ARGUMENTS = tuple(range(32))
_BARE_REGISTER = re.compile(r"[vs](\d+|\[\d+:\d+\])")


class _Bare(dict[str, bytes]):
    """The access to a bare register in one operand position, and nothing for any other operand."""

    def __init__(self, flags: int, slot: int) -> None:
        self.flags, self.slot = flags, slot

    def __missing__(self, token: str) -> bytes:
        operand = _BARE_REGISTER.fullmatch(token) and parse(token)
        return self.setdefault(token, access(operand.registers, self.flags, self.slot, WHOLE)) if operand else b""


_RESULT, _SOURCES = _Bare(WRITE, 0), [_Bare(0, slot) for slot in range(4)]


class Amd:
    name = "amd"

    def __init__(self, generation: int, family: str, wave_size: int) -> None:
        self.generation, self.wave_size = generation, wave_size
        self.family = family
        self.passes = 2 if generation >= 10 and wave_size == 64 else 1
        self._vcc, self._exec = amd_table.mask(VCC, wave_size), amd_table.mask(EXEC, wave_size)
        self._form = lru_cache(1 << 12)(self._classify)

    def branch_address(self, operand: str, own_address: int) -> int:
        words = int(operand, 0) & 0xFFFF
        return own_address + 4 + 4 * (words - 0x10000 if words >> 15 else words)

    def is_input(self, register: int) -> bool:
        # Hardware and driver fill these before a shader starts; a function's arguments arrive in them too.
        return register < 32 or SCALAR <= register < SCALAR + 40 or SCALAR + 108 <= register < i.M0

    def _classify(self, mnemonic: str) -> tuple[Form, bytes | None]:
        """The form; and, if its operands say nearly all, its implicit writes."""
        row = amd_table.classify(mnemonic, self.generation, self.wave_size)
        involved = row.form == "dd" or row.special or row.partial or row.reads or row.mask_slot >= 0
        return row, None if involved else access(row.writes, WRITE, 0, WHOLE)

    def decode(self, text: str) -> Instruction:
        mnemonic, _, rest = text.partition(" ")
        row, implicit = self._form(mnemonic)
        op = row.op
        if implicit is not None and 1 < len(tokens := rest.split(", ")) < 5:
            # Most distinct lines are arithmetic on bare registers and numbers.
            sources = tokens[1:] + tokens[:1] if row.form == "acc" else tokens[1:]
            reads, result = list(map(_Bare.__getitem__, _SOURCES, sources)), _RESULT[tokens[0]]
            constants = None
            if not all(reads):
                others = (token for token, read in zip(sources, reads, strict=True) if not read)
                constants = tuple([bare_number(token, row.source_type) for token in others])
            if result and not (constants and None in constants):
                accesses, numbers = b"".join([*reads, result, implicit]), cast("tuple[float, ...] | None", constants)
                return Instruction(text, op, accesses, op.traits, constants=numbers, copy=row.moves)
        if op.name.kind == "wait":
            return Instruction(text, op, wait_limits=amd_counters.wait_limits(op.name.opcode, rest, self.generation))
        operands, options = split(rest)
        if len(operands) == 3 and op.name.operation.startswith("v_cndmask"):
            row = row._replace(reads=self._vcc)
        if row.special or options:
            return self._special(text, rest, row, operands, options)
        return self._assemble(text, row, operands, _WRITTEN[row.form], options)

    def _assemble(
        self, text: str, row: Form, operands: list[Operand], written: int, options: dict[str, str], lanewise: int = 0
    ) -> Instruction:
        """Reads, in source order with accumulators and implicit ones last; then writes."""
        opcode = row.op.name.opcode
        if len(operands) < written + (row.op.traits & i.ARITHMETIC != 0 and row.form != "swap"):
            raise InputError(f"'{text}' lacks an operand; the listing is damaged, so dump it again")
        sources = operands[written:]
        if row.form in ("acc", "swap"):
            sources += operands[:written]
        elif row.form == "inout":
            sources = operands
        result, parts = WHOLE, None
        if row.partial or (options and opcode[0] == "v"):
            result, parts = amd_halves.touched(opcode, self.generation, tuple(options.items()), len(sources))
        accesses, constants = [], []
        modifiers: list[str] = []
        for slot, (registers, own, constant, marks) in enumerate(sources):
            if registers:
                part = parts[slot] if parts and own == WHOLE else own
                accesses.append(access(registers, LANEWISE if slot == row.mask_slot else lanewise, slot, part))
            elif constant is not None:
                constants.append(value(constant, row.source_type))
            if marks:
                modifiers += marks
        if row.reads:
            accesses.append(access(row.reads, LANEWISE if row.reads[0] == VCC else 0, len(sources), WHOLE))
        for registers, own, _, _ in operands[:written]:
            accesses.append(access(registers, WRITE, 0, result if own == WHOLE else own))
        if row.writes:
            accesses.append(access(row.writes, WRITE, 0, WHOLE))
        if options:
            modifiers += modifier_names(options)
        return Instruction(
            text,
            row.op,
            b"".join(accesses),
            row.op.traits,
            constants=tuple(constants) or None,
            modifiers=tuple(sorted(set(modifiers))) if modifiers else None,
            copy=row.moves and not modifiers,
        )

    def _special(
        self, text: str, rest: str, row: Form, operands: list[Operand], options: dict[str, str]
    ) -> Instruction:
        opcode, _, kind, _ = row.op.name
        if kind == "branch":
            return self._branch(text, rest, row, operands)
        if row.form == "cmp":
            return self._compare(text, row, operands, options)
        if kind == "salu":
            return self._scalar(text, row, operands, options)
        if opcode.startswith("v_"):
            return self._vector(text, row, operands, options)
        return self._memory(text, rest, row, operands, options)

    def _memory(self, text: str, rest: str, row: Form, operands: list[Operand], options: dict[str, str]) -> Instruction:
        """Also exports and messages, which finish on the same counters."""
        opcode, operation, kind, _ = row.op.name
        written = _WRITTEN.get(row.form, bool(_RETURNS.search(rest)))
        to_lds = "lds" in options or "_lds_" in opcode
        if to_lds:
            written, row = 0, row._replace(reads=(i.M0,))
        if "DEALLOC_VGPRS" in rest:
            row = row._replace(reads=())
        perhaps: tuple[int, ...] = ()
        if self.generation < 10 and opcode.startswith("image_") and len(operands) > 2:
            operands[1], perhaps = _whole_address(operands[1], *amd_table.image_address(opcode, options))
        decoded = self._assemble(text, row, operands, written, options)
        on, unordered = amd_counters.counters(opcode, kind, bool(written) or to_lds, self.generation)
        offset = parse(options.get("offset") or options.get("offset0") or "none")
        if kind == "constant_load" and not (offset and offset.constant) and operands:
            offset = operands[-1]
        width = row.width
        if operation.startswith("image_") and operands:
            width = 32 * len(operands[0].registers)
        return decoded._replace(
            accesses=access(perhaps, 0, i.PERHAPS, WHOLE) + decoded.accesses,
            raises=0 if unordered else on,
            counted_on=on if kind != "control" or written else 0,
            traits=decoded.traits | i.OUT_OF_ORDER * unordered,
            constants=None,
            width=width,
            offset=int(offset.constant) & 0xFFFFFFFF if offset and offset.constant else None,
        )

    def _branch(self, text: str, rest: str, row: Form, operands: list[Operand]) -> Instruction:
        if row.op.control in (i.BRANCH, i.JUMP):
            return Instruction(text, row.op, access(row.reads, 0, 0, WHOLE), target=rest)
        if row.form != "d":
            return self._assemble(text, row, operands, 0, {})
        arguments = [Operand(_ARGUMENTS)]
        called = self._assemble(text, row._replace(writes=_ARGUMENTS), operands + arguments, 1, {})
        # A callee starts by waiting for everything in flight.
        return called._replace(traits=i.VARYING, wait_limits=i.pack_limits(dict.fromkeys(range(7), 0)))

    def _compare(self, text: str, row: Form, operands: list[Operand], options: dict[str, str]) -> Instruction:
        written = int(len(operands) > 2)
        narrows = "cmpx" in row.op.name.opcode
        writes = self._exec if narrows else ()
        if not written and not (narrows and self.generation >= 10):
            writes += self._vcc
        decoded = self._assemble(text, row._replace(writes=writes), operands, written, options)
        masks = [r for r in writes if r in (EXEC, VCC)] + [r for r in operands[0].registers[:written] if r >= SCALAR]
        return decoded._replace(mask_steps=amd_masks.compare_steps(masks)) if masks else decoded

    def _scalar(self, text: str, row: Form, operands: list[Operand], options: dict[str, str]) -> Instruction:
        operation = row.op.name.operation
        steps = amd_masks.scalar_steps(operation, operands, self.wave_size)
        decoded = self._assemble(text, row, operands, _WRITTEN[row.form], options, LANEWISE if steps else 0)
        # A saved exec mask differs between lanes once more of them are active.
        saves_exec = ("exec" in text.partition(",")[2] and not operation.startswith("s_and_b")) or "exec" in operation
        return decoded._replace(mask_steps=steps, traits=i.VARYING * saves_exec)

    def _vector(self, text: str, row: Form, operands: list[Operand], options: dict[str, str]) -> Instruction:
        opcode, operation, _, _ = row.op.name
        written = _WRITTEN.get(row.form, 1)
        if row.form == "carry" and len(operands) > 3:
            written = 2
            if operation in ("v_add_u32", "v_sub_u32"):
                name = row.op.name._replace(operation=operation.replace("_u32", "_co_u32"))
                row = row._replace(op=row.op._replace(name=name))
        if opcode.startswith("v_pk_") and opcode.endswith("32"):
            operands = operands[:1] + [
                amd_lanes.selected(opcode, options, slot, o) for slot, o in enumerate(operands[1:])
            ]
        shuffled = any(DPP.match(name) for name in options)
        decoded = self._assemble(text, row, operands, written, options)
        if shuffled:
            decoded = amd_lanes.shuffled(decoded, operands[0], options)
        if "movreld" in opcode or "movrelsd" in opcode:
            reads = decoded.accesses[: -4 * len(operands[0].registers)]
            decoded = decoded._replace(accesses=reads + access(operands[0].registers, WRITE | i.INDEXED, 0, WHOLE))
        if "wait_exp" in options and options["wait_exp"].isdigit() and options["wait_exp"] != "7":
            decoded = decoded._replace(wait_limits=i.pack_limits({amd_counters.EXP: int(options["wait_exp"])}))
        elif row.op.name.kind == "interpolate" and self.generation >= 11 and "wait_exp" not in options:
            decoded = decoded._replace(wait_limits=i.pack_limits({amd_counters.EXP: 0}))
        if operation in ("v_lshl_b64", "v_lshr_b64") and operands[1].constant == 0:
            decoded = decoded._replace(copy=True)
        if opcode in ("v_readlane_b32", "v_writelane_b32") and len(operands) == 3:
            return amd_lanes.one_lane(decoded, *operands)
        return decoded


def _whole_address(printed: Operand, fewest: int, most: int) -> tuple[Operand, tuple[int, ...]]:
    """A disassembler prints too few registers. The address, and the registers that may also belong to it."""
    if not printed.registers or printed.registers[0] >= SCALAR or len(printed.registers) >= most:
        return printed, ()
    fewest = max(fewest, len(printed.registers))
    registers = tuple(range(printed.registers[0], min(printed.registers[0] + most, 256)))
    return printed._replace(registers=registers[:fewest]), registers[fewest:]
