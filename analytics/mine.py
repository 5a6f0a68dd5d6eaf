"""The mine job: discover motifs in a scope, count them, and store them."""

from shadermotif.analytics import gds
from shadermotif.analytics.corpus import Corpus, load_programs
from shadermotif.analytics.discovery.engines import discover
from shadermotif.analytics.discovery.families import representatives
from shadermotif.analytics.discovery.ground import Ground
from shadermotif.analytics.results import Results
from shadermotif.analytics.scopes import Scope, Selection, default_scope, select
from shadermotif.analytics.settings import Settings
from shadermotif.cypher.database import Database, Row, Transaction
from shadermotif.cypher.kinds import VIEWS
from shadermotif.cypher.lease import writing
from shadermotif.cypher.progress import stage


def grounds(database: Database, scope: Scope) -> dict[str, Ground]:
    with stage("Reading the graph"):
        corpus = Corpus(load_programs(database, [shader["hash"] for shader in scope.shaders]))
    return {view: Ground(scope, corpus, view) for view in VIEWS}


def mine(database: Database, selection: Selection, settings: Settings) -> list[Row]:
    """Returns a row for each instruction set and view. All results replace the old ones in one transaction."""
    gds.require(database)
    summary, results = [], []
    with writing(database):
        for scope in select(database, selection):
            own = grounds(database, scope)
            whole = own if selection == Selection() else grounds(database, default_scope(database, scope.isa))
            result = Results(own, whole)
            for view in settings.views:
                if view == "dataflow" and scope.isa == "paper":
                    continue
                ranked, cut_short = discover(database, own[view], settings)
                families = representatives(database, own[view], ranked)
                result.add(view, ranked, families, cut_short)
                counts = {"shaders": len(scope.shaders), "motifs": len(ranked), "families": len(set(families))}
                summary.append({"scope": scope.name, "view": view, **counts, "cutShort": cut_short})
            result.recount_the_others(database)
            results.append(result)

        def store(tx: Transaction) -> None:
            for result in results:
                result.store(tx)

        with stage("Storing motifs"):
            database.atomically(store)
    return summary
