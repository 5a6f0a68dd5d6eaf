"""The opcodes that a database holds, which give a pattern's names their meaning."""

from typing import NamedTuple

from shadermotif.cypher.database import Database, statement
from shadermotif.cypher.patterns.pattern import FLOW_CLASSES, Name, Test

_COUNT = "MATCH (i:Instruction) WHERE i.opcode IN $opcodes WITH 1 AS one LIMIT $most RETURN count(*) AS count"


class Meaning(NamedTuple):
    #: The values that each property may have; any one suffices. None accepts every instruction.
    values: dict[str, list[str]] | None
    opcodes: frozenset[str]


class Vocabulary:
    def __init__(self, database: Database) -> None:
        self._database = database
        rows = database.read(statement("workbench_vocabulary"))[0]["opcodes"]
        self._rows = [dict(zip(("opcode", "operation", "kind", "flowClass"), row, strict=True)) for row in rows]
        self._counts: dict[tuple[frozenset[str], int], int] = {}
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

    def count(self, opcodes: frozenset[str], most: int) -> int:
        """How many instructions have one of these opcodes, counted no further than `most`."""
        if (opcodes, most) not in self._counts:
            self._counts[opcodes, most] = self._database.read(_COUNT, opcodes=sorted(opcodes), most=most)[0]["count"]
        return self._counts[opcodes, most]
