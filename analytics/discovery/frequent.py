"""Closed and maximal motifs, from the exact miner."""

from typing import NamedTuple

from shadermotif.analytics.counting import canonical_shape
from shadermotif.analytics.discovery.ground import Ground
from shadermotif.analytics.mining import canonical
from shadermotif.analytics.mining.exact import Limits, Miner
from shadermotif.cypher.patterns.shape import Shape

_MOST_SHAPES = 20_000


class Frequent(NamedTuple):
    #: The closed shapes, with the number of shaders that hold each.
    support: dict[Shape, int]
    #: Those that are certainly maximal.
    maximal: set[Shape]
    cut_short: str | None


def frequent(ground: Ground, least: int, limits: Limits) -> Frequent:
    counter = ground.counter
    miner = Miner(ground.corpus.starts, counter.labels, counter.edges, least, True, limits)
    support: dict[Shape, int] = {}
    maximal: set[Shape] = set()
    for level in miner.levels():
        if len(support) + level.closed.sum() > _MOST_SHAPES:
            return Frequent(support, maximal, f"there are over {_MOST_SHAPES:,} closed motifs")
        closed = level.closed
        for pattern, count, last in zip(
            level.patterns[closed], level.support[closed], level.maximal[closed], strict=True
        ):
            labels, edges = canonical.decode(pattern)
            shape = canonical_shape([counter.names[label] for label in labels], edges)
            support[shape] = int(count)
            if last and not miner.cut_short:
                maximal.add(shape)
    return Frequent(support, maximal, miner.cut_short)
