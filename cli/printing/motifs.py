"""Motifs on a screen: fewer columns than the data has, and patterns on lines of their own."""

import shutil
import sys
import textwrap
from typing import Any

import typer

from shadermotif.cli.printing.tables import TABLE, Style, emit
from shadermotif.cypher.text import printable

Rows = list[dict[str, Any]]
_LINE = "{:>4}  {:<10} {:>4} {:>7} {:>4} {:>11} {:>7} {:>7}  {}"


def _share(value: float | None) -> str:
    return "" if value is None else f"{value:.2%}"


def _indented(text: str) -> str:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else 120
    return textwrap.fill(printable(text), width, initial_indent=" " * 6, subsequent_indent=" " * 8)


def _motif_list(rows: Rows, *, reasons: bool = False) -> None:
    scope = None
    for row in rows:
        if row["scope"] != scope:
            scope = row["scope"]
            title = f"{row['view']} motifs in {scope}" + " (stale)" * row["stale"]
            print(
                _LINE.format(
                    "rank", "id", "size", "shaders", "apps", "occurrences", "instr.", "cycles", printable(title)
                )
            )
        flag = row["lowEfficiency"] and f"low efficiency ({row['score']:.2f}, {row['evidence']})"
        counts = (f"{row[name]:,}" for name in ("size", "shaders", "applications", "occurrences"))
        shares = _share(row["instructionShare"]), _share(row["cycleShare"])
        notes = printable("; ".join(filter(None, [row["name"], flag])))
        typer.secho(_LINE.format(row["rank"], row["id"], *counts, *shares, notes).rstrip(), bold=True)
        print(_indented(row["pattern"]))
        if reasons:
            print(_indented(f"Why: {row['reason']}"))
    if not rows:
        print("(none)")


def emit_motifs(data: Rows | dict[str, Rows], style: Style) -> None:
    """One list of motifs, or several tables, of which 'motifs' and 'flagged' are such lists."""
    if style != TABLE:
        emit(data, style)
    elif isinstance(data, list):
        _motif_list(data)
    else:
        for position, (name, rows) in enumerate(data.items()):
            print("\n" * bool(position) + name)
            if name in ("motifs", "flagged"):
                _motif_list(rows, reasons=name == "flagged")
            else:
                emit(rows, style)


def emit_motif(tables: dict[str, Rows], style: Style) -> None:
    if style != TABLE:
        emit(tables, style)
        return
    motif = dict(tables["motif"][0])
    cypher = motif.pop("cypher")
    for name, value in motif.items():
        shown = _share(value) if name.endswith("Share") else f"{value:.3g}" if isinstance(value, float) else value
        print(printable(f"{name:<17}{', '.join(map(str, shown)) if isinstance(shown, list) else shown}"))
    print()
    emit(tables["shape"], style)
    print()
    if "listing" not in tables:
        emit(tables["occurrences"], style)
        return
    first, previous = tables["occurrences"][0], None
    print(printable(f"{first['shader']}, occurrence 1 of {len(tables['occurrences'])} ({first['file']})"))
    for row in tables["listing"]:
        if previous is not None and row["index"] != previous + 1:
            print(f"{'...':>12}")
        mark, previous = "" if row["node"] is None else f"{row['node']} >", row["index"]
        line = f"{mark:>5} {row['line']:>6}  block {row['block']:<3} {row['text']}  {row['source'] or ''}"
        typer.secho(printable(line.rstrip()), bold=bool(mark), dim=not mark)
    print(f"\n{printable(cypher)}")
