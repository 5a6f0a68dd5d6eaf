"""A parsed pattern: tests on instructions, and links between them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from fnmatch import fnmatchcase
from typing import NamedTuple

from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.kinds import EDGE_TYPES, KINDS

LINK_TYPES = (*EDGE_TYPES, "NEXT")
FLOW_CLASSES = frozenset(kind.flow_class for kind in KINDS.values())


class PatternError(ShadermotifError):
    def __init__(self, cause: str, text: str, position: int) -> None:
        line = "".join(" " if character.isspace() else character for character in text)
        super().__init__(f"column {position + 1}: {cause}\n  {line}\n  {' ' * position}^")


def suggestion(word: str, known: Iterable[str]) -> str:
    spellings = {name.lower(): name for name in known}
    close = [spellings[name] for name in get_close_matches(word.lower(), spellings, 3, 0.7)]
    return f" Did you mean {' or '.join(close)}?" if close else ""


@dataclass(frozen=True)
class Name:
    """An opcode, operation or flow class, perhaps with wildcards; or a kind, after an @."""

    text: str
    position: int = field(default=0, compare=False)

    def matches(self, spelling: str) -> bool:
        return fnmatchcase(spelling, self.text)


class Condition(NamedTuple):
    word: str
    negated: bool
    comparison: str | None
    value: float | str | None
    inner: "Test | None"


class Test(NamedTuple):
    names: tuple[Name, ...]
    conditions: tuple[Condition, ...] = ()
    #: The operands, any of them, that the link into this instruction must reach.
    slots: tuple[int, ...] = ()


class Link(NamedTuple):
    source: int
    target: int
    type: int
    fewest: int = 1
    most: int = 1
    slots: tuple[int, ...] = ()


class Pattern(NamedTuple):
    text: str
    nodes: tuple[Test, ...]
    links: tuple[Link, ...]
