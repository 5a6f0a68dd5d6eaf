"""Paths to named, decoded shaders."""

import hashlib
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from shadermotif.cypher.errors import InputError
from shadermotif.cypher.progress import Stage, stage
from shadermotif.ingest.contents import LISTING_EXTENSIONS, PaperPairs, listings_in
from shadermotif.ingest.files import File, Finder
from shadermotif.ingest.graph.decoding import Decoded, decode
from shadermotif.ingest.isa import targets
from shadermotif.ingest.listing import Listing, NotAListing, Statistics
from shadermotif.ingest.naming import Place
from shadermotif.ingest.notes import Tally, passed_over_note
from shadermotif.ingest.profiles.formats import is_evidence_table
from shadermotif.ingest.readers.foreign import QUOTING_EXTENSIONS
from shadermotif.ingest.sources import Source, is_statistics
from shadermotif.ingest.statistics import driver_name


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
    #: Under the driver's own names.
    statistics: Statistics
    decoded: Decoded


@dataclass
class Findings:
    """What reading met besides shaders."""

    failures: list[InputError] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    #: Users' tables of timings or labels, as (file, text).
    tables: list[tuple[str, str]] = field(default_factory=list)
    #: Profiles of a shader that was already given, whose measurements still count.
    captures: list[Shader] = field(default_factory=list)


def read_shaders(paths: Sequence[Path], options: Options, findings: Findings) -> Iterator[Shader]:
    """Each shader once, in a fixed order. A file that cannot be read gives none, and goes into `findings`."""
    reading = _Reading(options, findings)
    with tempfile.TemporaryDirectory(prefix="shadermotif-") as scratch:
        finder = Finder(Path(scratch), findings.failures)
        with stage("Finding files"):
            # RELEASE/* names stats.csv too, and the other paths find it by themselves.
            wanted = [path for path in paths if not is_statistics(path)] or paths
            sources = [Source(path, finder) for path in wanted]
        pairs = PaperPairs(file for source in sources for file in source.files)
        with stage("Reading files", sum(len(source.files) for source in sources)) as step:
            for source in sources:
                yield from reading.source(source, pairs, step)
    findings.notes += reading.tally.notes()


def _storable(name: str) -> str:
    """A file's name need not be UTF-8."""
    return name.encode(errors="replace").decode()


class _Reading:
    def __init__(self, options: Options, findings: Findings) -> None:
        self.options, self.findings, self.tally = options, findings, Tally()
        self.target = options.target and targets.chosen(options.target)
        #: The hash of each shader so far, under a digest of its identity, which keeps long symbols out of memory.
        self.seen: dict[bytes, str] = {}

    def source(self, source: Source, pairs: PaperPairs, step: Stage) -> Iterator[Shader]:
        passed_over: list[InputError] = []
        for file in source.files:
            try:
                yield from filter(self._is_new, self._file(file, source, pairs))
            except InputError as error:
                foreign = isinstance(error, NotAListing) or file.place.suffix.lower() in QUOTING_EXTENSIONS
                (passed_over if foreign and source.folder else self.findings.failures).append(error.at(file.shown))
            step.advance()
        self.findings.notes += source.finish()
        if source.folder and len(passed_over) == len(source.files) and not source.incomplete:
            example = f" {passed_over[0]}" if passed_over else " It has no files to read"
            self.findings.failures.append(InputError(f"there is no listing in it.{example}", file=str(source.path)))
        elif passed_over:
            self.findings.notes.append(passed_over_note(str(source.path), passed_over))

    def _file(self, file: File, source: Source, pairs: PaperPairs) -> list[Shader]:
        data, text = file.read()
        if file.place.suffix.lower() not in LISTING_EXTENSIONS and is_evidence_table(text):
            self.findings.tables.append((file.shown, text))
            return []
        listings, place = listings_in(file, data, text, pairs), source.place(file)
        shaders, file_target = [], self._file_target(listings, place)
        for number, listing in enumerate(listings, 1):
            kernel = place.is_kernel(listing, len(listings))
            name = str(listing.symbol) if kernel else place.stem if len(listings) == 1 else f"{place.stem}-{number}"
            application, listing.stage = place.application(listing, kernel), place.stage(listing)
            listing.statistics = {driver_name(title): value for title, value in listing.statistics.items()}
            if table := source.statistics(place, application):
                listing.statistics |= table.take(application, name, listing.stage)
            release, origin = self.options.release or place.release, self.options.origin or file.place.parent.name
            names = (release, self.options.application or application, name, file.shown, origin or release)
            release, application, name, shown, origin = map(_storable, names)
            decoded = decode(listing, self.target or listing.target or file_target)
            shaders.append(
                Shader(release, application, name, listing.stage, shown, origin, listing.statistics, decoded)
            )
        return shaders

    def _file_target(self, listings: list[Listing], place: Place) -> str | None:
        """The target of listings that state none. One shader of a log may be too short to tell its generation."""
        vendor = listings[0].vendor if listings else "paper"
        if self.target and vendor not in ("paper", targets.vendor_of(self.target)):
            raise InputError(f"this is {vendor.upper()} code, not {self.target}. Correct or leave out --target")
        target = self.target or place.target(vendor)
        if not target and vendor == "amd" and not all(listing.target for listing in listings):
            return targets.amd_generation_of("\n".join(text for listing in listings for text in listing.texts))
        return target

    def _is_new(self, shader: Shader) -> bool:
        """Renames a shader whose name is taken by other code."""
        code = shader.decoded.hash
        for name in (shader.name, f"{shader.name}-{code[:8]}"):
            identity = (shader.release, shader.application, name, shader.stage, shader.decoded.target)
            digest = hashlib.blake2b(ascii(identity).encode(), digest_size=12).digest()
            if digest not in self.seen:
                self.seen[digest] = code
                self.tally.add(shader.file, shader.decoded, renamed=name != shader.name)
                shader.name = name
                return True
            if self.seen[digest] == code:
                shader.name = name
                break
        if shader.decoded.listing.measurements:
            self.findings.captures.append(shader)
        else:
            self.tally.repeat(shader.file)
        return False
