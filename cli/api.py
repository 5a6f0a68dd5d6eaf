"""A workspace: one home and its database, with the jobs that join ingest and analytics.

Modules are imported by the method that needs them, so that a command pays only for its own.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from shadermotif.analytics.discovery.settings import Settings
from shadermotif.analytics.motifs import ranked, showing
from shadermotif.analytics.scopes import selection_showing
from shadermotif.cypher.connecting import connect
from shadermotif.cypher.database import Database, Row, Tables
from shadermotif.cypher.home import default_home
from shadermotif.cypher.lease import writing
from shadermotif.cypher.selection import EVERYTHING, Selection
from shadermotif.cypher.server.managed import Credentials

if TYPE_CHECKING:
    from shadermotif.ingest.store.load import Loaded

DEFAULTS = Settings()


class Workspace:
    def __init__(self, home: Path | None = None, credentials: Credentials | None = None) -> None:
        self.home = home.expanduser().resolve() if home else default_home()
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
        return connect(self.home, self._credentials)

    def ingest(self, paths: Iterable[Path | str], *, replace: bool = False, **options: str | None) -> "Loaded":
        """The options are release, application, target and origin. Files that fail are reported, not raised."""
        from shadermotif.analytics.studies.catalogue import refresh
        from shadermotif.ingest.shaders import Options
        from shadermotif.ingest.store.load import load

        loaded = load(self.database, [Path(path) for path in paths], Options(**options), replace=replace)
        refresh(self.database, self.home)
        loaded.findings.tell()
        return loaded

    def mine(self, selection: Selection = EVERYTHING, settings: Settings = DEFAULTS) -> list[Row]:
        from shadermotif.analytics.discovery.job import mine

        return mine(self.database, self.home, selection, settings)

    def flag(self, export: Path | None = None) -> list[Row]:
        """Train or load the models and store the flags. Returns a row for each hardware family."""
        from shadermotif.analytics.flags.job import flag

        return flag(self.database, self.home, export)

    def evaluate(self, paths: Sequence[Path] = (), origin: str | None = None) -> list[Row]:
        """Score the models and the baselines on the profiles in `paths`; with none, leave out each stored origin."""
        from shadermotif.analytics.flags import evaluation
        from shadermotif.analytics.flags.captures import Capture
        from shadermotif.ingest.profiles.unstored import read_profiles

        if not paths:
            return evaluation.evaluate_stored(self.database)
        captures = [Capture(*profile) for profile in read_profiles(paths, origin)]
        return evaluation.evaluate_unseen(self.database, self.home, captures)

    def analyze(self, loaded: "Loaded", limit: int = 10) -> Tables:
        """Mine and flag after an ingest, and return the top findings."""
        with writing(self.database):
            selection = selection_showing(self.database, {row["release"] for row in loaded.releases})
            self.mine(selection)
            model = self.flag()
        return {"releases": loaded.releases, **ranked.top_findings(self.database, selection, limit), "model": model}

    def motifs(self, selection: Selection = EVERYTHING, view: str | None = None, limit: int | None = 20) -> list[Row]:
        return ranked.ranked_motifs(self.database, selection, view, limit)

    def show(self, motif: str, shader: str | None = None, *, everywhere: bool = False) -> Tables:
        return showing.show(self.database, motif, shader, everywhere=everywhere)

    def query(self, cypher: str, parameters: dict[str, Any] | None = None, *, write: bool = False) -> Iterator[Row]:
        from shadermotif.cypher.ad_hoc import run_query

        return run_query(self.database, cypher, parameters or {}, write=write)

    def backup(self, file: Path) -> None:
        from shadermotif.cypher.server.backup import back_up

        with self:
            back_up(self.database, file)

    def restore(self, file: Path, *, replace: bool = False) -> None:
        from shadermotif.cypher.server.backup import restore

        with self:
            restore(self.database, file, replace=replace)
