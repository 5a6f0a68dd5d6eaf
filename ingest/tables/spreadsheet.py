"""Tables as spreadsheets save them: any separator, titles above the header, empty rows and local number formats."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from shadermotif.cypher.errors import InputError

_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER, _HEADER_WITHIN = 30, 65536
_GROUPING = re.compile(r"(?<=\d)[\s'’](?=\d{3})")
_NUMBER = {
    point: re.compile(
        rf"[-+]?(?:(?:[1-9]\d{{0,2}}(?:[{group}]\d{{2,3}})*[{group}]\d{{3}}|\d+)(?:[{point}]\d*)?|[{point}]\d+)"
        r"(?:[eE][-+]?\d{1,3})?"
    )
    for point, group in (".,", ",.")
}


class Row(NamedTuple):
    line: int
    #: By column key, without surrounding blanks.
    cells: dict[str, str]


@dataclass
class Table:
    #: Each column's key, and its title as written.
    columns: dict[str, str]
    rows: list[Row]
    separator: str

    @cached_property
    def decimal_mark(self) -> str | None:
        """The mark that the table's unambiguous numbers use; None if a semicolon table has none."""
        marked = (cell for row in self.rows for cell in row.cells.values() if "," in cell or "." in cell)
        readings = ([mark for mark in ".," if parse_number(cell, mark) is not None] for cell in marked)
        votes = Counter(marks[0] for marks in readings if len(marks) == 1)
        return votes.most_common(1)[0][0] if votes else None

    def number(self, row: Row, column: str, whole: bool = False) -> int | float | None:
        """A cell's value, or None if it is empty or no number. In a `whole` column, 1.234 is 1234."""
        cell = row.cells.get(column, "")
        if cell.isascii() and cell.isdigit() and len(cell) < 20:
            return int(cell)
        point, comma = parse_number(cell, "."), parse_number(cell, ",")
        if point is None or comma is None or point == comma:
            return comma if point is None else point
        if whole and isinstance(point, int) != isinstance(comma, int):
            return point if isinstance(point, int) else comma
        if self.decimal_mark is None and whole:
            return max(point, comma, key=abs)
        if self.decimal_mark is None and self.separator == ";":
            cause = f"'{cell}' can mean {point} or {comma}. Save the table without thousands separators"
            raise InputError(cause, row.line)
        return comma if self.decimal_mark == "," else point


def key(title: str) -> str:
    """A column's title without case, blanks or punctuation."""
    return re.sub(r"[\W_]+", "", title).casefold()


def parse_number(cell: str, decimal_mark: str) -> int | float | None:
    text = _GROUPING.sub("", cell).replace("−", "-")
    if len(text) > 320 or not _NUMBER[decimal_mark].fullmatch(text):
        return None
    value = float(text.replace("," if decimal_mark == "." else ".", "").replace(",", "."))
    if abs(value) == float("inf"):
        return None
    return int(value) if value.is_integer() and abs(value) < 1 << 53 else value


def find_header(text: str, is_header: Callable[[list[str]], bool]) -> tuple[str, int] | None:
    """The separator and the line of the first row whose column keys pass `is_header`."""
    for separator in _SEPARATORS:
        try:
            for line, cells in islice(records(text[:_HEADER_WITHIN], separator), _ROWS_ABOVE_HEADER):
                if is_header([key(cell) for cell in cells]):
                    return separator, line
        except InputError:
            continue
    return None


def records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Every row that is not empty, with its line."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for record in reader:
            cells = [cell.strip() for cell in record]
            if any(cells):
                yield reader.line_num, cells
    except csv.Error as error:
        raise InputError(f"this row is not valid CSV ({error}). Save the table again", reader.line_num) from None


def read_table(text: str, is_header: Callable[[list[str]], bool]) -> Table | None:
    """The rows under the header, without repeats of it; None if there is no such header."""
    found = find_header(text, is_header)
    if not found:
        return None
    (_, titles), *body = (record for record in records(text, found[0]) if record[0] >= found[1])
    keys = [key(title) for title in titles]
    rows = []
    for line, cells in body:
        if any(cells[len(keys) :]):
            raise InputError("this row has more cells than the header. Quote cells that hold the separator", line)
        if cells != titles:
            rows.append(Row(line, dict(zip(keys, cells + [""] * len(keys), strict=False))))
    return Table({name: title for name, title in zip(keys, titles, strict=True) if name}, rows, found[0])
