"""Finding motifs, and looking at them."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from shadermotif.cli.commands import options as o
from shadermotif.cli.commands.app import app, workspace
from shadermotif.cli.printing.motifs import emit_motif, emit_motifs
from shadermotif.cli.printing.tables import TABLE, Format, emit
from shadermotif.cypher.selection import Selection


@app.command()
@o.scoped()
def mine(
    selection: Selection,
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
    from shadermotif.analytics.discovery.settings import Settings

    settings = Settings.given(view and view.value, min_support, min_size, max_size, maximal=maximal, paper=paper)
    with workspace() as space:
        summary = space.mine(selection, settings)
        only = settings.views[0] if len(settings.views) == 1 else None
        emit_motifs({"summary": summary, "motifs": space.motifs(selection, only, limit)}, style)


@app.command()
@o.scoped()
def motifs(
    selection: Selection,
    view: o.View = None,
    limit: o.Limit = 20,
    style: Format = TABLE,
) -> None:
    """The ranked list of motifs."""

    with workspace() as space:
        emit_motifs(space.motifs(selection, view and view.value, limit), style)


@app.command()
def show(
    motif: o.Motif,
    shader: Annotated[str | None, Option(help="Show it in this shader.")] = None,
    everywhere: Annotated[bool, Option("--all", help="List every occurrence, with its blocks and lines.")] = False,
    style: Format = TABLE,
) -> None:
    """One motif: its counts, its shape, and an occurrence in its listing."""
    with workspace() as space:
        emit_motif(space.show(motif, shader, everywhere=everywhere), style)


@app.command()
def draw(
    motif: o.Motif,
    output: Annotated[
        Path | None, Option("--output", "-o", help="A .svg or .dot file. By default SVG is printed.")
    ] = None,
) -> None:
    """Export a motif's shape as SVG or DOT."""
    from shadermotif.analytics.motifs.pictures import picture, write_picture

    with workspace() as space:
        if output:
            write_picture(space.database, motif, output)
        else:
            print(picture(space.database, motif), end="")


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
