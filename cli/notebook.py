"""The Python API for notebooks: DataFrames, and objects to walk."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from shadermotif.analytics.motifs.pictures import picture
from shadermotif.cli.api import Workspace
from shadermotif.cli.workbench import Workbench
from shadermotif.cypher.database import Tables
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.selection import Selection

if TYPE_CHECKING:
    from shadermotif.cli.objects import Release

_MATCH = ["shader", "block", "loopDepth", "runs", "instructions", "lines"]


def _frames(tables: Tables) -> dict[str, pd.DataFrame]:
    return {name: pd.DataFrame(rows) for name, rows in tables.items()}


class Notebook:
    """`scope` is any of release, application, stage, target, shader and without_driver_code."""

    def __init__(self, home: Path | str | None = None) -> None:
        self.workspace = Workspace(Path(home) if home else None)

    def __enter__(self) -> "Notebook":
        return self

    def __exit__(self, *_: object) -> None:
        if "_repository" in vars(self):
            vars(self).pop("_repository").graph.service.connector.close()
        self.workspace.__exit__()

    def _bench(self, shader: str | None = None, **scope: Any) -> Workbench:
        return Workbench(self.workspace, Selection(**scope), shader)

    def query(self, cypher: str, /, **parameters: Any) -> pd.DataFrame:
        """Read-only Cypher, or a named query."""
        return pd.DataFrame(self.workspace.query(cypher, parameters))

    def motifs(self, view: str | None = None, limit: int | None = None, **scope: Any) -> pd.DataFrame:
        """The ranked list."""
        return pd.DataFrame(self.workspace.motifs(Selection(**scope), view, limit))

    def find(self, pattern: str, **scope: Any) -> pd.DataFrame:
        """A row for each match of the notation, a named pattern or a motif's id."""
        return pd.DataFrame(self._bench(**scope).find(pattern), columns=_MATCH)

    def check(self, *patterns: str, **scope: Any) -> dict[str, pd.DataFrame]:
        """Tables `patterns` and `findings`."""
        return _frames(self._bench(**scope).check(list(patterns)))

    def resources(self, **scope: Any) -> pd.DataFrame:
        """Registers, occupancy and stack for each shader."""
        return pd.DataFrame(self._bench(**scope).resources())

    def what_if(
        self, *patterns: str, unit: str | None = None, cost: float = 1, **scope: Any
    ) -> dict[str, pd.DataFrame]:
        """Tables `total`, `applications` and `shaders`."""
        return _frames(self._bench(**scope).what_if(list(patterns), unit, cost))

    def fuse(self, inputs: int = 3, outputs: int = 1, max_size: int = 3, cost: float = 1, **scope: Any) -> pd.DataFrame:
        """Candidates for a new instruction, best first."""
        return pd.DataFrame(self._bench(**scope).fuse(inputs, outputs, max_size, cost, None))

    def diff(self, before: str, after: str) -> dict[str, pd.DataFrame]:
        """The tables of the diff command."""
        from shadermotif.analytics.diff.compare import compare

        return _frames(compare(self.workspace.database, before, after))

    def svg(self, motif: str) -> str:
        """A motif's drawing, for IPython.display.SVG."""
        return picture(self.workspace.database, motif)

    def report(self, path: Path | str, *releases: str) -> None:
        """Write the HTML report of a release, or of two."""
        from shadermotif.analytics.reports.pages import write_report

        write_report(self.workspace.database, list(releases), Path(path))

    @cached_property
    def _repository(self) -> Any:
        from py2neo.ogm import Repository

        server = self.workspace.database.credentials
        return Repository(server.uri, auth=(server.user, server.password))

    def release(self, name: str) -> "Release":
        """The start of a walk through shaders, programs and blocks to instructions."""
        from shadermotif.cli.objects import Release

        found: Release | None = self._repository.match(Release).where("_:Shadermotif", name=name).first()
        if found is None:
            raise ShadermotifError(f"No release is called '{name}'. query('releases') lists them.")
        return found
