"""Releases: comparing them, and their life cycle."""

from typing import Annotated

import typer
from typer import Argument, Option

from shadermotif.cli.commands import options as o
from shadermotif.cli.commands.app import app, workspace
from shadermotif.cli.printing.diffs import emit_diff
from shadermotif.cli.printing.tables import TABLE, Format, emit
from shadermotif.cypher.selection import Selection

GATE_FAILED = 3

releases = typer.Typer(help="List, rename, order and remove releases.", invoke_without_command=True)
app.add_typer(releases, name="releases")


@app.command()
@o.scoped("application", "stage")
def diff(
    before: Annotated[str, Argument(help="The older release.")],
    after: Annotated[str, Argument(help="The newer release.")],
    statistic: Annotated[str, Option(help="The statistic to explain and break down.")] = "Instructions",
    *,
    selection: Selection,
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

    if shader and fail_above:
        raise typer.BadParameter("--fail-above judges whole releases, so it cannot go with --shader")
    with workspace() as space:
        if shader:
            emit(aligned(space.database, before, after, shader), style)
            return
        tables = compare(
            space.database,
            before,
            after,
            selection,
            statistic=statistic,
            thresholds=fail_above or (),
            quick=quick,
            limit=limit,
        )
    emit_diff(tables, style)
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
def rename(
    old: Annotated[str, Argument(help="Its name now.")], new: Annotated[str, Argument(help="Its new name.")]
) -> None:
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
def remove(name: Annotated[str, Argument(help="The release to remove.")]) -> None:
    """Remove a release, with the programs and profiles that no other release uses."""
    from shadermotif.ingest.store import lifecycle

    with workspace() as space:
        lifecycle.remove(space.database, name)
