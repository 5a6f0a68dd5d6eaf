"""What reading tells the user besides errors, summed up so that a corpus gives a few lines."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.graph.decoding import Decoded
from shadermotif.ingest.isa.targets import UNNAMED

_EXAMPLES = 3
_NOTES = {
    "unreliable": "{count} shader(s) have a stretch that the disassembler could not read, the first at {place}. "
    "Those instructions are marked, and kept out of motifs and flags.",
    "unknown": "{count} shader(s) have opcodes that are not in the tables ({opcodes}), the first at {place}. "
    "They are kept, with the kind 'unknown'.",
    "excerpt": "{count} kernel(s) skip addresses, the first at {place}. They are excerpts, with partial graphs.",
    "guessed": "{count} shader(s) name no GPU, so only a generation was inferred, the first in {place}. "
    "--target gives the GPU.",
    "renamed": "{count} shader(s) share a name with different code and got a suffix, the first in {place}.",
    "repeated": "{count} shader(s) repeat the name and code of another and were read once, the first in {place}.",
}


class Remarks(NamedTuple):
    #: The notes that apply to one shader, each with its first line if it has one.
    lines: dict[str, int | None]
    unknown_opcodes: list[str]


def remarks_on(decoded: Decoded) -> Remarks:
    listing, lines = decoded.listing, dict[str, int | None]()
    if listing.unreliable:
        lines["unreliable"] = listing.lines[min(listing.unreliable)]
    if listing.vendor == "nvidia" and not listing.measurements:
        steps = pairwise(listing.addresses.items())
        if gap := next((index for (_, before), (index, at) in steps if at - before > 16), None):
            lines["excerpt"] = listing.lines[min(gap, len(listing.lines) - 1)]
    if unknown := decoded.unknown():
        lines["unknown"] = listing.lines[unknown[0]]
    if decoded.target in UNNAMED:
        lines["guessed"] = None
    return Remarks(lines, [decoded.code[index].op.name.opcode for index in unknown])


class Tally:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._places: dict[str, str] = {}
        self._opcodes: Counter[str] = Counter()

    def _count(self, note: str, place: str) -> None:
        self._counts[note] += 1
        self._places.setdefault(note, place)

    def add(self, file: str, remarks: Remarks, renamed: bool) -> None:
        for note, line in remarks.lines.items():
            self._count(note, f"{file}:{line}" if line else file)
        self._opcodes.update(remarks.unknown_opcodes)
        if renamed:
            self._count("renamed", file)

    def repeat(self, file: str) -> None:
        self._count("repeated", file)

    def notes(self) -> list[str]:
        opcodes = ", ".join(f"{count:,} {opcode}" for opcode, count in self._opcodes.most_common(_EXAMPLES))
        opcodes += ", ..." * (len(self._opcodes) > _EXAMPLES)
        return [
            note.format(count=f"{self._counts[name]:,}", place=self._places[name], opcodes=opcodes)
            for name, note in _NOTES.items()
            if self._counts[name]
        ]


def passed_over_note(path: str, errors: list[InputError]) -> str:
    examples = ", ".join(str(error.file).removeprefix(f"{path}/") for error in errors[:_EXAMPLES])
    more = ", ..." * (len(errors) > _EXAMPLES)
    return f"{path}: passed over {len(errors):,} file(s) that are no listings ({examples}{more}). Name one to see why."
