"""Bring a database of an earlier format up to date. A step that was interrupted goes on where it stopped."""

from collections.abc import Callable

from shadermotif.cypher.bulk import change_programs
from shadermotif.cypher.database import Database, statement
from shadermotif.cypher.lease import writing
from shadermotif.cypher.program import Program
from shadermotif.cypher.progress import stage
from shadermotif.cypher.schema.versions import FORMAT_VERSION, create_indexes, stored_version

_INSTRUCTIONS_A_TRANSACTION = 10_000


def _number_programs(database: Database) -> None:
    """Format 2 has Program.number, Instruction.programNumber and Release.opcodes."""
    rows = database.read(
        "MATCH (p:Program:Shadermotif) RETURN p.key AS key, p.number AS number, p.instructionCount AS size"
    )
    first = max((row["number"] or 0 for row in rows), default=0) + 1
    waiting = [row | {"number": number} for number, row in enumerate(rows, first) if row["number"] is None]
    query = statement("upgrades/number_programs")
    change_programs(database, "Upgrading the database to format 2, once", query, waiting, _INSTRUCTIONS_A_TRANSACTION)
    releases = database.read("MATCH (r:Release:Shadermotif) RETURN r.key AS key")
    with stage("Listing each release's opcodes", len(releases)) as step:
        for release in releases:
            packed = database.stream(statement("upgrades/packed_programs"), release)
            opcodes = {opcode for (data,) in packed for opcode in Program.unpack(data).opcodes}
            database.write(
                "MATCH (r:Shadermotif {key: $key}) SET r.opcodes = $opcodes",
                **release,
                opcodes=sorted(map("\t".join, opcodes)),
            )
            step.advance()


#: By the format that each starts from.
_STEPS: dict[int, Callable[[Database], None]] = {1: _number_programs}


def upgrade(database: Database) -> None:
    with writing(database):
        # Another command may have done it while this one waited.
        for version in range(stored_version(database) or FORMAT_VERSION, FORMAT_VERSION):
            _STEPS[version](database)
            with stage("Indexing"):
                create_indexes(database)
            database.write("MATCH (store:Shadermotif {key: 'Store'}) SET store.formatVersion = $to", to=version + 1)
