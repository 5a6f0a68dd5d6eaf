"""The AMD driver's own syntax, as Radeon GPU Analyzer and RenderDoc write it."""

import re
from collections.abc import Iterator

from shadermotif.ingest.listing import Listing
from shadermotif.ingest.readers import DRIVER, amd_code

ORDER = DRIVER
_START = re.compile(r"^[ \t]*shader \w+[ \t]*$", re.MULTILINE)
_SETTING = re.compile(r"(\w+)\((\w*)\)\s*(?://.*)?$")
_STATISTICS = {"sgpr_count": "SGPRs", "vgpr_count": "VGPRs"}


def recognises(text: str) -> bool:
    return "asic(" in text and bool(_START.search(text))


def read(text: str) -> Iterator[Listing]:
    listing = None
    for number, line in enumerate(text.split("\n"), 1):
        word = line.strip()
        if _START.match(line):
            listing = Listing("amd")
        elif listing and word == "end":
            amd_code.drop_padding(listing)
            yield listing
            listing = None
        elif listing and not listing.texts and (setting := _SETTING.match(word)):
            _apply(listing, setting[1], setting[2])
        elif listing:
            amd_code.add_addressed_line(listing, line, number)
    if listing:
        amd_code.drop_padding(listing)
        yield listing


def _apply(listing: Listing, name: str, value: str) -> None:
    if name == "asic" and (version := re.fullmatch(r"GFX(8|9|1[0-2])(?:_(\d))?", value.upper())):
        listing.target = f"gfx{version[1]}{version[2] or 0}0"
    elif name == "type":
        listing.stage = value.lower()
    elif name == "wave_size" and value in ("32", "64"):
        listing.wave_size = int(value)
    elif name in _STATISTICS and value.isdigit():
        listing.statistics[_STATISTICS[name]] = int(value)
