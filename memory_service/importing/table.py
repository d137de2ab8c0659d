"""CSV, as spreadsheets save it."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from memory_service.importing.rows import Row, RowError, field_names

_SEPARATORS = ",;\t|，"
_HEADER_WITHIN = 50


def table_rows(text: str) -> Iterator[Row]:
    csv.field_size_limit(len(text) + 1)
    lines = io.StringIO(text, newline="")
    skipped, separator, header = _header(lines)
    columns = {field: header.index(name) for field, name in field_names(tuple(header)).items()}
    for name in {header[place] for place in columns.values()}:
        if header.count(name) > 1:
            raise RowError(f"line {skipped}", f"two columns are named {name}; rename one")
    width = max(place for place, name in enumerate(header) if name) + 1
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    where = f"line {skipped + 1}"
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells[width:]):
                raise RowError(
                    where, f"more cells than the header has; quote text that holds {separator!r}"
                )
            if any(cells) and cells[:width] != header[:width]:  # files that were joined repeat it
                if len(cells) <= columns["content"]:
                    raise RowError(
                        where, "fewer cells than the header has; quote text that has line breaks"
                    )
                cells += [""] * width
                yield Row(where, {field: cells[place] for field, place in columns.items()})
            where = f"line {skipped + reader.line_num + 1}"
    except csv.Error as error:
        raise RowError(
            where, f'a quotation mark is not closed, or not doubled ("") within text ({error})'
        ) from None


def _header(lines: io.StringIO) -> tuple[int, str, list[str]]:
    """Its line number, separator and names. Whatever stands above it is a title."""
    for number, line in enumerate(islice(lines, _HEADER_WITHIN), 1):
        for separator in _SEPARATORS:
            names = [
                name.strip()
                for name in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            ]
            if field_names(tuple(names)).keys() >= {"role", "content"}:
                return number, separator, names
    raise RowError("", "it is not JSON, and no line is a header with the columns role and content")
