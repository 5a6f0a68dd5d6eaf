"""The files under a path, with each archive standing as a folder."""

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import IO, NamedTuple

import webencodings

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.finding import unpacking
from shadermotif.ingest.finding.unpacking import MOST_ARCHIVE_BYTES, MOST_FILE_BYTES, MOST_NESTING, Allowance

STANDARD_INPUT = "stdin"
_PACKING = re.compile(r"(?<=.)(\.(tar|t?gz|t?bz2?|t?xz|zip))+$", re.IGNORECASE)
_ZIPPED_DOCUMENTS = (".xlsx", ".docx", ".pptx", ".ods", ".odt", ".jar", ".whl", ".npz")
_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")


class File(NamedTuple):
    stored: Path
    #: As the user would name it.
    shown: str
    #: Where it would be if everything were unpacked in place.
    place: PurePath

    def read(self) -> tuple[bytes, str]:
        data = unpacking.read_bytes(self.stored)
        return data, to_text(data)


def to_text(data: bytes) -> str:
    text: str = webencodings.decode(data, "utf-8")[0]
    if "\r" in text:
        text = re.sub(r"\r*\n|\r", "\n", text)
    return _COLOUR.sub("", text) if "\x1b" in text else text


class Finder:
    """Unpacks into `scratch`, and adds what it cannot open to `failures`."""

    def __init__(self, scratch: Path, failures: list[InputError]) -> None:
        self.scratch, self.failures = scratch, failures

    def find(self, path: Path) -> tuple[PurePath | None, list[File]]:
        """The folder that `path` stands for (None for a lone file), and the files in it, in a fixed order."""
        place = Path(os.path.abspath(path))  # noqa: PTH100 - a link keeps the name that the user knows it by
        try:
            with unpacking.reporting_faults():
                if str(path) == "-":
                    return self._open(File(self._save(sys.stdin.buffer), STANDARD_INPUT, PurePath(STANDARD_INPUT)))
                if path.is_dir():
                    return place, list(self._walk(path, place, {path.resolve()}))
                if path.is_file():
                    return self._open(File(path, str(path), place))
                with path.open("rb") as pipe:
                    return self._open(File(self._save(pipe), str(path), PurePath(STANDARD_INPUT)))
        except InputError as error:
            self.failures.append(error.at(str(path)))
            return None, []

    def _save(self, stream: IO[bytes]) -> Path:
        with tempfile.NamedTemporaryFile(dir=self.scratch, delete=False) as copy:
            Allowance(MOST_FILE_BYTES).copy(stream, copy)
        return Path(copy.name)

    def _walk(self, folder: Path, place: PurePath, entered: set[Path]) -> Iterator[File]:
        for path in sorted(folder.iterdir()):
            try:
                with unpacking.reporting_faults():
                    if _is_hidden(path.name):
                        continue
                    if path.is_dir() and path.resolve() not in entered:
                        entered.add(path.resolve())
                        yield from self._walk(path, place / path.name, entered)
                    elif path.is_file() or not path.exists():
                        yield from self._open(File(path, str(path), place / path.name))[1]
            except InputError as error:
                self.failures.append(error.at(str(path)))

    def _open(
        self, file: File, allowance: Allowance | None = None, depth: int = 0
    ) -> tuple[PurePath | None, list[File]]:
        place = file.place.with_name(_PACKING.sub("", file.place.name))
        if place.suffix.lower() in _ZIPPED_DOCUMENTS or not unpacking.is_archive(file.stored):
            return None, [file._replace(place=place)]
        if depth == MOST_NESTING:
            raise InputError(f"archives are nested over {MOST_NESTING} deep. Unpack the outer ones yourself")
        allowance = allowance or Allowance.of(file.stored, MOST_ARCHIVE_BYTES)
        copies = unpacking.extract(file.stored, Path(tempfile.mkdtemp(dir=self.scratch)), allowance)
        names = sorted(name for name in copies if not any(map(_is_hidden, name.parts)))
        base = place
        if len(tops := {name.parts[0] for name in names}) == 1 and len(names[0].parts) > 1:
            base, place = place.parent, place.parent / tops.pop()
        files = []
        for name in names:
            member = File(copies[name], f"{file.shown}/{name}", base / name)
            try:
                files += self._open(member, allowance, depth + 1)[1]
            except InputError as error:
                if allowance.size < 0 or allowance.members < 0:
                    raise
                self.failures.append(error.at(member.shown))
        return place, files


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"
