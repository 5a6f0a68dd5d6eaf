"""The instruction and label lines that all AMD dialects share."""

import re

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.listing import Listing

INSTRUCTION = re.compile(r"^[ \t]*(?:[sv]|ds|t?buffer|global|flat|image|scratch)_[a-z]\w*(?:[ \t]|$)", re.MULTILINE)
COMMON = ("v_", "s_", "ds_", "buffer_", "image_", "global_", "exp ")
_MNEMONIC = re.compile(r"([a-z]+_[a-z0-9_]+|export)( |$)")
_ADDRESS = re.compile(r"(?://|;) ?([0-9A-Fa-f]{8,16}):")
_ENDS = ("s_endpgm", "s_branch", "s_setpc")
LONGEST_LINE = 1000


def add_line(listing: Listing, line: str, number: int) -> None:
    """Add a line that must be an instruction, a label, a comment or blank."""
    code = line.partition(";")[0]
    if "//" in code:
        code = code.partition("//")[0]
    text = " ".join(code.split())
    if not text:
        return
    if text[-1] == ":" and " " not in text:
        listing.labels[label_name(text[:-1])] = len(listing.texts)
    elif len(text) > LONGEST_LINE or not (text.startswith(COMMON) or _MNEMONIC.match(text)):
        raise InputError(f"'{text[:60]}' is not an instruction. Remove the line, or dump the listing again", number)
    elif "::" in text:
        first, _, second = text.partition("::")
        listing.add(first.strip(), number)
        listing.dual.append(len(listing.texts))
        listing.add(second.strip(), number)
    else:
        listing.add(text, number)


def add_addressed_line(listing: Listing, line: str, number: int) -> None:
    if address := _ADDRESS.search(line):
        listing.addresses[len(listing.texts)] = int(address[1], 16)
    add_line(listing, line, number)


def label_name(label: str) -> str:
    """RADV with LLVM branches to .LBB0_5 and labels it BB0_5."""
    return label.removeprefix(".L")


def refuse_bare_symbol(listings: list[Listing], text: str) -> None:
    if listings and not listings[-1].texts:
        cause = f"the file ends before the code of {listings[-1].symbol}, so it was cut off. Dump it again"
        raise InputError(cause, text.rstrip().count("\n") + 1)


def drop_padding(listing: Listing) -> None:
    """Remove the filler after the last real instruction. Zero words read as v_cndmask or v_illegal."""
    count = len(listing.texts)
    while count and listing.texts[count - 1].startswith(
        ("s_code_end", "s_nop", "v_illegal", "v_cndmask_b32_e32 v0, s0, v0")
    ):
        count -= 1
    if not count or listing.texts[count - 1].startswith(_ENDS):
        listing.drop_from(count)
