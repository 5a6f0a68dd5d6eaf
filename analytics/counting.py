"""Count motifs exactly in one view of a corpus."""

import threading

import numpy as np

from shadermotif.analytics.corpus import Corpus
from shadermotif.analytics.mining import canonical, matching
from shadermotif.analytics.mining.graphs import lay_out
from shadermotif.analytics.mining.occurrences import find_disjoint
from shadermotif.analytics.mining.support import make_plans
from shadermotif.cypher.patterns.query import Step
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.program import Array

# Search steps allowed for each instruction of the corpus. A query that needs more would take too long.
_COUNTING_STEPS, _PROPOSAL_STEPS, _QUERY_STEPS, _LEAST_INSTRUCTIONS = 1000, 3, 6, 500_000


def canonical_shape(labels: list[str], edges: list[tuple[int, int, int]]) -> Shape:
    """Labels are numbered within the shape, so that its form does not depend on the corpus."""
    names = sorted(set(labels))
    numbers, arcs = canonical.decode(canonical.canonical(canonical.encode([names.index(n) for n in labels], edges)))
    return Shape(tuple(names[number] for number in numbers), tuple(arcs))


class Counter:
    def __init__(self, corpus: Corpus, view: str, *, without_driver_code: bool = False) -> None:
        self.corpus, self.view = corpus, view
        self.names, self.labels = corpus.labels(view)
        self.number = {name: index for index, name in enumerate(self.names)}
        self.edges = corpus.edges(view, without_driver_code=without_driver_code)
        self._graphs = lay_out(corpus.starts, self.labels, self.edges, len(self.names))
        self._own = threading.local()
        self._found: dict[Shape, Array] = {}
        self.without_driver_code = without_driver_code

    def occurrences(self, shape: Shape, *, patient: bool = True) -> Array | None:
        """A row of corpus-wide instruction numbers for each occurrence. None if the search was given up."""
        if shape not in self._found:
            found = self._search(shape, _COUNTING_STEPS if patient else _PROPOSAL_STEPS, as_a_query=False)
            if found is None:
                return None
            self._found[shape] = self._graphs.original[found].reshape(-1, len(shape.labels))
        return self._found[shape]

    def quick_to_query(self, shape: Shape) -> bool:
        return self._search(shape, _QUERY_STEPS, as_a_query=True) is not None

    def steps(self, shape: Shape) -> list[Step]:
        """The order of the search, which the motif's Cypher follows too."""
        names = self.names + sorted(set(shape.labels) - set(self.names))
        plan, size = self._plan(shape, names).tolist(), len(shape.labels)

        def arc(row: list[int]) -> tuple[int, int, bool]:
            kind = row[matching.KEY] // len(names)
            return plan[row[matching.PARENT]][matching.PLACE], kind >> 1, bool(kind & 1)

        return [
            Step(
                row[matching.PLACE],
                arc(row) if step else None,
                plan[row[matching.TWIN]][matching.PLACE] if row[matching.TWIN] >= 0 else None,
                [arc(link) for link in plan[row[matching.FIRST_LINK] : row[matching.END_LINK]]],
            )
            for step, row in enumerate(plan[:size])
        ]

    def _plan(self, shape: Shape, names: list[str]) -> Array:
        pattern = canonical.encode([names.index(name) for name in shape.labels], list(shape.edges))
        census = self._graphs.census
        if len(names) > len(census):
            census = np.concatenate([census, np.zeros((len(names) - len(census), *census.shape[1:]))])
        plans = np.zeros((1, len(shape.edges) + 1, matching.COLUMNS), np.int64)
        make_plans(pattern[None], census, True, matching.scratch(len(shape.edges)), plans)
        plan: Array = plans[0]
        return plan

    def _search(self, shape: Shape, allowance: int, *, as_a_query: bool) -> Array | None:
        graphs, own = self._graphs, self._own
        if not hasattr(own, "signature"):
            own.signature, own.found = graphs.signature.copy(), np.empty(len(graphs.signature), np.int32)
        found: Array = own.found
        if not self.number.keys() >= set(shape.labels):
            return found[:0]
        control = np.array([0, allowance * max(len(self.labels), _LEAST_INSTRUCTIONS)])
        plan = self._plan(shape, self.names)
        count = find_disjoint(
            plan, len(shape.labels), graphs.starts, graphs.label, graphs.first_arc, graphs.arcs,
            own.signature, found, matching.scratch(len(shape.edges)), control, as_a_query,
        )  # fmt: skip
        return None if count < 0 or control[matching.STEPS] > control[matching.LIMIT] else found[:count]
