"""The stored studies, as sections of the report."""

from collections.abc import Callable

from shadermotif.analytics.reports.charts import bars, timeline
from shadermotif.analytics.studies.store import stored_studies
from shadermotif.cypher.database import Database, Row, Tables

_MOST_BARS = 20


def sections(database: Database, release: str | None) -> list[tuple[str, str]]:
    """A plain-text title and escaped, self-contained HTML for each study that rests on the release, or for all."""
    return [
        (f"{_STUDIES[kind][0]}: {subject}", _STUDIES[kind][1](tables))
        for kind, subject, tables in stored_studies(database, release)
    ]


def _bars(caption: str, rows: list[Row], label: str, *columns: str, form: str = ".1%") -> str:
    rows = rows[:_MOST_BARS]
    series = {name: [row[name] for row in rows] for name in columns}
    return bars(caption, [label.format_map(row) for row in rows], series, form)


def _neighbours(tables: Tables) -> str:
    caption = "Shaders whose nearest neighbour is in another application"
    rows = sorted(tables["applications"], key=lambda row: -row["nearestIsElsewhere"])
    return _bars(caption, rows, "{application}", "nearestIsElsewhere")


def _scenes(tables: Tables) -> str:
    frames = tables["frames"]
    series = {row["motif"]: [frame[row["motif"]] for frame in frames] for row in tables["motifs"]}
    steps, groups = ([frame[name] for frame in frames] for name in ("frame", "scene"))
    weight = f"Each scene's share of the {tables['capture'][0]['weightedBy']}"
    return timeline("The motifs that change most, as shares of a frame's work", steps, groups, series) + _bars(
        weight, tables["scenes"], "scene {scene}, as in frame {representative}", "weight"
    )


def _clusters(tables: Tables) -> str:
    clusters = sorted(tables["clusters"], key=lambda row: -row["instructionShare"])
    return _bars("Instructions that each cluster covers", clusters, "{cluster}: {units}", "instructionShare") + _bars(
        "Community algorithms", tables["algorithms"], "{algorithm}", "modularity", "stability", form=".3f"
    )


def _representatives(tables: Tables) -> str:
    caption = f"Error in predicting the whole scope from {len(tables['shaders'])} shaders"
    return _bars(caption, tables["errors"], "{quantity}", "selected", "random", "largestFirst") + _bars(
        "The shaders that stand for the most instructions", tables["shaders"], "{shader}", "instructionShare"
    )


def _application(tables: Tables) -> str:
    evidence = tables["application"][0]["evidence"]
    return (
        _bars("Share of its shaders' resemblance", tables["resembles"], "{application}", "share")
        + _bars("Instructions in its new motifs", tables["newMotifs"], "{motif}", "instructionShare", form=".2%")
        + _bars(f"Chance of low efficiency ({evidence})", tables["suspects"], "{shader}", "score", form=".2f")
    )


_STUDIES: dict[str, tuple[str, Callable[[Tables], str]]] = {
    "neighbours": ("Similar shaders", _neighbours),
    "scenes": ("Scenes", _scenes),
    "clusters": ("Motif clusters", _clusters),
    "representatives": ("Representative shaders", _representatives),
    "application": ("New application", _application),
}
