"""What an AMD mnemonic means, by the rows of amd.table and amd_spellings.table."""

import re
from typing import NamedTuple

from shadermotif.cypher.kinds import KINDS, Opcode
from shadermotif.ingest.isa import amd_halves, amd_masks
from shadermotif.ingest.isa import instruction as i
from shadermotif.ingest.isa.instruction import EXEC, VCC, Op

_TYPES = r"(?:_(?:[biuf]|bf|iu|fp)\d+)*"
_ROWS = [(re.compile(row[4].replace("@", _TYPES)), row[:4]) for row in i.read_table("amd.table")]
_SPELLINGS = [(re.compile(pattern), name) for name, pattern in i.read_table("amd_spellings.table")]
_ENCODING = re.compile(r"(_e32|_e64|_sdwa|_dpp|_dpp8)+$")
_VARYING = re.compile(
    r"v_(mbcnt|interp|writelane|permlane|movrel|mfma|wmma|s[mw]|prng)|scratch_|.*(param_load|addtid|atomic|_rtn)"
)
# From gfx11 on, these use both halves of the SIMD, so a wave of 64 takes one pass.
_ONE_PASS = re.compile(
    r"v_((fma|add|sub|mul|min|max)(_legacy)?_f(16|32)|(mov|cndmask|and)_b32|(add|sub)_u32|lshl_b32|dot2_f32_f16"
    r"|fma_mix\w+)$"
)
_CONTROL = {
    "s_branch": i.JUMP, "s_endpgm": i.END, "s_endpgm_saved": i.END, "s_endpgm_ordered_ps_done": i.END,
    "s_setpc_b64": i.END, "s_rfe_b64": i.END,
}  # fmt: skip
_TESTS = {
    "scc0": 2 * i.SCC, "scc1": 2 * i.SCC + 1, "vccz": 2 * VCC, "vccnz": 2 * VCC + 1, "execz": 2 * EXEC,
    "execnz": 2 * EXEC + 1,
}  # fmt: skip
_NAMED_WIDTHS = {"byte": 8, "short": 16, "dword": 32}


class Form(NamedTuple):
    op: Op
    form: str
    #: Registers that it reads and writes without naming them.
    reads: tuple[int, ...]
    writes: tuple[int, ...]
    source_type: str
    width: int | None
    #: Whether it needs more than its operands and its row.
    special: bool
    #: The source that is a lane mask, or -1.
    mask_slot: int
    #: Whether it can touch part of a register.
    partial: bool
    moves: bool


def mask(register: int, wave_size: int) -> tuple[int, ...]:
    return (register, register + 1)[: wave_size // 32]


def classify(mnemonic: str, generation: int, wave_size: int) -> Form:
    opcode = operation = _ENCODING.sub("", mnemonic.replace("v_dual_", "v_"))
    unknown = ["unknown", "simple", "d" if opcode[:2] in ("v_", "s_") else "-", "-"]
    kind, cost, form, implicit = next((row for pattern, row in _ROWS if pattern.fullmatch(opcode)), unknown)
    for pattern, spelling in _SPELLINGS:
        operation = pattern.sub(spelling, operation)
    if opcode == "v_interp_p2_f32" and generation >= 11:
        form, implicit = "d", "-"
    if opcode.startswith("ds_") and generation < 9 and kind != "shuffle":
        implicit = "?m0"
    if generation >= 11 and _ONE_PASS.match(operation):
        cost = "one_pass"
    named = {"scc": (i.SCC,), "m0": (i.M0,), "vcc": mask(VCC, wave_size), "exec": mask(EXEC, wave_size)}
    reads, writes = (
        tuple(register for word in implicit.split(",") if word[0] == sign for register in named[word[1:]])
        for sign in "?+"
    )
    traits = i.VARYING * bool(_VARYING.match(opcode) or kind in ("shuffle", "unknown"))
    traits |= i.BROADCAST * (opcode in ("v_readlane_b32", "v_readfirstlane_b32"))
    traits |= i.ARITHMETIC * (kind in ("valu", "transcendental", "double", "matrix"))
    op = Op(
        Opcode(opcode, operation, kind, KINDS[kind].flow_class),
        cost,
        i.BRANCH if opcode.startswith("s_cbranch") else _CONTROL.get(opcode, i.NEXT),
        traits,
        _TESTS.get(opcode.removeprefix("s_cbranch_"), 0),
    )
    memory = KINDS[kind].unit in ("memory", "shared") or kind == "constant_load"
    plain = kind in ("valu", "transcendental", "double", "salu") and form in ("d", "acc", "dd")
    return Form(
        op,
        form,
        reads,
        writes,
        _source_type(opcode),
        _width(opcode) if memory else None,
        special=not plain or bool(amd_masks.logic(operation) or re.search("movrel|sh[lr]_b64|v_pk_.*32", operation)),
        mask_slot=2 if re.match("v_(cndmask|addc|subb)", operation) else -1,
        partial=amd_halves.may_be_partial(opcode),
        moves="_mov_" in operation and kind != "interpolate",
    )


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


def image_address(opcode: str, options: dict[str, str]) -> tuple[int, int]:
    """The fewest and the most address registers of an image instruction, which gfx8 and gfx9 do not encode."""
    suffixes = opcode.split("_")[2:]
    if "resinfo" in suffixes:
        return 1, 1
    extra = sum(suffix in ("o", "b", "c", "l", "cl", "mip") for suffix in suffixes)
    slopes = "d" in suffixes or "cd" in suffixes
    fewest = 1 if "a16" in options else extra + 2 + ("da" in options) + 4 * slopes
    return fewest, extra + 3 + ("da" in options and "load" in opcode) + 6 * slopes
