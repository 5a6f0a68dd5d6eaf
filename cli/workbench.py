"""Questions to a workspace, answered as rows. The commands print these, and `Notebook` makes them DataFrames."""

from pathlib import Path

from shadermotif.analytics.scopes import Selection
from shadermotif.analytics.workbench import findings
from shadermotif.analytics.workbench.searching import Search
from shadermotif.cli.api import EVERYTHING, Workspace
from shadermotif.cypher.database import Row
from shadermotif.cypher.errors import ShadermotifError

Tables = dict[str, list[Row]]


class Workbench:
    def __init__(self, space: Workspace, selection: Selection = EVERYTHING, shader: str | None = None) -> None:
        self.search = Search(space.database, selection, space.home, shader)

    def cypher(self, pattern: str) -> str:
        return "\nUNION ALL\n".join(self.search.queries(pattern))

    def find(self, pattern: str) -> list[Row]:
        return self.search.matches(pattern)

    def check(self, names: list[str] | None = None) -> Tables:
        return findings.check(self.search, names or [])

    def resources(self) -> list[Row]:
        from shadermotif.analytics.workbench.resources import resources

        return resources(self.search)

    def what_if(self, patterns: list[str], unit: str | None = None, cost: float = 1) -> Tables:
        from shadermotif.analytics.workbench.whatif import what_if

        return what_if(self.search, patterns, unit, cost)

    def fuse(
        self, inputs: int = 3, outputs: int = 1, max_size: int = 3, cost: float = 1, limit: int | None = 20
    ) -> list[Row]:
        from shadermotif.analytics.workbench.fusion import fuse

        return fuse(self.search, inputs, outputs, max_size, cost, limit)


def _check_folder(path: Path) -> None:
    if not path.parent.is_dir() or path.is_dir():
        raise ShadermotifError(f"{path} cannot be written. Give a file in a folder that exists.")


def write_report(space: Workspace, releases: list[str], path: Path, limit: int = 20) -> None:
    """Of the newest release, of the one given, or of the difference between two."""
    from shadermotif.analytics.workbench.report import diff_report, release_report
    from shadermotif.cypher import ad_hoc

    _check_folder(path)
    if len(releases) > 2:
        raise ShadermotifError("A report is of one release, or of two to compare. Give no more.")
    if len(releases) == 2:
        page = diff_report(space.database, releases[0], releases[1], limit)
    else:
        page = release_report(space.database, (releases or ad_hoc.releases(space.database))[-1], limit)
    path.write_text(page, encoding="utf-8")


def drawing(space: Workspace, motif: str, *, dot: bool = False) -> str:
    from shadermotif.analytics.showing import find_motif
    from shadermotif.analytics.workbench import drawing
    from shadermotif.cypher.patterns.shape import Shape

    found = find_motif(space.database, motif)
    return (drawing.dot if dot else drawing.svg)(Shape.from_stored(found["labels"], found["edges"]), found["id"])


def write_drawing(space: Workspace, motif: str, path: Path) -> None:
    _check_folder(path)
    if path.suffix.lower() not in (".svg", ".dot", ".gv"):
        raise ShadermotifError(f"{path}: the name must end in .svg or .dot, which chooses the format.")
    path.write_text(drawing(space, motif, dot=path.suffix.lower() != ".svg"), encoding="utf-8")
