"""The opcodes that a database holds, which give a pattern's names their meaning."""

from typing import NamedTuple

from shadermotif.cypher.database import Database, Row, statement
from shadermotif.cypher.kinds import THEN, Opcode
from shadermotif.cypher.patterns.pattern import FLOW_CLASSES, Name, Pattern, Test
from shadermotif.cypher.patterns.query import MOST_SEEKS

_OPCODES = "MATCH (r:Release:Shadermotif) UNWIND r.opcodes AS names RETURN collect(DISTINCT names) AS opcodes"
_SAMPLED_PROGRAMS = 120


class Meaning(NamedTuple):
    #: The values that each property may have; any one suffices. None accepts every instruction.
    values: dict[str, list[str]] | None
    opcodes: frozenset[str]


class Vocabulary:
    def __init__(self, database: Database) -> None:
        rows = (names.split("\t") for names in database.read(_OPCODES)[0]["opcodes"])
        self._rows = [dict(zip(Opcode._fields, row, strict=True)) for row in rows]
        self._meanings: dict[tuple[tuple[Name, ...], bool], Meaning] = {}
        self.names = FLOW_CLASSES | {row[column] for row in self._rows for column in ("opcode", "operation")}

    def knows(self, name: Name) -> bool:
        return name.text.startswith("@") or any(map(name.matches, self.names))

    def meanings(self, pattern: Pattern) -> list[Meaning]:
        in_flow = {node for link in pattern.links if link.type == THEN for node in link[:2]}
        return [self.meaning(test, in_flow=node in in_flow) for node, test in enumerate(pattern.nodes)]

    def meaning(self, test: Test, *, in_flow: bool = False) -> Meaning:
        if (test.names, in_flow) not in self._meanings:
            self._meanings[test.names, in_flow] = self._meaning(test, in_flow)
        return self._meanings[test.names, in_flow]

    def _meaning(self, test: Test, in_flow: bool) -> Meaning:
        if Name("*") in test.names:
            return Meaning(None, frozenset(row["opcode"] for row in self._rows))
        values: dict[str, set[str]] = {"operation": set(), "opcode": set(), "kind": set(), "flowClass": set()}
        for name in test.names:
            if name.text.startswith("@"):
                values["kind"].add(name.text[1:])
            # LDS is both a flow class and an NVIDIA opcode.
            elif name.text in FLOW_CLASSES and (in_flow or name.text != "LDS"):
                values["flowClass"].add(name.text)
            else:
                for row in self._rows:
                    if column := next((c for c in ("operation", "opcode") if name.matches(row[c])), None):
                        values[column].add(row[column])
        opcodes = {row["opcode"] for row in self._rows if any(row[column] in own for column, own in values.items())}
        return Meaning({column: sorted(own) for column, own in values.items() if own}, frozenset(opcodes))


class Frequencies:
    """How often opcodes occur in a typical program of a scope, from a sample of its programs."""

    def __init__(self, database: Database, shaders: list[Row]) -> None:
        sample = shaders[:: -(-len(shaders) // _SAMPLED_PROGRAMS)]
        self._database, self._programs = database, [shader["number"] for shader in sample]
        self._counts: dict[str, int] = {}
        self._whole = len(sample) == len(shaders)
        self.instructions: float = sum(shader["size"] for shader in sample) / len(sample)

    def of(self, meanings: list[Meaning]) -> list[float]:
        """One with too many opcodes to seek counts as every instruction."""
        groups = [
            own.opcodes if own.values is not None and len(own.opcodes) <= MOST_SEEKS else None for own in meanings
        ]
        if unknown := sorted({opcode for group in groups for opcode in group or ()} - self._counts.keys()):
            rows = self._database.read(statement("workbench/opcode_counts"), opcodes=unknown, programs=self._programs)
            self._counts |= dict.fromkeys(unknown, 0) | {row["opcode"]: row["count"] for row in rows}
        return [
            self.instructions if group is None else sum(map(self._counts.__getitem__, group)) / len(self._programs)
            for group in groups
        ]

    def rule_out(self, meanings: list[Meaning]) -> bool:
        """Whether one of them is certain not to occur."""
        return not all(own.opcodes for own in meanings) or (self._whole and 0 in self.of(meanings))
