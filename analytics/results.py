"""What one run of mine stores for one instruction set.

Ranks belong to the scope that was mined. Every motif that stays is recounted in the default scope, which its own
properties and its Cypher mirror.
"""

import numpy as np

from shadermotif.analytics.discovery.ground import Ground
from shadermotif.analytics.discovery.ranking import Find, count_all
from shadermotif.analytics.figures import figures
from shadermotif.analytics.occurrences import store_occurrences
from shadermotif.analytics.stored import stored_motifs
from shadermotif.analytics.workbench.naming import name_of
from shadermotif.cypher.database import Database, Row, Transaction, statement
from shadermotif.cypher.kinds import EDGE_TYPES, VIEWS
from shadermotif.cypher.patterns import notation
from shadermotif.cypher.patterns.query import motif_query
from shadermotif.cypher.program import Array
from shadermotif.cypher.schema import MOTIF_PROPERTIES, key

_TOP, _OCCURRENCE_NODES = 20, 20


class Results:
    def __init__(self, own: dict[str, Ground], whole: dict[str, Ground]) -> None:
        self._own, self._whole = own, whole
        self._scope, self._default = own["flow"].scope, whole["flow"].scope
        self._isa = self._scope.isa
        self._cut_short: dict[str, str | None] = {}
        self._ranks: list[Row] = []
        #: By id: each motif's view, and its occurrences in the default scope and in the mined one.
        self._motifs: dict[str, tuple[str, Find, Find | None]] = {}
        self._dropped: list[str] = []

    def add(self, view: str, ranked: list[Find], families: list[int], cut_short: str | None) -> None:
        self._cut_short[view] = cut_short
        ids = [find.shape.identifier(self._isa, view) for find in ranked]
        in_default = (
            ranked if self._own is self._whole else count_all(self._whole[view], [find.shape for find in ranked])
        )
        for place, (find, mirrored) in enumerate(zip(ranked, in_default, strict=True)):
            if mirrored:
                mirrored.by_driver = find.by_driver
                self._motifs[ids[place]] = view, mirrored, find
                counts = {"rank": place + 1, "maximal": find.maximal, **figures(self._own[view], find)}
                family = key("Family", self._scope.name, ids[families[place]])
                self._ranks.append(
                    {"id": ids[place], "counts": counts, "family": family, "representative": ids[families[place]]}
                )

    def recount_the_others(self, database: Database) -> None:
        """An older motif stays if another scope or view ranks it, or if an architect has added anything to it."""
        rows = database.read(
            statement("motifs_to_keep"),
            isa=self._isa,
            scope=self._scope.name,
            views=list(self._cut_short),
            own=list(MOTIF_PROPERTIES),
        )
        keep = {row["id"] for row in rows}
        others = [motif for motif in stored_motifs(database, self._isa) if motif.id not in self._motifs]
        self._dropped = [motif.id for motif in others if motif.id not in keep]
        for view in VIEWS:
            if kept := [motif for motif in others if motif.id in keep and motif.view == view]:
                counted = count_all(self._whole[view], [motif.shape for motif in kept])
                self._motifs |= {
                    motif.id: (view, find, None) for motif, find in zip(kept, counted, strict=True) if find
                }

    def store(self, tx: Transaction) -> None:
        def run(name: str, **parameters: object) -> None:
            tx.run(
                statement(name), parameters, isa=self._isa, scope=self._scope.name, default=self._default.name
            ).consume()

        for scope in {self._default.name: self._default, self._scope.name: self._scope}.values():
            properties = {"name": scope.name, "isa": self._isa, "shaders": len(scope.shaders), "stale": False}
            properties |= scope.selection.filters()
            if scope is self._scope:
                properties |= {f"{view}CutShort": reason for view, reason in self._cut_short.items()}
            run(
                "store_scope",
                key=key("Scope", scope.name),
                properties=properties,
                shaders=[s["key"] for s in scope.shaders],
            )
        run("delete_motifs", ids=self._dropped)
        run("clear_ranks", views=list(self._cut_short))
        run("store_motifs", motifs=[self._node(name, *motif) for name, motif in self._motifs.items()])
        run("store_ranks", ranks=self._ranks)
        run("mirror_default_scope")
        run("clear_motif_links", ids=list(self._motifs))
        top = {row["id"] for row in self._ranks if row["counts"]["rank"] <= _TOP}
        # The occurrences of flagged motifs carry flags, and are flag's to replace.
        top -= set(tx.run("MATCH (m:Motif:Shadermotif {lowEfficiency: true}) RETURN m.id").value())
        for name, (view, mirrored, found) in self._motifs.items():
            links = _by_program(self._own[view], found.rows) if found and found is not mirrored else {}
            links |= _by_program(self._whole[view], mirrored.rows)
            run("link_motif", id=name, hashes=list(links), instructions=list(links.values()))
            if name in top and links:
                size, hashes = len(mirrored.shape.labels), list(links)
                spread = hashes[:: -(-len(hashes) // _OCCURRENCE_NODES)]
                store_occurrences(
                    tx, name, [{"hash": h, "instructions": links[h][:size], "properties": {}} for h in spread]
                )

    def _node(self, name: str, view: str, mirrored: Find, found: Find | None) -> Row:
        shape, ground = mirrored.shape, self._whole[view]
        properties: Row = {
            "id": name,
            "isa": self._isa,
            "view": view,
            "pattern": notation.write(shape),
            "name": name_of(self._isa, view, shape),
            "size": len(shape.labels),
            "labels": shape.labels,
            "edges": shape.flat_edges(),
            "cypher": motif_query(shape, view, ground.counter.steps(shape), self._default.name),
            "scope": self._default.name,
            "stale": False,
        }
        if found:
            properties |= {"foundBy": found.found_by, "addedByDriver": found.by_driver or None}
        edges = {
            kind: [edge[:2] for edge in shape.edges if edge[2] == number] for number, kind in enumerate(EDGE_TYPES)
        }
        return {"properties": properties, "counts": figures(ground, mirrored), **edges}


def _by_program(ground: Ground, rows: Array) -> dict[str, list[int]]:
    """Each program's occurrences, as one flat list of instruction indexes."""
    program = ground.corpus.program_of[rows[:, 0]]
    holders, first = np.unique(program, return_index=True)
    flat = (rows - ground.corpus.starts[program][:, None]).ravel().tolist()
    bounds = [*(first * rows.shape[1]).tolist(), len(flat)]
    return {
        ground.scope.shaders[own]["hash"]: flat[bounds[k] : bounds[k + 1]] for k, own in enumerate(holders.tolist())
    }
