"""One ranking for all finds: broad, surprising, and unlike what stands above."""

import heapq
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from shadermotif.analytics.discovery.ground import Ground
from shadermotif.cypher.kinds import AWAITED_BY, FEEDS
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.program import Array
from shadermotif.cypher.workers import in_parallel

_MULTIPLY = re.compile(r"[vs]_(pk_)?(mul|fma|mad)_(legacy_)?f\d+$|[vs]_mul(_lo)?_[iu]32$|[FDH](MUL|FMA)2?$|U?IMAD$")
_SAME_SHADERS, _MOSTLY = 0.7, 0.5
_VARIANTS_OF_ONE = 3
_WEAR, _TAPER, _WHOLE_EDGES = 1.5, 0.85, 12
#: The share of its operations that a motif may have in common with a higher one: on the first screen, and after it.
_FIRST_SCREEN, _SAME_OPERATIONS = 20, (0.55, 0.85)
_READABLE_SIZE, _READABLE_ENDS = 16, 3


@dataclass(eq=False)
class Find:
    shape: Shape
    #: A row of instruction numbers for each occurrence, and the shaders that have any.
    rows: Array
    shaders: Array
    found_by: list[str] = field(default_factory=list)
    maximal: bool | None = None
    #: It stands for all the code that the driver adds.
    by_driver: bool = False


def count_all(ground: Ground, shapes: Iterable[Shape], *, patient: bool = True) -> list[Find | None]:
    """None stands for a shape whose search was given up."""
    counter, program_of = ground.counter, ground.corpus.program_of

    def count(shape: Shape) -> Find | None:
        rows = counter.occurrences(shape, patient=patient)
        return None if rows is None else Find(shape, rows, np.unique(program_of[rows[:, 0]]))

    return in_parallel(count, shapes)


def is_idiom(ground: Ground, shape: Shape) -> bool:
    """Not a mere run of moves or multiplies, and not held together by values that are only handed on."""
    if any(kind == FEEDS and shape.labels[source] in ground.mere_movers for source, _, kind in shape.edges):
        return False
    # One operation has several waits only on different paths, which never run together.
    awaited = [source for source, _, kind in shape.edges if kind == AWAITED_BY]
    if len(awaited) > len(set(awaited)):
        return False
    working = {label for label in shape.labels if label not in ground.mere_movers}
    return len(set(shape.labels)) > 1 and any(not _MULTIPLY.match(label) for label in working)


def interest(ground: Ground, shape: Shape, uses: dict[str, int]) -> float:
    """Rare operations count, each a little less than the one before.

    A whole idiom beats a piece of it, but one that is long or has many loose ends is harder to read.
    """
    weights = sorted(
        (ground.surprise[label] / _WEAR ** uses.get(label, 0) for label in set(shape.labels)), reverse=True
    )
    wholeness = min(len({edge[:2] for edge in shape.edges}), _WHOLE_EDGES) ** 0.4
    loose_ends = len(shape.labels) - len({source for source, target, _ in shape.edges if source != target})
    wholeness *= min(1, _READABLE_SIZE / len(shape.labels)) ** 0.5 * min(1, _READABLE_ENDS / max(loose_ends, 1)) ** 0.75
    return float(sum(weight * _TAPER**place for place, weight in enumerate(weights)) * wholeness)


class _Picker:
    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self.picks: list[Find] = []
        self.covered = ground.added_by_driver.copy()
        self.uses: dict[str, int] = {}

    def fresh(self, find: Find) -> Array:
        """The occurrences that are not mostly made of instructions that stand higher."""
        return find.rows if find.by_driver else find.rows[self.covered[find.rows].mean(axis=1) < 1 / 3]

    def score(self, find: Find, rows: Array) -> float:
        programs = self.ground.corpus.program_of[rows[:, 0]]
        breadth = np.log1p(np.bincount(self.ground.group[programs])).sum()
        # What only one application has is mostly a piece of its own shared code.
        breadth *= min(int(np.count_nonzero(np.bincount(self.ground.application[programs]))), 3) ** 0.5
        return float(breadth) * interest(self.ground, find.shape, self.uses)

    def repeats(self, find: Find, fresh: Array, same_operations: float) -> bool:
        """It mostly covers what stands higher, does much the same, or is another piece of the same shared code."""
        if len(fresh) < _MOSTLY * len(find.rows):
            return True
        own = {label: self.ground.surprise[label] ** 2 for label in sorted(set(find.shape.labels))}
        for pick in self.picks:
            again = sum(weight for label, weight in own.items() if label in pick.shape.labels)
            if self.ground.view == "dataflow" and not pick.by_driver and again > same_operations * sum(own.values()):
                return True
            fewer, more = sorted((len(pick.rows), len(find.rows)))
            if fewer >= _SAME_SHADERS * more and len(find.shaders) >= 10:
                shared = len(np.intersect1d(pick.shaders, find.shaders, assume_unique=True))
                if shared >= _SAME_SHADERS * (len(pick.shaders) + len(find.shaders) - shared):
                    return True
        return False

    def take(self, find: Find) -> None:
        self.picks.append(find)
        self.covered[find.rows] = True
        for label in set(find.shape.labels):
            self.uses[label] = self.uses.get(label, 0) + 1


def rank(ground: Ground, finds: list[Find], distinct: int) -> tuple[list[Find], list[Find]]:
    """Up to `distinct` finds that are different things, best first; and all the others, best first."""
    picker = _Picker(ground)
    first_scores = [picker.score(find, picker.fresh(find)) for find in finds]
    idioms = [index for index, find in enumerate(finds) if is_idiom(ground, find.shape)]
    for places, same_operations in (
        (min(_FIRST_SCREEN, distinct), _SAME_OPERATIONS[0]),
        (distinct, _SAME_OPERATIONS[1]),
    ):
        # Scores only fall as picks are made, so a find needs a new one only when it reaches the top.
        heap = [(-first_scores[index], index) for index in idioms if finds[index] not in picker.picks]
        heapq.heapify(heap)
        while heap and len(picker.picks) < places:
            index = heapq.heappop(heap)[1]
            fresh = picker.fresh(finds[index])
            entry = (-picker.score(finds[index], fresh), index)
            if heap and entry > heap[0]:
                heapq.heappush(heap, entry)
            elif finds[index].by_driver or not picker.repeats(finds[index], fresh, same_operations):
                picker.take(finds[index])
    picked = set(picker.picks)
    rest = [
        finds[index] for index in np.argsort(np.negative(first_scores), kind="stable") if finds[index] not in picked
    ]
    return picker.picks, rest


def variants(ground: Ground, picks: list[Find], rest: list[Find], most: int) -> list[Find]:
    """The best of the finds that were passed over, a few for each pick that they overlap."""
    owner = np.full(len(ground.added_by_driver), len(picks), np.int32)
    for number, pick in reversed(list(enumerate(picks))):
        owner[pick.rows] = number
    taken, chosen = np.zeros(len(picks) + 1, np.int64), list[Find]()
    for find in rest:
        if len(chosen) == most:
            break
        if is_idiom(ground, find.shape) and ground.added_by_driver[find.rows].mean() < _MOSTLY:
            nearest = np.bincount(owner[find.rows].ravel()).argmax()
            if taken[nearest] < _VARIANTS_OF_ONE:
                taken[nearest] += 1
                chosen.append(find)
    return chosen
