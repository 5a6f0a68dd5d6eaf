"""A release with its shaders, written in one transaction once all of its programs are stored."""

from dataclasses import dataclass, field

import numpy as np

from shadermotif.cypher.database import Database, Row, Transaction, statement
from shadermotif.cypher.errors import InputError
from shadermotif.cypher.kinds import Opcode
from shadermotif.cypher.program import Array
from shadermotif.cypher.releases import property_name
from shadermotif.cypher.schema.keys import key
from shadermotif.ingest.shaders import Shader


@dataclass
class _Entry:
    properties: Row
    statistics: Row
    hash: str
    lines: Array


@dataclass
class ReleaseWriter:
    database: Database
    name: str
    replace: bool
    #: The first shader that differs from the one stored under its name.
    conflict: InputError | None = None
    _entries: list[_Entry] = field(default_factory=list)
    _statistics: dict[str, None] = field(default_factory=dict)
    _opcodes: set[Opcode] = field(default_factory=set)

    def __post_init__(self) -> None:
        rows = self.database.read(statement("releases/release_shaders"), key=key("Release", self.name))
        self._stored = {row["shader"]["key"]: row for row in rows}
        self._ids = set() if self.replace else {row["shader"]["id"] for row in rows}
        self.shaders = self.instructions = 0

    def add(self, shader: Shader) -> None:
        identity = {"release": self.name, "application": shader.application, "name": shader.name, "stage": shader.stage}
        properties = {"key": key("Shader", *identity.values(), shader.target), **identity, "target": shader.target}
        statistics = {property_name(name): value for name, value in shader.listing.statistics.items()}
        self._statistics.update(dict.fromkeys(shader.listing.statistics))
        self._opcodes.update(shader.opcodes)
        self.shaders, self.instructions = self.shaders + 1, self.instructions + len(shader.listing.texts)
        stored = None if self.replace else self._stored.get(properties["key"])
        if stored:
            numbers = {name: value for name, value in statistics.items() if not isinstance(value, str)}
            same_numbers = all(stored["shader"].get(name, value) == value for name, value in numbers.items())
            if stored["hash"] != shader.hash or not same_numbers:
                cause = (
                    f"this differs from {stored['shader']['id']} as stored, so nothing was added to that release. "
                    "Give the new files another name with --release, or swap the whole release with --replace"
                )
                self.conflict = self.conflict or InputError(cause, file=shader.file)
            if statistics.keys() <= stored["shader"].keys():
                return
            properties["id"] = stored["shader"]["id"]
        lines = np.array(shader.listing.lines, np.int32)
        self._entries.append(_Entry({**properties, "file": shader.file}, statistics, shader.hash, lines))

    def commit(self) -> int:
        """Returns how many shaders were added or completed."""
        if self.conflict or not self._entries:
            return 0
        self._name_shaders()
        self.database.atomically(self._write)
        return len(self._entries)

    def _name_shaders(self) -> None:
        """An id gets the target only where two shaders would share it."""
        sharing: dict[str, list[Row]] = {}
        for entry in self._entries:
            if "id" not in entry.properties:
                sharing.setdefault("{release}/{application}/{name}.{stage}".format(**entry.properties), []).append(
                    entry.properties
                )
        for plain, shaders in sharing.items():
            for properties in shaders:
                properties["id"] = (
                    f"{plain}@{properties['target']}" if len(shaders) > 1 or plain in self._ids else plain
                )

    def _write(self, tx: Transaction) -> None:
        release = key("Release", self.name)
        if self.replace:
            tx.run(statement("releases/delete_shaders"), release=release)
            tx.run(statement("releases/delete_studies"), name=self.name)
        tx.run(
            statement("releases/merge_release"),
            key=release,
            name=self.name,
            statistics=list(self._statistics),
            opcodes=sorted(map("\t".join, self._opcodes)),
        )
        for first in range(0, len(self._entries), 500):
            rows = [
                {
                    "properties": entry.properties | entry.statistics,
                    "application": key("Application", entry.properties["application"]),
                    "program": key("Program", entry.hash),
                    "lines": entry.lines.tolist(),
                }
                for entry in self._entries[first : first + 500]
            ]
            tx.run(statement("releases/merge_shaders"), release=release, shaders=rows).consume()
        tx.run(statement("releases/mark_stale"))
