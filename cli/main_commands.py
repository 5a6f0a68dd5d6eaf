"""The main job and its steps."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from shadermotif.cli import options as o
from shadermotif.cli.app import app, workspace
from shadermotif.cli.motif_tables import emit_motif, emit_motifs
from shadermotif.cli.output import TABLE, Format, emit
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
def analyze(
    paths: o.Paths,
    release: o.NewRelease = None,
    application: o.NewApplication = None,
    target: o.NewTarget = None,
    origin: o.Origin = None,
    replace: o.Replace = False,
    limit: o.Limit = 10,
    style: Format = TABLE,
) -> None:
    """The main job: ingest, mine and flag, then show the top findings."""
    with workspace() as space:
        loaded = space.ingest(
            paths, release=release, application=application, target=target, origin=origin, replace=replace
        )
        if loaded.releases or not loaded.findings.failures:
            emit_motifs(space.analyze(loaded, limit), style)
    raise typer.Exit(bool(loaded.findings.failures))


@app.command()
def ingest(
    paths: o.Paths,
    release: o.NewRelease = None,
    application: o.NewApplication = None,
    target: o.NewTarget = None,
    origin: o.Origin = None,
    replace: o.Replace = False,
    style: Format = TABLE,
) -> None:
    """Load listings and profiles. If a file fails, the rest still load and the exit code is 1."""
    with workspace() as space:
        loaded = space.ingest(
            paths, release=release, application=application, target=target, origin=origin, replace=replace
        )
    emit(loaded.releases, style)
    raise typer.Exit(bool(loaded.findings.failures))


@app.command()
def verify(paths: o.Paths, target: o.NewTarget = None, style: Format = TABLE) -> None:
    """Check the graphs of listings against the driver's statistics and compilers' habits, with no server."""
    from shadermotif.ingest.shaders import Options
    from shadermotif.ingest.verify import verify as check

    tables = check(paths, Options(target=target))
    emit(tables, style)
    raise typer.Exit(bool(tables.get("failures")))


@app.command()
def mine(
    release: o.Release = None,
    application: o.Application = None,
    stage: o.Stage = None,
    target: o.Target = None,
    no_driver_code: o.NoDriverCode = False,
    view: o.View = None,
    min_support: Annotated[
        float | None, Option(min=1e-9, help="A share of the shaders if below 1, else a number.")
    ] = None,
    min_size: Annotated[int, Option(min=1, max=60, help="The fewest instructions in a motif.")] = 1,
    max_size: Annotated[int | None, Option(min=2, max=60, help="The most instructions in a motif.")] = None,
    maximal: Annotated[bool, Option("--maximal", help="List exactly the maximal frequent motifs.")] = False,
    paper: Annotated[bool, Option("--paper", help="Flow view, 25% support, five nodes or more, maximal.")] = False,
    limit: o.Limit = 10,
    style: Format = TABLE,
) -> None:
    """Discover motifs and families, count them, and store them."""
    from shadermotif.analytics.scopes import Selection
    from shadermotif.analytics.settings import Settings

    selection = Selection(release, application, stage, target, no_driver_code)
    settings = Settings.given(view and view.value, min_support, min_size, max_size, maximal=maximal, paper=paper)
    with workspace() as space:
        summary = space.mine(selection, settings)
        only = settings.views[0] if len(settings.views) == 1 else None
        emit_motifs({"summary": summary, "motifs": space.motifs(selection, only, limit)}, style)


@app.command()
def motifs(
    release: o.Release = None,
    application: o.Application = None,
    stage: o.Stage = None,
    target: o.Target = None,
    no_driver_code: o.NoDriverCode = False,
    view: o.View = None,
    limit: o.Limit = 20,
    style: Format = TABLE,
) -> None:
    """The ranked list of motifs."""
    from shadermotif.analytics.scopes import Selection

    with workspace() as space:
        selection = Selection(release, application, stage, target, no_driver_code)
        emit_motifs(space.motifs(selection, view and view.value, limit), style)


@app.command()
def show(
    motif: Annotated[str, Argument(help="A motif's id, or its rank in the data-flow list.")],
    shader: Annotated[str | None, Option(help="Show it in this shader.")] = None,
    everywhere: Annotated[bool, Option("--all", help="List every occurrence, with its blocks and lines.")] = False,
    style: Format = TABLE,
) -> None:
    """One motif: its counts, its shape, and an occurrence in its listing."""
    with workspace() as space:
        emit_motif(space.show(motif, shader, everywhere=everywhere), style)


@app.command("mine-file")
def mine_file(
    file: Annotated[Path, Argument(help="Graphs in gSpan's format; may be .gz, .bz2 or .xz.")],
    min_support: Annotated[int, Option(min=1, help="The fewest graphs that a pattern must be in.")],
    max_vertices: Annotated[int | None, Option(min=1, help="The most vertices in a pattern.")] = None,
    undirected: Annotated[bool, Option("--undirected", help="Ignore the direction of edges.")] = False,
    threads: Annotated[int | None, Option(min=1, max=1024, help="By default, one for each core.")] = None,
    style: Format = TABLE,
) -> None:
    """Count the frequent, closed and maximal subgraphs of a file exactly, with no server."""
    from shadermotif.analytics.mining import gspan
    from shadermotif.analytics.mining.exact import Limits

    emit([gspan.mine_file(file, min_support, not undirected, Limits(max_vertices, threads=threads))], style)
