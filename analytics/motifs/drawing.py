"""A motif's shape as DOT or SVG."""

import json
from html import escape
from itertools import pairwise
from statistics import fmean

from shadermotif.cypher.kinds import EDGE_TYPES
from shadermotif.cypher.patterns.shape import Shape

_STYLES = (("solid", "#44506a"), ("dashed", "#c2571a"), ("bold", "#2a7f62"))
_LETTER, _HEIGHT, _ROW, _GAP, _MARGIN = 7.3, 22, 44, 16, 14


def dot(shape: Shape, name: str) -> str:
    nodes = [f"  n{node} [label={json.dumps(label, ensure_ascii=False)}];" for node, label in enumerate(shape.labels)]
    edges = [
        f'  n{source} -> n{target} [style={_STYLES[kind][0]}, color="{_STYLES[kind][1]}", tooltip={EDGE_TYPES[kind]}];'
        for source, target, kind in shape.edges
    ]
    return "\n".join(
        [f"digraph {json.dumps(name)} {{", "  node [shape=box, fontname=monospace];", *nodes, *edges, "}\n"]
    )


def _levels(shape: Shape) -> list[int]:
    """Each node goes just above its first reader. Edges that close a cycle are ignored."""
    heights: dict[int, int | None] = {}

    def height(node: int) -> int | None:
        if node not in heights:
            heights[node] = None
            below = [height(target) for source, target, _ in shape.edges if source == node]
            heights[node] = max((own + 1 for own in below if own is not None), default=0)
        return heights[node]

    targets = {edge[1] for edge in shape.edges}
    for node in sorted(range(len(shape.labels)), key=lambda node: node in targets):
        height(node)
    top = max(own or 0 for own in heights.values())
    return [top - (heights[node] or 0) for node in range(len(shape.labels))]


def _layout(shape: Shape) -> tuple[list[tuple[float, float]], list[float], list[list[int]]]:
    """Centres and widths of the nodes and of the points where long edges cross a level; and each edge's points."""
    levels, widths = _levels(shape), [len(label) * _LETTER + 14 for label in shape.labels]
    routes = []
    for source, target, _ in shape.edges:
        step = 1 if levels[target] > levels[source] else -1
        crossed = range(levels[source] + step, levels[target], step)
        routes.append([source, *range(len(levels), len(levels) + len(crossed)), target])
        levels += crossed
        widths += [0.0] * len(crossed)
    pairs = [pair for route in routes for pair in pairwise(route)]
    rows = [[node for node, own in enumerate(levels) if own == level] for level in range(max(levels) + 1)]
    x = [0.0] * len(levels)
    for sweep in range(6):
        side = 1 if sweep % 2 else -1
        for row in rows[::-side]:
            wish = {
                node: fmean(
                    [
                        x[a + b - node]
                        for a, b in pairs
                        if node in (a, b) and levels[a + b - node] == levels[node] + side
                    ]
                    or [x[node]]
                )
                for node in row
            }
            edge = float("-inf")
            for node in sorted(row, key=wish.__getitem__):
                x[node] = max(wish[node], edge + widths[node] / 2)
                edge = x[node] + widths[node] / 2 + _GAP
            shift = fmean(x[node] - wish[node] for node in row)
            for node in row:
                x[node] -= shift
    left = min(own - width / 2 for own, width in zip(x, widths, strict=True)) - _MARGIN
    return (
        [(own - left, _MARGIN + _HEIGHT / 2 + level * _ROW) for own, level in zip(x, levels, strict=True)],
        widths,
        routes,
    )


def svg(shape: Shape, name: str) -> str:
    centres, widths, routes = _layout(shape)
    parts, half = [], _HEIGHT / 2
    for (source, target, kind), route in zip(shape.edges, routes, strict=True):
        (x, y), (_, end_y) = centres[source], centres[target]
        down = 1 if end_y > y else -1
        if source == target:
            path = f"M{x + widths[source] / 2:.0f},{y - 6:.0f} c16,-8 16,20 0,12"
        else:
            # Edges back up, and those of other types, keep to one side so that none hides another.
            aside = 10 * (down < 0) + 7 * (kind == 1)
            x, y = x + aside, y + down * half
            path = f"M{x:.0f},{y:.0f}"
            for point in route[1:]:
                to_x, to_y = centres[point][0] + aside * (point == target), centres[point][1] - down * half
                to_x += max(-widths[point] / 3, min(widths[point] / 3, (x - to_x) / 4))
                path += f" C{x:.0f},{(y + to_y) / 2:.0f} {to_x:.0f},{y + down * 4:.0f} {to_x:.0f},{to_y:.0f}"
                x, y = to_x, to_y + down * _HEIGHT
                path += f" V{y:.0f}" * (point != target)
        dashes = ' stroke-dasharray="4 3"' * (_STYLES[kind][0] == "dashed")
        parts.append(
            f'<path d="{path}" fill="none" stroke="{_STYLES[kind][1]}"{dashes} marker-end="url(#{escape(name)}-tip)"/>'
        )
    for label, (x, y), width in zip(shape.labels, centres, widths, strict=False):
        parts.append(
            f'<rect x="{x - width / 2:.0f}" y="{y - half:.0f}" width="{width:.0f}" height="{_HEIGHT}" rx="5"'
            f' fill="#eef2fa" stroke="#8a97b5"/><text x="{x:.0f}" y="{y + 4:.0f}">{escape(label)}</text>'
        )
    width = max(x + own / 2 for (x, _), own in zip(centres, widths, strict=True)) + _MARGIN
    height = max(y for _, y in centres) + half + _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0f} {height:.0f}" width="{width:.0f}"'
        f' height="{height:.0f}" font-family="monospace" font-size="12" text-anchor="middle">'
        f"<title>{escape(name)}</title>"
        f'<marker id="{escape(name)}-tip" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7"'
        f' orient="auto"><path d="M0,0 L8,4 L0,8z" fill="#44506a"/></marker>{"".join(parts)}</svg>\n'
    )
