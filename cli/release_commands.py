"""Releases: comparing them, and their life cycle."""

from typing import Annotated, Any

import typer
from typer import Argument, Option

from shadermotif.cli import options as o
from shadermotif.cli.app import app, workspace
from shadermotif.cli.output import TABLE, Format, Style, emit
from shadermotif.cypher.progress import printable

GATE_FAILED = 3
# On a screen and in a merge request, these columns and tables; JSON and CSV have them all.
_SHOWN = {
    "totals": (
        "statistic",
        "before",
        "after",
        "percent",
        "helped",
        "hurt",
        "low",
        "high",
        "lowPercent",
        "highPercent",
        "verdict",
    ),
    "causes": ("change", "shaders", "mostly", "cause", "example", "exampleChange"),
    "motifs": ("status", "before", "after", "instructions", "estimatedCycles", "pattern", "examples"),
}

releases = typer.Typer(help="List, rename, order and remove releases.", invoke_without_command=True)
app.add_typer(releases, name="releases")


def _for_reading(tables: dict[str, list[dict[str, Any]]]) -> dict[str, list[dict[str, Any]]]:
    statistic = tables["stages"][0]["statistic"]
    tables["spread"] = [row for row in tables["spread"] if row["statistic"] == statistic]
    tables["totals"] = [row for row in tables["totals"] if row["affected"] or row["statistic"] == statistic]
    for row in tables.get("motifs", []):
        row["examples"] = row["examples"][0]
    return {
        name: [{column: row[column] for column in _SHOWN.get(name, row)} for row in rows]
        for name, rows in tables.items()
        if rows
    }


@app.command()
def diff(
    before: str,
    after: str,
    statistic: Annotated[str, Option(help="The statistic to explain and break down.")] = "Instructions",
    application: o.Application = None,
    stage: o.Stage = None,
    shader: Annotated[str | None, Option(help="Show this shader's two listings, aligned.")] = None,
    fail_above: Annotated[
        list[str] | None, Option(help="As 'Instructions=0.5%': exit with 3 if it is worse by more.")
    ] = None,
    quick: Annotated[bool, Option("--quick", help="Only the statistics: no causes and no motifs.")] = False,
    limit: o.Limit = 10,
    style: Format = TABLE,
) -> None:
    """Compare two releases: what got better or worse, and why."""
    from shadermotif.analytics.diff.aligned import aligned
    from shadermotif.analytics.diff.compare import compare
    from shadermotif.analytics.scopes import Selection

    if shader and fail_above:
        raise typer.BadParameter("--fail-above judges whole releases, so it cannot go with --shader")
    with workspace() as space:
        if shader:
            emit(aligned(space.database, before, after, shader), style)
            return
        filters = Selection(application=application, stage=stage).filters()
        tables = compare(
            space.database,
            before,
            after,
            statistic=statistic,
            filters=filters,
            thresholds=fail_above or (),
            quick=quick,
            limit=limit,
        )
    shown = _for_reading(tables) if style in (TABLE, Style.MARKDOWN) else tables
    if style == TABLE:
        print(*(printable(row["finding"]) for row in shown.pop("summary")), "", sep="\n")
    emit(shown, style)
    if not all(row["passed"] for row in tables.get("gate", [])):
        raise typer.Exit(GATE_FAILED)


@app.command()
def trend(name: Annotated[str, Argument(help="A statistic, or a motif's id.")], style: Format = TABLE) -> None:
    """A statistic or a motif over all releases, oldest first."""
    from shadermotif.analytics.diff.trend import trend as over_releases

    with workspace() as space:
        emit(over_releases(space.database, name), style)


@releases.callback()
def _by_default(context: typer.Context, style: Format = TABLE) -> None:
    if not context.invoked_subcommand:
        list_them(style)


@releases.command("list")
def list_them(style: Format = TABLE) -> None:
    """The stored releases, oldest first."""
    from shadermotif.cypher.releases import list_releases

    with workspace() as space:
        emit(list_releases(space.database), style)


@releases.command()
def rename(old: str, new: str) -> None:
    """Rename a release, and with it the ids of its shaders."""
    from shadermotif.ingest.store import lifecycle

    with workspace() as space:
        lifecycle.rename(space.database, old, new)


@releases.command()
def order(names: Annotated[list[str], Argument(help="Releases, oldest first.")]) -> None:
    """Say which releases are older, where their names do not."""
    from shadermotif.ingest.store import lifecycle

    with workspace() as space:
        lifecycle.put_in_order(space.database, names)


@releases.command()
def remove(name: str) -> None:
    """Remove a release, with the programs and profiles that no other release uses."""
    from shadermotif.ingest.store import lifecycle

    with workspace() as space:
        lifecycle.remove(space.database, name)
