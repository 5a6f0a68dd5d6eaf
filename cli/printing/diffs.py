"""A comparison of releases on a screen or in a merge request."""

from typing import Any

from shadermotif.cli.printing.tables import TABLE, Style, emit
from shadermotif.cypher.text import printable

_INTERVALS = ("low", "high", "lowPercent", "highPercent")
#: JSON and CSV have all columns.
_SHOWN = {
    "totals": ("statistic", "before", "after", "percent", "helped", "hurt", *_INTERVALS, "verdict"),
    "causes": ("change", "shaders", "mostly", "cause", "example", "exampleChange"),
    "motifs": ("status", "before", "after", "instructions", "estimatedCycles", "pattern", "examples"),
}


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


def emit_diff(tables: dict[str, list[dict[str, Any]]], style: Style) -> None:
    shown = _for_reading(tables) if style in (TABLE, Style.MARKDOWN) else tables
    if style == TABLE:
        print(*(printable(row["finding"]) for row in shown.pop("summary")), "", sep="\n")
    emit(shown, style)
