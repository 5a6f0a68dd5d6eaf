"""The Cypher census of two- and three-instruction motifs."""

from shadermotif.analytics.counting import canonical_shape
from shadermotif.analytics.discovery.ground import Ground
from shadermotif.cypher.database import Database, statement
from shadermotif.cypher.kinds import EDGE_TYPES, VIEWS
from shadermotif.cypher.patterns.shape import Shape


def census(database: Database, ground: Ground, least: int) -> dict[Shape, int]:
    """Each shape, with the number of shaders that hold it."""
    view = VIEWS[ground.view]
    # Neither a relationship type nor a property name can be a parameter.
    query = statement("motifs/census").replace("TYPES", "|".join(EDGE_TYPES[kind] for kind in view.edges))
    hashes = [shader["hash"] for shader in ground.scope.shaders]
    shapes = {}
    for row in database.read(query.replace("LABEL", view.label), hashes=hashes, least=least):
        edges = [(place, place + 1, EDGE_TYPES.index(name)) for place, name in enumerate(row["chain"][1::2])]
        shapes[canonical_shape(row["chain"][::2], edges)] = row["programs"]
    return dict(sorted(shapes.items()))
