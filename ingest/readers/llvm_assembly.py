"""AMD assembly with directives, as clang, llc, hipcc and Triton write it."""

import re
from collections.abc import Iterator

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.isa import targets
from shadermotif.ingest.listing import Listing
from shadermotif.ingest.readers import ASSEMBLY, amd_code

ORDER = ASSEMBLY
_MARK = re.compile(r"\.(?<![^\s]\.)(amdgcn_target|amd_amdgpu_isa|hsa_code_object|p2align|type\s.*@function)")
_BLOCK = re.compile(r"\.(amdhsa_kernel|amdgpu_(pal_)?metadata|amd_kernel_code_t|amd_amdgpu_hsa_metadata)\b")
_STATISTIC = re.compile(r"; (\w+)(?::| =) (\d+)")
_STATISTICS = {
    "NumSgprs": "SGPRs", "TotalNumSgprs": "SGPRs", "NumVgprs": "VGPRs", "NumAgprs": "AGPRs",
    "Occupancy": "Subgroups per SIMD", "ScratchSize": "Scratch size", "LDSByteSize": "LDS size",
    "codeLenInByte": "Code size",
}  # fmt: skip


def recognises(text: str) -> bool:
    return bool(_MARK.search(text) and amd_code.INSTRUCTION.search(text))


def read(text: str) -> Iterator[Listing]:
    functions = set(re.findall(r"\.type\s+\"?([^,\"]+)\"?,\s*@function", text))
    listings: list[Listing] = []
    files: dict[str, str] = {}
    source, inside, skipping = None, False, 0
    for number, line in enumerate(text.split("\n"), 1):
        word = line.strip()
        label = word.partition(":")[0].strip('"')
        if skipping or _BLOCK.match(word):
            skipping = 0 if word.startswith(".end_") else skipping or number
        elif ":" in word and (label in functions or not (functions or inside or re.search(r"\W", label))):
            listings.append(Listing("amd", label))
            source, inside = None, True
        elif word.startswith((".Lfunc_end", ".size")) and inside:
            inside = False
        elif match := re.match(r'\.file\s+(\d+)\s+(?:"[^"]*"\s+)?"([^"]*)"', word):
            files[match[1]] = match[2]
        elif match := re.match(r"\.loc\s+(\d+)\s+(\d+)", word):
            source = f"{files.get(match[1], '?')}:{match[2]}" if match[2] != "0" else None
        elif listings and (match := _STATISTIC.match(word)) and match[1] in _STATISTICS:
            listings[-1].statistics[_STATISTICS[match[1]]] = int(match[2])
        elif inside and "return to shader part epilog" in word:
            listings[-1].known_whole = True
        elif inside and (not word.startswith(".") or re.match(r"[.\w$]+:", word)):
            first = len(listings[-1].texts)
            amd_code.add_line(listings[-1], line, number)
            if source:
                listings[-1].sources.update(dict.fromkeys(range(first, len(listings[-1].texts)), source))
    if skipping:
        raise InputError("the file ends inside this directive, so it was cut off. Copy it again", skipping)
    if inside:
        amd_code.refuse_bare_symbol(listings, text)
    target, kernels = _target(text), set(re.findall(r"\.(?:amdhsa_kernel|amdgpu_hsa_kernel)\s+(\S+)", text))
    wave = re.search(r"\.wavefront_size:\s*(32|64)", text)
    for listing in listings:
        amd_code.drop_padding(listing)
        listing.target, listing.wave_size = target, int(wave[1]) if wave else None
        listing.stage = "cs" if listing.symbol in kernels else "fn" if kernels else None
        if listing.texts:
            yield listing


def _target(text: str) -> str | None:
    if old := re.search(r"\.hsa_code_object_isa (\d+),(\d),(\d)", text):
        return f"gfx{''.join(old.groups())}"
    named = re.search(r"\.(amdgcn_target|amd_amdgpu_isa).*", text)
    return targets.named_in(named[0]) if named else None
