"""A user's own Cypher, or a query of the library by its name."""

import re
from collections.abc import Iterator
from typing import Any

from neo4j.graph import Node, Path, Relationship

from shadermotif.cypher.database import Database, Row
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.library import Query, library
from shadermotif.cypher.patterns.pattern import suggestion
from shadermotif.cypher.progress import say
from shadermotif.cypher.releases import release_names

_SHADER = "MATCH (s:Shader:Shadermotif {id: $id}) RETURN s.id"


def _plain(value: Any) -> Any:
    if isinstance(value, Node | Relationship | dict):
        return {name: _plain(item) for name, item in value.items()}
    if isinstance(value, Path):
        return [_plain(node) for node in value.nodes]
    return [_plain(item) for item in value] if isinstance(value, list) else value


def _arguments(database: Database, query: Query, given: Row) -> Row:
    for name in given.keys() - set(query.parameters):
        raise ShadermotifError(
            f"{query.name} has no parameter '{name}'. It takes: {', '.join(query.parameters) or 'none'}."
        )
    # A name that looks like a number is still a name.
    values = query.defaults | {n: v if isinstance(query.defaults.get(n), int) else str(v) for n, v in given.items()}
    if "release" in query.parameters:
        known = release_names(database)
        if values.setdefault("release", known[-1]) not in known:
            raise ShadermotifError(f"No release is called '{values['release']}'. Choose from: {', '.join(known)}.")
        if "release" not in given and len(known) > 1:
            say(f"In {known[-1]}; --param release=NAME chooses another.")
    for name in set(query.parameters) - values.keys():
        raise ShadermotifError(f"{query.name} needs a {name}. Add --param {name}=ID.")
    if "shader" in values and not database.read(_SHADER, id=values["shader"]):
        raise ShadermotifError(
            f"No shader has the id '{values['shader']}'. An id reads RELEASE/APPLICATION/NAME.STAGE."
        )
    return values


def run_query(database: Database, query: str, parameters: Row, *, write: bool = False) -> Iterator[Row]:
    if query in library():
        query, parameters = library()[query].cypher, _arguments(database, library()[query], parameters)
    elif re.fullmatch(r"[\w-]+", query):
        raise ShadermotifError(
            f"No query is called '{query}'.{suggestion(query, library())} 'shadermotif query' lists them."
        )
    for record in database.stream(query, parameters, write=write):
        yield {name: _plain(value) for name, value in dict(record).items()}
