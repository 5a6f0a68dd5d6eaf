"""What one run of mine stores.

Ranks belong to the scope that was mined. Every motif that stays is recounted in the default scope, which its own
properties and its Cypher mirror.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from shadermotif.analytics.discovery.figures import Counts
from shadermotif.analytics.discovery.ranking import Find
from shadermotif.analytics.motifs.naming import name_of
from shadermotif.analytics.motifs.occurrences import store_occurrences
from shadermotif.analytics.motifs.stored import stored_motifs
from shadermotif.analytics.scopes import Scope
from shadermotif.cypher.batches import batched
from shadermotif.cypher.database import Database, Row, Transaction, statement
from shadermotif.cypher.kinds import EDGE_TYPES, VIEWS
from shadermotif.cypher.patterns import notation
from shadermotif.cypher.patterns.named import NamedPattern
from shadermotif.cypher.patterns.query import motif_query
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.progress import stage
from shadermotif.cypher.schema.keys import MOTIF_PROPERTIES, key

_TOP, _OCCURRENCE_NODES = 20, 20
#: About what the server's heap holds with room to spare. A release needs a third of it.
LINKS_A_TRANSACTION = 400_000


class _Write(NamedTuple):
    run: Callable[[Transaction], None]
    #: How many relationships it makes or deletes, roughly.
    links: int


class _Motif(NamedTuple):
    view: str
    shape: Shape
    in_default: Counts
    #: Only for one that this run found.
    find: Find | None = None
    in_scope: Counts | None = None


@dataclass
class Results:
    """Of one instruction set."""

    database: Database
    scope: Scope
    default: Scope
    views: list[str]
    named: list[NamedPattern]
    _cut_short: dict[str, str | None] = field(default_factory=dict)
    _ranks: list[Row] = field(default_factory=list)
    _motifs: dict[str, _Motif] = field(default_factory=dict)
    _dropped: list[str] = field(default_factory=list)

    def add(self, view: str, ranked: list[Find], counts: Counts, families: list[int], cut_short: str | None) -> None:
        shapes = [find.shape for find in ranked]
        self._cut_short[view] = cut_short
        ids = [shape.identifier(self.scope.isa, view) for shape in shapes]
        in_default = counts if self.scope is self.default else Counts.of(self.database, self.default, view, shapes)
        for place, find in enumerate(ranked):
            if find.shape in in_default:
                self._motifs[ids[place]] = _Motif(view, find.shape, in_default, find, counts)
                figures = {
                    "rank": place + 1,
                    "maximal": find.maximal,
                    **counts.figures(find.shape, by_driver=find.by_driver),
                }
                head = ids[families[place]]
                family = key("Family", self.scope.name, head)
                self._ranks.append({"id": ids[place], "counts": figures, "family": family, "representative": head})

    def recount_the_others(self) -> None:
        """An older motif stays if another scope or view ranks it, or if an architect has added anything to it."""
        database, isa = self.database, self.scope.isa
        rows = database.read(
            statement("motifs/to_keep"), isa=isa, scope=self.scope.name, views=self.views, own=list(MOTIF_PROPERTIES)
        )
        keep = {row["id"] for row in rows}
        others = [m for m in stored_motifs(database, isa) if m.id not in self._motifs]
        self._dropped = [motif.id for motif in others if motif.id not in keep]
        for view in VIEWS:
            if kept := [motif for motif in others if motif.id in keep and motif.view == view]:
                counts = Counts.of(database, self.default, view, [motif.shape for motif in kept])
                self._motifs |= {m.id: _Motif(view, m.shape, counts) for m in kept if m.shape in counts}

    def writes(self) -> Iterator[_Write]:
        """In an order that can stop after any of them: the scopes say that they are stale until all is stored."""
        old = {row["id"]: row["links"] for row in self.database.read(statement("motifs/links"), isa=self.scope.isa)}
        yield _Write(self._store_scopes, 0)
        for name, motif in self._motifs.items():
            links = max(counts.holders(motif.shape) for counts in (motif.in_default, motif.in_scope) if counts)
            yield _Write(partial(self._store_motif, name, motif), links + old.get(name, 0))
        for name in self._dropped:
            yield _Write(partial(self._run, step="delete_motifs", ids=[name]), old[name])
        yield _Write(self._store_ranks, 0)

    def _run(self, tx: Transaction, step: str, **parameters: object) -> None:
        tx.run(statement(f"motifs/{step}"), parameters, scope=self.scope.name, default=self.default.name).consume()

    def _store_scopes(self, tx: Transaction) -> None:
        for scope in {self.default.name: self.default, self.scope.name: self.scope}.values():
            properties = {"name": scope.name, "isa": scope.isa, "shaders": len(scope.shaders), "stale": True}
            properties |= scope.selection.filters()
            if scope is self.scope:
                properties |= {f"{view}CutShort": reason for view, reason in self._cut_short.items()}
            shaders = [shader["key"] for shader in scope.shaders]
            self._run(tx, "store_scope", key=key("Scope", scope.name), properties=properties, shaders=shaders)

    def _store_ranks(self, tx: Transaction) -> None:
        self._run(tx, "clear_ranks", views=self.views)
        self._run(
            tx, "store_counts", motifs=[{"id": name, "counts": _figures(own)} for name, own in self._motifs.items()]
        )
        self._run(tx, "store_ranks", ranks=self._ranks)
        self._run(tx, "mirror_default_scope")

    def _store_motif(self, name: str, motif: _Motif, tx: Transaction) -> None:
        shape = motif.shape
        links = motif.in_scope.by_program(shape) if motif.in_scope and motif.in_scope is not motif.in_default else {}
        links |= motif.in_default.by_program(shape)
        edges = {
            kind: [edge[:2] for edge in shape.edges if edge[2] == number] for number, kind in enumerate(EDGE_TYPES)
        }
        flagged = tx.run(
            statement("motifs/store_motif"),
            edges,
            properties=self._properties(name, motif),
            hashes=list(links),
            instructions=list(links.values()),
        ).value()
        # The occurrences of flagged motifs carry flags, and are flag's to replace.
        if (
            links
            and not any(flagged)
            and any(row["id"] == name and row["counts"]["rank"] <= _TOP for row in self._ranks)
        ):
            spread = list(links)[:: -(-len(links) // _OCCURRENCE_NODES)]
            rows = [{"hash": own, "instructions": links[own][: len(shape.labels)], "properties": {}} for own in spread]
            store_occurrences(tx, name, rows)

    def _properties(self, name: str, motif: _Motif) -> Row:
        view, shape, counts, find, _ = motif
        properties = {
            "id": name,
            "isa": self.scope.isa,
            "view": view,
            "pattern": notation.write(shape),
            "name": name_of(self.named, self.scope.isa, shape),
            "size": len(shape.labels),
            "labels": shape.labels,
            "edges": shape.flat_edges(),
            "cypher": motif_query(shape, view, counts[shape].steps, self.default.name, counts.tallies.opcodes),
            "scope": self.default.name,
            "stale": True,
        }
        return properties | ({"foundBy": find.found_by, "addedByDriver": find.by_driver or None} if find else {})


def _figures(motif: _Motif) -> Row:
    return motif.in_default.figures(motif.shape, by_driver=bool(motif.find and motif.find.by_driver))


def store(database: Database, results: list[Results]) -> None:
    """In one transaction, unless it is too much for one."""
    writes = [write for own in results for write in own.writes()]

    def run(batch: list[_Write], tx: Transaction) -> None:
        for write in batch:
            write.run(tx)

    with stage("Storing motifs", len(writes)) as step:
        for batch in batched(writes, lambda write: write.links, LINKS_A_TRANSACTION):
            database.atomically(partial(run, batch))
            step.advance(len(batch))
