"""The stretch after `(invalid instruction)` in a Mesa listing.

The driver's disassembler skips one word of an instruction that it rejects, and reads the rest as a new one.
That phantom can swallow real instructions. The words are cut again here, by the lengths of gfx10's encodings, until a
real instruction ends where a line does.
"""

from shadermotif.ingest.isa.instruction import SCALAR, VCC
from shadermotif.ingest.listing import Listing

MARK = "(invalid instruction)"
_LITERAL, _SDWA = 0xFF, 0xF9
# As a first source, these announce another word: a literal, SDWA or DPP.
_EXTENDED = (_LITERAL, _SDWA, 0xFA, 0xE9, 0xEA)
_VOP2_WITH_CONSTANT, _VOPC = (0x20, 0x21, 0x2C, 0x2D, 0x37, 0x38), 0x3E
_VINTRP, _VOP3P, _VOP3, _MIMG, _SMEM = 0x32, 0x33, 0x35, 0x3C, 0x3D
_SOP1, _SOPC = 0x17D, 0x17E


def _length(words: list[int]) -> int:
    first, second = words[0], words[1] if len(words) > 1 else 0
    if not first >> 31:
        return 1 + (first & 0x1FF in _EXTENDED or first >> 25 in _VOP2_WITH_CONSTANT)
    if first >> 30 == 0b10:
        sources = 1 if first >> 23 == _SOP1 else 2 if first >> 23 == _SOPC or first >> 28 != 0b1011 else 0
        return 1 + any(first >> 8 * source & 0xFF == _LITERAL for source in range(sources))
    if first >> 26 in (_VOP3, _VOP3P):
        return 2 + any(second >> 9 * source & 0x1FF == _LITERAL for source in range(3))
    return 1 if first >> 26 == _VINTRP else 2 + (first >> 1 & 3) * (first >> 26 == _MIMG)


def _written(first: int) -> range:
    """The destination, where the first word gives it for certain."""
    if first >> 26 == _SMEM:
        start = first >> 6 & 127
        return range(SCALAR + start, SCALAR + min(start + (1 << (first >> 18 & 7)), 124))
    if first >> 25 == _VOPC:
        return range(0) if first & 0x1FF == _SDWA else range(VCC, VCC + 2)
    return range(0) if first >> 31 else range(first >> 17 & 255, (first >> 17 & 255) + 1)


class Stretch:
    def __init__(self, listing: Listing) -> None:
        self._listing = listing
        #: Words that are not yet a whole instruction, and the line of each.
        self.words: list[int] = []
        self._lines: list[int] = []

    def add(self, words: list[int], line: int) -> None:
        self.words += words
        self._lines += [line] * len(words)
        while self.words and (length := _length(self.words)) <= len(self.words):
            self._emit(length)
        if not words:
            self._listing.unreliable[len(self._listing.texts)] = range(0)
            self._listing.add(MARK, line)

    def close(self) -> None:
        if self.words:
            self._emit(len(self.words))

    def _emit(self, length: int) -> None:
        self._listing.unreliable[len(self._listing.texts)] = _written(self.words[0])
        self._listing.add(" ".join([MARK, *(f"{word:08x}" for word in self.words[:length])]), self._lines[0])
        del self.words[:length], self._lines[:length]
