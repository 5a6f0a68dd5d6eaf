"""Scopes: the sets of shaders that counts belong to."""

from dataclasses import asdict, dataclass

from natsort import natsort_key

from shadermotif.cypher.database import Database, Row, statement
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.releases import age, find_release


@dataclass(frozen=True)
class Selection:
    """What narrows a scope. With nothing set, it is all that is stored for an instruction set."""

    release: str | None = None
    application: str | None = None
    stage: str | None = None
    target: str | None = None
    without_driver_code: bool = False

    def filters(self) -> dict[str, str]:
        return {name: value for name, value in asdict(self).items() if isinstance(value, str)}

    def scope_name(self, isa: str) -> str:
        parts = [f"{name}={value}" for name, value in self.filters().items()]
        return " ".join([isa, *parts, *["without driver code"] * self.without_driver_code])


@dataclass
class Scope:
    isa: str
    selection: Selection
    #: Rows with key, id, release, application, name, stage, target and hash, sorted by id.
    shaders: list[Row]

    @property
    def name(self) -> str:
        return self.selection.scope_name(self.isa)


def select(database: Database, selection: Selection) -> list[Scope]:
    """A scope for each instruction set that has such shaders. Each shader counts once, in its newest release."""
    release = selection.release and find_release(database, selection.release)["name"]
    rows = database.read(statement("all_shaders"), release=release)
    if not rows:
        raise ShadermotifError("No shaders are stored yet. Load some with 'shadermotif ingest PATH'.")
    for name, value in selection.filters().items():
        known = sorted({row[name] for row in rows}, key=natsort_key)
        rows = [row for row in rows if row[name].lower() == value.lower()]
        if not rows:
            raise ShadermotifError(f"No stored shader has the {name} '{value}'. Choose from: {', '.join(known[:40])}.")
    by_release = {
        row["release"]: age(row["release"], row["position"]) for row in {r["release"]: r for r in rows}.values()
    }
    by_target = {target: natsort_key(target) for target in {row["target"] for row in rows}}
    rows.sort(key=lambda row: (by_release[row["release"]], by_target[row["target"]]))
    newest = {(row["isa"], row["application"], row["name"], row["stage"]): row for row in rows}
    by_isa: dict[str, list[Row]] = {}
    for row in sorted(newest.values(), key=lambda row: str(row["id"])):
        by_isa.setdefault(row["isa"], []).append(row)
    return [Scope(isa, selection, shaders) for isa, shaders in sorted(by_isa.items())]


def default_scope(database: Database, isa: str) -> Scope:
    return next((scope for scope in select(database, Selection()) if scope.isa == isa), Scope(isa, Selection(), []))
