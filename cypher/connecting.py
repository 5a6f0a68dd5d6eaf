"""From a home, or a server's address, to a database that is ready to use."""

from pathlib import Path

from shadermotif.cypher.database import Database, ServerHalted
from shadermotif.cypher.schema.versions import FORMAT_VERSION, stored_version
from shadermotif.cypher.server.managed import Credentials, ManagedServer, find_server


def connect(home: Path, credentials: Credentials | None = None) -> Database:
    """Starts the managed server if it has to, and again if a full disk halted it."""
    credentials = credentials or find_server(home)
    managed = ManagedServer(home) if credentials.browser else None
    database = Database(credentials, managed)
    try:
        version = stored_version(database)
    except ServerHalted:
        if not managed:
            raise
        database.close()
        managed.stop()
        database = Database(managed.start(), managed)
        version = stored_version(database)
    if version and version < FORMAT_VERSION:
        from shadermotif.cypher.schema.upgrades import upgrade

        upgrade(database)
    return database
