"""rocprof thread traces (CSV and code.json) and PC sampling (code.json)."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.isa.targets import amd_generation_of
from shadermotif.ingest.listing import Listing, NotAListing
from shadermotif.ingest.profiles.measurements import Measurements, count, separator_of
from shadermotif.ingest.readers import PROFILE
from shadermotif.ingest.readers.amd_code import add_line, drop_padding
from shadermotif.ingest.tables.spreadsheet import records

ORDER = PROFILE
_TRACE = re.compile(r"\W*(codeobj\W+vaddr|addr)\W+instruction\W+hitcount", re.IGNORECASE)
_SAMPLES = re.compile(r"\W*Sample_Timestamp\W+Exec_Mask")
_JSON = re.compile(r'\s*\{\s*"(code|header|version|top_n)"\s*:')
_SIDE_FILE = re.compile(r'\s*\{\s*"(duration|counter_names)"\s*:')
_COLUMNS = "isa _ linenumber source codeobj vaddr hit latency stall idle pc_issued pc_stalled stall_reasons"
_SYNONYMS = {"instruction": "isa", "hitcount": "hit", "cycles": "latency", "addr": "vaddr", "c++ reference": "source"}
_REASONS = (
    "none", "no_instruction", "alu_dependency", "waitcnt", "internal_instruction", "barrier", "arbiter_not_win",
    "arbiter_win_ex_stall", "other_wait", "sleep",
)  # fmt: skip
# rocprofv2 gives this category to labels and assembler directives.
_NOT_CODE = 100
_TIMES: tuple[str, ...] = ("latency", "idle")
_NEVER_ISSUES = ("s_wait", "s_barrier")


class _Row(NamedTuple):
    code_object: int
    address: int | None
    line: int
    cells: dict[str, Any]

    @property
    def text(self) -> str:
        return str(self.cells["isa"]).strip()


def recognises(text: str) -> bool:
    head = text[:200]
    if _JSON.match(head):
        return '"code"' in text
    return any(mark.match(head) for mark in (_TRACE, _SAMPLES, _SIDE_FILE))


def read(text: str) -> Iterator[Listing]:
    if _SIDE_FILE.match(text):
        raise NotAListing("this file of a thread trace holds no code. Give the code.json beside it")
    if _SAMPLES.match(text):
        raise NotAListing(
            "a PC-sampling CSV has no addresses, so its instructions have no order. Give the code.json of the same run"
        )
    rows = list(_json_rows(text) if _JSON.match(text) else _csv_rows(text))
    if all(row.address is not None for row in rows):
        # A kernel's name shares its address with the first instruction.
        rows.sort(key=lambda row: (row.code_object, row.address, not row.text.startswith(";")))
    kernels: list[list[_Row]] = []
    for _, members in groupby(rows, lambda row: row.code_object):
        for position, row in enumerate(members):
            if not position or (row.text.startswith(";") and row.address is not None):
                kernels.append([])
            kernels[-1].append(row)
    listings = [listing for listing in map(_listing, kernels) if listing.texts]
    if not listings:
        raise InputError("the trace caught no instructions. Trace again, on a compute unit that the kernel runs on")
    yield from listings


def _csv_rows(text: str) -> Iterator[_Row]:
    rows = records(text, separator_of(text))
    names = [_SYNONYMS.get(name.lower(), name.lower()) for name in next(rows)[1]]
    if "latency" not in names and "stall" not in names:
        raise InputError("there is no Latency or Stall column. Export the trace again", 1)
    for line, cells in rows:
        if len(cells) < len(names) - (names[-1] == "source"):
            raise InputError("this row is cut short. Copy or export the trace again", line)
        yield _addressed(dict(zip(names, cells, strict=False)), line)


def _json_rows(text: str) -> Iterator[_Row]:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"the JSON is broken ({error.msg}). Copy or export the trace again", error.lineno) from None
    if "code" not in document or not isinstance(document["code"], list | None):
        raise NotAListing("this JSON is not a profile. Give rocprof's code.json")
    header = document.get("header") or _COLUMNS.split()
    names = [str(name).strip().lower() for name in (header.split(",") if isinstance(header, str) else header)]
    for number, cells in enumerate(document["code"] or [], 1):
        named = dict(zip(names, cells, strict=False)) if isinstance(cells, list) else {}
        if not {"isa", "vaddr", "hit", "latency"} <= named.keys():
            raise InputError(f"row {number} of `code` lacks fields. Export the trace again")
        if "version" in document or "header" in document:
            yield _addressed(named, number)
        elif re.fullmatch(r"\S+:", text := str(named["isa"])) or (named.get("_") != _NOT_CODE and text[:1].isalpha()):
            yield _Row(0, None, number, named)


def _addressed(cells: dict[str, Any], line: int) -> _Row:
    address = str(cells["vaddr"]).strip()
    try:
        return _Row(int(cells.get("codeobj", 0)), int(address or "0", 16 if "x" in address else 10), line, cells)
    except (ValueError, TypeError):
        raise InputError(f"'{address[:40]}' or its code object is not a number. Export the trace again", line) from None


def _listing(rows: list[_Row]) -> Listing:
    # A trace may hold only the code that ran.
    listing = Listing("amd", stage="cs", known_whole=True)
    if name := re.fullmatch(r"; (\S+)|([^.\s]\S*):", rows[0].text):
        listing.symbol = name[1] or name[2]
    code: dict[int, _Row] = {}
    for row in rows:
        index = len(listing.texts)
        add_line(listing, row.text, row.line)
        if len(listing.texts) > index:
            code[index] = row
            if row.address is not None:
                listing.addresses[index] = row.address
            if row.cells.get("source"):
                listing.sources[index] = str(row.cells["source"])
    drop_padding(listing)
    listing.target = _instinct(listing)
    listing.measurements = _sampled(code) if "pc_stalled" in rows[0].cells else _traced(code)
    return listing


def _instinct(listing: Listing) -> str | None:
    """These tools need an Instinct or an RDNA GPU, so code with no spelling of either is taken for CDNA."""
    with suppress(InputError):
        if amd_generation_of("\n".join(listing.texts)) not in ("gfx8", "gfx9"):
            return None
    return "cdna"


def _traced(code: dict[int, _Row]) -> Measurements:
    found = Measurements("rocprof thread trace", "cycles")
    for index, row in code.items():
        totals = {name: count(row.cells[name], name, row.line) for name in _TIMES if name in row.cells}
        if hits := count(row.cells["hit"], "the hit count", row.line):
            found.executions[index], found.others[index] = hits, totals
            if "stall" in row.cells:
                found.stall[index] = count(row.cells["stall"], "stall", row.line)
    if found.executions and not found.stall:
        each = {index: found.others[index]["latency"] / hits for index, hits in found.executions.items()}
        issue = min((cycles for index, cycles in each.items() if cycles and code[index].text[:2] == "v_"), default=0)
        found.derived = True
        for index, hits in found.executions.items():
            busy = 0 if code[index].text.startswith(_NEVER_ISSUES) else issue * hits
            found.stall[index] = max(found.others[index]["latency"] - busy, 0.0)
    return found


def _sampled(code: dict[int, _Row]) -> Measurements:
    found = Measurements("rocprof PC sampling", "samples")
    for index, row in code.items():
        issued, stalled = (count(row.cells.get(name, 0), name, row.line) for name in ("pc_issued", "pc_stalled"))
        if issued or stalled:
            found.issued[index], found.stall[index] = issued, stalled
            reasons = row.cells.get("stall_reasons")
            counts = zip(_REASONS, reasons if isinstance(reasons, list) else [], strict=False)
            found.reasons[index] = {name: count(cell, "a stall reason", row.line) for name, cell in counts if cell}
    return found
