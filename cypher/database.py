"""The connection. Every statement runs in a managed transaction, which a cluster can retry and route."""

import logging
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from shadermotif import cypher
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.server.managed import Credentials, ManagedServer

_skipped = [name for name in ("numpy", "pandas", "pyarrow") if cypher.quick_start and name not in sys.modules]
sys.modules.update(dict.fromkeys(_skipped))  # type: ignore[arg-type]
import neo4j  # noqa: E402
from neo4j.exceptions import AuthError, DriverError, Neo4jError  # noqa: E402

for _name in _skipped:
    del sys.modules[_name]

# The driver would print each retry by itself.
logging.getLogger("neo4j").addHandler(logging.NullHandler())

Row = dict[str, Any]
Tables = dict[str, list[Row]]
Transaction = neo4j.ManagedTransaction
Result = TypeVar("Result")
_HALTED = ("Could not append transaction", "Could not apply the transaction", "critical error", "No space left")


class ServerHalted(ShadermotifError):
    """Neo4j answers nothing more until it is restarted."""


@cache
def statement(name: str) -> str:
    """The text of cypher/statements/NAME.cypher."""
    return (Path(__file__).parent / "statements" / f"{name}.cypher").read_text()


class Database:
    def __init__(self, credentials: Credentials, managed: ManagedServer | None = None) -> None:
        self.credentials, self.managed = credentials, managed
        #: Run at the end of every write while a lease is held, so that a writer that lost it commits nothing.
        self.fence: Callable[[Transaction], None] | None = None
        with self._explained():
            self._driver = neo4j.GraphDatabase.driver(
                credentials.uri,
                auth=(credentials.user, credentials.password),
                notifications_min_severity="OFF",
                telemetry_disabled=True,
                max_transaction_retry_time=5,
            )
            self._driver.verify_connectivity()
        self._bookmarks = neo4j.GraphDatabase.bookmark_manager()

    def close(self) -> None:
        self._driver.close()

    def read(self, query: str, /, **parameters: Any) -> list[Row]:
        with self._explained(), self._session() as session:
            return session.execute_read(lambda tx: [dict(record) for record in tx.run(query, parameters)])

    def read_many(self, query: str, /, **parameters: Any) -> list[Row]:
        """Many times quicker for thousands of rows, which come as one list. The query ends in `... AS name` columns."""
        columns = re.findall(r" AS (\w+)", query.rpartition("RETURN ")[2])
        (row,) = self.read(f"CALL () {{\n{query}\n}} RETURN collect([{', '.join(columns)}]) AS rows", **parameters)
        return [dict(zip(columns, values, strict=True)) for values in row["rows"]]

    def write(self, query: str, /, **parameters: Any) -> list[Row]:
        return self.atomically(lambda tx: [dict(record) for record in tx.run(query, parameters)])

    def atomically(self, work: Callable[[Transaction], Result]) -> Result:
        """Run several statements as one transaction."""

        def fenced(tx: Transaction) -> Result:
            result = work(tx)
            if self.fence:
                self.fence(tx)
            return result

        with self._explained(), self._session() as session:
            return session.execute_write(fenced)

    def stream(self, query: str, parameters: Row, *, write: bool = False) -> Iterator[neo4j.Record]:
        """A user's own query, row by row. It is never retried, and the server refuses writes unless asked."""
        mode = neo4j.WRITE_ACCESS if write else neo4j.READ_ACCESS
        with self._explained(), self._session(default_access_mode=mode) as session:
            yield from session.run(query, parameters)

    def _session(self, **options: Any) -> neo4j.Session:
        return self._driver.session(bookmark_manager=self._bookmarks, fetch_size=5000, **options)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        uri = self.credentials.uri
        try:
            yield
        except AuthError as error:
            raise ShadermotifError(f"{uri} refused the password. Check NEO4J_USERNAME and NEO4J_PASSWORD.") from error
        except Neo4jError as error:
            if error.code == "Neo.ClientError.Statement.AccessMode":
                raise ShadermotifError("This query writes. Add --write if that is what you want.") from error
            if any(sign in (error.message or "") for sign in _HALTED):
                raise ServerHalted(
                    "Neo4j could not write, most likely because its disk is full. Earlier data is whole. Free some "
                    "space and run the command again; a server that NEO4J_URI names must be restarted first."
                ) from error
            raise ShadermotifError(f"Neo4j: {error.message}") from error
        except (DriverError, neo4j.exceptions.ConfigurationError) as error:
            if self.managed and not self.managed.process():
                cause = "Neo4j stopped. Earlier data is whole, and the next command starts it again."
                raise ShadermotifError(f"{cause} {self.managed.last_words()}") from error
            raise ShadermotifError(
                f"Neo4j at {uri} cannot be reached: {str(error).splitlines()[0]}\n"
                "Check the address and that the server runs, then run the command again."
            ) from error
