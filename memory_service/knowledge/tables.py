"""Writes each row of a table with its header, so that it makes sense wherever it is quoted."""

from itertools import pairwise
from typing import NamedTuple

# These bound how much longer than its source a table can become.
_MOST_COLUMNS, _MOST_ROWS_SPANNED, _REPEATED_CHARS = 64, 64, 80


class _Cell(NamedTuple):
    first_line: int
    is_header: bool
    columns: int
    rows: int


class Table:
    def __init__(self) -> None:
        self.row_start = 0
        self._cells: list[_Cell] = []
        self._header: list[str] = []
        self._has_body = False
        self._from_above: dict[int, tuple[str, int]] = {}  # by column: text, rows to go

    def start(self, tag: str, attributes: dict[str, str], line: int) -> None:
        if tag == "tr":
            self.row_start, self._cells = line, []
        else:
            columns = _span(attributes.get("colspan", ""), _MOST_COLUMNS)
            rows = _span(attributes.get("rowspan", ""), _MOST_ROWS_SPANNED)
            self._cells.append(_Cell(line - self.row_start, tag == "th", columns, rows))

    def row(self, lines: list[str]) -> list[str]:
        """What stands for the row that has just ended, given the lines of its cells."""
        cells, self._cells = self._cells, []
        if len(cells) < 2 and not self._from_above:
            return lines
        bounds = pairwise([0, *(cell.first_line for cell in cells[1:]), len(lines)])
        values = self._by_column(cells, [" ".join(lines[a:b]) for a, b in bounds])
        if all(cell.is_header for cell in cells) and not self._has_body:
            above = self._header + [""] * len(values)
            self._header = [
                " ".join(dict.fromkeys(pair)).strip()[:_REPEATED_CHARS]
                for pair in zip(above, values, strict=False)
            ]
            return []
        if not (self._header or self._has_body) and _reads_as_header(values):
            self._header = values
            return [" | ".join(values)]  # in case it was none
        self._has_body = True
        if not self._header:
            return [" | ".join(filter(None, values))] if any(values) else []
        names = self._header + [""] * len(values)
        pairs = (f"{n}: {v}" if n else v for n, v in zip(names, values, strict=False) if v)
        return [" | ".join(pairs)] if any(values) else []

    def _by_column(self, cells: list[_Cell], texts: list[str]) -> list[str]:
        values: list[str] = []
        above, self._from_above = self._from_above, {}

        def place(text: str, rows: int) -> None:
            if rows > 1 and len(values) < _MOST_COLUMNS:
                self._from_above[len(values)] = text[:_REPEATED_CHARS], rows - 1
            values.append(text)

        for cell, text in zip(cells, texts, strict=False):
            while len(values) in above:
                place(*above[len(values)])
            place(text, cell.rows)
            for _ in range(min(cell.columns - 1, _MOST_COLUMNS - len(values))):
                place(text[:_REPEATED_CHARS], cell.rows)
        while len(values) in above:
            place(*above[len(values)])
        return values


def _span(value: str, most: int) -> int:
    return min(max(int(value), 1), most) if value.isdecimal() and len(value) < 9 else 1


def _reads_as_header(values: list[str]) -> bool:
    """For a table without header cells. Two columns may well be names and values."""
    return len(values) > 2 and all(
        0 < len(value) <= 30 and not any(map(str.isdigit, value)) for value in values
    )
