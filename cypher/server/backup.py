"""Back up and restore a home: Neo4j's own dump and the models, in one zip file."""

import shutil
import tempfile
import zipfile
from pathlib import Path

from shadermotif.cypher.database import Database
from shadermotif.cypher.errors import InputError, ShadermotifError
from shadermotif.cypher.home import MODELS
from shadermotif.cypher.lease import writing
from shadermotif.cypher.progress import stage
from shadermotif.cypher.schema.versions import FORMAT_VERSION, refuse_newer
from shadermotif.cypher.server.managed import ManagedServer

_DUMP, _VERSION = "neo4j.dump", "format-version"
_STORE = ("data/databases/neo4j", "data/transactions/neo4j")


def _idle_server(database: Database) -> ManagedServer:
    """The managed server, once any writer has finished."""
    if not database.managed:
        raise ShadermotifError("NEO4J_URI is set. Back up and restore that server with neo4j-admin: see docs/teams.md.")
    with writing(database):
        return database.managed


def back_up(database: Database, file: Path) -> None:
    """The file appears only once it is whole, and only its owner can read it."""
    if file.exists() or not file.parent.is_dir():
        raise ShadermotifError(f"{file} already exists, or its folder does not. Give a new file in a folder.")
    server = _idle_server(database)
    with tempfile.TemporaryDirectory(dir=file.parent) as scratch, server.offline() as admin, stage("Backing up"):
        server.administer(admin, "database", "dump", "neo4j", f"--to-path={Path(scratch).resolve()}")
        partial = Path(scratch) / "backup.zip"
        partial.touch(mode=0o600)
        with zipfile.ZipFile(partial, "w") as archive:
            archive.writestr(_VERSION, str(FORMAT_VERSION))
            archive.write(Path(scratch) / _DUMP, _DUMP)
            for model in sorted((server.home / MODELS).glob("*")):
                archive.write(model, f"{MODELS}/{model.name}")
        partial.replace(file)


def restore(database: Database, file: Path, *, replace: bool) -> None:
    """What the home held is set aside until the backup has loaded, and put back if it does not."""
    if not replace and database.read("MATCH (n) WHERE coalesce(n.key, '') <> 'Store' RETURN 1 LIMIT 1"):
        raise ShadermotifError("The database is not empty. Add --replace, or set SHADERMOTIF_HOME to a new folder.")
    server = _idle_server(database)
    scratch = Path(tempfile.mkdtemp(prefix="restoring-", dir=server.home))
    try:
        _unpack(file, scratch)
    except BaseException:
        shutil.rmtree(scratch)
        raise
    places = [*(server.folder / part for part in _STORE), server.home / MODELS]
    with server.offline() as admin, stage("Restoring"):
        aside = {place: place.rename(scratch / f"old-{n}") for n, place in enumerate(places) if place.exists()}
        try:
            server.administer(admin, "database", "load", "neo4j", f"--from-path={scratch}")
            if (scratch / MODELS).exists():
                (scratch / MODELS).rename(server.home / MODELS)
        except BaseException:
            for place, old in aside.items():
                shutil.rmtree(place, ignore_errors=True)
                old.rename(place)
            shutil.rmtree(scratch)
            raise
    shutil.rmtree(scratch)


def _unpack(file: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(file) as archive:
            refuse_newer(int(archive.read(_VERSION)), "backup")
            if sum(member.file_size for member in archive.infolist()) > 2 * file.stat().st_size:
                raise ShadermotifError(
                    f"{file} was compressed again after 'shadermotif backup' wrote it. Use the original."
                )
            archive.getinfo(_DUMP)
            archive.extractall(folder)
    except (zipfile.BadZipFile, KeyError, ValueError) as error:
        cause = "this is not a whole backup. Give a file that 'shadermotif backup' wrote; nothing was changed"
        raise InputError(cause, file=str(file)) from error
