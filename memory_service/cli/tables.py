"""Tables for a terminal. Cells are plain text, whatever they hold."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from memory_service.cli.remote import safe

_PIPED_WIDTH = 160


def console() -> Console:
    plain = Console(markup=False, highlight=False, emoji=False)
    if not plain.is_terminal:
        plain.width = _PIPED_WIDTH
    return plain


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]], if_empty: str) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name in header:
        table.add_column(name, overflow="fold")
    for row in rows:
        table.add_row(*map(safe, row))
    console().print(table if table.row_count else if_empty)
