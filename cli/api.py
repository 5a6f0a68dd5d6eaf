"""A workspace: one home and its database, with the jobs that join ingest and analytics.

Modules are imported by the method that needs them, so that a command pays only for its own.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from shadermotif.analytics.scopes import Selection, select
from shadermotif.analytics.settings import Settings
from shadermotif.cypher import schema
from shadermotif.cypher.database import Database, Row, ServerHalted
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.home import default_home
from shadermotif.cypher.lease import writing
from shadermotif.cypher.progress import say
from shadermotif.cypher.server.managed import Credentials, ManagedServer, find_server

if TYPE_CHECKING:
    from shadermotif.ingest.store.load import Loaded

EVERYTHING, DEFAULTS = Selection(), Settings()


class Workspace:
    def __init__(self, home: Path | None = None, credentials: Credentials | None = None) -> None:
        self.home = home or default_home()
        self._credentials = credentials

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if "database" in vars(self):
            self.database.close()
            del self.database

    @cached_property
    def database(self) -> Database:
        """Connects on first use, and starts the managed server if it has to."""
        database = Database(self._credentials or find_server(self.home))
        try:
            schema.check_version(database)
        except ServerHalted:
            if not database.credentials.browser:
                raise
            database.close()
            ManagedServer(self.home).stop()
            database = Database(ManagedServer(self.home).start())
            schema.check_version(database)
        return database

    def ingest(self, paths: Iterable[Path | str], *, replace: bool = False, **options: str | None) -> "Loaded":
        """The options are release, application, target and origin. Files that fail are reported, not raised."""
        from shadermotif.analytics.studies.catalogue import refresh
        from shadermotif.ingest.shaders import Options
        from shadermotif.ingest.store.load import load

        loaded = load(self.database, [Path(path) for path in paths], Options(**options), replace=replace)
        refresh(self.database, self.home)
        for note in loaded.findings.notes:
            say(note)
        for failure in loaded.findings.failures:
            say(f"error: {failure}")
        return loaded

    def mine(self, selection: Selection = EVERYTHING, settings: Settings = DEFAULTS) -> list[Row]:
        from shadermotif.analytics.mine import mine

        return mine(self.database, selection, settings)

    def analyze(self, loaded: "Loaded", limit: int = 10) -> dict[str, list[Row]]:
        """Mine and flag after an ingest, and return the top findings."""
        from shadermotif.cli.flag_api import flag

        names = {row["release"] for row in loaded.releases}
        with writing(self.database):
            counted = {shader["release"] for scope in select(self.database, EVERYTHING) for shader in scope.shaders}
            # A release that newer ones hide from the default scope is still what the user asked about.
            selection = Selection(release=names.pop()) if len(names) == 1 and not names & counted else EVERYTHING
            self.mine(selection)
            model = flag(self.database, self.home)
        ranked = self.motifs(selection, limit=None)
        flagged = [row for row in ranked if row["lowEfficiency"]][: limit // 2]
        top = [row for row in ranked if row["rank"] <= limit]
        return {"releases": loaded.releases, "motifs": top, "flagged": flagged, "model": model}

    def motifs(self, selection: Selection = EVERYTHING, view: str | None = None, limit: int | None = 20) -> list[Row]:
        from shadermotif.analytics.ranked import ranked_motifs

        return ranked_motifs(self.database, selection, view, limit)

    def show(self, motif: str, shader: str | None = None, *, everywhere: bool = False) -> dict[str, list[Row]]:
        from shadermotif.analytics.showing import show

        return show(self.database, motif, shader, everywhere=everywhere)

    def query(self, cypher: str, parameters: dict[str, Any] | None = None, *, write: bool = False) -> Iterator[Row]:
        from shadermotif.cypher.ad_hoc import run_query

        return run_query(self.database, cypher, parameters or {}, write=write)

    def backup(self, file: Path) -> None:
        from shadermotif.cypher.server.backup import back_up

        if file.exists() or not file.parent.is_dir():
            raise ShadermotifError(f"{file} already exists, or its folder does not. Give a new file in a folder.")
        back_up(self._idle_server(), file)

    def restore(self, file: Path, *, replace: bool = False) -> None:
        from shadermotif.cypher.server.backup import restore

        if not replace and self.database.read("MATCH (n) WHERE coalesce(n.key, '') <> 'Store' RETURN 1 LIMIT 1"):
            raise ShadermotifError("The database is not empty. Add --replace, or set SHADERMOTIF_HOME to a new folder.")
        restore(self._idle_server(), file)

    def _idle_server(self) -> ManagedServer:
        """The managed server, once any writer has finished."""
        if not self.database.credentials.browser:
            raise ShadermotifError(
                "NEO4J_URI is set. Back up and restore that server with neo4j-admin: see docs/teams.md."
            )
        with writing(self.database):
            pass
        self.__exit__()
        return ManagedServer(self.home)
