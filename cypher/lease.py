"""One writer at a time: a lease that is renewed while its holder lives, and expires when it dies."""

import os
import re
import socket
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

from shadermotif.cypher.database import Database, Transaction, statement
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.progress import say
from shadermotif.cypher.schema import versions

_SECONDS = 15


@contextmanager
def writing(database: Database) -> Iterator[None]:
    """Hold the lease, waiting for whoever has it. Nested uses share it."""
    if database.fence:
        yield
        return
    versions.prepare(database)
    host = socket.gethostname()
    holder = f"process {os.getpid()} on {host} ({uuid.uuid4().hex[:8]})"

    def claim() -> str:
        other = str(database.write(statement("lease/claim"), holder=holder, seconds=_SECONDS)[0]["holder"])
        # A holder on this machine that is gone need not be waited for.
        if (local := re.match(rf"process (\d+) on {re.escape(host)} ", other)) and not psutil.pid_exists(int(local[1])):
            database.write(statement("lease/release"), holder=other)
            return claim()
        return other

    def fence(tx: Transaction) -> None:
        if tx.run("MATCH (store:Shadermotif {key: 'Store'}) RETURN store.leaseHolder").value() != [holder]:
            raise ShadermotifError("Another command took over writing while this one was stalled. Run it again.")

    def renew() -> None:
        while not finished.wait(_SECONDS / 5):
            # A lost lease or server fails the next real write, which reports it.
            with suppress(ShadermotifError):
                database.write(statement("lease/renew"), holder=holder, seconds=_SECONDS)

    if (other := claim()) != holder:
        say(f"Waiting for {other}, which is writing to this database.")
        while claim() != holder:
            time.sleep(0.5)
    finished = threading.Event()
    heartbeat = threading.Thread(target=renew, daemon=True)
    heartbeat.start()
    database.fence = fence
    try:
        yield
    finally:
        finished.set()
        heartbeat.join()
        database.fence = None
        with suppress(ShadermotifError):
            database.write(statement("lease/release"), holder=holder)
