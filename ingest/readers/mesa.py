"""Mesa's final assembly for one shader, from ACO or LLVM."""

import re
from collections.abc import Iterable, Iterator

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.listing import Listing
from shadermotif.ingest.readers import amd_code

_REPEATED = re.compile(r"\(then repeated (\d{1,5}) times\)")
_WORD = re.compile(r"\b[0-9a-fA-F]{8}\b")


def recognises(text: str) -> bool:
    return bool(amd_code.INSTRUCTION.search(text))


def read(text: str) -> Iterator[Listing]:
    yield read_code(enumerate(text.split("\n"), 1))


def read_code(numbered: Iterable[tuple[int, str]]) -> Listing:
    listing = Listing("amd")
    lines = list(numbered)
    misread = 0
    for number, line in lines:
        if not misread and line[:3] in ("\tv_", "\ts_"):
            amd_code.add_line(listing, line, number)
        elif "/* constant data */" in line:
            break
        elif "(then repeated" in line:
            _repeat(listing, line, number)
        elif "(invalid instruction)" in line or (misread and _words(line)):
            misread = _add_misread(listing, line, number, misread)
        elif listing.texts or listing.labels or line.rstrip().endswith(":") or amd_code.INSTRUCTION.match(line):
            misread = 0
            amd_code.add_addressed_line(listing, line, number)
        elif line.lstrip().startswith("exp"):
            amd_code.add_line(listing, line, number)
    amd_code.drop_padding(listing)
    if not listing.addresses and any("s_setpc" in line for _, line in lines):
        _count_addresses(listing, dict(lines))
    return listing


def _words(line: str) -> list[str]:
    return _WORD.findall(line.partition(";")[2])


def _repeat(listing: Listing, line: str, number: int) -> None:
    times = _REPEATED.search(line)
    if not times or not listing.texts:
        raise InputError("this repeat has no count, or no line to repeat. Dump the listing again", number)
    last = len(listing.texts) - 1
    unit = listing.texts[-2:] if listing.dual[-1:] == [last] else listing.texts[-1:]
    for _ in range(int(times[1])):
        for half, text in enumerate(unit):
            if half:
                listing.dual.append(len(listing.texts))
            if last in listing.unreliable:
                listing.unreliable[len(listing.texts)] = listing.unreliable[last]
            listing.add(text, number)


def _add_misread(listing: Listing, line: str, number: int, misread: int) -> int:
    """Add a line of a stretch that the driver's disassembler lost, and say whether the next line is in it too.

    The disassembler skips one word of a longer instruction, so the next line starts with the rest. A phantom of several
    words swallows the start of what follows it.
    """
    words = _words(line)
    if misread == 1 and len(words) == 1 and listing.unreliable.get(len(listing.texts) - 1):
        # The second word of a scalar load: no instruction of its own.
        return 0
    written = range(0)
    if not misread and words and int(words[0], 16) >> 26 == 0x3D:
        # A gfx10 scalar load keeps its destination in bits 6 to 12 and its size in bits 18 to 20.
        word = int(words[0], 16)
        written = range(word >> 6 & 127, min((word >> 6 & 127) + (1 << (word >> 18 & 7)), 124))
    listing.unreliable[len(listing.texts)] = written
    listing.add(" ".join(line.partition(";")[0].split()), number)
    if not misread:
        return 1
    # Scalar instructions (top bits 10) with no literal are one word long, so swallowing one ends the stretch.
    return 2 if len(words) > 1 and misread == 1 and not words[-1].lower().startswith("bf") else 0


def _count_addresses(listing: Listing, lines: dict[int, str]) -> None:
    """Long jumps name no label, so they need addresses, which the encodings' lengths give."""
    address, size, dual = 0, 4, set(listing.dual)
    for index, number in enumerate(listing.lines):
        if index not in dual:
            listing.addresses[index] = address
            size = 4 * len(_words(lines[number])) or size
            address += size
