"""A release's stats.csv: the driver's statistics, one row a shader."""

import re
from decimal import Decimal

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.finding.naming import STAGES
from shadermotif.ingest.listing import Statistics
from shadermotif.ingest.tables import spreadsheet

FILE_NAME = "stats.csv"
_DRIVER_NAMES = (
    "Subgroup size", "Driver pipeline hash", "SGPRs", "VGPRs", "Spilled SGPRs", "Spilled VGPRs", "Code size",
    "LDS size", "Scratch size", "Subgroups per SIMD", "Combined inputs", "Combined outputs", "Hash", "Instructions",
    "Copies", "Branches", "Latency", "Inverse Throughput", "VMEM Clause", "SMEM Clause", "Pre-Sched SGPRs",
    "Pre-Sched VGPRs", "VALU", "SALU", "VMEM", "SMEM", "VOPD",
)  # fmt: skip
_SPELLINGS = {spreadsheet.key(name): name for name in _DRIVER_NAMES}
_IDENTITY = ("application", "shader", "stage")
_NO_VALUE = ("", "-", "n/a", "na", "#n/a", "nan", "null", "none")
_NUMBER_LIKE = re.compile(r"\d+([eE]\d{1,3})?")


def driver_name(title: str) -> str:
    return _SPELLINGS.get(spreadsheet.key(title), title)


def _is_header(keys: list[str]) -> bool:
    return "shader" in keys and len(keys) > 1


def has_header(text: str) -> bool:
    return spreadsheet.find_header(text, _is_header) is not None


class StatisticsTable:
    def __init__(self, text: str) -> None:
        table = spreadsheet.read_table(text, _is_header)
        if table is None:
            raise InputError("there is no 'shader' column. Give it the header application,shader,stage,STATISTIC,...")
        self._table = table
        self._names = {key: driver_name(title) for key, title in table.columns.items() if key not in _IDENTITY}
        self._rows: dict[tuple[str, str, str], tuple[int, Statistics]] = {}
        for row in table.rows:
            application, shader, stage = (row.cells.get(column, "").casefold() for column in _IDENTITY)
            if not shader:
                continue
            values = self._values(row)
            identity = (application, shader, STAGES.get(stage, stage))
            line, earlier = self._rows.setdefault(identity, (row.line, values))
            # A spreadsheet can round two names to one number, and then neither row can be placed.
            if earlier != values and self._as_number(shader) is None:
                raise InputError(f"line {line} has other values for the same shader. Remove one row", row.line)
            if earlier != values:
                self._rows[identity] = (line, {})
        self._unmatched = set(self._rows)

    def _values(self, row: spreadsheet.Row) -> Statistics:
        values: Statistics = {}
        for column, name in self._names.items():
            cell = row.cells[column]
            if cell.casefold() in _NO_VALUE:
                continue
            number = None if "hash" in column else self._table.number(row, column, whole=column in _SPELLINGS)
            if number is None and column in _SPELLINGS and "hash" not in column:
                raise InputError(f"{name} is '{cell[:40]}', which is no number. Correct or clear the cell", row.line)
            if "hash" in column and re.fullmatch(r"\d{1,3}(\D\d{3})+", cell):
                cell = re.sub(r"\D", "", cell)
            values[name] = cell if number is None else number
        return values

    def take(self, application: str, shader: str, stage: str) -> Statistics:
        columns = self._table.columns
        application, stage = application.casefold() * ("application" in columns), stage * ("stage" in columns)
        identity = (application, shader.casefold(), stage)
        if identity not in self._rows and _NUMBER_LIKE.fullmatch(shader):
            alike = [row for row in self._unmatched if row[::2] == identity[::2] and self._shows(row[1], shader)]
            identity = alike[0] if len(alike) == 1 else identity
        values = self._rows.get(identity, (0, {}))[1]
        if values:
            self._unmatched.discard(identity)
        return values

    def unmatched_lines(self, applications: set[str] | None = None) -> list[int]:
        """The rows that no shader took, of these applications or of all."""
        names = applications and {"", *(name.casefold() for name in applications)}
        return sorted(self._rows[row][0] for row in self._unmatched if not names or row[0] in names)

    def _as_number(self, cell: str) -> int | float | None:
        marks = ",." if self._table.decimal_mark == "," or re.search(r",\d*e", cell) else ".,"
        if re.fullmatch(r"\d{1,3}([.,]\d{3}){2,}", cell):
            return int(re.sub(r"\D", "", cell))
        return next((value for mark in marks if (value := spreadsheet.parse_number(cell, mark)) is not None), None)

    def _shows(self, cell: str, name: str) -> bool:
        """Whether a spreadsheet that took `name` for a number would save it as `cell`."""
        value = self._as_number(cell)
        if value is None:
            return False
        rounded = re.fullmatch(r"\d(?:[.,](\d+))?e[-+]\d+", cell)
        digits = len(rounded[1] or "") if rounded else 14
        return f"{Decimal(name):.{digits}e}" == f"{Decimal(str(value)):.{digits}e}"
