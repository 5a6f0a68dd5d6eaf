"""GPU names, and the instruction set that each one runs."""

import re
from functools import cache

from shadermotif.cypher.errors import InputError
from shadermotif.cypher.hardware import family_of
from shadermotif.ingest.isa.amd import Amd
from shadermotif.ingest.isa.instruction import InstructionSet
from shadermotif.ingest.isa.nvidia import Nvidia

_CHIPS = {
    "tonga": "gfx802", "fiji": "gfx803", "polaris10": "gfx803", "polaris11": "gfx803", "polaris12": "gfx803",
    "vega10": "gfx900", "raven": "gfx902", "vega12": "gfx904", "vega20": "gfx906", "renoir": "gfx90c",
    "navi10": "gfx1010", "navi12": "gfx1011", "navi14": "gfx1012", "navi21": "gfx1030", "navi22": "gfx1031",
    "navi23": "gfx1032", "vangogh": "gfx1033", "navi24": "gfx1034", "rembrandt": "gfx1035", "navi31": "gfx1100",
    "navi32": "gfx1101", "navi33": "gfx1102", "navi44": "gfx1200", "navi48": "gfx1201",
}  # fmt: skip
_NAME = re.compile(
    rf"(?<![a-z0-9])(gfx(?:[89]|1[0-2])[0-9][0-9a-f]|sm_?\d{{2,3}}[af]?|{'|'.join(_CHIPS)})(?![a-z0-9])", re.IGNORECASE
)
#: Where nothing names the GPU, spellings that only one generation has still give that generation.
_GENERATIONS = {
    "gfx12": r"s_wait_(load|km|ds|sample|store)cnt|s_wait_alu",
    "gfx11": r"s_delay_alu|_load_b\d|_store_b\d|v_dual_|_not1_",
    "cdna": r"v_mfma|v_accvgpr|v_pk_\w+_f32|v_lshl_add_u64|v_mov_b64| sc[01]\b",
    "gfx10": r"_nc_u|_co_ci_|s_clause|s_code_end|vscnt|\bnull\b|dim:SQ|exp prim|\bdlc\b|exec_lo, |saveexec_b32",
    "gfx8": r"v_(add|sub|addc|subb)_u32\w* v\d+, vcc",
    "gfx9": r"_co_u32|global_|v_(add|sub)_u32|v_lshl_add|v_add3",
}
#: The targets of code that names no GPU.
UNNAMED = (*_GENERATIONS, "sm")


def named_in(text: str) -> str | None:
    """The last GPU that a path or an option names."""
    names = _NAME.findall(text)
    return re.sub("^sm_?", "sm_", _CHIPS.get(names[-1].lower(), names[-1].lower())) if names else None


def chosen(option: str) -> str:
    target = named_in(option)
    if not target:
        raise InputError(f"'{option}' names no GPU. Give one such as gfx1030, navi21 or sm_86")
    return target


def is_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text))


def vendor_of(target: str) -> str:
    return "nvidia" if is_nvidia(target) else "amd"


def is_nvidia(target: str) -> bool:
    return target.startswith("sm")


def amd_generation_of(code: str) -> str:
    for generation, spelling in _GENERATIONS.items():
        if re.search(spelling, code):
            return generation
    raise InputError("nothing in the listing or its path tells the GPU. Give it, as in --target gfx1030")


def generation(target: str) -> int:
    return 9 if target == "cdna" else int(re.findall(r"gfx(1\d|\d)", target)[0])


def wave_size_of(target: str, code: str) -> int:
    """The wave size of code that does not declare it."""
    if is_nvidia(target):
        return 32
    if generation(target) < 10 or re.search(r"_b64 exec|exec_b64|\bvcc\b", code):
        return 64
    return 32 if re.search(r"exec_lo|exec_b32|vcc_lo|v_dual_|v_cmp\w+ s\d", code) else 64


@cache
def instruction_set(target: str, wave_size: int) -> InstructionSet:
    return Nvidia() if is_nvidia(target) else Amd(generation(target), family_of(target), wave_size)
