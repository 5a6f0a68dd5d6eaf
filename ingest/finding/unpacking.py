"""Compressed files and archives, recognised by content and opened within limits."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO, Any

from shadermotif.cypher.errors import InputError

MOST_FILE_BYTES = 512 << 20
MOST_ARCHIVE_BYTES = 16 << 30
MOST_MEMBERS = 1_000_000
MOST_NESTING = 3
#: Listings compress up to about 100 times. Output under `ALWAYS_ALLOWED_BYTES` is harmless at any ratio.
MOST_EXPANSION, ALWAYS_ALLOWED_BYTES = 500, 32 << 20

_COMPRESSED: dict[bytes, Callable[..., Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh[1-9]": bz2.open,
    rb"\xfd7zXZ": lzma.open,
}
_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)
_CHUNK, _LONGEST_PADDING = 1 << 16, 1 << 20


@dataclass
class Allowance:
    """What one file on disk may still expand to, with all that is nested in it."""

    size: int
    members: int = MOST_MEMBERS

    @classmethod
    def of(cls, path: Path, most: int) -> "Allowance":
        return cls(min(max(MOST_EXPANSION * path.stat().st_size, ALWAYS_ALLOWED_BYTES), most))

    def copy(self, source: IO[bytes], destination: IO[bytes]) -> None:
        while chunk := source.read(_CHUNK):
            self.spend(len(chunk), 0)
            destination.write(chunk)

    def spend(self, size: int, members: int) -> None:
        self.size, self.members = self.size - size, self.members - members
        if self.size < 0 or self.members < 0:
            raise InputError(
                f"it is over a limit: {MOST_FILE_BYTES >> 20} MiB a file, {MOST_ARCHIVE_BYTES >> 30} GiB and "
                f"{MOST_MEMBERS:,} files an archive, {MOST_EXPANSION} times its packed size. "
                "If you trust it, unpack or split it yourself and load the parts"
            )


@contextmanager
def reporting_faults() -> Iterator[None]:
    try:
        yield
    except (OSError, *_DAMAGE) as error:
        if isinstance(error, OSError) and error.strerror:
            raise InputError(f"it cannot be read ({error.strerror}). Check the path and its permissions") from None
        raise InputError(f"it is cut off, damaged or encrypted ({error}). Pack or copy it again") from None


@contextmanager
def _decompressed(path: Path) -> Iterator[IO[bytes]]:
    with path.open("rb") as raw:
        start = raw.peek(8)
        opener = next((opener for magic, opener in _COMPRESSED.items() if re.match(magic, start)), None)
        with opener(raw) if opener else raw as stream:
            yield stream


def read_bytes(path: Path) -> bytes:
    data = io.BytesIO()
    with reporting_faults(), _decompressed(path) as stream:
        Allowance.of(path, MOST_FILE_BYTES).copy(stream, data)
    return data.getvalue()


def is_archive(path: Path) -> bool:
    with reporting_faults(), _decompressed(path) as stream:
        start = stream.read(512)
    return start.startswith((b"PK\x03\x04", b"PK\x05\x06")) or start[257:262] == b"ustar"


def extract(archive: Path, folder: Path, allowance: Allowance) -> dict[PurePosixPath, Path]:
    """Each member's name and its copy. Copies are numbered, so no name or link can lead out of `folder`."""
    copies: dict[PurePosixPath, Path] = {}
    with reporting_faults():
        for number, (name, content) in enumerate(_members(archive)):
            allowance.spend(0, 1)
            if isinstance(content, str):
                if (original := copies.get(_inside(content))) is not None:
                    allowance.spend(original.stat().st_size, 0)
                    copies[_inside(name)] = original
            elif content is not None:
                copies[_inside(name)] = folder / str(number)
                with (folder / str(number)).open("wb") as copy:
                    allowance.copy(content, copy)
    return copies


def _inside(name: str) -> PurePosixPath:
    # Windows' own zip tool has written backslashes.
    path = PurePosixPath(name.replace("\\", "/").lstrip("/"))
    if ".." in path.parts or not path.parts:
        raise InputError(f"its member '{name[:80]}' points outside the archive. Pack it again with relative paths")
    return path


def _members(archive: Path) -> Iterator[tuple[str, IO[bytes] | str | None]]:
    """Each name with its content: a stream, the name that a hard link repeats, or None if it is no regular file."""
    with _decompressed(archive) as stream:
        if stream.read(4) in (b"PK\x03\x04", b"PK\x05\x06"):
            with zipfile.ZipFile(archive) as zipped:
                for entry in zipped.infolist():
                    with zipped.open(entry) as content:
                        yield entry.filename, None if entry.filename.endswith(("/", "\\")) else content
            return
        stream.seek(0)
        with tarfile.open(fileobj=stream, mode="r:") as tar:
            for member in tar:
                regular = tar.extractfile(member) if member.isreg() else None
                yield member.name, member.linkname if member.islnk() else regular
            # tarfile takes a cut between two members for the end, and leaves the checksum unread.
            stream.seek(tar.offset)
            if stream.read(_LONGEST_PADDING)[:512] != bytes(512):
                raise EOFError("no end marker")
