"""The commands `flag` and `evaluate`."""

from pathlib import Path
from typing import Annotated

import typer

from shadermotif.cli.app import app, workspace
from shadermotif.cli.output import TABLE, Format, emit


@app.command()
def flag(
    export: Annotated[Path | None, typer.Option(help="Write the motifs' features to a .csv or .parquet file.")] = None,
    style: Format = TABLE,
) -> None:
    """Flag the motifs that have low efficiency, on the best evidence in the database."""
    from shadermotif.cli import flag_api

    with workspace() as opened:
        emit(flag_api.flag(opened.database, opened.home, export), style)


@app.command()
def evaluate(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Profiles to score on. With none, each stored origin is left out in turn."),
    ] = None,
    origin: Annotated[str | None, typer.Option(help="Where the profiles come from. By default, their folder.")] = None,
    style: Format = TABLE,
) -> None:
    """Score the model and three baselines on profiles that they did not learn from."""
    from shadermotif.cli import flag_api

    with workspace() as opened:
        emit(flag_api.evaluate(opened.database, opened.home, paths or [], origin), style)
