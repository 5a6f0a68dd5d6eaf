"""The studies."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from shadermotif.cli.commands import options as o
from shadermotif.cli.commands.app import app, workspace
from shadermotif.cli.printing.tables import TABLE, Format, emit
from shadermotif.cypher.selection import Selection


class Method(StrEnum):
    COMBINED = "combined"
    STRUCTURE = "structure"
    TEXT = "text"


class Basis(StrEnum):
    BOTH = "both"
    CODE = "code"
    SHAPE = "shape"


class Algorithm(StrEnum):
    LEIDEN = "leiden"
    LOUVAIN = "louvain"
    MODULARITY_OPTIMIZATION = "modularity_optimization"
    LABEL_PROPAGATION = "label_propagation"


@app.command()
def similar(
    shader: Annotated[str, Argument(help="A shader's id, as in release/application/name.ps.")],
    release: o.Release = None,
    limit: o.Limit = 10,
    method: Annotated[Method, Option(help="Structure then operands, structure alone, or TF-IDF.")] = Method.COMBINED,
    recount: Annotated[bool, Option("--recount", help="Count shared motifs in shaders that were not mined.")] = False,
    style: Format = TABLE,
) -> None:
    """List the shaders nearest to one, and the motifs that they share."""
    from shadermotif.analytics.studies.similar import similar_shaders

    with workspace() as space:
        emit(similar_shaders(space.database, space.home, shader, release, limit, method.value, recount=recount), style)


@app.command()
@o.scoped(*o.FILTERS)
def neighbours(
    selection: Selection,
    count: Annotated[int, Option(min=1, max=100, help="How many neighbours to store for each shader.")] = 5,
    style: Format = TABLE,
) -> None:
    """Store every shader's nearest neighbours in the graph, with GDS kNN."""
    from shadermotif.analytics.studies.neighbours import study_neighbours

    with workspace() as space:
        emit(study_neighbours(space.database, selection, count), style)


@app.command()
@o.scoped("release", "application", "target")
def frames(
    table: Annotated[
        Path | None, Argument(help="A CSV of frame, draw, shader and time. With none, shaders' names are read.")
    ] = None,
    name: Annotated[str | None, Option(help="The capture's name. By default, the file's or the application's.")] = None,
    *,
    selection: Selection,
    style: Format = TABLE,
) -> None:
    """Store which shaders each frame draws, from a CSV or from names like f12_d3_ps_7a00."""
    from shadermotif.ingest.store.frames import load_frames

    with workspace() as space:
        emit(load_frames(space.database, table, name, selection), style)


@app.command()
def scenes(
    capture: Annotated[str | None, Argument(help="Which capture, if several are stored.")] = None,
    count: Annotated[int | None, Option(min=1, help="How many scenes. By default, the best silhouette's.")] = None,
    maximal: Annotated[bool, Option("--maximal/--all-motifs", help="Which stored motifs describe a frame.")] = True,
    each_frame: Annotated[bool, Option("--each-frame", help="Add a row for each frame.")] = False,
    style: Format = TABLE,
) -> None:
    """Cluster a capture's frames into scenes by their motifs, and pick a frame for each."""
    from shadermotif.analytics.studies.scenes import study_scenes

    with workspace() as space:
        tables = study_scenes(space.database, capture, count, maximal=maximal)
    emit({name: rows for name, rows in tables.items() if each_frame or name != "frames"}, style)


@app.command()
@o.scoped(*o.FILTERS)
def clusters(
    selection: Selection,
    view: o.View = None,
    by: Annotated[Basis, Option(help="Shared code, graph characteristics, or both.")] = Basis.BOTH,
    algorithm: Annotated[Algorithm | None, Option(help="By default, the one that did best.")] = None,
    members: Annotated[bool, Option("--members", help="Add a row for each motif.")] = False,
    style: Format = TABLE,
) -> None:
    """Cluster the stored motifs, and compare the community algorithms of GDS on them."""
    from shadermotif.analytics.studies.clusters import study_clusters

    with workspace() as space:
        tables = study_clusters(space.database, selection, view and view.value, by.value, algorithm and algorithm.value)
    emit({name: rows for name, rows in tables.items() if members or name != "members"}, style)


@app.command()
@o.scoped(*o.FILTERS)
def select(
    count: Annotated[int, Argument(min=1, metavar="N", help="How many shaders.")],
    *,
    selection: Selection,
    style: Format = TABLE,
) -> None:
    """Pick the N shaders that best stand for a scope, with weights for simulation."""
    from shadermotif.analytics.studies.representatives import study_representatives

    with workspace() as space:
        emit(study_representatives(space.database, selection, count), style)


@app.command()
@o.scoped("release", "target")
def assess(
    application: Annotated[str, Argument(help="The new application's name.")],
    *,
    selection: Selection,
    limit: o.Limit = 5,
    style: Format = TABLE,
) -> None:
    """Say what an application resembles, which of its motifs are new, and which shaders may be inefficient."""
    from shadermotif.analytics.studies.newcomer import study_application

    with workspace() as space:
        emit(study_application(space.database, replace(selection, application=application), limit), style)
