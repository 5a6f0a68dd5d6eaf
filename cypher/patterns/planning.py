"""The order in which a pattern's instructions are matched."""

from collections.abc import Hashable, Sequence

from shadermotif.cypher.patterns.query import Arc, Step


def plan(
    edges: Sequence[tuple[int, int, int]], tests: Sequence[Hashable], counts: Sequence[float], anchor: int
) -> list[Step]:
    """Nodes that close a cycle come first and leaves last. Inputs go before readers: a value may have hundreds."""
    arcs: list[list[Arc]] = [[] for _ in tests]
    for source, target, kind in edges:
        arcs[source].append((target, kind, False))
        if source != target:
            arcs[target].append((source, kind, True))
    placed = {anchor: 0}
    steps = [Step(anchor, None, None, [arc for arc in arcs[anchor] if arc[0] == anchor])]

    def joins(node: int) -> list[Arc]:
        return sorted((arc for arc in arcs[node] if arc[0] in placed), key=lambda arc: (arc[2], -placed[arc[0]]))

    def urgency(node: int) -> tuple[float, ...]:
        own = joins(node)
        return len(arcs[node]) == 1, -len(own), own[0][2], -len(arcs[node]), counts[node]

    while len(steps) < len(tests):
        node = min((node for node in range(len(tests)) if node not in placed and joins(node)), key=urgency)
        (parent, kind, backwards), *links = joins(node)
        same = (tests[node], sorted(arcs[node]))
        twins = [step.node for step in steps[1:] if (tests[step.node], sorted(arcs[step.node])) == same]
        links += [arc for arc in arcs[node] if arc[0] == node]
        placed[node] = len(steps)
        steps.append(Step(node, (parent, kind, not backwards), twins[-1] if twins else None, links))
    return steps
