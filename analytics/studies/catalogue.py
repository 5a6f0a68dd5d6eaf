"""The stored shaders by release, with their fingerprints cached in the home so that a search need not read them all."""

import hashlib
import uuid
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from shadermotif.analytics.corpus import load_programs
from shadermotif.analytics.studies.fingerprints import VERSION, Fingerprints, fingerprints
from shadermotif.cypher.database import Database, statement
from shadermotif.cypher.progress import stage

_FOLDER = "fingerprints"


class Shelf(NamedTuple):
    """The shaders of one release and instruction set, by id."""

    release: str
    isa: str
    ids: list[str]
    hashes: list[str]

    def file(self, home: Path) -> Path:
        """Named by content, so it is never stale."""
        return home / _FOLDER / f"{hashlib.sha256(f'{VERSION}{self.hashes}'.encode()).hexdigest()[:24]}.npz"


def shelves(database: Database, release: str | None = None) -> list[Shelf]:
    return [Shelf(**row) for row in database.read(statement("studies/shelves"), release=release)]


def cached_fingerprints(database: Database, home: Path, shelf: Shelf) -> Fingerprints:
    path = shelf.file(home)
    with suppress(OSError, EOFError, ValueError, KeyError, zipfile.BadZipFile), np.load(path) as saved:
        return Fingerprints(*(saved[name] for name in Fingerprints._fields))
    with stage(f"Indexing {shelf.release}"):
        prints = fingerprints(load_programs(database, shelf.hashes))
    # A home that cannot be written only makes the next search slower.
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_stem(uuid.uuid4().hex)
        np.savez(partial, **prints._asdict())
        partial.replace(path)
    return prints


def refresh(database: Database, home: Path) -> None:
    """Index what is new and forget what is gone. After an ingest, this makes the first search as quick as the rest."""
    wanted = {shelf.file(home): shelf for shelf in shelves(database)}
    for path in set((home / _FOLDER).glob("*.npz")) - wanted.keys():
        with suppress(OSError):
            path.unlink()
    for path, shelf in wanted.items():
        if not path.exists():
            cached_fingerprints(database, home, shelf)
