"""Count and rank the stored motifs in a scope that was not mined, without storing anything."""

from collections import defaultdict

from shadermotif.analytics.discovery.ranking import count_all, rank
from shadermotif.analytics.figures import figures
from shadermotif.analytics.mine import grounds
from shadermotif.analytics.scopes import Selection, select
from shadermotif.cypher.database import Database, Row
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.progress import say

_MOTIFS = "MATCH (m:Motif:Shadermotif {isa: $isa, view: $view}) RETURN properties(m) AS motif ORDER BY m.id"


def rank_stored(database: Database, isa: str, selection: Selection, views: list[str]) -> list[Row]:
    """Rows as ranked_motifs.cypher gives them."""
    scope = next((scope for scope in select(database, selection) if scope.isa == isa), None)
    rows = next(filter(None, (database.read(_MOTIFS, isa=isa, view=view) for view in views)), None)
    if not scope or not rows:
        return []
    say(f"Counting the stored motifs in {scope.name}. 'shadermotif mine' with the same options finds its own.")
    motifs = {Shape.from_stored(row["motif"]["labels"], row["motif"]["edges"]): row["motif"] for row in rows}
    ground = grounds(database, scope)[rows[0]["motif"]["view"]]
    finds = [find for find in count_all(ground, motifs) if find and len(find.rows)]
    for find in finds:
        find.by_driver = bool(motifs[find.shape].get("addedByDriver"))
    picks, rest = rank(ground, finds, len(finds))
    return [
        {
            "motif": defaultdict(lambda: None, motifs[find.shape]),
            "counts": {"rank": place, **figures(ground, find)},
            "family": None,
            "stale": False,
        }
        for place, find in enumerate(picks + rest, 1)
    ]
