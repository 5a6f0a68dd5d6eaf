"""Run patterns over the shaders of a scope."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from shadermotif.analytics.scopes import select
from shadermotif.cypher.database import Database, Row
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.patterns.compiling import check_spelling, compile_pattern
from shadermotif.cypher.patterns.named import NamedPattern, named_patterns
from shadermotif.cypher.patterns.parsing import parse
from shadermotif.cypher.patterns.pattern import Pattern, suggestion
from shadermotif.cypher.patterns.query import one_of
from shadermotif.cypher.patterns.vocabulary import Frequencies, Vocabulary
from shadermotif.cypher.selection import Selection

_NAMED_SHADERS = 3
_MEETING = "MATCH (s:Shader:Shadermotif) WHERE {} RETURN collect(s.id) AS ids"
_SHADER = "MATCH (s:Shader:Shadermotif {id: $id}) RETURN s.release AS release, s.target AS target, s.name AS name"
_MOTIF = "MATCH (m:Motif:Shadermotif {id: $id}) RETURN properties(m) AS motif"


def disjoint(rows: Iterable[Row]) -> list[Row]:
    """Matches that share no instruction, taken greedily in the order given."""
    taken: dict[str, set[int]] = defaultdict(set)
    kept = []
    for row in rows:
        if taken[row["shader"]].isdisjoint(row["instructions"]):
            taken[row["shader"]].update(row["instructions"])
            kept.append(row)
    return kept


class Search:
    def __init__(self, database: Database, selection: Selection, home: Path | None, shader: str | None = None) -> None:
        self.database, self.selection, self._home = database, selection, home
        name = shader
        for row in database.read(_SHADER, id=shader) if shader else ():
            # An id names its release and target, which need not be the newest.
            name = row["name"]
            selection = replace(
                selection, release=selection.release or row["release"], target=selection.target or row["target"]
            )
        every = [row for scope in select(database, selection, name) for row in scope.shaders]
        #: The scope's shaders, by id.
        self.shaders = {row["id"]: row for row in every if shader in (None, row["id"], row["name"])}
        if not self.shaders:
            hint = suggestion(
                str(shader), {row["name"] for scope in select(database, selection) for row in scope.shaders}
            )
            raise ShadermotifError(f"No shader here is called '{shader}'. Give its id or its name.{hint}")
        self._scopes: dict[str | None, tuple[str, Frequencies]] = {}

    @cached_property
    def named(self) -> dict[str, NamedPattern]:
        return named_patterns(self._home)

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self.database)

    def of_isa(self, isa: str | None) -> dict[str, Row]:
        return {name: row for name, row in self.shaders.items() if isa in (None, row["isa"])}

    def _scope(self, isa: str | None) -> tuple[str, Frequencies]:
        if isa not in self._scopes:
            own = self.of_isa(isa)
            self._scopes[isa] = self._condition(own), Frequencies(self.database, list(own.values()))
        return self._scopes[isa]

    def _condition(self, own: dict[str, Row]) -> str:
        """These shaders as a short Cypher condition, so that a printed query runs anywhere."""
        if len(own) <= _NAMED_SHADERS:
            return one_of("s.id", own)
        columns = ("release", "target", *sorted(self.selection.filters().keys() - {"release", "target"}))
        condition = " AND ".join(one_of(f"s.{name}", {row[name] for row in own.values()}) for name in columns)
        if others := set(self.database.read(_MEETING.format(condition))[0]["ids"]) - own.keys():
            condition += (
                f" AND NOT {one_of('s.id', others)}" if len(others) < len(own) else f" AND {one_of('s.id', own)}"
            )
        return condition

    def motif(self, text: str) -> Row | None:
        return next((row["motif"] for row in self.database.read(_MOTIF, id=text)), None)

    def forms(self, text: str) -> list[tuple[str | None, Pattern]]:
        """A named pattern, a motif's id or the notation, as patterns with the instruction set that each is for."""
        # Names and ids hold no arrow, and reading all the named patterns takes a while.
        plain = ">" not in text
        if plain and text in self.named:
            return [(isa, form) for isa, own in self.named[text].forms.items() for form in own if self.of_isa(isa)]
        if plain and (motif := self.motif(text)):
            return [(motif["isa"], parse(motif["pattern"]))] * bool(self.of_isa(motif["isa"]))
        if "-" in text and text.replace("-", "").isalnum():
            raise ShadermotifError(
                f"No pattern is called '{text}'.{suggestion(text, self.named)} 'shadermotif patterns' lists them."
            )
        pattern = parse(text)
        check_spelling(pattern, self._vocabulary)
        return [(None, pattern)]

    def queries(self, text: str, *, needed: bool = False) -> list[str]:
        """With `needed`, those that can find nothing are left out, since planning one takes longer than most runs."""
        own_code, vocabulary = self.selection.without_driver_code, self._vocabulary
        return [
            compile_pattern(pattern, vocabulary, *self._scope(isa), without_driver_code=own_code)
            for isa, pattern in self.forms(text)
            if not (needed and self._scope(isa)[1].rule_out(vocabulary.meanings(pattern)))
        ]

    def run(self, queries: list[str]) -> list[Row]:
        """Matches in listing order, and free of overlaps."""
        rows = [row for query in queries for row in self.database.read_many(query)]
        return disjoint(sorted(rows, key=lambda row: (row["shader"], min(row["instructions"]), row["instructions"])))

    def matches(self, text: str) -> list[Row]:
        return self.run(self.queries(text, needed=True))
