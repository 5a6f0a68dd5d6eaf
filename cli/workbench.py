"""Questions to a workspace, answered as rows. The commands print these, and `Notebook` makes them DataFrames."""

from shadermotif.analytics.workbench import findings
from shadermotif.analytics.workbench.searching import Search
from shadermotif.cli.api import Workspace
from shadermotif.cypher.database import Row, Tables
from shadermotif.cypher.selection import EVERYTHING, Selection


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
