"""The definitions, run as they are written: every connected set of edges, every permutation."""

from collections import Counter
from itertools import combinations, permutations

import numpy as np
from hypothesis import strategies as st


def form(labels, edges, directed):
    used = sorted({end for edge in edges for end in edge[:2]}, key=lambda vertex: labels[vertex])
    names = tuple(labels[vertex] for vertex in used)
    forms = []
    for order in permutations(used):
        if tuple(labels[vertex] for vertex in order) == names:
            ends = [(order.index(a), order.index(b), kind) for a, b, kind in edges]
            forms.append(tuple(sorted((a, b, kind) if directed or a < b else (b, a, kind) for a, b, kind in ends)))
    return names, min(forms)


def connected(edges):
    reached = set(edges[0][:2])
    for _ in edges:
        reached |= {end for edge in edges if reached & set(edge[:2]) for end in edge[:2]}
    return all(edge[0] in reached for edge in edges)


def mine(graphs, support, directed, most_vertices):
    """Each frequent form, with (support, closed, maximal)."""
    counts, parts = Counter(), {}
    for labels, given in graphs:
        edges = sorted({(a, b, kind) if directed or a < b else (b, a, kind) for a, b, kind in given})
        subsets = [subset for size in range(1, len(edges) + 1) for subset in combinations(edges, size)]
        forms = {subset: form(labels, subset, directed) for subset in subsets if connected(subset)}
        counts.update({own for own in forms.values() if len(own[0]) <= most_vertices})
        for subset, own in forms.items():
            parts[own] = {forms[part] for part in combinations(subset, len(subset) - 1) if part in forms}
    frequent = {own: count for own, count in counts.items() if count >= support}
    larger = {own: [count for other, count in frequent.items() if own in parts[other]] for own in frequent}
    return {own: (count, count not in larger[own], not larger[own]) for own, count in frequent.items()}


def as_arrays(graphs):
    starts = np.cumsum([0, *(len(labels) for labels, _ in graphs)])
    edges = [
        (a + first, b + first, kind) for first, (_, own) in zip(starts, graphs, strict=False) for a, b, kind in own
    ]
    return starts, np.array([label for labels, _ in graphs for label in labels]), np.array(edges).reshape(-1, 3)


@st.composite
def graphs(draw, most_vertices=6, most_edges=7):
    """Few labels make symmetries; half the graphs lean on one hub. Loops, parallel and opposite arcs come by chance."""
    labels = draw(st.lists(st.integers(0, draw(st.integers(0, 2))), min_size=1, max_size=most_vertices))
    vertex, kind = st.integers(0, len(labels) - 1), st.integers(0, draw(st.integers(0, 1)))
    source = draw(st.sampled_from([vertex, st.just(0) | vertex]))
    return labels, draw(st.lists(st.tuples(source, vertex, kind), max_size=most_edges))
