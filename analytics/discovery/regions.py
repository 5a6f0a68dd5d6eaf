"""Expression regions: a value with the tree of single-use instructions that makes it, as GDS connected components."""

import numpy as np

from shadermotif.analytics import gds
from shadermotif.analytics.counting import canonical_shape
from shadermotif.analytics.discovery.ground import Ground
from shadermotif.cypher.database import Database
from shadermotif.cypher.kinds import FEEDS
from shadermotif.cypher.patterns.shape import Shape

_SMALLEST, _MOST_SHAPES = 4, 1000


def regions(database: Database, ground: Ground, least: int, largest: int) -> dict[Shape, int]:
    """The regions that recur whole in the most shaders, with that number."""
    counter = ground.counter
    readers = np.bincount(counter.edges[counter.edges[:, 2] == FEEDS, 0], minlength=len(counter.labels))
    edges = ground.telling_edges()
    edges = edges[(edges[:, 2] == FEEDS) & (readers[edges[:, 0]] == 1)]
    nodes, component = gds.components(database, edges, _SMALLEST)
    if not len(nodes):
        return {}
    region = np.full(len(counter.labels), -1)
    region[nodes] = np.unique(component, return_inverse=True)[1]
    edges = edges[region[edges[:, 0]] >= 0]
    edges = edges[np.argsort(region[edges[:, 0]], kind="stable")]
    first = np.searchsorted(region[edges[:, 0]], np.arange(region.max() + 2))
    # Regions with the same labelled edges are nearly always the same tree; the exact count comes later.
    codes = np.random.default_rng(0).integers(1 << 62, size=(2, len(counter.names)))
    form = np.add.reduceat(codes[0, counter.labels[edges[:, 0]]] * codes[1, counter.labels[edges[:, 1]]], first[:-1])
    by_place = np.argsort(edges[first[:-1], 0])
    _, example, kind = np.unique(form[by_place], return_index=True, return_inverse=True)
    programs = len(ground.corpus.programs)
    shaders = np.bincount(np.unique(kind * programs + ground.corpus.program_of[edges[first[by_place], 0]]) // programs)
    example = by_place[example]
    shaders[first[example + 1] - first[example] >= largest] = 0
    shapes = {}
    for chosen in np.argsort(-shaders, kind="stable")[: min(_MOST_SHAPES, (shaders >= least).sum())]:
        members, ends = np.unique(edges[first[example[chosen]] : first[example[chosen] + 1], :2], return_inverse=True)
        labels = [counter.names[label] for label in counter.labels[members]]
        shapes[canonical_shape(labels, [(a, b, FEEDS) for a, b in ends.tolist()])] = int(shaders[chosen])
    return shapes
