"""A pattern to Cypher that stands alone: a row for each anchor instruction, with one witness."""

import re
from collections.abc import Iterator

from shadermotif.cypher.patterns import conditions
from shadermotif.cypher.patterns.pattern import (
    LINK_TYPES,
    Condition,
    Link,
    Name,
    Pattern,
    PatternError,
    Test,
    suggestion,
)
from shadermotif.cypher.patterns.planning import plan
from shadermotif.cypher.patterns.query import Spelling, anchors, literal, one_of, witness_search
from shadermotif.cypher.patterns.vocabulary import Frequencies, Meaning, Vocabulary


def _names(test: Test) -> Iterator[Name]:
    yield from test.names
    for condition in test.conditions:
        if condition.inner:
            yield from _names(condition.inner)


def check_spelling(pattern: Pattern, vocabulary: Vocabulary) -> None:
    for name in (name for test in pattern.nodes for name in _names(test) if not vocabulary.knows(name)):
        hint = suggestion(name.text, vocabulary.names) or " 'shadermotif query opcodes' lists those that are."
        raise PatternError(f"no stored instruction is called {name.text}.{hint}", pattern.text, name.position)


def _slots(relationship: str, slots: tuple[int, ...]) -> str:
    return f"({' OR '.join(f'{slot} IN {relationship}.slots' for slot in slots)})"


def _relationship(number: int, link: Link) -> str:
    if link.slots:
        return f"r{number}:FEEDS WHERE {_slots(f'r{number}', link.slots)}"
    return f":{LINK_TYPES[link.type]}" + f"*{link.fewest}..{link.most}" * (link.most > 1)


def _predicate(test: Test, meaning: Meaning, name: str, vocabulary: Vocabulary) -> str:
    parts = [_condition(condition, name, vocabulary) for condition in test.conditions]
    if meaning.values is not None:
        choices = [one_of(f"{name}.{column}", values) for column, values in meaning.values.items()] or ["false"]
        parts.insert(0, choices[0] if len(choices) == 1 else f"({' OR '.join(choices)})")
    return " AND ".join(parts) or "true"


def _condition(condition: Condition, name: str, vocabulary: Vocabulary) -> str:
    word, negated, sign, value, inner = condition
    other, test = f"{name}_", ""
    if inner:
        way = conditions.NEIGHBOURS[word]
        test = _predicate(inner, vocabulary.meaning(inner), other if way else name, vocabulary)
        test += f" AND {_slots(other + 'r', inner.slots)}" if inner.slots else ""
        template = f"EXISTS {{ {way} WHERE TEST }}" if way else "(TEST)"
    elif isinstance(value, str):
        template, test = conditions.WORDS[word, str(sign)], literal(value)
    elif value is not None:
        template, test = conditions.NUMBERS[word], f"{sign} {value!r}".replace("e+", "e")
    else:
        template = conditions.FLAGS[word]
    text = re.sub("NODE|OTHER|TEST", lambda found: {"NODE": name, "OTHER": other, "TEST": test}[found[0]], template)
    return f"NOT ({text})" if negated else text


def compile_pattern(
    pattern: Pattern,
    vocabulary: Vocabulary,
    shaders: str,
    frequencies: Frequencies,
    *,
    without_driver_code: bool = False,
) -> str:
    """`shaders` is a Cypher condition on `s`."""
    own_code = (Condition("driver", True, None, None, None),) * without_driver_code
    tests = [test._replace(conditions=test.conditions + own_code) for test in pattern.nodes]
    meanings = vocabulary.meanings(pattern)
    counts = frequencies.of(meanings)
    first = min(range(len(tests)), key=lambda node: (counts[node], -len(tests[node].conditions)))
    relationships = [_relationship(number, link) for number, link in enumerate(pattern.links)]
    edges = [(*link[:2], relationships.index(text)) for link, text in zip(pattern.links, relationships, strict=True)]

    def spelt(number: int, name: str) -> str:
        return f"{name} WHERE {_predicate(tests[number], meanings[number], name, vocabulary)}"

    spelling = Spelling(spelt, relationships, lambda a, b: a == b or bool(meanings[a].opcodes & meanings[b].opcodes))
    anchor = f"n{first}"
    return "\n".join(
        [
            f"MATCH (s:Shader:Shadermotif)-[:COMPILED_TO]->(p) WHERE {shaders}",
            "WITH DISTINCT p",
            anchors(anchor, meanings[first].opcodes, counts[first] / frequencies.instructions),
            f"WITH p, {anchor} SKIP 0 WHERE {_predicate(tests[first], meanings[first], anchor, vocabulary)}",
            *witness_search(plan(edges, tests, counts, first), spelling),
            f"MATCH ({anchor})<-[:CONTAINS]-(b)",
            "WITH p, collect([b.index, b.loopDepth, b.weight, instructions]) AS found",
            f"MATCH (p)<-[c:COMPILED_TO]-(s) WHERE {shaders}",
            "WITH s.id AS id, c.lines AS lines, found UNWIND found AS f",
            "RETURN id AS shader, f[0] AS block, f[1] AS loopDepth, f[2] AS runs, f[3] AS instructions,",
            "       [i IN f[3] | lines[i]] AS lines",
        ]
    )
