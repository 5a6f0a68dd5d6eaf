"""The Cypher that finds a shape: a row for each anchor instruction, with one witness."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from shadermotif.cypher.kinds import EDGE_TYPES, VIEWS, Opcode
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.schema.keys import key

#: (node, edge type, whether the edge points backwards)
Arc = tuple[int, int, bool]
#: Beyond these, reading a whole program is quicker than seeking each opcode in the index.
MOST_SEEKS, _LARGEST_SOUGHT_SHARE = 48, 0.6


class Step(NamedTuple):
    node: int
    #: From the node that it is reached from; None for the anchor.
    reached: Arc | None
    #: An earlier node that it could be swapped with. Only one order of the two is tried.
    twin: int | None
    #: Its other edges, to nodes already matched.
    links: list[Arc]


class Spelling(NamedTuple):
    """How a shape's parts read in Cypher."""

    #: What goes in a node's parentheses, given its number and a variable.
    node: Callable[[int, str], str]
    #: What goes in a relationship's brackets, by edge type.
    edges: Sequence[str]
    #: Whether one instruction could stand for both of two nodes.
    alike: Callable[[int, int], bool]


def literal(text: str) -> str:
    # Cypher expands \u escapes before it reads a string, so a backslash is written as one of those twice.
    return json.dumps(text, ensure_ascii=False).replace("\\\\", "\\u005C\\u005C")


def one_of(expression: str, values: Iterable[str]) -> str:
    items = [literal(value) for value in sorted(values)]
    return f"{expression} = {items[0]}" if len(items) == 1 else f"{expression} IN [{', '.join(items)}]"


def anchors(name: str, opcodes: Collection[str], share: float) -> str:
    """A clause from a program `p` to at least its instructions with these opcodes, which are this share of all."""
    if len(opcodes) > MOST_SEEKS or share > _LARGEST_SOUGHT_SHARE or not opcodes:
        return f"MATCH (p)-[:HAS_BLOCK]->()-[:CONTAINS]->({name})"
    return (
        f"MATCH ({name}:Instruction) USING INDEX {name}:Instruction(programNumber, opcode)\n"
        f"  WHERE {name}.programNumber = p.number AND {one_of(f'{name}.opcode', opcodes)}"
    )


def witness_search(steps: list[Step], spelling: Spelling) -> list[str]:
    """A subquery from the anchor to `instructions`. Its steps stay in order, so no hub expands into all its stars."""

    def edge(arc: Arc) -> str:
        return f"<-[{spelling.edges[arc[1]]}]-" if arc[2] else f"-[{spelling.edges[arc[1]]}]->"

    def wanted(step: Step) -> str | None:
        return step.reached and f"(n{step.reached[0]}){edge(step.reached)}({spelling.node(step.node, 'x')})"

    needed = {arc[0] for step in steps for arc in (step.reached, *step.links) if arc}
    body = []
    for place, step in enumerate(steps):
        name = f"n{step.node}"
        # Cypher keeps relationships distinct, but not nodes.
        alike = [earlier.node for earlier in steps[:place] if spelling.alike(earlier.node, step.node)]
        conditions = [
            f"{name}.index > n{other}.index" if other == step.twin else f"{name} <> n{other}" for other in alike
        ]
        conditions += [f"EXISTS {{ ({name}){edge(link)}(n{link[0]}) }}" for link in step.links]
        later = Counter(wanted(s) for s in steps[place + 1 :] if s.reached and s.reached[0] == step.node)
        for neighbour, count in later.items():
            if count > 1:
                conditions.append(f"COUNT {{ {neighbour} }} >= {count}")
            elif neighbour != wanted(steps[place + 1]):
                conditions.append(f"EXISTS {{ {neighbour} }}")
        where = f" WHERE {' AND '.join(conditions)}" if conditions else ""
        if not step.reached:
            body.append(f"WITH *{where}")
            continue
        match = f"MATCH (n{step.reached[0]}){edge(step.reached)}({spelling.node(step.node, name)})"
        distinct = "DISTINCT " * ("*" in spelling.edges[step.reached[1]])
        if step.node not in needed and not step.links:
            # The other nodes cannot use up more of a leaf's choices than there are such nodes.
            enough = sum(spelling.alike(other.node, step.node) for other in steps)
            body.append(f"CALL (n{step.reached[0]}) {{ {match} RETURN {distinct}{name} LIMIT {enough} }} WITH *{where}")
        else:
            body.append(f"{match} WITH {distinct}* SKIP 0{where}")
    witness = ", ".join(f"n{node}.index" for node in range(len(steps)))
    return [
        f"CALL (n{steps[0].node}) {{",
        *(f"  {line.removesuffix(' WITH *')}" for line in body if line != "WITH *"),
        f"  RETURN [{witness}] AS instructions LIMIT 1",
        "}",
    ]


def motif_query(shape: Shape, view: str, steps: list[Step], scope: str, opcodes: Counter[Opcode]) -> str:
    """`opcodes` counts those of the scope."""
    labels, anchor = shape.labels, f"n{steps[0].node}"
    own = {
        opcode: count
        for opcode, count in opcodes.items()
        if getattr(opcode, VIEWS[view].label) == labels[steps[0].node]
    }
    spelling = Spelling(
        lambda node, name: f"{name} {{{VIEWS[view].label}: {literal(labels[node])}}}",
        [f":{name}" for name in EDGE_TYPES],
        lambda one, other: labels[one] == labels[other],
    )
    return "\n".join(
        [
            f"MATCH (:Shadermotif {{key: {literal(key('Scope', scope))}}})-[:SELECTS]->(s:Shader)-[c:COMPILED_TO]->(p)",
            "WITH * SKIP 0",
            anchors(anchor, {opcode.opcode for opcode in own}, sum(own.values()) / opcodes.total()),
            f"WITH * SKIP 0 WHERE {anchor}.{VIEWS[view].label} = {literal(labels[steps[0].node])}",
            *witness_search(steps, spelling),
            f"MATCH ({anchor})<-[:CONTAINS]-(b)",
            f"RETURN s.id AS shader, b.index AS block, {anchor}.index AS anchor, instructions,",
            "       [i IN instructions | c.lines[i]] AS lines",
        ]
    )
