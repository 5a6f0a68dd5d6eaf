"""Nsight Compute's source page: `ncu --import FILE --page source --csv --print-source sass`."""

import re
from collections.abc import Iterator

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.listing import Listing
from shadermotif.ingest.profiles.measurements import Measurements, count, separator_of
from shadermotif.ingest.readers import PROFILE
from shadermotif.ingest.readers.sass import drop_padding, normalise
from shadermotif.ingest.tables.spreadsheet import records

ORDER = PROFILE
_START = re.compile(r'(==\w+==.*\n)*\W*(Kernel Name"?[,;\t]|(#\W+)?Address\W+Source\b)')
_SAMPLES = ("Warp Stall Sampling (All Samples)", "Warp Stall Sampling (All Cycles)", "Sampling Data (All)", "# Samples")
_EXECUTIONS = ("Instructions Executed", "inst_executed")
# A warp that issued, or was ready and lost arbitration, was not held up by its code.
_READY = ("selected", "not_selected")
_TARGET = re.compile(r"(?:`\(\S+\) )?(0x[0-9a-f]+)$")
_JUMPS = re.compile(r"(@\S+ )?(BRA|BSSY|CALL|JMP|RET|SSY|PBK|PCNT|CAL|WARPSYNC\.COLLECTIVE)\b")
_AGAIN = "Export it with: ncu --import FILE --page source --csv --print-source sass"

_Rows = list[tuple[int, dict[str, str]]]


def recognises(text: str) -> bool:
    return bool(_START.match(text[:2000])) and "Address" in text[:20_000]


def read(text: str) -> Iterator[Listing]:
    launches: list[tuple[str | None, _Rows]] = []
    name, header = None, None
    for line, cells in records(text, separator_of(text)):
        if cells[0] == "Kernel Name":
            name, header = "".join(cells[1:2]) or None, None
        elif "Address" in cells[:2] and "Source" in cells[:3]:
            header = cells
            launches.append((name, []))
        elif header and not cells[0].startswith("=="):
            if len(cells) < len(header):
                raise InputError(f"this row is cut short. {_AGAIN}", line)
            launches[-1][1].append((line, dict(zip(header, cells, strict=False))))
    if not any(rows for _, rows in launches):
        raise InputError(f"there is no SASS here. {_AGAIN}")
    yield from (_listing(name, rows) for name, rows in launches if rows)


def _listing(name: str | None, rows: _Rows) -> Listing:
    listing = Listing("nvidia", name, "cs")
    for line, cells in rows:
        if not re.fullmatch(r"(0x)?[0-9a-fA-F]+", cells["Address"]):
            raise InputError(f"'{cells['Address'][:40]}' is not an address. {_AGAIN}", line)
    base = int(rows[0][1]["Address"], 16)
    for index, (line, cells) in enumerate(rows):
        text = normalise(cells["Source"]).rstrip("; ")
        # Addresses differ from run to run; offsets are what cuobjdump prints.
        if _JUMPS.match(text) and (target := _TARGET.search(text)) and int(target[1], 16) >= base:
            text = f"{text[: target.start()]}{int(target[1], 16) - base:#x}"
        listing.addresses[index] = int(cells["Address"], 16) - base
        listing.add(text, line)
    drop_padding(listing)
    listing.measurements = _measurements(rows[: len(listing.texts)])
    return listing


def _measurements(rows: _Rows) -> Measurements:
    found, header = Measurements("Nsight Compute", "samples"), rows[0][1]
    samples, executions = (next((name for name in names if name in header), None) for names in (_SAMPLES, _EXECUTIONS))
    columns = [name for name in header if re.fullmatch(r"stall_\w+", name)]
    for index, (line, cells) in enumerate(rows if samples else []):
        total = count(cells[str(samples)], "the sample count", line)
        if executions and (runs := count(cells[executions], executions, line)):
            found.executions[index] = runs
        if total or index in found.executions:
            reasons = {name.removeprefix("stall_"): count(cells[name], name, line) for name in columns}
            found.stall[index] = max(total - sum(reasons.get(name, 0) for name in _READY), 0.0)
            found.issued[index], found.others[index] = reasons.get("selected", 0.0), {"samples": total}
            found.reasons[index] = {name: value for name, value in reasons.items() if value and name not in _READY}
    return found
