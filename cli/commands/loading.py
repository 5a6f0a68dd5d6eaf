"""The main job, and loading."""

from typing import Any

import typer

from shadermotif.cli.commands import options as o
from shadermotif.cli.commands.app import app, workspace
from shadermotif.cli.printing.motifs import emit_motifs
from shadermotif.cli.printing.tables import TABLE, Format, emit
from shadermotif.cypher.progress import say


@app.command()
def demo(style: Format = TABLE) -> None:
    """Analyze the bundled sample, in a database of its own."""
    from shadermotif.cli.demo import demo_workspace, sample_releases

    with demo_workspace() as space:
        emit_motifs(space.analyze(space.ingest(sample_releases(), replace=True)), style)
        server = space.database.credentials
    say(f"\nThe sample has its own database. To explore it, set SHADERMOTIF_HOME={space.home}")
    say("and run 'shadermotif show 1'; 'server credentials' gives its password and 'server stop' ends it.")
    address = f"Browser: {server.browser}?dbms={server.uri.replace('//', '//neo4j@')}"
    typer.echo(address, err=style != TABLE)


@app.command()
@o.loading
def analyze(
    paths: o.Paths,
    options: dict[str, Any],
    limit: o.Limit = 10,
    style: Format = TABLE,
) -> None:
    """The main job: ingest, mine and flag, then show the top findings."""
    with workspace() as space:
        loaded = space.ingest(paths, **options)
        if loaded.releases or not loaded.findings.failures:
            emit_motifs(space.analyze(loaded, limit), style)
    raise typer.Exit(bool(loaded.findings.failures))


@app.command()
@o.loading
def ingest(
    paths: o.Paths,
    options: dict[str, Any],
    style: Format = TABLE,
) -> None:
    """Load listings and profiles. If a file fails, the rest still load and the exit code is 1."""
    with workspace() as space:
        loaded = space.ingest(paths, **options)
    emit(loaded.releases, style)
    raise typer.Exit(bool(loaded.findings.failures))


@app.command()
def verify(paths: o.Paths, target: o.NewTarget = None, style: Format = TABLE) -> None:
    """Check the graphs of listings against the driver's statistics and compilers' habits, with no server."""
    from shadermotif.ingest.checks.verify import verify as check
    from shadermotif.ingest.shaders import Options

    tables = check(paths, Options(target=target))
    emit(tables, style)
    raise typer.Exit(bool(tables.get("failures")))
