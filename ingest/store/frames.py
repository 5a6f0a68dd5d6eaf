"""Frames and their draws, from a CSV or from the paper's file names, into the database."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from shadermotif.cypher.database import Database, Row, Transaction, statement
from shadermotif.cypher.errors import InputError, ShadermotifError
from shadermotif.cypher.lease import writing
from shadermotif.cypher.progress import say
from shadermotif.cypher.releases import stored_shaders
from shadermotif.cypher.schema.keys import key
from shadermotif.cypher.selection import Selection
from shadermotif.ingest.finding.files import File
from shadermotif.ingest.store.profiles import shaders_by_name
from shadermotif.ingest.tables import spreadsheet
from shadermotif.ingest.tables.evidence import COLUMNS as EVIDENCE_COLUMNS

_PAPER_NAME = re.compile(r"(?:^|_)f(\d{1,15})_d(\d{1,15})_[a-z]+_\w", re.IGNORECASE)
_COLUMNS = {"frame": r"frame(id|index|number)?", "draw": r"draw(call)?(id|index|number)?", **EVIDENCE_COLUMNS}
_REQUIRED = ("frame", "draw", "shader")
_NARROWING = ("release", "application", "stage", "target")
_FRAMES_A_STATEMENT = 200


class Draw(NamedTuple):
    """One shader's part in one draw."""

    frame: int
    draw: int
    shader: Row
    time: float | None = None


def load_frames(database: Database, path: Path | None, name: str | None, selection: Selection) -> list[Row]:
    """Returns a row for each capture. With no path, each application with the paper's names is one."""
    with writing(database):
        if path:
            try:
                text = File(path, str(path), path).read()[1]
                captures = {name or path.stem: _from_table(text, shaders_by_name(database), selection)}
            except InputError as error:
                raise error.at(str(path)) from None
        else:
            captures = _from_names(stored_shaders(database), name, selection)
        return database.atomically(lambda tx: [_store(tx, *capture) for capture in sorted(captures.items())])


def _from_names(shaders: list[Row], name: str | None, selection: Selection) -> dict[str, list[Draw]]:
    captures: dict[str, list[Draw]] = {}
    for shader in filter(selection.admits, shaders):
        if found := _PAPER_NAME.search(shader["name"]):
            own = captures.setdefault(f"{shader['release']}/{shader['application']}", [])
            own.append(Draw(int(found[1]), int(found[2]), shader))
    if not captures:
        raise ShadermotifError(
            "No such stored shader is named f<frame>_d<draw>_<stage>_<address>. "
            "Ingest such files, or give a CSV with the header frame,draw,shader."
        )
    if name and len(captures) > 1:
        raise ShadermotifError(
            f"--name fits one capture, and there are {len(captures)}. Add --release or --application."
        )
    return {name or own: draws for own, draws in captures.items()}


def _columns(keys: Iterable[str]) -> dict[str, str]:
    """The first column that has each meaning."""
    return {name: key for key in list(keys)[::-1] for name, form in _COLUMNS.items() if re.fullmatch(form, key)}


def _from_table(text: str, known: dict[str, list[Row]], selection: Selection) -> list[Draw]:
    table = spreadsheet.read_table(text, lambda keys: _columns(keys).keys() >= set(_REQUIRED))
    if not table or not table.rows:
        raise InputError("there are no draws here. Give the header frame,draw,shader (and time), then a row for each")
    columns, draws = _columns(table.columns), []
    timed = "timing" in columns and any(row.cells[columns["timing"]] for row in table.rows)
    resolved: dict[tuple[str, ...], Row] = {}
    for row in table.rows:
        own: Row = selection.filters() | {name: row.cells[name] for name in _NARROWING if row.cells.get(name)}
        named = (row.cells[columns["shader"]], *own, *own.values())
        if named not in resolved:
            resolved[named] = _only(named[0], list(filter(Selection(**own).admits, known.get(named[0], []))), row.line)
        frame, draw = (int(_number(table, row, columns[name], whole=True)) for name in ("frame", "draw"))
        time = _number(table, row, columns["timing"], whole=False) if timed else None
        draws.append(Draw(frame, draw, resolved[named], time))
        if draws[-1].shader["isa"] != draws[0].shader["isa"]:
            raise InputError("this shader is of another instruction set than the first. Split the table", row.line)
    if timed and not any(draw.time for draw in draws):
        say("Every time is 0, so draws are counted instead.")
        return [draw._replace(time=None) for draw in draws]
    return draws


def _only(name: str, matches: list[Row], line: int) -> Row:
    if not matches:
        raise InputError(f"'{name[:200]}' matches no stored shader. Ingest it, or correct its name", line)
    if len(matches) > 1:
        cause = f"'{name}' matches {len(matches)} shaders. Add --release, or give an id, as in {matches[0]['id']}"
        raise InputError(cause, line)
    return matches[0]


def _number(table: spreadsheet.Table, row: spreadsheet.Row, column: str, *, whole: bool) -> float:
    value = table.number(row, column, whole)
    if value is None or value < 0 or (whole and not (isinstance(value, int) and value < 1 << 53)):
        cause = f"{table.columns[column]} is '{row.cells[column][:40]}'"
        raise InputError(f"{cause}. Write a {'whole ' * whole}number, 0 or more, in every row", row.line)
    return float(value)


def _store(tx: Transaction, name: str, draws: list[Draw]) -> Row:
    """Replaces a capture of this name, with its scenes. A frame has one relationship to each shader that it runs."""
    frames: dict[int, dict[str, list[Draw]]] = {}
    for draw in sorted(draws, key=lambda draw: (draw.frame, draw.draw, draw.shader["key"])):
        frames.setdefault(draw.frame, {}).setdefault(draw.shader["key"], []).append(draw)
    timed = draws[0].time is not None
    rows = [_frame(name, index, uses, timed=timed) for index, uses in frames.items()]
    summary = {
        "frames": len(rows),
        "draws": sum(row["properties"]["draws"] for row in rows),
        "shaders": len({draw.shader["key"] for draw in draws}),
        "timed": timed,
    }
    releases = sorted({draw.shader["release"] for draw in draws})
    properties = {"key": key("Capture", name), "name": name, "releases": releases, **summary}
    for old in (key("Study", "scenes", name), properties["key"]):
        tx.run(statement("studies/delete"), key=old).consume()
    for first in range(0, len(rows), _FRAMES_A_STATEMENT):
        some = rows[first : first + _FRAMES_A_STATEMENT]
        tx.run(statement("studies/store_frames"), properties=properties, frames=some).consume()
    return {"capture": name, **summary}


def _frame(capture: str, index: int, uses: dict[str, list[Draw]], *, timed: bool) -> Row:
    times = {shader: [draw.time or 0.0 for draw in own] for shader, own in uses.items()}
    properties = {
        "key": key("Frame", capture, str(index)),
        "index": index,
        "draws": len({draw.draw for own in uses.values() for draw in own}),
        "time": sum(map(sum, times.values())) if timed else None,
    }
    links = [
        [shader, [draw.draw for draw in own], *([times[shader], sum(times[shader])] if timed else [None, None])]
        for shader, own in uses.items()
    ]
    return {"properties": properties, "uses": links}
