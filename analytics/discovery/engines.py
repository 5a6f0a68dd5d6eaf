"""Run every engine on one view of one scope, and rank what they find."""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from shadermotif.analytics.discovery import ranking
from shadermotif.analytics.discovery.census import census
from shadermotif.analytics.discovery.frequent import frequent
from shadermotif.analytics.discovery.ground import Ground
from shadermotif.analytics.discovery.grown import grown
from shadermotif.analytics.discovery.ranking import Find, count_all
from shadermotif.analytics.discovery.regions import regions
from shadermotif.analytics.discovery.settings import Settings
from shadermotif.analytics.mining.exact import Limits
from shadermotif.cypher.database import Database
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.progress import stage
from shadermotif.cypher.workers import in_parallel

Census = Future[dict[Shape, int]]

#: The exact miner's limits hold up to so many instructions, and grow in proportion beyond.
_TABLE_BYTES, _LIMITED_INSTRUCTIONS = 200 << 20, 3_000_000
#: How many proposals of each engine are counted exactly.
_PROPOSALS = {"census": 400, "miner": 400, "regions": 600, "growth": 5000}
#: For each view: the default largest motif, how many different things are listed, and how many variants of them.
_SIZES = {"dataflow": (24, 120, 100), "flow": (12, 20, 20)}
_MOST_MAXIMAL = 1000
#: Beyond this, every piece of shared code is frequent, and growth does better.
_EXACT_VERTICES = {"dataflow": 6, "flow": 8}
_DRIVER_MOTIF_SIZE = 10


def discover(
    database: Database, grounds: list[Ground], settings: Settings
) -> Iterator[tuple[Ground, list[Find], str | None]]:
    """Each ground with its ranked motifs, and why the search was cut short, if it was."""
    # The server takes the censuses while the other engines run here.
    with ThreadPoolExecutor() as pool:
        censuses = [
            None
            if settings.maximal
            else pool.submit(census, database, ground, settings.least_listed(len(ground.scope.shaders)))
            for ground in grounds
        ]
        for ground, own in zip(grounds, censuses, strict=True):
            yield ground, *_discover(database, ground, settings, own)


def _discover(
    database: Database, ground: Ground, settings: Settings, taken: Census | None
) -> tuple[list[Find], str | None]:
    shaders, view = len(ground.scope.shaders), ground.view
    least = settings.least_listed(shaders)
    largest, distinct, variants = _SIZES[view]
    largest = settings.max_size or max(largest, settings.min_size)
    with stage(f"Exact mining, {view}"):
        vertices = settings.max_size if settings.maximal else min(largest, _EXACT_VERTICES[view])
        scale = max(len(ground.corpus.op) / _LIMITED_INSTRUCTIONS, 1)
        limits = Limits(vertices, settings.seconds * scale, int(_TABLE_BYTES * scale))
        exact = frequent(ground, settings.least_frequent(shaders), limits)
    cut_short = exact.cut_short and f"exact mining stopped because {exact.cut_short}"

    def wanted(shape: Shape) -> bool:
        return settings.min_size <= len(shape.labels) <= (math.inf if settings.maximal else largest)

    if not taken:
        shapes = sorted(filter(wanted, exact.maximal), key=lambda shape: (-exact.support[shape], shape))
        if len(shapes) > _MOST_MAXIMAL:
            cut_short = f"only the {_MOST_MAXIMAL:,} most frequent of {len(shapes):,} maximal motifs are kept"
        proposed, seeds = {shape: ["miner"] for shape in shapes[:_MOST_MAXIMAL]}, list[Shape]()
    else:
        proposals, seeds = _propose(database, ground, taken, least, largest)
        proposed = _shortlist(ground, {"miner": dict(exact.support), **proposals}, wanted)
    with stage(f"Counting and ranking, {view}"):
        counted = count_all(ground, proposed, patient=settings.maximal)
        finds = [find for find in counted if find and len(find.shaders) >= least]
        for find in finds:
            find.found_by = proposed[find.shape]
            judged = len(find.shape.labels) < (limits.vertices or math.inf) and not exact.cut_short
            find.maximal = find.shape in exact.maximal if judged or settings.maximal else None
        finds += [find for find in _drivers_motif(ground, seeds, least, largest) if wanted(find.shape)]
        listed, slow = _rank_quick_ones(ground, finds, distinct, None if settings.maximal else variants)
    if left_out := slow + counted.count(None):
        cut_short = "; ".join(
            filter(None, [cut_short, f"{left_out} proposals were left out as too slow to count or query"])
        )
    return listed, cut_short


def _propose(
    database: Database, ground: Ground, taken: Census, least: int, largest: int
) -> tuple[dict[str, dict[Shape, float]], list[Shape]]:
    proposals: dict[str, dict[Shape, float]] = {"census": {}}
    if ground.view == "dataflow":
        with stage("Expression regions"):
            proposals["regions"] = dict(regions(database, ground, least, largest))
    with stage(f"Cypher census, {ground.view}"):
        proposals["census"] = dict(taken.result())
    seeds = [shape for shape in proposals["census"] if len(shape.edges) == 1]
    with stage(f"Growing long motifs, {ground.view}"):
        proposals["growth"] = grown(ground, seeds, least, largest)
    return proposals, seeds


def _shortlist(
    ground: Ground, proposals: dict[str, dict[Shape, float]], wanted: Callable[[Shape], bool]
) -> dict[Shape, list[str]]:
    """Each engine's most promising shapes, with every engine that proposed them."""
    shortlist: dict[Shape, list[str]] = {}
    for engine, breadth in proposals.items():
        shapes = [shape for shape in breadth if wanted(shape) and ranking.is_idiom(ground, shape)]
        shapes.sort(key=lambda shape: (-math.sqrt(breadth[shape]) * ranking.interest(ground, shape, {}), shape))
        for shape in shapes[: _PROPOSALS[engine]]:
            shortlist[shape] = [name for name, own in proposals.items() if shape in own]
    return shortlist


def _drivers_motif(ground: Ground, seeds: list[Shape], least: int, largest: int) -> list[Find]:
    """One motif to stand for the code that the driver adds."""
    if ground.view != "dataflow" or ground.scope.selection.without_driver_code:
        return []
    breadth = grown(ground, seeds, least, min(largest, _DRIVER_MOTIF_SIZE), by_driver=True)
    for shape in sorted(breadth, key=lambda shape: (-breadth[shape] * ranking.interest(ground, shape, {}), shape)):
        find = count_all(ground, [shape], patient=False)[0]
        if find and len(find.shaders) >= least and ground.added_by_driver[find.rows].mean() > 0.9:
            find.found_by, find.by_driver = ["growth"], True
            return [find]
    return []


def _rank_quick_ones(ground: Ground, finds: list[Find], distinct: int, variants: int | None) -> tuple[list[Find], int]:
    """Every listed motif has a query that one can wait for. With no count of variants, all finds are listed."""
    picks, rest = ranking.rank(ground, finds, distinct)
    if variants is None:
        return picks + rest, 0
    listed = picks + ranking.variants(ground, picks, rest, variants)
    quick = in_parallel(ground.counter.quick_to_query, [find.shape for find in listed])
    return [find for find, keep in zip(listed, quick, strict=True) if keep], quick.count(False)
