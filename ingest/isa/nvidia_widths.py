"""How many registers each SASS operand spans. The listing names only the first."""

import re

_MATRIX = re.compile(r"\.(16|8)(8)(\d+)\b")
_ELEMENT_BITS = {"TF32": 32, "S8": 8, "U8": 8, "S4": 4, "U4": 4, "E4M3": 8, "E5M2": 8}
_COORDINATES = {"1D": 1, "2D": 2, "3D": 3, "CUBE": 3, "ARRAY_1D": 2, "ARRAY_2D": 3, "ARRAY_CUBE": 4}


def data_width(base: str, suffixes: list[str]) -> int:
    """Bits that a memory instruction moves for each thread."""
    if base in ("LDSM", "STSM"):
        return 32 * int(suffixes[-1]) if suffixes[-1:] in (["2"], ["4"]) else 32
    for suffix in suffixes:
        if match := re.fullmatch(r"[USF]?(8|16|64|128|256)", suffix):
            return int(match[1])
    return 32


def spans(base: str, suffixes: list[str], wide: str, memory: bool, tokens: list[str]) -> list[int]:
    """A span for each operand that is not a predicate; operands past the end span one register."""
    if wide != "-":
        return [2] * (4 if wide == "*" else 1)
    if base.endswith("GMMA"):
        shape = re.search(r"\d+x(\d+)x", ".".join(suffixes))
        accumulators = int(shape[1]) // (4 if suffixes[1:2] == ["F16"] else 2) if shape else 1
        return [accumulators, *([4, 4] if tokens[1:2] and tokens[1].startswith("R") else [4]), accumulators]
    if base.endswith("MMA"):
        return _matrix(base, suffixes)
    if base[:2] in ("TE", "TL", "TX", "TM"):
        return _texture(suffixes, tokens)
    if base.startswith("SU"):
        data = max(data_width(base, suffixes) // 32, 1) if "P" not in suffixes else 4
        place = max(_COORDINATES.get(suffix, 1) for suffix in suffixes or [""])
        return [place if token.startswith("[") else data if token.startswith("R") else 1 for token in tokens]
    if memory or base == "ULDC":
        return [max(data_width(base, suffixes) // 32, 1)] * 4
    if base in ("IMAD", "UIMAD"):
        # The addend of a wide or high multiply is 64 bits.
        return [2, 1, 1, 2] if "WIDE" in suffixes else [1, 1, 1, 2] if "HI" in suffixes and "U32" in suffixes else []
    if base == "CS2R":
        return [1 if "32" in suffixes else 2]
    if base in ("RET", "BRX", "JMX"):
        return [2]
    if re.fullmatch(r"[IF]2[IF]|FRND", base):
        return _conversion(base, suffixes)
    return [2] * 4 if "64" in suffixes or base in ("FADD2", "FMUL2", "FFMA2") else []


def _conversion(base: str, suffixes: list[str]) -> list[int]:
    floats = [s for s in suffixes if re.fullmatch(r"B?F\d+", s)]
    integers = [s for s in suffixes if re.fullmatch(r"[SU]\d+", s)]
    if base == "FRND":
        types = floats[:1] * 2
    elif base[0] == base[2]:
        types = floats or integers
    else:
        types = ["".join((integers if side == "I" else floats)[:1]) for side in (base[2], base[0])]
    return [2 if name.endswith("64") else 1 for name in types]


def _matrix(base: str, suffixes: list[str]) -> list[int]:
    shape = _MATRIX.search("." + ".".join(suffixes))
    if not shape:
        return []
    m, n, k = (int(size) for size in shape.groups())
    default = {"DMMA": 64, "IMMA": 8, "QMMA": 8, "OMMA": 4, "BMMA": 1}.get(base, 16)
    bits = next((_ELEMENT_BITS[s] for s in suffixes if s in _ELEMENT_BITS), default)
    result = 64 if base == "DMMA" else 16 if suffixes[1:2] == ["F16"] else 32
    if (base, m, k) == ("HMMA", 8, 4):
        return [2, 2, 2, 2]
    # A fragment is spread over 32 threads of 32-bit registers.
    return [max(size // 1024, 1) for size in (m * n * result, m * k * bits, k * n * bits, m * n * result)]


def _texture(suffixes: list[str], tokens: list[str]) -> list[int]:
    """The second destination takes the first two channels, and the first takes the rest."""
    shape = next((index for index, token in enumerate(tokens) if token in _COORDINATES), None)
    if shape is None:
        return []
    mask = tokens[shape + 1] if shape + 1 < len(tokens) else "0xf"
    channels = int(mask, 16).bit_count() if re.fullmatch("0x[0-9a-f]", mask) else 4
    coordinates = _COORDINATES[tokens[shape]]
    return [max(channels - 2, 1), min(channels, 2), min(coordinates, 2) if "SCR" in suffixes else coordinates]
