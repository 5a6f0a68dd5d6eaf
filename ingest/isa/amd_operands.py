"""AMD operand syntax: registers, constants and modifiers."""

import re
import struct
from functools import lru_cache
from typing import NamedTuple

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.isa import instruction as i
from shadermotif.ingest.isa.instruction import EXEC, HIGH, LANEWISE, LOW, M0, MASKED, SCALAR, SCC, VCC, WHOLE

# Commas and blanks separate tokens only outside brackets.
_TOKEN = re.compile(r"(?:[^\s,\[({]+|\[(?:[^\[\]]|\[[^\]]*\])*\]|\((?:[^()]|\([^()]*\))*\)|\{[^}]*\})+")

DPP = re.compile(r"quad_perm|row_(?!mask|en)|wave_|dpp8")

_REGISTER = re.compile(r"\b(v|s|a|acc|ttmp)(?:(\d+)|\[(\d+)(?::(\d+))?\])(\.[lh])?(?![\w@])")
_FILES = {"v": (0, 512), "a": (512, 256), "acc": (512, 256), "s": (SCALAR, 106), "ttmp": (SCALAR + 108, 16)}
_NAMED = {
    "vcc": (VCC, VCC + 1), "vcc_lo": (VCC,), "vcc_hi": (VCC + 1,), "m0": (M0,), "scc": (SCC,), "src_scc": (SCC,),
    "exec": (EXEC, EXEC + 1), "exec_lo": (EXEC,), "exec_hi": (EXEC + 1,),
}  # fmt: skip
_WRAPPER = re.compile(r"(neg|abs|sext|lit)\((.*)\)$")
_NUMBER = re.compile(r"-?(0x[0-9a-f]+|\d+(\.\d*)?(e[+-]?\d+)?)$", re.IGNORECASE)
_FLAGS = re.compile(
    r"[a-z_0-9]+:|(glc|slc|dlc|sc[01]|nt|nv|lds|gds|idxen|offen|addr64|unorm|tfe|lwe|da|r128|d16|clamp|high|done"
    r"|compr|vm|row_en|row_(half_)?mirror|mrt\w|pos\d|param\d+|prim|dual_src_blend\d)$"
)


class Operand(NamedTuple):
    registers: tuple[int, ...] = ()
    parts: int = WHOLE
    constant: int | float | None = None
    modifiers: tuple[str, ...] = ()


@lru_cache(maxsize=1 << 16)
def parse(token: str) -> Operand | None:
    """None if the token is an instruction modifier and no operand."""
    if _FLAGS.match(token):
        return None
    if _NUMBER.match(token):
        hexadecimal = "x" in token.lower()
        return Operand(
            constant=int(token, 16) if hexadecimal else int(token) if token.lstrip("-").isdigit() else float(token)
        )
    if token[0] == "-":
        return _wrapped(token[1:], "neg")
    if token[0] == "|":
        return _wrapped(token.strip("|"), "abs")
    if wrapper := _WRAPPER.match(token):
        return _wrapped(wrapper[2], wrapper[1])
    if token in _NAMED:
        return Operand(_NAMED[token])
    registers: list[int] = []
    parts = WHOLE
    for file, single, first, last, half in _REGISTER.findall(token):
        base, size = _FILES[file]
        low, high = int(single or first), int(single or last or first)
        if not low <= high < size or high - low > 63:
            raise InputError(f"there is no register {token}; the listing is damaged, so dump it again")
        registers += range(base + low, base + high + 1)
        parts = {".l": LOW, ".h": HIGH}.get(half, WHOLE)
    return Operand(tuple(registers), parts)


def _wrapped(inner: str, modifier: str) -> Operand:
    operand = (parse(inner) if inner else None) or Operand()
    return operand if modifier == "lit" else operand._replace(modifiers=(modifier, *operand.modifiers))


@lru_cache(maxsize=1 << 17)
def access(registers: tuple[int, ...], flags: int, slot: int, parts: int) -> bytes:
    if registers and registers[0] < SCALAR:
        return i.access(registers, flags | MASKED | LANEWISE, slot, parts)
    return i.access(registers, flags, slot)


def split(text: str) -> tuple[list[Operand], dict[str, str]]:
    """The operands, and the instruction's modifiers with their settings."""
    operands, options = [], {}
    if " a16" in text:
        # After a comma this is an accumulator register; after a blank, a modifier.
        text = re.sub(r"(?<=[^, ]) a16\b", " a16:", text)
    for token in _TOKEN.findall(text):
        if (operand := parse(token)) is None:
            name, _, setting = token.partition(":")
            options[name] = setting
        else:
            operands.append(operand)
    return operands, options


def modifier_names(options: dict[str, str]) -> list[str]:
    names = []
    for name in options:
        if DPP.match(name):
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


@lru_cache(maxsize=1 << 14)
def bare_number(token: str, source_type: str) -> float | None:
    operand = parse(token) if _NUMBER.match(token) else None
    return value(operand.constant, source_type) if operand and operand.constant is not None else None


@lru_cache(maxsize=1 << 14, typed=True)
def value(constant: int | float, source_type: str) -> float:
    """A literal as the instruction understands it: the bits of a float, or a signed integer."""
    if isinstance(constant, float) or -16 <= constant <= 64:
        return constant * 1.0
    bits = constant & 0xFFFFFFFF
    if source_type == "f32":
        return float(f"{struct.unpack('<f', struct.pack('<I', bits))[0]:.8g}")
    if source_type == "f16":
        return float(struct.unpack("<e", struct.pack("<H", bits & 0xFFFF))[0])
    if source_type == "f64":
        return float(struct.unpack("<d", struct.pack("<Q", bits << 32))[0])
    if source_type == "i16":
        return float((bits & 0xFFFF ^ 0x8000) - 0x8000)
    return float((bits ^ 1 << 31) - (1 << 31) if source_type[:1] == "i" else bits)
