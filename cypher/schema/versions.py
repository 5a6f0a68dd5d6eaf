"""The stored format's version and indexes."""

from shadermotif.cypher.database import Database
from shadermotif.cypher.errors import ShadermotifError

FORMAT_VERSION = 2

_INDEXES = (
    ("Instruction", "opcode"),
    # Without this one, a question about one release would read the index entries of all.
    ("Instruction", "programNumber", "opcode"),
    ("Program", "hash"),
    ("Shader", "id"),
    ("Shader", "release"),
    ("Motif", "id"),
)
_INDEXING_SECONDS = 24 * 3600


def refuse_newer(version: int, subject: str) -> None:
    if version > FORMAT_VERSION:
        raise ShadermotifError(
            f"This {subject} has format {version}, and this shadermotif reads up to {FORMAT_VERSION}. "
            "Upgrade shadermotif; no data was touched."
        )


def stored_version(database: Database) -> int | None:
    """None if the database holds nothing of ours yet."""
    for row in database.read("MATCH (store:Shadermotif {key: 'Store'}) RETURN store.formatVersion AS version"):
        refuse_newer(row["version"], "database")
        return int(row["version"])
    return None


def create_indexes(database: Database) -> None:
    database.write("CREATE CONSTRAINT shadermotif_key IF NOT EXISTS FOR (n:Shadermotif) REQUIRE n.key IS UNIQUE")
    for label, *names in _INDEXES:
        title, columns = "_".join(["shadermotif", label.lower(), *names]), ", ".join(f"n.{name}" for name in names)
        database.write(f"CREATE INDEX {title} IF NOT EXISTS FOR (n:{label}) ON ({columns})")
    database.read("CALL db.awaitIndexes($seconds)", seconds=_INDEXING_SECONDS)


def prepare(database: Database) -> None:
    if stored_version(database) is None:
        create_indexes(database)
        database.write(
            "MERGE (store:Shadermotif {key: 'Store'}) ON CREATE SET store.formatVersion = $version",
            version=FORMAT_VERSION,
        )
