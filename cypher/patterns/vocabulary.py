"""The opcodes that a database holds, which give a pattern's names their meaning."""

from typing import NamedTuple

from shadermotif.cypher.database import Database, Row, statement
from shadermotif.cypher.kinds import Opcode
from shadermotif.cypher.patterns.pattern import FLOW_CLASSES, Name, Test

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
        self.names = FLOW_CLASSES | {row[column] for row in self._rows for column in ("opcode", "operation")}

    def knows(self, name: Name) -> bool:
        return name.text.startswith("@") or any(map(name.matches, self.names))

    def meaning(self, test: Test, *, in_flow: bool = False) -> Meaning:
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
        self.instructions: float = sum(shader["size"] for shader in sample) / len(sample)

    def of(self, groups: list[frozenset[str]]) -> list[float]:
        if unknown := sorted({opcode for group in groups for opcode in group} - self._counts.keys()):
            rows = self._database.read(statement("workbench/opcode_counts"), opcodes=unknown, programs=self._programs)
            self._counts |= dict.fromkeys(unknown, 0) | {row["opcode"]: row["count"] for row in rows}
        return [sum(self._counts[opcode] for opcode in group) / len(self._programs) for group in groups]
