"""A bare AMD listing, as Mesa prints it with ACO or LLVM."""

import re
from collections.abc import Iterator, Sequence

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.listing import MOST_INSTRUCTIONS, Listing
from shadermotif.ingest.readers import BARE_AMD, amd_code, misread

ORDER = BARE_AMD
_REPEATED = re.compile(r"\(then repeated (\d{1,5}) times\)")
_WORD = re.compile(r"\b[0-9a-fA-F]{8}\b")
_FIRST_LINE = re.compile(r"\s*(exp|.*:\s*$)")
_PREFETCH_HINTS = ("s_inst_prefetch", "s_set_inst_prefetch_distance")


def recognises(text: str) -> bool:
    return bool(amd_code.INSTRUCTION.search(text))


def read(text: str) -> Iterator[Listing]:
    lines = text.partition("/* constant data */")[0].split("\n")
    yield read_code(lines, range(1, len(lines) + 1))


def read_code(lines: list[str], numbers: Sequence[int]) -> Listing:
    listing = Listing("amd")
    code = [line.partition(";")[0].strip() for line in lines]
    joined, done = "\n".join(code), 0
    # Most lines are instructions that need no further look, and are taken a run at a time.
    odd = any(mark in joined for mark in ("\t", "//", misread.MARK)) or not joined.isascii()
    if odd or max(map(len, code), default=0) > amd_code.LONGEST_LINE:
        others = list(range(len(code)))
    else:
        common = amd_code.COMMON
        others = [
            at
            for at, text in enumerate(code)
            if not text.startswith(common) or "  " in text or (":" in text and ("::" in text or text[-1] == ":"))
        ]
    stretch = misread.Stretch(listing)
    for at in others:
        listing.texts += code[done:at]
        listing.lines += numbers[done:at]
        done = at + 1
        if "/* constant data */" in code[at]:
            done = len(code)
            break
        _add(listing, stretch, lines[at], numbers[at])
    listing.texts += code[done:]
    listing.lines += numbers[done:]
    stretch.close()
    amd_code.drop_padding(listing)
    if not listing.addresses and "s_setpc" in joined:
        _count_addresses(listing, dict(zip(numbers, lines, strict=True)))
    if "s_nop 0" in joined or "inst_prefetch" in joined:
        _drop_alignment(listing)
    return listing


def _add(listing: Listing, stretch: misread.Stretch, line: str, number: int) -> None:
    if misread.MARK in line or (stretch.words and _words(line)):
        stretch.add(_words(line), number)
        return
    stretch.close()
    if "(then repeated" in line:
        _repeat(listing, line, number)
    elif listing.texts or listing.labels or amd_code.INSTRUCTION.match(line) or _FIRST_LINE.match(line):
        amd_code.add_addressed_line(listing, line, number)


def _words(line: str) -> list[int]:
    return [int(word, 16) for word in _WORD.findall(line.partition(";")[2])]


def _repeat(listing: Listing, line: str, number: int) -> None:
    times = _REPEATED.search(line)
    if not times or not listing.texts or len(listing.texts) > MOST_INSTRUCTIONS:
        raise InputError("this repeat has no count, no line to repeat, or no end. Dump the listing again", number)
    last = len(listing.texts) - 1
    unit = listing.texts[-2:] if listing.dual[-1:] == [last] else listing.texts[-1:]
    for _ in range(int(times[1])):
        for half, text in enumerate(unit):
            if half:
                listing.dual.append(len(listing.texts))
            if last in listing.unreliable:
                listing.unreliable[len(listing.texts)] = listing.unreliable[last]
            listing.add(text, number)


def _count_addresses(listing: Listing, lines: dict[int, str]) -> None:
    """Long jumps name no label, so they need addresses, which the encodings' lengths give."""
    address, size, dual = 0, 4, set(listing.dual)
    for index, number in enumerate(listing.lines):
        if index not in dual:
            listing.addresses[index] = address
            encoding = f";{listing.texts[index]}" if index in listing.unreliable else lines[number]
            size = 4 * len(_words(encoding)) or size
            address += size


def _drop_alignment(listing: Listing) -> None:
    """ACO's assembler pads in front of a loop, with prefetch hints around it. The driver counts neither."""
    padding, labelled = set[int](), set(listing.labels.values())
    if "main" not in listing.labels:
        padding = {index for index, text in enumerate(listing.texts) if text.startswith(_PREFETCH_HINTS)}
    for start in labelled:
        while 0 < start <= len(listing.texts) and listing.texts[start - 1] == "s_nop 0":
            start -= 1
            padding.add(start)
            if start in labelled:
                break
    listing.remove(padding)
