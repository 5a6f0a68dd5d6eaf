"""Pattern text to a Pattern. Every error points at its column."""

from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from shadermotif.cypher.kinds import FEEDS, KINDS
from shadermotif.cypher.patterns import conditions, notation
from shadermotif.cypher.patterns.pattern import Condition, Link, Name, Pattern, PatternError, Test, suggestion

_ARROWS = (*notation.ARROWS, ">>")
_LONGEST_GAP, _MOST_NODES, _DEEPEST = 16, 64, 8
_EXPECTED = {
    "WORD": "a name", "KIND": "a @kind", "ARROW": "an arrow (->, ~>, =>, >>)", "NUMBER": "a number", "RSQB": "]",
    "RPAR": ")", "RBRACE": "}", "COMMA": "a comma", "SEMICOLON": "a semicolon",
}  # fmt: skip


@cache
def _parser() -> Lark:
    return Lark(Path(__file__).with_name("grammar.lark").read_text(), start="pattern", parser="lalr")


def _number(text: str) -> float:
    return float(int(text, 16)) if "x" in text else float(text)


def parse(text: str) -> Pattern:
    try:
        tree = _parser().parse(text)
    except (UnexpectedCharacters, UnexpectedToken) as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        position = len(text.rstrip()) if ended else error.pos_in_stream or 0
        parser: Any = error.interactive_parser
        allowed = parser.accepts() if parser else set()
        wanted = " or ".join(words for name, words in _EXPECTED.items() if name in allowed)
        found = "the pattern ends too early" if ended else f"'{text[position]}' does not belong here"
        raise PatternError(f"{found}. Write {wanted or 'it as docs/patterns.md shows'}.", text, position) from None
    return _Reader(text).read(tree)


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.nodes: list[Test] = []
        self.places: list[Token] = []
        self.named: dict[str, int] = {}

    def error(self, cause: str, token: Token) -> PatternError:
        return PatternError(cause, self.text, token.start_pos or 0)

    def read(self, tree: Tree[Any]) -> Pattern:
        # A name may be used before the place that defines it.
        mentions: list[Any] = [node for chain in tree.children for node in chain.children[::2]]
        for label, test in (node.children for node in mentions):
            if label in self.named:
                raise self.error(f"'{label}' is defined twice. After the first time, write the name alone.", label)
            if label:
                self.named[str(label)] = self.add(test)
        links: list[Link] = []
        for chain in tree.children:
            parts: list[Any] = chain.children
            ends = [self.mention(*node.children) for node in parts[::2]]
            if ends[0][1]:
                raise self.error("slot belongs on an instruction that -> leads into.", parts[0].children[1].children[0])
            links += [self.link(link, ends[n][0], *ends[n + 1]) for n, link in enumerate(parts[1::2])]
        self.check_connected(links)
        return Pattern(self.text, tuple(self.nodes), tuple(dict.fromkeys(links)))

    def add(self, tree: Any) -> int:
        if len(self.nodes) == _MOST_NODES:
            raise self.error(f"a pattern has at most {_MOST_NODES} instructions. Shorten it.", tree.children[0])
        self.nodes.append(self.test(tree)._replace(slots=()))
        self.places.append(tree.children[0])
        return len(self.nodes) - 1

    def mention(self, label: Token | None, tree: Any) -> tuple[int, tuple[int, ...]]:
        test = self.test(tree)
        if label:
            return self.named[label], test.slots
        if len(test.names) > 1 or test.names[0].text not in self.named:
            return self.add(tree), test.slots
        node = self.named[test.names[0].text]
        self.nodes[node] = self.nodes[node]._replace(conditions=self.nodes[node].conditions + test.conditions)
        return node, test.slots

    def link(self, tree: Any, source: int, target: int, slots: tuple[int, ...]) -> Link:
        arrow, low, high = tree.children
        fewest, most = _number(low or "1"), _number(high or low or "1")
        if not (1 <= fewest <= most <= _LONGEST_GAP and fewest.is_integer() and most.is_integer()):
            raise self.error(f"a gap is {{FEWEST,MOST}} steps, from 1 to {_LONGEST_GAP}.", low)
        if slots and (_ARROWS.index(arrow) != FEEDS or most > 1):
            raise self.error("slot needs a plain -> before it.", arrow)
        return Link(source, target, _ARROWS.index(arrow), int(fewest), int(most), slots)

    def test(self, tree: Any, depth: int = 0) -> Test:
        names = [part for part in tree.children if isinstance(part, Token)]
        if depth > _DEEPEST:
            raise self.error(f"conditions nest at most {_DEEPEST} deep.", names[0])
        for name in names:
            if name.type == "KIND" and name[1:] not in KINDS:
                hint = suggestion(name, (f"@{kind}" for kind in KINDS)) or f" Choose from {', '.join(KINDS)}."
                raise self.error(f"there is no kind {name}.{hint}", name)
        every = [self.condition(part, depth) for part in tree.children[len(names) :]]
        return Test(
            tuple(Name(str(name), name.start_pos or 0) for name in names),
            tuple(condition for condition in every if condition.word != "slot"),
            tuple(int(condition.value or 0) for condition in every if condition.word == "slot"),
        )

    def condition(self, tree: Any, depth: int) -> Condition:
        negated, word, sign, value, inner = tree.children
        numeric = sign not in (None, "~") and value.type == "NUMBER"
        if inner:
            valid = word in conditions.NEIGHBOURS and not sign
        elif numeric:
            valid = word in conditions.NUMBERS or (word == "slot" and sign == "=" and not negated)
        else:
            valid = (word, sign) in conditions.WORDS if sign else word in conditions.FLAGS
        if not valid:
            forms = [*conditions.FLAGS, *(f"{name}=N" for name in (*conditions.NUMBERS, "slot"))]
            forms += [f'{name}{by}"..."' for name, by in conditions.WORDS]
            forms += [f"{name}(...)" for name in conditions.NEIGHBOURS]
            raise self.error(f"this is no condition.{suggestion(word, forms)} There are: {', '.join(forms)}.", word)
        test = self.test(inner, depth + 1) if inner else None
        if test and test.slots and word not in ("from", "to"):
            raise self.error("slot belongs in from(...) or to(...), or after ->.", word)
        plain = _number(value) if numeric else value.strip('"') if sign else None
        return Condition(str(word), bool(negated), sign and str(sign), plain, test)

    def check_connected(self, links: list[Link]) -> None:
        reached = {0}
        for _ in self.nodes:
            reached |= {node for link in links if reached & set(link[:2]) for node in link[:2]}
        for node in set(range(len(self.nodes))) - reached:
            raise self.error(
                "this is not joined to the rest. Name a node in both, as in a:X -> Y; a -> Z.", self.places[node]
            )
