"""The managed server."""

import os
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from shadermotif.cli.commands.app import app, workspace
from shadermotif.cli.printing.tables import TABLE, Format, emit
from shadermotif.cypher.home import default_home
from shadermotif.cypher.progress import say
from shadermotif.cypher.server.managed import ManagedServer, find_server

server = typer.Typer(help="The managed Neo4j server. Other commands start it when they need it.", no_args_is_help=True)
app.add_typer(server, name="server")


@server.command()
def start(style: Format = TABLE) -> None:
    """Start the server, unless it is running."""
    if not os.environ.get("NEO4J_URI"):
        ManagedServer(default_home()).start()
    status(style)


@server.command()
def stop() -> None:
    """Stop the server. Its data stays."""
    if not ManagedServer(default_home()).stop():
        say("The managed server was not running.")


@server.command()
def status(style: Format = TABLE) -> None:
    """Whether the server runs, and where."""
    if uri := os.environ.get("NEO4J_URI"):
        say(f"NEO4J_URI is set, so commands use {uri} and not the managed server.")
    emit([ManagedServer(default_home()).status()], style)


@server.command()
def credentials(style: Format = TABLE) -> None:
    """The addresses, user and password, for Browser and other clients."""
    emit([asdict(find_server(default_home()))], style)


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="The zip file to write.")]) -> None:
    """Save the managed database and the models to one file. The server is stopped for it."""
    with workspace() as space:
        space.backup(file)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file that backup wrote.", exists=True, dir_okay=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Give up what the database holds now.")] = False,
) -> None:
    """Load a backup into the managed database."""
    with workspace() as space:
        space.restore(file, replace=replace)
