"""A motif's own Cypher: a row for each anchor instruction, with one witness."""

import json
from collections import Counter
from typing import NamedTuple

from shadermotif.cypher.kinds import EDGE_TYPES, VIEWS
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.schema import key

#: (node, edge type, whether the edge points backwards)
Arc = tuple[int, int, bool]


class Step(NamedTuple):
    node: int
    #: From the node that it is reached from; None for the anchor.
    reached: Arc | None
    #: An earlier node that it could be swapped with. Only one order of the two is tried.
    twin: int | None
    #: Its other edges, to nodes already matched.
    links: list[Arc]


def literal(text: str) -> str:
    # Cypher expands \u escapes before it reads a string, so a backslash is written as one of those twice.
    return json.dumps(text, ensure_ascii=False).replace("\\\\", "\\u005C\\u005C")


def _edge(arc: Arc) -> str:
    return f"<-[:{EDGE_TYPES[arc[1]]}]-" if arc[2] else f"-[:{EDGE_TYPES[arc[1]]}]->"


def motif_query(shape: Shape, view: str, steps: list[Step], scope: str) -> str:
    """The steps are kept in order, so that a hub is never expanded into all of its stars."""
    test = [f"{{{VIEWS[view].label}: {literal(label)}}}" for label in shape.labels]
    degree = Counter(node for edge in shape.edges for node in edge[:2])
    body, anchor = [], f"n{steps[0].node}"
    for place, step in enumerate(steps):
        name = f"n{step.node}"
        # Cypher keeps relationships distinct, but not nodes.
        alike = [earlier.node for earlier in steps[:place] if shape.labels[earlier.node] == shape.labels[step.node]]
        conditions = [
            f"{name}.index > n{other}.index" if other == step.twin else f"{name} <> n{other}" for other in alike
        ]
        conditions += [f"({name}){_edge(link)}(n{link[0]})" for link in step.links]
        later = [(s.reached, test[s.node]) for s in steps[place + 1 :] if s.reached and s.reached[0] == step.node]
        for (arc, wanted), count in Counter(later).items():
            neighbour = f"({name}){_edge(arc)}({wanted})"
            if count > 1:
                conditions.append(f"COUNT {{ {neighbour} }} >= {count}")
            elif (arc, wanted) != (steps[place + 1].reached, test[steps[place + 1].node]):
                conditions.append(f"EXISTS {{ {neighbour} }}")
        where = f" WHERE {' AND '.join(conditions)}" if conditions else ""
        if not step.reached:
            body.append(f"WITH *{where}")
            continue
        match = f"MATCH (n{step.reached[0]}){_edge(step.reached)}({name} {test[step.node]})"
        if degree[step.node] == 1:
            # The other nodes cannot use up more of a leaf's choices than there are such nodes.
            enough = shape.labels.count(shape.labels[step.node])
            body.append(f"CALL (n{step.reached[0]}) {{ {match} RETURN {name} LIMIT {enough} }} WITH *{where}")
        else:
            body.append(f"{match} WITH * SKIP 0{where}")
    witness = ", ".join(f"n{node}.index" for node in range(len(steps)))
    return "\n".join(
        [
            f"MATCH (:Shadermotif {{key: {literal(key('Scope', scope))}}})-[:SELECTS]->(s:Shader)-[c:COMPILED_TO]->(p)",
            "WITH * SKIP 0",
            f"MATCH (p)-[:HAS_BLOCK]->(b)-[:CONTAINS]->({anchor} {test[steps[0].node]})",
            f"CALL ({anchor}) {{",
            *(f"  {line.removesuffix(' WITH *')}" for line in body if line != "WITH *"),
            f"  RETURN [{witness}] AS instructions LIMIT 1",
            "}",
            f"RETURN s.id AS shader, b.index AS block, {anchor}.index AS anchor, instructions,",
            "       [i IN instructions | c.lines[i]] AS lines",
        ]
    )
