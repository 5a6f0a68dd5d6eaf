"""Names for discovered motifs: that of the largest named pattern that every occurrence must match."""

from shadermotif.cypher.patterns.named import NamedPattern
from shadermotif.cypher.patterns.pattern import Link, Pattern
from shadermotif.cypher.patterns.shape import Shape

#: A motif more than this many times a pattern's size only contains it.
_MOSTLY = 4


def holds(shape: Shape, pattern: Pattern) -> bool:
    """A shape has no operands, so a pattern with conditions is never certain to match."""
    if any(test.conditions for test in pattern.nodes) or any(link.slots for link in pattern.links):
        return False

    def joined(link: Link, source: int, target: int) -> bool:
        front = {source}
        for steps in range(1, link.most + 1):
            front = {end for start, end, kind in shape.edges if start in front and kind == link.type}
            if steps >= link.fewest and target in front:
                return True
        return False

    def extend(chosen: list[int]) -> bool:
        last = len(chosen) - 1
        if not all(joined(k, chosen[k.source], chosen[k.target]) for k in pattern.links if max(k[:2]) == last):
            return False
        return len(chosen) == len(pattern.nodes) or any(
            extend([*chosen, node])
            for node, label in enumerate(shape.labels)
            if node not in chosen and any(name.matches(label) for name in pattern.nodes[len(chosen)].names)
        )

    return extend([])


def name_of(named: list[NamedPattern], isa: str, shape: Shape) -> str | None:
    matches = [
        (len(form.nodes), row.title)
        for row in named
        for form in row.forms.get(isa, [])
        if (not row.instruction or len(form.nodes) == len(shape.labels)) and holds(shape, form)
    ]
    if not matches:
        return None
    size, title = max(matches, key=lambda match: match[0])
    return title if size * _MOSTLY >= len(shape.labels) else f"includes {title}"
