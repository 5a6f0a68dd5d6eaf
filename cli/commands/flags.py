"""The commands `flag` and `evaluate`."""

from pathlib import Path
from typing import Annotated

import typer

from shadermotif.cli.commands import options as o
from shadermotif.cli.commands.app import app, workspace
from shadermotif.cli.printing.tables import TABLE, Format, emit


@app.command()
def flag(
    export: Annotated[Path | None, typer.Option(help="Write the motifs' features to a .csv or .parquet file.")] = None,
    style: Format = TABLE,
) -> None:
    """Flag the motifs that have low efficiency, on the best evidence in the database."""
    with workspace() as space:
        emit(space.flag(export), style)


@app.command()
def evaluate(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Profiles to score on. With none, each stored origin is left out in turn."),
    ] = None,
    origin: o.Origin = None,
    style: Format = TABLE,
) -> None:
    """Score the model and three baselines on profiles that they did not learn from."""
    with workspace() as space:
        emit(space.evaluate(paths or [], origin), style)
