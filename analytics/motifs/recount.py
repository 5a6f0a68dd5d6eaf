"""Count and rank the stored motifs in a scope that was not mined, without storing anything."""

from collections import defaultdict

from shadermotif.analytics.discovery.figures import Counts
from shadermotif.analytics.discovery.ground import grounds
from shadermotif.analytics.discovery.ranking import count_all, rank
from shadermotif.analytics.scopes import select
from shadermotif.cypher.database import Database, Row
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.progress import say
from shadermotif.cypher.selection import Selection

_MOTIFS = "MATCH (m:Motif:Shadermotif {isa: $isa, view: $view}) RETURN properties(m) AS motif ORDER BY m.id"


def rank_stored(database: Database, isa: str, selection: Selection, views: list[str]) -> list[Row]:
    """Rows as ranked_motifs.cypher gives them."""
    scope = next((scope for scope in select(database, selection) if scope.isa == isa), None)
    rows = next(filter(None, (database.read(_MOTIFS, isa=isa, view=view) for view in views)), None)
    if not scope or not rows:
        return []
    say(f"Counting the stored motifs in {scope.name}. 'shadermotif mine' with the same options finds its own.")
    motifs = {Shape.of_stored(row["motif"]): row["motif"] for row in rows}
    ground = grounds(database, scope)[rows[0]["motif"]["view"]]
    counts = Counts.of(database, scope, ground.view, list(motifs), ground)
    finds = [find for find in count_all(ground, filter(counts.holders, motifs)) if find]
    for find in finds:
        find.by_driver = bool(motifs[find.shape].get("addedByDriver"))
    picks, rest = rank(ground, [find for find in finds if len(find.rows)], len(finds))
    # A sample may lack a rare one.
    rest += [find for find in finds if not len(find.rows)]
    return [
        {
            "motif": defaultdict(lambda: None, motifs[find.shape]),
            "counts": {"rank": place, **counts.figures(find.shape, by_driver=find.by_driver)},
            "family": None,
            "stale": False,
        }
        for place, find in enumerate(picks + rest, 1)
    ]
