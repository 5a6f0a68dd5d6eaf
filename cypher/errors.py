"""Errors that a user can act on. The command line prints them without a traceback."""

from pathlib import Path


class ShadermotifError(Exception):
    """The message gives the cause and what to do."""


class InputError(ShadermotifError):
    """A fault in a file. Whoever knows the file's name adds it with `at`."""

    def __init__(self, cause: str, line: int | None = None, file: str | None = None) -> None:
        self.cause, self.line, self.file = cause, line, file
        place = ":".join(str(part) for part in (file, line) if part)
        super().__init__(f"{place}: {cause}" if place else cause)

    def at(self, file: str) -> "InputError":
        return type(self)(self.cause, self.line, self.file or file)


def check_destination(path: Path, *endings: str) -> None:
    """Refuse an output file before the work is done. Where `endings` are given, they choose its format."""
    if not path.parent.is_dir() or path.is_dir():
        raise ShadermotifError(f"{path} cannot be written. Give a file in a folder that exists.")
    if endings and path.suffix.lower() not in endings:
        raise ShadermotifError(f"{path}: the name must end in {' or '.join(endings)}, which chooses the format.")
