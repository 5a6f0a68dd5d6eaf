"""Asking the database."""

import json
from typing import Annotated, Any

from typer import Argument, BadParameter, Option

from shadermotif.cli.commands import completing
from shadermotif.cli.commands.app import app, workspace
from shadermotif.cli.printing.tables import TABLE, Format, emit


def _parameters(settings: list[str]) -> dict[str, Any]:
    parameters = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals:
            raise BadParameter(f"write '{setting}' as NAME=VALUE")
        try:
            parameters[name] = json.loads(text)
        except ValueError:
            parameters[name] = text
    return parameters


@app.command()
def query(
    cypher: Annotated[
        str | None,
        Argument(help="A Cypher query, or a name. With none, the names are listed.", autocompletion=completing.queries),
    ] = None,
    param: Annotated[list[str] | None, Option(help="NAME=VALUE, for $NAME in the query.")] = None,
    write: Annotated[bool, Option("--write", help="Allow the query to change the database.")] = False,
    style: Format = TABLE,
) -> None:
    """Run Cypher or a named query. It is read-only unless you add --write."""
    if cypher is None:
        from shadermotif.cypher.library import catalogue

        emit(catalogue(), style)
        return
    with workspace() as space:
        emit(space.query(cypher, _parameters(param or []), write=write), style)


@app.command()
def schema() -> None:
    """Describe the graph's labels, relationships and properties, as Markdown."""
    from shadermotif.cypher.schema.page import schema_page

    print(schema_page(), end="")


@app.command()
def browse(motif: Annotated[str | None, Argument(help="Open with this motif's query.")] = None) -> None:
    """Open Neo4j Browser."""
    import webbrowser

    from shadermotif.analytics.motifs.browsing import browser_address
    from shadermotif.cypher.progress import say

    with workspace() as space:
        address = browser_address(space.database, motif)
    say("'shadermotif server credentials' gives the password.")
    print(address)
    webbrowser.open(address)
