"""A shape as text: chains separated by semicolons, where a node that is met twice has a name."""

from collections import Counter
from string import ascii_lowercase

from shadermotif.cypher.patterns.shape import Shape

#: For FEEDS, AWAITED_BY and THEN.
ARROWS = ("->", "~>", "=>")

Edge = tuple[int, int, int]


def _longest_chain(edges: list[Edge]) -> list[Edge]:
    def onward(node: int, seen: frozenset[int]) -> list[Edge]:
        if node not in best:
            best[node] = []
            ways = [
                [edge, *([] if edge[1] in seen else onward(edge[1], seen | {edge[1]}))]
                for edge in edges
                if edge[0] == node
            ]
            best[node] = max(ways, key=len, default=[])
        return best[node]

    best: dict[int, list[Edge]] = {}
    chain = max((onward(edge[0], frozenset([edge[0]])) for edge in edges), key=len)
    # Around a cycle, a remembered chain can lead back over an edge.
    repeats = [place for place, edge in enumerate(chain) if edge in chain[:place]]
    return chain[: min(repeats, default=len(chain))]


def write(shape: Shape) -> str:
    chains, left = [], list(shape.edges)
    while left:
        chains.append(_longest_chain(left))
        left = [edge for edge in left if edge not in chains[-1]]
    mentions = Counter(node for chain in chains for node in (chain[0][0], *(edge[1] for edge in chain)))
    names: dict[int, str] = {}

    def mention(node: int) -> str:
        if mentions[node] == 1:
            return shape.labels[node]
        if node in names:
            return names[node]
        turn, letter = divmod(len(names), len(ascii_lowercase))
        names[node] = f"{ascii_lowercase[letter]}{turn or ''}"
        return f"{names[node]}:{shape.labels[node]}"

    return "; ".join(
        " ".join([mention(chain[0][0]), *(f"{ARROWS[kind]} {mention(target)}" for _, target, kind in chain)])
        for chain in chains
    )
