"""Debug logs of RADV and radeonsi, and Fossilize's disassembly: many shaders, among their IR and statistics."""

import re
from collections.abc import Iterator

from shadermotif.ingest.listing import Listing, Statistics
from shadermotif.ingest.readers import LOG, amd_code, mesa

ORDER = LOG
_START = re.compile(r"^(disasm:|Shader [\w ]+ disassembly:|Representation: Assembly.*)[ \t]*$", re.MULTILINE)
_CODE = re.compile(r"\s*$|\s+[;(]|[.\w$]+:\s*(;.*)?$|\(invalid|/\* constant data|\[\d+\]|\s*(exp|export|lds_\w+) ")
_STAGES = {
    "Vertex": "vs", "Pixel": "ps", "Fragment": "ps", "Compute": "cs", "Geometry": "gs", "Tessellation Control": "tcs",
    "Tessellation Evaluation": "tes", "Mesh": "ms", "Task": "ts", "GS Copy": "vs", "Ray Generation": "rgen",
}  # fmt: skip
_STAGE = re.compile(rf"({'|'.join(_STAGES)}) Shader\b[\w ()+]*:?$")
_STATISTIC = re.compile(r"([A-Za-z][\w -]*?)(?: \(.*\))?: (\d+)\b")


def recognises(text: str) -> bool:
    return ("disas" in text or "Representation" in text) and bool(_START.search(text))


def read(text: str) -> Iterator[Listing]:
    lines = [line.rstrip() for line in text.split("\n")]
    parts: list[tuple[str | None, list[tuple[int, str]], Statistics]] = []
    heading, position = None, 0
    while position < len(lines):
        line = lines[position]
        position += 1
        if _STAGE.match(line):
            heading = line.rstrip(":")
        elif _START.match(line):
            end = position
            while end < len(lines) and (amd_code.INSTRUCTION.match(lines[end]) or _CODE.match(lines[end])):
                end += 1
            code = list(enumerate(lines[position:end], position + 1))
            # radeonsi prints a shader's prolog, main part and epilog one after another.
            if parts and parts[-1][1] and parts[-1][1][-1][0] == position - 1 and line.startswith("Shader"):
                parts[-1][1].extend(_own_labels(code, position))
            else:
                parts.append((heading, code, {}))
            position = end
        elif "*** SHADER STATS ***" in line:
            # RADV prints a pipeline's statistics after all of its code, in another order.
            waiting = [part for part in parts if part[0] == heading and not part[2]]
            while position < len(lines) and (row := _STATISTIC.match(lines[position])):
                if waiting:
                    waiting[-1][2][row[1]] = row[2] if "hash" in row[1].lower() else int(row[2])
                position += 1
    for heading, code, statistics in parts:
        listing = mesa.read_code([line for _, line in code], [number for number, _ in code])
        listing.stage = _STAGES[stage[1]] if heading and (stage := _STAGE.match(heading)) else None
        listing.statistics, listing.known_whole = statistics, bool(statistics)
        yield listing


def _own_labels(code: list[tuple[int, str]], mark: int) -> list[tuple[int, str]]:
    """Each part numbers its blocks from zero."""
    return [(number, re.sub(r"BB\d+_\d+", rf"\g<0>_{mark}", line)) for number, line in code]
