"""Write programs to the database, each whole or not at all, while the next ones are being read."""

import itertools
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import numpy as np

from shadermotif.cypher import program as p
from shadermotif.cypher.database import Database, Row, statement
from shadermotif.cypher.kinds import AWAITED_BY, FEEDS, THEN
from shadermotif.cypher.program import Array
from shadermotif.cypher.schema.keys import key
from shadermotif.cypher.workers import cores
from shadermotif.ingest.graph.build import Built
from shadermotif.ingest.resources import resources

_INSTRUCTIONS_A_TRANSACTION = 1000
_MOST_WRITERS = 8


def _pairs(table: Array) -> list[tuple[int, int]]:
    return list(zip(table["source"].tolist(), table["target"].tolist(), strict=True))


def columns(built: Built) -> Row:
    """One program, as create_programs.cypher takes it."""
    program, decoded = built.program, built.decoded
    flags, block, edges = program.instructions["flags"], program.instructions["block"], program.edges
    rare: dict[int, dict[str, Any]] = {index: {"source": place} for index, place in decoded.listing.sources.items()}
    for name, bit in (("addedByDriver", p.ADDED_BY_DRIVER), ("unreliable", p.UNRELIABLE)):
        for index in np.flatnonzero(flags & bit).tolist():
            rare.setdefault(index, {})[name] = True
    starts, feeds = decoded.control.starts, edges[edges["type"] == FEEDS]
    groups = {slots: feeds[feeds["slots"] == slots] for slots in np.unique(feeds["slots"]).tolist()}
    return {
        "properties": {"key": key("Program", decoded.hash), **built.summary, **resources(built)},
        "packed": program.pack(),
        "opcodes": [list(names) for names in program.opcodes],
        "op": program.instructions["op"].tolist(),
        "text": decoded.texts,
        "uniform": (flags & p.UNIFORM != 0).tolist(),
        "constants": [instruction.constants for instruction in decoded.code],
        "modifiers": [instruction.modifiers for instruction in decoded.code],
        "width": [instruction.width for instruction in decoded.code],
        "offset": [instruction.offset for instruction in decoded.code],
        "rare": [row for row in rare.items() if row[0] < len(flags)],
        "blocks": [
            (index, starts[index], starts[index + 1], depth, weight, loop if loop >= 0 else None, trips or None)
            for index, (depth, loop, trips, weight) in enumerate(program.blocks.tolist())
        ],
        "jumps": _pairs(program.jumps),
        # The paper's graphs have no order besides their own edges.
        "next": np.flatnonzero(block[1:] == block[:-1]).tolist() if decoded.isa else [],
        "waits": _pairs(edges[edges["type"] == AWAITED_BY]),
        "then": _pairs(edges[edges["type"] == THEN]),
        "feeds": [
            ([slot for slot in range(16) if slots >> slot & 1], group["source"].tolist(), group["target"].tolist())
            for slots, group in groups.items()
        ],
    }


class ProgramWriter:
    """A context manager, for the holder of the lease. Few batches are in flight at once, which keeps memory flat."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._writers = min(max(cores(), 2), _MOST_WRITERS)
        self._pool = ThreadPoolExecutor(self._writers)
        self._in_flight: list[Future[Any]] = []
        self._batch: list[Row] = []
        self._size = 0
        last = database.read("MATCH (p:Program:Shadermotif) RETURN coalesce(max(p.number), 0) AS last")[0]["last"]
        self._numbers = itertools.count(last + 1)

    def __enter__(self) -> "ProgramWriter":
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        try:
            if error_type is None:
                self.flush()
        finally:
            self._pool.shutdown(cancel_futures=True)

    def add(self, row: Row) -> None:
        self._batch.append(row | {"number": next(self._numbers)})
        self._size += len(row["op"])
        if self._size >= _INSTRUCTIONS_A_TRANSACTION:
            self._send(2 * self._writers)

    def flush(self) -> None:
        self._send(0)

    def _send(self, may_remain: int) -> None:
        if self._batch:
            self._in_flight.append(
                self._pool.submit(self._database.write, statement("releases/create_programs"), programs=self._batch)
            )
            self._batch, self._size = [], 0
        while len(self._in_flight) > may_remain:
            self._in_flight.pop(0).result()
