"""The Cypher census of two- and three-instruction motifs."""

import math

from shadermotif.analytics.counting import canonical_shape
from shadermotif.analytics.discovery.ground import Ground
from shadermotif.analytics.parts import fair_parts
from shadermotif.cypher.database import Database, statement
from shadermotif.cypher.kinds import EDGE_TYPES, VIEWS
from shadermotif.cypher.patterns.shape import Shape

#: The census only proposes, and reading this much of a scope is enough for that.
_INSTRUCTIONS = 500_000
#: A shape may by chance be rarer in a sample than in the scope.
_SLACK = 0.6


def census(database: Database, ground: Ground, least: int) -> dict[Shape, int]:
    """Each shape, with the number of shaders that hold it in a sample of the scope."""
    sample, *others = fair_parts(ground.scope.shaders, _INSTRUCTIONS)
    if others:
        least = math.ceil(_SLACK * least * len(sample) / len(ground.scope.shaders))
    view = VIEWS[ground.view]
    # Neither a relationship type nor a property name can be a parameter.
    query = statement("motifs/census").replace("TYPES", "|".join(EDGE_TYPES[kind] for kind in view.edges))
    hashes = [shader["hash"] for shader in sample]
    shapes = {}
    for row in database.read(query.replace("LABEL", view.label), hashes=hashes, least=least):
        edges = [(place, place + 1, EDGE_TYPES.index(name)) for place, name in enumerate(row["chain"][1::2])]
        shapes[canonical_shape(row["chain"][::2], edges)] = row["programs"]
    return dict(sorted(shapes.items()))
