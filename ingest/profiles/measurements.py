"""What a profiler measured on the instructions of one listing."""

import hashlib
import re
from dataclasses import dataclass, field

import numpy as np

from shadermotif.cypher.errors import InputError
from shadermotif.cypher.program import Array
from shadermotif.ingest.tables.spreadsheet import parse_number


@dataclass
class Measurements:
    """Totals over a capture, by position in the listing. A position that is absent was not observed."""

    tool: str
    #: Of `stall`: cycles or samples.
    unit: str
    stall: dict[int, float] = field(default_factory=dict)
    executions: dict[int, float] = field(default_factory=dict)
    #: Samples in which the instruction issued. They stand in for executions where those were not counted.
    issued: dict[int, float] = field(default_factory=dict)
    #: Further totals, under the names that they have on MEASURED.
    others: dict[int, dict[str, float]] = field(default_factory=dict)
    reasons: dict[int, dict[str, float]] = field(default_factory=dict)
    #: The file had no stall column, so stall is latency less the time to issue.
    derived: bool = False

    def arrays(self, block: Array) -> tuple[Array, Array]:
        """Executions and stall of every instruction, given the block of each."""
        executions, stall = _dense(self.executions, len(block)), _dense(self.stall, len(block))
        if not self.executions:
            # A block's instructions all run equally often, so its issue samples are pooled. One that was seen only
            # stalling still ran, and counts as half a sample.
            issued = np.bincount(block, _dense(self.issued, len(block)))
            seen = np.bincount(block, stall) > 0
            executions = (np.maximum(issued, seen / 2) / np.maximum(np.bincount(block), 1))[block]
        return executions, stall * (executions > 0)

    def digest(self) -> str:
        """The same for one capture in any format, under any name and target."""
        totals = [sorted(table.items()) for table in (self.stall, self.executions, self.issued)]
        return hashlib.sha256(repr(totals).encode()).hexdigest()[:24]


def _dense(values: dict[int, float], size: int) -> Array:
    array = np.zeros(size + 1)
    array[np.minimum(np.fromiter(values, np.int64), size)] = list(values.values())
    return array[:size]


def count(cell: object, column: str, line: int | None) -> float:
    """A total as a profiler or a spreadsheet writes it. Totals are whole, so 1.234 and 1,234 are both 1234."""
    text = str(cell).strip()
    if text in ("", "-") or (text.isascii() and text.isdigit() and len(text) < 20):
        return float(text.strip("-") or 0)
    readings = [value for mark in ".," if (value := parse_number(text, mark)) is not None and value >= 0]
    if not readings:
        raise InputError(f"{column} is '{text[:40]}', which is not a count. Export the profile again", line)
    return float(max(readings))


def separator_of(text: str) -> str:
    """That of a profiler's CSV, which a spreadsheet may have saved again."""
    found = re.search(r'(?:Kernel Name|Address|Instruction)"?([,;\t])', text)
    return found[1] if found else ","
