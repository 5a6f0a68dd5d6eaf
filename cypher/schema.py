"""The stored format: its version, its indexes, and the keys of the nodes that are ours.

Every node that is looked up or merged has the label Shadermotif and a unique `key`. Blocks, instructions and other
parts are reached only from such nodes, so other data in a shared database is never matched, whatever its labels.
"""

import json

from shadermotif.cypher.database import Database
from shadermotif.cypher.errors import ShadermotifError

FORMAT_VERSION = 1

_INDEXES = {"Instruction": "opcode", "Program": "hash", "Shader": "id", "Motif": "id"}

#: Those that mine writes, and those that flag does. Any other property of a motif is an architect's own.
MOTIF_PROPERTIES = (
    "key", "id", "isa", "view", "pattern", "name", "size", "labels", "edges", "cypher", "scope", "stale", "foundBy",
    "addedByDriver", "rank", "maximal", "shaders", "applications", "occurrences", "instructionShare", "cycleShare",
    "driverCodeShare",
    "lowEfficiency", "score", "evidence", "reason",
    "measuredOccurrences", "stallRatio", "stallMedian", "stallSpread", "blamedStallRatio",
)  # fmt: skip


def key(label: str, *identity: str) -> str:
    return f"{label}:{identity[0] if len(identity) == 1 else json.dumps(identity, ensure_ascii=False)}"


def refuse_newer(version: int, subject: str) -> None:
    if version > FORMAT_VERSION:
        raise ShadermotifError(
            f"This {subject} has format {version}, and this shadermotif reads up to {FORMAT_VERSION}. "
            "Upgrade shadermotif; no data was touched."
        )


def check_version(database: Database) -> bool:
    """False if the database holds nothing of ours yet."""
    rows = database.read("MATCH (store:Shadermotif {key: 'Store'}) RETURN store.formatVersion AS version")
    for row in rows:
        refuse_newer(row["version"], "database")
    return bool(rows)


def prepare(database: Database) -> None:
    if check_version(database):
        return
    database.write("CREATE CONSTRAINT shadermotif_key IF NOT EXISTS FOR (n:Shadermotif) REQUIRE n.key IS UNIQUE")
    for label, name in _INDEXES.items():
        database.write(f"CREATE INDEX shadermotif_{label.lower()}_{name} IF NOT EXISTS FOR (n:{label}) ON (n.{name})")
    database.read("CALL db.awaitIndexes(600)")
    database.write(
        "MERGE (store:Shadermotif {key: 'Store'}) ON CREATE SET store.formatVersion = $version", version=FORMAT_VERSION
    )
