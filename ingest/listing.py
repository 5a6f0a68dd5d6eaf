"""What a reader makes of one shader's or kernel's text."""

from bisect import bisect_left
from dataclasses import dataclass, field

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.profiles.measurements import Measurements

MOST_INSTRUCTIONS = 1_000_000

Statistics = dict[str, int | float | str]


class NotAListing(InputError):
    """A file of another kind. Inside a folder it is passed over; named by itself it is an error."""


@dataclass
class Listing:
    vendor: str
    symbol: str | None = None
    stage: str | None = None
    target: str | None = None
    wave_size: int | None = None
    statistics: Statistics = field(default_factory=dict)
    #: One entry for each instruction: its text without comments, and the line of the file that it is on.
    texts: list[str] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    #: These map to or from positions in `texts`, and are filled as far as the syntax gives them.
    labels: dict[str, int] = field(default_factory=dict)
    addresses: dict[int, int] = field(default_factory=dict)
    sources: dict[int, str] = field(default_factory=dict)
    #: The upper 64 bits of a SASS encoding. Only `verify` reads them, since nvdisasm leaves them out.
    upper_words: dict[int, int] = field(default_factory=dict)
    #: The second halves of dual-issue lines.
    dual: list[int] = field(default_factory=list)
    #: Misread instructions, with the registers that the real one is known to write.
    unreliable: dict[int, range] = field(default_factory=dict)
    #: The syntax itself shows that nothing was cut off, though the code does not end or its branches leave it.
    known_whole: bool = False
    #: Only for the paper's graphs, which give edges and no code.
    flow_edges: list[tuple[int, int]] | None = None
    #: Only for a profile.
    measurements: Measurements | None = None

    def add(self, text: str, line: int) -> None:
        self.texts.append(text)
        self.lines.append(line)

    def drop_from(self, count: int) -> None:
        del self.texts[count:], self.lines[count:]
        self.unreliable = {index: written for index, written in self.unreliable.items() if index < count}
        self.dual = [index for index in self.dual if index < count]

    def remove(self, positions: set[int]) -> None:
        """Take out padding. A label on it moves to what follows."""
        gone = sorted(positions)

        def moved(index: int) -> int:
            return index - bisect_left(gone, index)

        for index in reversed(gone):
            del self.texts[index], self.lines[index]
        self.labels = {name: moved(index) for name, index in self.labels.items()}
        self.addresses = {moved(index): at for index, at in self.addresses.items() if index not in positions}
        self.unreliable = {moved(index): written for index, written in self.unreliable.items()}
        self.dual = [moved(index) for index in self.dual]
