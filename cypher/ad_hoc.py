"""A user's own Cypher, or a query of the library by its name."""

from collections.abc import Iterator
from typing import Any

from neo4j.graph import Node, Path, Relationship

from shadermotif.cypher.database import Database, Row


def _plain(value: Any) -> Any:
    if isinstance(value, Node | Relationship | dict):
        return {name: _plain(item) for name, item in value.items()}
    if isinstance(value, Path):
        return [_plain(node) for node in value.nodes]
    return [_plain(item) for item in value] if isinstance(value, list) else value


def run_query(database: Database, query: str, parameters: Row, *, write: bool = False) -> Iterator[Row]:
    for record in database.stream(query, parameters, write=write):
        yield {name: _plain(value) for name, value in record.items()}
