"""The one place that prints data: as a table, JSON, CSV or Markdown."""

import csv
import json
import re
import sys
from collections.abc import Iterable, Mapping
from enum import StrEnum
from itertools import chain, islice
from typing import Annotated, Any

import typer

from shadermotif.cypher.text import as_json, finite, printable, readable

Rows = Iterable[Mapping[str, Any]]
_PAGE = 1000


class Style(StrEnum):
    TABLE = "table"
    JSON = "json"
    CSV = "csv"
    MARKDOWN = "markdown"


TABLE = Style.TABLE
Format = Annotated[Style, typer.Option("--format", case_sensitive=False, help="How to print the data.")]


def emit(data: Rows | Mapping[str, Rows], style: Style) -> None:
    """One table, or several by name. Rows are printed as they come."""
    write = {Style.TABLE: _table, Style.JSON: _json, Style.CSV: _csv, Style.MARKDOWN: _markdown}[style]
    if not isinstance(data, Mapping):
        write(data)
        return
    for position, (name, rows) in enumerate(data.items()):
        if style == Style.JSON:
            print("," if position else "{", json.dumps(name), ":", sep="", end=" ")
        else:
            heading = {Style.CSV: f"# {name}", Style.MARKDOWN: f"### {name}\n"}.get(style, name)
            print("\n" * bool(position) + heading)
        write(rows)
    if style == Style.JSON:
        print("}" if data else "{}")


def _json(rows: Rows) -> None:
    opening = "["
    for row in rows:
        print(opening, as_json(row), sep="\n ", end="")
        opening = ","
    print("[]" if opening == "[" else "\n]")


def _csv(rows: Rows) -> None:
    def cell(value: Any) -> Any:
        if isinstance(value, str):
            # A spreadsheet would run these as formulas.
            return "'" + value if value.startswith(("=", "+", "-", "@", "\t", "\r")) else value
        return None if finite(value) is None else as_json(value)

    rows = iter(rows)
    page = list(islice(rows, _PAGE))
    columns = list(dict.fromkeys(name for row in page for name in row))
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerows([[cell(name) for name in columns]] if columns else [])
    writer.writerows([cell(row.get(name)) for name in columns] for row in chain(page, rows))


def _markdown(rows: Rows) -> None:
    def line(cells: Iterable[Any]) -> str:
        texts = (re.sub(r"([\\`*_\[\]<>|~&!#@$])", r"\\\1", readable(cell)).replace("\n", " ") for cell in cells)
        return f"| {' | '.join(texts)} |"

    rows = list(rows)
    columns = list(dict.fromkeys(name for row in rows for name in row))
    lines = [line(columns), "|" + " --- |" * len(columns), *(line(map(row.get, columns)) for row in rows)]
    print("\n".join(lines) if rows else "None.")


def _table(rows: Rows) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    # In a pipe nothing is wrapped, so that grep sees whole rows.
    console = Console(width=None if sys.stdout.isatty() else 100_000, highlight=False)
    rows, empty = iter(rows), True
    while page := list(islice(rows, _PAGE)):
        table, empty = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0)), False
        columns = list(dict.fromkeys(name for row in page for name in row))
        cells = {name: [readable(row.get(name)) for row in page] for name in columns}
        for name in columns:
            numeric = any(isinstance(row.get(name), int | float) for row in page)
            short = max(map(len, cells[name])) <= 12
            table.add_column(
                Text(printable(name)), justify="right" if numeric else "left", no_wrap=short, overflow="fold"
            )
        for line in zip(*cells.values(), strict=True):
            table.add_row(*map(Text, line))
        with console.capture() as captured:
            console.print(table)
        print("\n".join(line.rstrip() for line in captured.get().splitlines()))
    if empty:
        print("(no rows)")
