"""Scopes: the sets of shaders that counts belong to."""

from dataclasses import dataclass

from natsort import natsort_key

from shadermotif.cypher.database import Database, Row
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.releases import find_release, release_names, stored_shaders
from shadermotif.cypher.selection import EVERYTHING, Selection


@dataclass
class Scope:
    isa: str
    selection: Selection
    #: Rows as `stored_shaders` gives them, sorted by id.
    shaders: list[Row]

    @property
    def name(self) -> str:
        return self.selection.scope_name(self.isa)


def select(database: Database, selection: Selection, name: str | None = None) -> list[Scope]:
    """A scope for each instruction set that has such shaders. Each shader counts once, in its newest release.

    With a `name`, only the shaders that have it are read, and there may be none.
    """
    release = selection.release and find_release(database, selection.release)["name"]
    rows, order = stored_shaders(database, release, name), release_names(database)
    for column, value in selection.filters().items():
        known = {row[column] for row in rows}
        rows = [row for row in rows if row[column].lower() == value.lower()]
        if not rows and not name:
            choices = ", ".join(sorted(known, key=natsort_key)[:40])
            raise ShadermotifError(f"No stored shader has the {column} '{value}'. Choose from: {choices}.")
    by_release = {release: place for place, release in enumerate(order)}
    by_target = {target: natsort_key(target) for target in {row["target"] for row in rows}}
    rows.sort(key=lambda row: (by_release[row["release"]], by_target[row["target"]]))
    newest = {(row["isa"], row["application"], row["name"], row["stage"]): row for row in rows}
    by_isa: dict[str, list[Row]] = {}
    for row in sorted(newest.values(), key=lambda row: str(row["id"])):
        by_isa.setdefault(row["isa"], []).append(row)
    return [Scope(isa, selection, shaders) for isa, shaders in sorted(by_isa.items())]


def selection_showing(database: Database, releases: set[str]) -> Selection:
    """The default scope, unless newer releases hide from it the one release that the user asked about."""
    counted = {shader["release"] for scope in select(database, EVERYTHING) for shader in scope.shaders}
    return Selection(release=min(releases)) if len(releases) == 1 and not releases & counted else EVERYTHING


def default_scope(database: Database, isa: str) -> Scope:
    return next((scope for scope in select(database, Selection()) if scope.isa == isa), Scope(isa, Selection(), []))
