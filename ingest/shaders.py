"""What reading is told, and what it gives."""

from dataclasses import dataclass, field

from shadermotif.cypher.errors import InputError
from shadermotif.cypher.kinds import Opcode
from shadermotif.cypher.progress import say
from shadermotif.ingest.graph.decoding import Decoded, decode
from shadermotif.ingest.listing import Listing


@dataclass(frozen=True)
class Options:
    """What the user says, which counts before the content and the path."""

    release: str | None = None
    application: str | None = None
    target: str | None = None
    origin: str | None = None


@dataclass
class Shader:
    release: str
    application: str
    name: str
    stage: str
    #: The file as the user would name it; for a member of an archive, ARCHIVE/MEMBER.
    file: str
    #: Where a profile came from: the option, or else the file's folder.
    origin: str
    listing: Listing
    target: str
    #: Decoding fills in these, and the target if nothing named it.
    hash: str = ""
    opcodes: list[Opcode] = field(default_factory=list)

    @property
    def decoded(self) -> Decoded:
        return decode(self.listing, self.target)


@dataclass
class Findings:
    """What reading met besides shaders."""

    failures: list[InputError] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    #: Users' tables of timings or labels, as (file, text).
    tables: list[tuple[str, str]] = field(default_factory=list)
    #: Profiles of a shader that was already given, whose measurements still count.
    captures: list[Shader] = field(default_factory=list)

    def tell(self) -> None:
        for message in (*self.notes, *(f"error: {failure}" for failure in self.failures)):
            say(message)
