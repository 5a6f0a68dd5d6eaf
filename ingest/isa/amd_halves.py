"""Which bytes of its vector registers an AMD instruction touches."""

import re
from functools import cache, lru_cache

from shadermotif.ingest.isa.instruction import HIGH, LOW, WHOLE

_SELECT = {"BYTE_0": 1, "BYTE_1": 2, "BYTE_2": 4, "BYTE_3": 8, "WORD_0": LOW, "WORD_1": HIGH, "DWORD": WHOLE}
_SIXTEEN = re.compile(r"[biuf]16$")
_TWO_HALVES = re.compile(r"v_(dot|mfma|wmma|smfmac|swmmac|interp|sad|m?qsad|sat_pk|cvt_(scalef32|pk_[iu]16_[iu]32))")
# On gfx9 only these keep the other half of their destination; the rest zero it, as all do on gfx8.
_KEEP_ON_GFX9 = re.compile(r"v_(fma_mix|mad_mix|fma_f16|mad_[fiu]16|div_fixup|(min3|max3|med3)_|(add|sub)_i16)")


@cache
def may_be_partial(opcode: str) -> bool:
    return any(mark in opcode for mark in ("16", "mix", "byte", "short", "b8", "v_pk_", "_pk_fp8", "_pk_bf8"))


@lru_cache(maxsize=1 << 14)
def touched(opcode: str, generation: int, options: tuple[tuple[str, str], ...], sources: int) -> tuple[int, list[int]]:
    """The bytes of the destination, and of each source."""
    modifiers = dict(options)
    if not opcode.startswith("v_"):
        return _memory(opcode, sources)
    destination, reads = _by_type(opcode, generation, modifiers, sources)
    if "dst_sel" in modifiers:
        preserved = modifiers.get("dst_unused", "UNUSED_PRESERVE") == "UNUSED_PRESERVE"
        destination = _SELECT.get(modifiers["dst_sel"], WHOLE) if preserved else WHOLE
    for slot in range(min(sources, 2)):
        if (selected := _SELECT.get(modifiers.get(f"src{slot}_sel", ""), WHOLE)) != WHOLE:
            reads[slot] = selected
    return destination, reads


def _by_type(opcode: str, generation: int, modifiers: dict[str, str], sources: int) -> tuple[int, list[int]]:
    def bits(name: str, default: bool) -> list[bool]:
        given = [bit == "1" for bit in modifiers.get(name, "").strip("[]").split(",") if bit]
        return given + [default] * (sources + 1)

    high = bits("op_sel", False)
    half = [HIGH if bit else LOW for bit in high]
    if "_mix" in opcode:
        sixteen = bits("op_sel_hi", False)
        destination = LOW if "mixlo" in opcode else HIGH if "mixhi" in opcode else WHOLE
        return destination, [half[slot] if sixteen[slot] else WHOLE for slot in range(sources)]
    if opcode.startswith("v_pk_") and opcode.endswith("16"):
        second = bits("op_sel_hi", True)
        return WHOLE, [half[slot] | (HIGH if second[slot] else LOW) for slot in range(sources)]
    if opcode in ("v_cvt_pk_fp8_f32", "v_cvt_pk_bf8_f32"):
        return half[sources], [WHOLE] * sources
    if ubyte := re.search(r"ubyte(\d)", opcode):
        return WHOLE, [1 << int(ubyte[1])] * sources
    types = re.findall(r"_([biuf]\d+)(?=_|$)", opcode)
    if not types or _TWO_HALVES.match(opcode):
        return WHOLE, [WHOLE] * sources
    reads = [half[slot] if _SIXTEEN.match(types[-1]) else WHOLE for slot in range(sources)]
    if opcode.startswith("v_mad_") and types[0].endswith("32") and sources > 2:
        reads[2] = WHOLE
    keeps = generation >= 10 or (generation == 9 and _KEEP_ON_GFX9.match(opcode))
    return half[sources] if keeps and _SIXTEEN.match(types[0]) and "_pk" not in opcode else WHOLE, reads


def packed_pair(modifiers: dict[str, str], slot: int) -> set[int]:
    """The registers of a 64-bit source that a packed 32-bit instruction reads."""
    selected = []
    for name, default in (("op_sel", "0"), ("op_sel_hi", "1")):
        given = modifiers.get(name, "").strip("[]").split(",")
        selected.append(int((given[slot] if slot < len(given) and given[slot] else default) == "1"))
    return set(selected)


def _memory(opcode: str, sources: int) -> tuple[int, list[int]]:
    reads = [WHOLE] * sources
    upper = "_hi" in opcode
    if "store" in opcode or "write" in opcode:
        data = 0 if "buffer" in opcode else 1
        if data < sources and re.search(r"_(short|b16)", opcode):
            reads[data] = HIGH if upper else LOW
        elif data < sources and re.search(r"_(byte|b8)", opcode):
            reads[data] = 4 if upper else 1
    elif "d16" in opcode and not re.search(r"_xy", opcode):
        return HIGH if upper else LOW, reads
    return WHOLE, reads
