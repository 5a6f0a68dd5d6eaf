"""Decode AMD instructions by the rows of amd.table."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from shadermotif.cypher.errors import InputError
from shadermotif.cypher.kinds import KINDS
from shadermotif.cypher.program import Opcode
from shadermotif.ingest.isa import amd_counters, amd_halves, amd_masks
from shadermotif.ingest.isa import instruction as i
from shadermotif.ingest.isa.amd_operands import TOKEN, Operand, parse, value
from shadermotif.ingest.isa.instruction import EXEC, LANEWISE, MASKED, SCALAR, VCC, WHOLE, WRITE, Instruction, Op

_TYPES = r"(?:_(?:[biuf]|bf|iu|fp)\d+)*"
_ROWS = [(re.compile(row[4].replace("@", _TYPES)), row[:4]) for row in i.read_table("amd.table")]
_SPELLINGS = [(re.compile(pattern), name) for name, pattern in i.read_table("amd_spellings.table")]
_ENCODING = re.compile(r"(_e32|_e64|_sdwa|_dpp|_dpp8)+$")
_DPP = re.compile(r"quad_perm|row_(?!mask|en)|wave_|dpp8")
_RETURNS = re.compile(r"\b(glc|sc0|th:\w*(RETURN|_RT_))")
_VARYING = re.compile(
    r"v_(mbcnt|interp|writelane|permlane|movrel|mfma|wmma|s[mw]|prng)|scratch_|.*(param_load|addtid|atomic|_rtn)"
)
_CONTROL = {
    "s_branch": i.JUMP, "s_endpgm": i.END, "s_endpgm_saved": i.END, "s_endpgm_ordered_ps_done": i.END,
    "s_setpc_b64": i.END, "s_rfe_b64": i.END,
}  # fmt: skip
_TESTS = {
    "scc0": 2 * i.SCC, "scc1": 2 * i.SCC + 1, "vccz": 2 * VCC, "vccnz": 2 * VCC + 1, "execz": 2 * EXEC,
    "execnz": 2 * EXEC + 1,
}  # fmt: skip
_WRITTEN = {"d": 1, "acc": 1, "dd": 2, "swap": 2, "-": 0}
_NAMED_WIDTHS = {"byte": 8, "short": 16, "dword": 32}
# The calling convention passes arguments and results in v0 to v31.
_ARGUMENTS = tuple(range(32))


class _Form(NamedTuple):
    op: Op
    form: str
    reads: tuple[int, ...]
    writes: tuple[int, ...]
    source_type: str
    width: int | None
    #: Whether it needs more than its operands and its row: see Amd._special.
    special: bool
    #: The source that is a lane mask, if any.
    mask_slot: int


@lru_cache(maxsize=1 << 17)
def _access(registers: tuple[int, ...], flags: int, slot: int, parts: int) -> bytes:
    if registers and registers[0] < SCALAR:
        return i.access(registers, flags | MASKED | LANEWISE, slot, parts)
    return i.access(registers, flags, slot)


def _source_type(opcode: str) -> str:
    types = re.findall(r"_([biuf]\d+)(?=_|$)", opcode)
    if re.match(r"s_(c?mov|add|mul|cmp)k_.*i32", opcode):
        return "i16"
    return "i32" if "ldexp" in opcode or not types else "f32" if "_mix" in opcode else types[-1]


def _width(opcode: str) -> int | None:
    if match := re.search(r"_[us]?(byte|short|dword)(?:x(\d+))?", opcode):
        return _NAMED_WIDTHS[match[1]] * int(match[2] or 1)
    if match := re.search(r"format_(?:d16_)?(?:hi_)?([xyzw]+)", opcode):
        return len(match[1]) * (16 if "d16" in opcode else 32)
    match = re.search(r"_[biuf](\d+)", opcode)
    return int(match[1]) * (2 if re.search(r"(read|write)2|2addr", opcode) else 1) if match else None


class Amd:
    name = "amd"

    def __init__(self, generation: int, cdna: bool, wave_size: int) -> None:
        self.generation, self.wave_size = generation, wave_size
        self.family = "cdna" if cdna else "rdna" if generation >= 10 else "gcn"
        self.passes = 2 if generation >= 10 and wave_size == 64 else 1
        self._vcc = (VCC, VCC + 1)[: wave_size // 32]
        self._exec = (EXEC, EXEC + 1)[: wave_size // 32]
        self._form = cache(self._classify)

    def branch_address(self, operand: str, own_address: int) -> int:
        words = int(operand, 0) & 0xFFFF
        return own_address + 4 + 4 * (words - 0x10000 if words >> 15 else words)

    def is_input(self, register: int) -> bool:
        # Hardware and driver fill these before a shader starts; a function's arguments arrive in them too.
        return register < 32 or SCALAR <= register < SCALAR + 40 or SCALAR + 108 <= register < i.M0

    def _classify(self, mnemonic: str) -> _Form:
        opcode = operation = _ENCODING.sub("", mnemonic.replace("v_dual_", "v_"))
        unknown = ["unknown", "simple", "d" if opcode[:2] in ("v_", "s_") else "-", "-"]
        kind, cost, form, implicit = next((row for pattern, row in _ROWS if pattern.fullmatch(opcode)), unknown)
        for pattern, spelling in _SPELLINGS:
            operation = pattern.sub(spelling, operation)
        if opcode == "v_interp_p2_f32" and self.generation >= 11:
            form, implicit = "d", "-"
        if opcode.startswith("ds_") and self.generation < 9 and kind != "shuffle":
            implicit = "?m0"
        named = {"scc": (i.SCC,), "m0": (i.M0,), "vcc": self._vcc, "exec": self._exec}
        reads, writes = (
            tuple(register for word in implicit.split(",") if word[0] == sign for register in named[word[1:]])
            for sign in "?+"
        )
        traits = i.VARYING * bool(_VARYING.match(opcode) or kind in ("shuffle", "unknown"))
        traits |= i.BROADCAST * (opcode in ("v_readlane_b32", "v_readfirstlane_b32"))
        traits |= i.ARITHMETIC * (kind in ("valu", "transcendental", "double", "matrix"))
        conditional = opcode.startswith("s_cbranch")
        op = Op(
            Opcode(opcode, operation, kind, KINDS[kind].flow_class),
            cost,
            i.BRANCH if conditional else _CONTROL.get(opcode, i.NEXT),
            traits,
            _TESTS.get(opcode.removeprefix("s_cbranch_"), 0),
        )
        memory = KINDS[kind].unit in ("memory", "shared") or kind == "constant_load"
        plain = kind in ("valu", "transcendental", "double", "salu") and form in ("d", "acc", "dd")
        return _Form(
            op,
            form,
            reads,
            writes,
            _source_type(opcode),
            _width(opcode) if memory else None,
            not plain
            or bool(amd_masks.logic(operation) or re.search("movrel|cndmask|sh[lr]_b64|v_pk_.*32", operation)),
            2 if re.match("v_(cndmask|addc|subb)", operation) else -1,
        )

    def decode(self, text: str) -> Instruction:
        mnemonic, _, rest = text.partition(" ")
        row = self._form(mnemonic)
        op = row.op
        if op.name.kind == "wait":
            return Instruction(text, op, wait_limits=amd_counters.wait_limits(op.name.opcode, rest, self.generation))
        operands: list[Operand] = []
        options: dict[str, str] = {}
        for token in TOKEN.findall(rest):
            if (operand := parse(token)) is None:
                name, _, setting = token.partition(":")
                options[name] = setting
            else:
                operands.append(operand)
        if row.special or options:
            return self._special(text, rest, row, operands, options)
        return self._assemble(text, row, operands, _WRITTEN[row.form], options)

    def _assemble(
        self, text: str, row: _Form, operands: list[Operand], written: int, options: dict[str, str], lanewise: int = 0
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
        if options or amd_halves.may_be_partial(opcode):
            result, parts = amd_halves.touched(opcode, self.generation, options, len(sources))
        accesses, constants, modifiers = [], [], []
        for slot, (registers, own, constant, marks) in enumerate(sources):
            if registers:
                part = parts[slot] if parts and own == WHOLE else own
                accesses.append(_access(registers, LANEWISE if slot == row.mask_slot else lanewise, slot, part))
            elif constant is not None:
                constants.append(value(constant, row.source_type))
            if marks:
                modifiers += marks
        if row.reads:
            accesses.append(_access(row.reads, LANEWISE if row.reads[0] == VCC else 0, len(sources), WHOLE))
        for registers, own, _, _ in operands[:written]:
            accesses.append(_access(registers, WRITE, 0, result if own == WHOLE else own))
        if row.writes:
            accesses.append(_access(row.writes, WRITE, 0, WHOLE))
        if options:
            modifiers += _modifier_names(options)
        return Instruction(
            text,
            row.op,
            b"".join(accesses),
            row.op.traits,
            constants=tuple(constants) or None,
            modifiers=tuple(sorted(set(modifiers))) if modifiers else None,
            copy="_mov_" in row.op.name.operation and row.op.name.kind != "interpolate" and not modifiers,
        )

    def _special(
        self, text: str, rest: str, row: _Form, operands: list[Operand], options: dict[str, str]
    ) -> Instruction:
        opcode, operation, kind, _ = row.op.name
        if kind == "branch":
            return self._branch(text, rest, row, operands)
        if row.form == "cmp":
            return self._compare(text, row, operands, options)
        if kind == "salu":
            return self._scalar(text, row, operands, options)
        if opcode.startswith("v_"):
            return self._vector(text, row, operands, options)
        written = _WRITTEN.get(row.form, bool(_RETURNS.search(rest)))
        to_lds = "lds" in options or "_lds_" in opcode
        if to_lds:
            written, row = 0, row._replace(reads=(i.M0,))
        decoded = self._assemble(text, row, operands, written, options)
        on, unordered = amd_counters.counters(opcode, kind, bool(written) or to_lds, self.generation)
        offset = parse(options.get("offset") or options.get("offset0") or "none")
        if kind == "constant_load" and not (offset and offset.constant) and operands:
            offset = operands[-1]
        width = row.width
        if operation.startswith("image_") and operands:
            width = 32 * len(operands[0].registers)
        return decoded._replace(
            raises=0 if unordered else on,
            counted_on=on if kind != "control" or written else 0,
            traits=decoded.traits | i.OUT_OF_ORDER * unordered,
            constants=None,
            width=width,
            offset=int(offset.constant) & 0xFFFFFFFF if offset and offset.constant else None,
        )

    def _branch(self, text: str, rest: str, row: _Form, operands: list[Operand]) -> Instruction:
        if row.op.control in (i.BRANCH, i.JUMP):
            return Instruction(text, row.op, _access(row.reads, 0, 0, WHOLE), target=rest)
        if row.form != "d":
            return self._assemble(text, row, operands, 0, {})
        arguments = [Operand(_ARGUMENTS)]
        called = self._assemble(text, row._replace(writes=_ARGUMENTS), operands + arguments, 1, {})
        # A callee starts by waiting for everything in flight.
        return called._replace(traits=i.VARYING, wait_limits=i.pack_limits(dict.fromkeys(range(7), 0)))

    def _compare(self, text: str, row: _Form, operands: list[Operand], options: dict[str, str]) -> Instruction:
        written = int(len(operands) > 2)
        narrows = "cmpx" in row.op.name.opcode
        writes = self._exec if narrows else ()
        if not written and not (narrows and self.generation >= 10):
            writes += self._vcc
        decoded = self._assemble(text, row._replace(writes=writes), operands, written, options)
        masks = [r for r in writes if r in (EXEC, VCC)] + [r for r in operands[0].registers[:written] if r >= SCALAR]
        return decoded._replace(mask_steps=amd_masks.compare_steps(masks)) if masks else decoded

    def _scalar(self, text: str, row: _Form, operands: list[Operand], options: dict[str, str]) -> Instruction:
        operation = row.op.name.operation
        steps = amd_masks.scalar_steps(operation, operands, self.wave_size)
        decoded = self._assemble(text, row, operands, _WRITTEN[row.form], options, LANEWISE if steps else 0)
        # A saved exec mask differs between lanes once more of them are active.
        saves_exec = ("exec" in text.partition(",")[2] and not operation.startswith("s_and_b")) or "exec" in operation
        return decoded._replace(mask_steps=steps, traits=i.VARYING * saves_exec)

    def _vector(self, text: str, row: _Form, operands: list[Operand], options: dict[str, str]) -> Instruction:
        opcode, operation, _, _ = row.op.name
        written = _WRITTEN.get(row.form, 1)
        if row.form == "carry" and len(operands) > 3:
            written = 2
            if operation in ("v_add_u32", "v_sub_u32"):
                name = row.op.name._replace(operation=operation.replace("_u32", "_co_u32"))
                row = row._replace(op=row.op._replace(name=name))
        if operation.startswith("v_cndmask") and len(operands) == 3:
            row = row._replace(reads=self._vcc)
        if opcode.startswith("v_pk_") and opcode.endswith("32"):
            operands = operands[:1] + [_selected(opcode, options, slot, o) for slot, o in enumerate(operands[1:])]
        shuffled = any(_DPP.match(name) for name in options)
        decoded = self._assemble(text, row, operands, written, options)
        if shuffled:
            decoded = _shuffled(decoded, operands[0], options)
        if "movreld" in opcode or "movrelsd" in opcode:
            reads = decoded.accesses[: -4 * len(operands[0].registers)]
            decoded = decoded._replace(accesses=reads + _access(operands[0].registers, WRITE | i.INDEXED, 0, WHOLE))
        if "wait_exp" in options and options["wait_exp"].isdigit() and options["wait_exp"] != "7":
            decoded = decoded._replace(wait_limits=i.pack_limits({amd_counters.EXP: int(options["wait_exp"])}))
        elif row.op.name.kind == "interpolate" and self.generation >= 11 and "wait_exp" not in options:
            decoded = decoded._replace(wait_limits=i.pack_limits({amd_counters.EXP: 0}))
        if operation in ("v_lshl_b64", "v_lshr_b64") and operands[1].constant == 0:
            decoded = decoded._replace(copy=True)
        if opcode in ("v_readlane_b32", "v_writelane_b32") and len(operands) == 3:
            return _one_lane(decoded, *operands)
        return decoded


def _selected(opcode: str, options: dict[str, str], slot: int, operand: Operand) -> Operand:
    if len(operand.registers) != 2:
        return operand
    halves = amd_halves.packed_pair(options, slot)
    if "mov" in opcode:
        # v_pk_mov_b32 takes one register from each source, and op_sel names it.
        halves = amd_halves.packed_pair({**options, "op_sel_hi": options.get("op_sel", "[0,0]")}, slot)
    return operand._replace(registers=tuple(operand.registers[half] for half in sorted(halves)))


def _shuffled(decoded: Instruction, destination: Operand, options: dict[str, str]) -> Instruction:
    """DPP leaves a lane unwritten if its row or bank is masked, or if it has no source lane and no bound_ctrl."""
    masked = options.get("row_mask", "0xf") != "0xf" or options.get("bank_mask", "0xf") != "0xf"
    shifted = any("_sh" in name or "bcast" in name for name in options) and "bound_ctrl" not in options
    accesses = decoded.accesses
    if (masked or shifted) and destination.registers and destination.registers[0] < SCALAR:
        accesses = _access(destination.registers, 0, 3, WHOLE) + accesses
    return decoded._replace(accesses=accesses, traits=decoded.traits | i.VARYING)


def _one_lane(decoded: Instruction, destination: Operand, source: Operand, lane: Operand) -> Instruction:
    """These ignore exec. With a constant lane they spill scalars, so each such lane is a register of its own."""
    writes = decoded.op.name.opcode == "v_writelane_b32"
    vector, scalar = (destination, source) if writes else (source, destination)
    if len(vector.registers) != 1 or vector.registers[0] >= 256:
        return decoded
    constant = isinstance(lane.constant, int) and 0 <= lane.constant < 64
    register = i.LANE + 64 * vector.registers[0] + int(lane.constant or 0) if constant else vector.registers[0]
    accesses = i.access(lane.registers, 0, 1)
    if writes:
        accesses += i.access(source.registers, LANEWISE) + i.access((register,), WRITE | (0 if constant else i.INDEXED))
    else:
        accesses += i.access((register,), LANEWISE if constant else 0) + i.access(destination.registers, WRITE)
    steps: tuple[i.MaskStep, ...] = ()
    if constant and scalar.registers:
        ends = (register, scalar.registers[0]) if writes else (scalar.registers[0], register)
        steps = ((ends[0], amd_masks.COPY, ends[1], i.ZERO, i.ZERO),)
    return decoded._replace(accesses=accesses, mask_steps=steps)


def _modifier_names(options: dict[str, str]) -> list[str]:
    names = []
    for name in options:
        if _DPP.match(name):
            names.append("dpp")
        elif name.endswith("_sel") and name != "op_sel":
            names.append("sdwa")
        elif name in ("mul", "div"):
            names.append("omod")
        elif name.startswith("neg"):
            names.append("neg")
        elif not options[name] or name.startswith("op_sel"):
            names.append(name.removesuffix("_hi"))
    return names
