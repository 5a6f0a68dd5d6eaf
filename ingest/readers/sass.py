"""NVIDIA SASS from cuobjdump and nvdisasm."""

import re
from collections.abc import Iterator

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.listing import Listing
from shadermotif.ingest.readers import BARE_NVIDIA

ORDER = BARE_NVIDIA
_ADDRESSED = r"[ \t]*/\*([0-9a-f]{4,})\*/[ \t{]*([@A-Z][^;]*?)[ \t]*(?:;|\}[ \t]*(?:/\*.*)?$|$)"
_BARE = r"[ \t]*()((?:@!?U?P\w[ \t]+)?[A-Z][A-Z0-9_]+(?:\.\w+)*(?:[ \t][^;\n]*)?);"
_INSTRUCTION = re.compile(_ADDRESSED), re.compile(_BARE)
_MARK = re.compile(
    r"\*/[ \t{]+(@!?U?P\w\s+)?[A-Z][\w.]+ U?[RP]\d|^[ \t]*(S2R|MOV|IMAD[\w.]*|LDC) R\d+, .*;", re.MULTILINE
)
_FUNCTION = re.compile(r"\s*(?:Function : (.+?)|\.section\s+\.text\.([^,\s]+).*)\s*$")
_TARGET = re.compile(r"(?:code for|arch =|\.target)\s+sm_(\d+)|EF_CUDA_SM(\d+)")
_SOURCE = re.compile(r'//## File "(.*?)", line (\d+)')
_UPPER_WORD = re.compile(r"0x[0-9a-f]{16}")
_RESOURCES = re.compile(r"Function (\S+):\s*\n\s*REG:(\d+) STACK:(\d+) SHARED:(\d+)")


def recognises(text: str) -> bool:
    return "R" in text and bool(_MARK.search(text))


def read(text: str) -> Iterator[Listing]:
    listings: list[Listing] = []
    listing, target, source = None, None, None
    if "Function : " not in text and ".text." not in text:
        listings.append(listing := Listing("nvidia", stage="cs"))
    for number, line in enumerate(text.split("\n"), 1):
        if line.lstrip().startswith("/* 0x"):
            # Before sm_70 such a line is a control word.
            if (
                listing
                and re.fullmatch(r"sm_([7-9]\d|\d{3})", listing.target or "")
                and (word := _UPPER_WORD.search(line))
            ):
                listing.upper_words[len(listing.texts) - 1] = int(word[0], 16)
            continue
        if match := _INSTRUCTION[0].match(line) or _INSTRUCTION[1].match(line):
            if not listings:
                listings.append(listing := Listing("nvidia", stage="cs"))
            if listing:
                listing.target = target
                _add(listing, match, source, number)
        elif match := _FUNCTION.match(line):
            listings.append(listing := Listing("nvidia", match[1] or match[2], "cs", target))
            source = None
        elif re.match(r"\s*(\.section\s|Fatbin)", line):
            listing = None
        elif match := _TARGET.search(line):
            target = f"sm_{match[1] or match[2]}"
        elif match := _SOURCE.search(line):
            source = f"{match[1]}:{match[2]}"
        elif listing and (match := re.search(r"SHI_REGISTERS=(\d+)", line)):
            listing.statistics["VGPRs"] = int(match[1])
        elif listing and (match := re.match(r"\s*(\S+):\s*$", line)):
            listing.labels[match[1]] = len(listing.texts)
        elif listing and line.lstrip().startswith("/*") and listing.texts:
            raise InputError("this line is not an instruction. Dump the listing again", number)
    resources = {name: values for name, *values in _RESOURCES.findall(text)}
    for listing in listings:
        if listing.symbol in resources and len({other.target for other in listings}) == 1:
            names = ("VGPRs", "Scratch size", "LDS size")
            listing.statistics.update(zip(names, map(int, resources[listing.symbol]), strict=True))
        drop_padding(listing)
        if listing.symbol and not listing.known_whole and listing.addresses:
            cause = f"{listing.symbol} lacks the closing branch to itself, so it was cut off. Dump the listing again"
            raise InputError(cause, listing.lines[-1])
        yield listing


def normalise(code: str) -> str:
    return " ".join(re.sub(r"\(\*.*?\*\)", "", code).split())


def _add(listing: Listing, match: re.Match[str], source: str | None, number: int) -> None:
    if match[1]:
        listing.addresses[len(listing.texts)] = int(match[1], 16)
    if source:
        listing.sources[len(listing.texts)] = source
    listing.add(normalise(match[2]), number)


def drop_padding(listing: Listing) -> None:
    """A function closes with a branch to itself and NOPs."""
    last = len(listing.texts) - 1
    while last >= 0 and listing.texts[last] == "NOP":
        last -= 1
    branch = re.fullmatch(r"BRA (?:`\((\S+)\))? ?(0x[0-9a-f]+)?", listing.texts[last]) if last > 0 else None
    if branch and (listing.labels.get(branch[1]) == last or int(branch[2] or "-1", 16) == listing.addresses.get(last)):
        listing.drop_from(last)
        listing.known_whole = True
