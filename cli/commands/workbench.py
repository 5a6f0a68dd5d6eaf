"""Searching, checking and reporting."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from shadermotif.cli.commands import completing
from shadermotif.cli.commands import options as o
from shadermotif.cli.commands.app import app, workspace
from shadermotif.cli.printing.matches import emit_findings, emit_matches, shortened
from shadermotif.cli.printing.tables import TABLE, Format, emit
from shadermotif.cypher.progress import say
from shadermotif.cypher.selection import Selection

if TYPE_CHECKING:
    from shadermotif.cli.workbench import Workbench

Shader = Annotated[str | None, Option("--shader", help="Only this shader, by its id or name.")]
Most = Annotated[int | None, Option("--limit", min=1, help="How many to show. JSON and CSV have all by default.")]
Cost = Annotated[float, Option(min=0, help="The new cost of one occurrence, in plain instructions of its unit.")]
_PATTERN = "In the notation, such as 'v_rcp_f32 -> v_mul_f32'; or a named pattern; or a motif's id."


@contextmanager
def _workbench(selection: Selection, shader: str | None) -> Iterator["Workbench"]:
    from shadermotif.cli.workbench import Workbench

    with workspace() as space:
        yield Workbench(space, selection, shader)


@app.command()
@o.scoped()
def find(
    pattern: Annotated[str, Argument(help=_PATTERN, autocompletion=completing.patterns)],
    cypher: Annotated[bool, Option("--cypher", help="Print the query and do not run it.")] = False,
    *,
    selection: Selection,
    shader: Shader = None,
    limit: Most = None,
    style: Format = TABLE,
) -> None:
    """Search for a pattern of instructions."""
    with _workbench(selection, shader) as bench:
        if cypher:
            print(bench.cypher(pattern))
        else:
            emit_matches(bench.search, bench.find(pattern), limit, style)


@app.command()
def patterns(style: Format = TABLE) -> None:
    """List the named patterns, with your own from patterns.toml in the home folder."""
    from shadermotif.cypher.home import default_home
    from shadermotif.cypher.patterns.named import catalogue

    emit(catalogue(default_home(), brief=style == TABLE), style)


@app.command()
@o.scoped()
def check(
    shader: Annotated[str | None, Argument(help="Only this shader, by its id or name.")] = None,
    pattern: Annotated[
        list[str] | None, Option(help="Only this named pattern.", autocompletion=completing.patterns)
    ] = None,
    *,
    selection: Selection,
    limit: Annotated[int, Option(min=1, help="How many shaders to show for each pattern on a screen.")] = 5,
    style: Format = TABLE,
) -> None:
    """Report known problems in each shader, with their lines and remedies."""
    with _workbench(selection, shader) as bench:
        emit_findings(bench.check(pattern), limit, style)


@app.command()
@o.scoped(*o.FILTERS)
def resources(
    shader: Annotated[str | None, Argument(help="Only this shader, by its id or name.")] = None,
    *,
    selection: Selection,
    limit: Most = None,
    style: Format = TABLE,
) -> None:
    """Live registers, occupancy and stack size, beside the compiler's own figures."""
    with _workbench(selection, shader) as bench:
        emit(shortened(bench.resources(), limit, style), style)


@app.command()
@o.scoped()
def whatif(
    pattern: Annotated[list[str], Argument(help=_PATTERN, autocompletion=completing.patterns)],
    unit: Annotated[str | None, Option(help="Move it to this unit, such as scalar.")] = None,
    cost: Cost = 1,
    *,
    selection: Selection,
    shader: Shader = None,
    limit: Most = None,
    style: Format = TABLE,
) -> None:
    """Estimate what would be saved if each occurrence of a pattern were one instruction."""
    with _workbench(selection, shader) as bench:
        tables = bench.what_if(pattern, unit, cost)
    say("Cycles are static estimates for each shader's busiest unit, not times.")
    emit(tables | {"shaders": shortened(tables["shaders"], limit, style)}, style)


@app.command()
@o.scoped()
def fuse(
    inputs: Annotated[int, Option(min=1, help="The most operands that the new instruction may read.")] = 3,
    outputs: Annotated[int, Option(min=1, help="The most results that it may write.")] = 1,
    max_size: Annotated[int, Option(help="The most instructions that it may replace, 2 to 5.")] = 3,
    cost: Cost = 1,
    *,
    selection: Selection,
    limit: o.Limit = 20,
    style: Format = TABLE,
) -> None:
    """Rank candidates for a new instruction by what they would save."""
    with _workbench(selection, None) as bench:
        emit(bench.fuse(inputs, outputs, max_size, cost, limit), style)


@app.command()
def report(
    releases: Annotated[
        list[str] | None, Argument(help="One release, or two to compare. By default, the newest.")
    ] = None,
    output: Annotated[Path, Option("--output", "-o", help="The HTML file to write.")] = Path("report.html"),
    limit: Annotated[int, Option(min=1, help="How many motifs to draw.")] = 20,
) -> None:
    """Write one self-contained HTML file for a release or a diff."""
    from shadermotif.analytics.reports.pages import write_report

    with workspace() as space:
        write_report(space.database, releases or [], output, limit)
    say(f"Wrote {output}")
