"""Paths to named, decoded shaders."""

import hashlib
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from shadermotif.cypher.errors import InputError
from shadermotif.cypher.kinds import Opcode
from shadermotif.cypher.progress import stage
from shadermotif.cypher.workers import spread
from shadermotif.ingest.finding.contents import LISTING_EXTENSIONS, PaperPairs, listings_in
from shadermotif.ingest.finding.files import File, Finder
from shadermotif.ingest.finding.naming import Place
from shadermotif.ingest.finding.sources import Source, is_statistics
from shadermotif.ingest.graph.decoding import Decoded
from shadermotif.ingest.isa import targets
from shadermotif.ingest.listing import Listing, NotAListing
from shadermotif.ingest.notes import Remarks, Tally, passed_over_note, remarks_on
from shadermotif.ingest.readers.foreign import QUOTING_EXTENSIONS
from shadermotif.ingest.shaders import Findings, Options, Shader
from shadermotif.ingest.tables.evidence import is_evidence_table
from shadermotif.ingest.tables.statistics import driver_name

Result = TypeVar("Result")


class _Worked(NamedTuple):
    """All that comes back of one shader from wherever it was decoded."""

    hash: str
    target: str
    opcodes: list[Opcode]
    remarks: Remarks
    result: Any


class _Read(NamedTuple):
    #: Which of the paths it is in.
    source: int
    file: File
    shaders: list[Shader]
    fault: InputError | None = None


def read_shaders(paths: Sequence[Path], options: Options, findings: Findings) -> Iterator[Shader]:
    return (shader for shader, _ in work_on_shaders(paths, options, findings, lambda _: None))


def work_on_shaders(
    paths: Sequence[Path], options: Options, findings: Findings, work: Callable[[Decoded], Result]
) -> Iterator[tuple[Shader, Result]]:
    """Each shader once, in a fixed order, with what `work` made of it, here or on a cluster.

    A file that cannot be read gives none, and goes into `findings`.
    """
    with tempfile.TemporaryDirectory(prefix="shadermotif-") as scratch:
        finder = Finder(Path(scratch), findings.failures)
        with stage("Finding files"):
            # RELEASE/* names stats.csv too, and the other paths find it by themselves.
            wanted = [path for path in paths if not is_statistics(path)] or paths
            reading = _Reading([Source(path, finder) for path in wanted], options, findings)
        with stage("Reading files", sum(len(source.files) for source in reading.sources)) as step:
            for read, worked in spread(partial(_work_on, work), reading.files(), _size):
                yield from reading.accept(read, worked)
                step.advance()
    reading.finish()


def _size(read: _Read) -> int:
    return sum(len(shader.listing.texts) for shader in read.shaders)


def _work_on(work: Callable[[Decoded], object], read: _Read) -> list[_Worked] | InputError:
    """A fault in decoding spoils the file, and one in `work` only its shader."""
    worked = []
    for shader in read.shaders:
        try:
            decoded = shader.decoded
        except InputError as error:
            return error
        try:
            result = work(decoded)
        except InputError as error:
            result = error
        opcodes = [op.name for op in decoded.columns.ops]
        worked.append(_Worked(decoded.hash, decoded.target, opcodes, remarks_on(decoded), result))
    return read.fault or worked


def _storable(name: str) -> str:
    """A file's name need not be UTF-8."""
    return name.encode(errors="replace").decode()


class _Reading:
    def __init__(self, sources: list[Source], options: Options, findings: Findings) -> None:
        self.sources, self.options, self.findings, self.tally = sources, options, findings, Tally()
        self.target = options.target and targets.chosen(options.target)
        self.passed_over: list[list[InputError]] = [[] for _ in sources]
        #: The hash of each shader so far, under a digest of its identity, which keeps long symbols out of memory.
        self.seen: dict[bytes, str] = {}

    def files(self) -> Iterator[_Read]:
        pairs = PaperPairs(file for source in self.sources for file in source.files)
        for number, source in enumerate(self.sources):
            for file in source.files:
                try:
                    yield _Read(number, file, self._file(file, source, pairs))
                except InputError as error:
                    yield _Read(number, file, [], error)
            self.findings.notes += source.finish()

    def accept(self, read: _Read, worked: list[_Worked] | InputError) -> Iterator[tuple[Shader, Any]]:
        if isinstance(worked, InputError):
            foreign = isinstance(worked, NotAListing) or read.file.place.suffix.lower() in QUOTING_EXTENSIONS
            harmless = foreign and self.sources[read.source].folder
            (self.passed_over[read.source] if harmless else self.findings.failures).append(worked.at(read.file.shown))
            return
        for shader, own in zip(read.shaders, worked, strict=True):
            shader.hash, shader.target, shader.opcodes = own.hash, own.target, own.opcodes
            if isinstance(own.result, InputError):
                self.findings.failures.append(own.result.at(shader.file))
            elif self._is_new(shader, own.remarks):
                yield shader, own.result

    def finish(self) -> None:
        for source, passed_over in zip(self.sources, self.passed_over, strict=True):
            if source.folder and len(passed_over) == len(source.files) and not source.incomplete:
                example = f" {passed_over[0]}" if passed_over else " It has no files to read"
                cause = f"there is no listing in it.{example}"
                self.findings.failures.append(InputError(cause, file=str(source.path)))
            elif passed_over:
                self.findings.notes.append(passed_over_note(str(source.path), passed_over))
        self.findings.notes += self.tally.notes()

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
            target = self.target or listing.target or file_target or ""
            shaders.append(Shader(release, application, name, listing.stage, shown, origin, listing, target))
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

    def _is_new(self, shader: Shader, remarks: Remarks) -> bool:
        """Renames a shader whose name is taken by other code."""
        code = shader.hash
        for name in (shader.name, f"{shader.name}-{code[:8]}"):
            identity = (shader.release, shader.application, name, shader.stage, shader.target)
            digest = hashlib.blake2b(ascii(identity).encode(), digest_size=12).digest()
            if digest not in self.seen:
                self.seen[digest] = code
                self.tally.add(shader.file, remarks, renamed=name != shader.name)
                shader.name = name
                return True
            if self.seen[digest] == code:
                shader.name = name
                break
        if shader.listing.measurements:
            self.findings.captures.append(shader)
        else:
            self.tally.repeat(shader.file)
        return False
