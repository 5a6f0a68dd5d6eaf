"""A user's own CSV of shader timings, or of labels for shaders or motifs."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.tables.spreadsheet import Row, Table, find_header, read_table

_UNIT = r"[num\u03bc]?s|(milli|micro|nano)?seconds|cycles"
_NARROWING = ("release", "application", "stage", "target")
COLUMNS = {
    "motif": r"motif(id)?",
    "shader": r"(shader|kernel)(id|name)?|id|name",
    "label": r"label|lowefficiency|inefficient|slow",
    "timing": rf"(gpu)?(time|timing|duration)({_UNIT})?|{_UNIT}",
    **{name: name for name in _NARROWING},
}
_LABELS = {
    **dict.fromkeys(("1", "true", "yes", "low", "slow", "inefficient", "bad"), True),
    **dict.fromkeys(("0", "false", "no", "high", "fast", "efficient", "good", "ok", "normal"), False),
}


class Entry(NamedTuple):
    line: int
    #: shader or motif, and what the row calls it.
    subject: str
    name: str
    narrowing: dict[str, str]
    label: bool | None
    timing: float | None


def _columns(keys: Iterable[str]) -> dict[str, str]:
    """The first column that has each meaning."""
    backwards = list(keys)[::-1]
    return {name: key for key in backwards for name, pattern in COLUMNS.items() if re.fullmatch(pattern, key)}


def _is_header(keys: list[str]) -> bool:
    columns = _columns(keys).keys()
    # A driver's statistics and a table of draws also name shaders and give times.
    other = "vgprs" in keys or all(any(key.startswith(word) for key in keys) for word in ("frame", "draw"))
    return bool(columns & {"motif", "shader"} and columns & {"label", "timing"}) and not other


def is_evidence_table(text: str) -> bool:
    return find_header(text[:4000], _is_header) is not None


def read_entries(text: str) -> list[Entry]:
    table = read_table(text, _is_header)
    columns = _columns(table.columns) if table else {}
    subject = "motif" if "motif" in columns else "shader"
    if not table or (subject == "motif" and "label" not in columns):
        raise InputError("the header must be shader,time or shader,label or motif,label. Rename the columns", 1)
    entries = []
    for row in table.rows:
        cells = {name: row.cells[key] for name, key in columns.items() if row.cells[key]}
        label = _label(cells["label"], row.line) if "label" in cells else None
        timing = _timing(table, row, columns["timing"]) if "timing" in cells and subject == "shader" else None
        if label is not None or timing is not None:
            narrowing = {name: cells[name] for name in _NARROWING if name in cells and subject == "shader"}
            entries.append(Entry(row.line, subject, cells.get(subject, ""), narrowing, label, timing))
    if not entries:
        raise InputError("no row has a timing or a label. Fill in that column")
    return entries


def _label(cell: str, line: int) -> bool:
    if cell.lower() not in _LABELS:
        raise InputError(f"'{cell[:40]}' is not a label. Write 1 for low efficiency and 0 otherwise", line)
    return _LABELS[cell.lower()]


def _timing(table: Table, row: Row, column: str) -> float:
    value = table.number(row, column)
    if value is None or value <= 0:
        cause = f"'{row.cells[column][:40]}' is not a time. Write a positive number, in one unit for all rows"
        raise InputError(cause, row.line)
    return float(value)
