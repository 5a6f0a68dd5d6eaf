"""The mine job: discover motifs in a scope, count them, and store them."""

from pathlib import Path

from shadermotif.analytics import gds
from shadermotif.analytics.discovery.engines import discover
from shadermotif.analytics.discovery.families import representatives
from shadermotif.analytics.discovery.figures import Counts
from shadermotif.analytics.discovery.ground import grounds
from shadermotif.analytics.discovery.results import Results, store
from shadermotif.analytics.discovery.settings import Settings
from shadermotif.analytics.scopes import Scope, default_scope, select
from shadermotif.cypher.database import Database, Row
from shadermotif.cypher.lease import writing
from shadermotif.cypher.patterns.named import named_patterns
from shadermotif.cypher.progress import say
from shadermotif.cypher.selection import EVERYTHING, Selection


def mine(database: Database, home: Path, selection: Selection, settings: Settings) -> list[Row]:
    """Returns a row for each instruction set and view."""
    gds.require(database)
    summary, results, named = [], [], list(named_patterns(home).values())
    with writing(database):
        for scope in select(database, selection):
            default = scope if selection == EVERYTHING else default_scope(database, scope.isa)
            views = [view for view in settings.views if view != "dataflow" or scope.isa != "paper"]
            results.append(Results(database, scope, default, views, named))
            summary += _mine_scope(database, scope, settings, results[-1])
            results[-1].recount_the_others()
        store(database, results)
    return summary


def _mine_scope(database: Database, scope: Scope, settings: Settings, results: Results) -> list[Row]:
    # Whether a motif is maximal can be known only from the whole scope.
    own, summary = grounds(database, scope, whole=settings.maximal), []
    searched, total = own["flow"].scope, len(scope.shaders)
    if sampled := searched is not scope:
        say(f"Searching {len(searched.shaders):,} of {total:,} shaders, drawn at random. Counts are of all of them.")
    mined = [own[view] for view in results.views]
    for ground, found, cut_short in discover(database, mined, settings.as_shares(total) if sampled else settings):
        counts = Counts.of(database, scope, ground.view, [find.shape for find in found], ground)
        ranked = [find for find in found if counts.holders(find.shape) >= settings.least_listed(total)]
        for find in ranked if sampled else ():
            find.maximal = None
        families = representatives(database, ground, ranked)
        results.add(ground.view, ranked, counts, families, cut_short)
        sizes = {"shaders": total, "motifs": len(ranked), "families": len(set(families))}
        summary.append({"scope": scope.name, "view": ground.view, **sizes, "cutShort": cut_short})
    return summary
