"""Pages of a list. A token holds the position of the last entry sent."""

import base64
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

import msgspec
from google.protobuf.message import Message

from memory_service.errors import InvalidInputError
from memory_service.limits import LIMITS, PAGE_BYTES
from memory_service.rpc import fields

type Position = int | str | tuple[int, int]

UNLIMITED = -1  # a page is then bounded only by its bytes

_DEFAULT_SIZE = 100


def size(page_size: int) -> int:
    return fields.number(
        "page_size", min(page_size, LIMITS.page_size), _DEFAULT_SIZE, LIMITS.page_size
    )


def token(at: Position | None) -> str:
    return base64.urlsafe_b64encode(msgspec.json.encode(at)).decode()


def position[At: Position](page_token: str, start: At) -> At:
    if not page_token:
        return start
    try:
        kind: Any = tuple[int, int] if isinstance(start, tuple) else type(start)
        at: At = msgspec.json.decode(base64.urlsafe_b64decode(page_token), type=kind)
    except ValueError, msgspec.DecodeError:
        raise InvalidInputError(
            "page_token is not one of this list's; send the last next_page_token, or none"
        ) from None
    return at


def offset(page_token: str) -> int:
    """For a list whose positions are counts of what was sent."""
    return min(max(position(page_token, 0), 0), 2**31)


def page[Row: Message](rows: Iterable[tuple[Position, Row]], most: int) -> tuple[list[Row], str]:
    """The first rows, and the token for the rest."""
    taken: list[Row] = []
    last: Position | None = None
    used = 0
    for at, row in rows:
        used += row.ByteSize()
        if taken and (len(taken) == most or used > PAGE_BYTES):
            return taken, token(last)
        taken.append(row)
        last = at
    return taken, ""


def page_after[Value, Row: Message](
    sent: int, values: Iterable[Value], shape: Callable[[Value], Row], most: int
) -> tuple[list[Row], str]:
    """As `page`, for a list that pages by `offset`. Only the page's values are shaped."""
    return page(enumerate(map(shape, islice(values, sent, None)), sent + 1), most)
