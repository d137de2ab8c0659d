"""Checks single fields of a request. An error names the field, the limit and the cure."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from memory_service.errors import InvalidInputError
from memory_service.limits import KIND, LIMITS

if TYPE_CHECKING:  # the importer uses this module, and must start quickly
    from memory_service.model import Role

_SPELLINGS: dict[Role, tuple[str, ...]] = {
    "user": ("user", "human", "customer"),
    "assistant": ("assistant", "ai", "bot", "model", "agent"),
    "system": ("system", "developer"),
    "tool": ("tool", "function"),
}
_ROLES = {spelling: role for role, spellings in _SPELLINGS.items() for spelling in spellings}


def text(field: str, value: str, most_bytes: int, cure: str = "shorten it") -> str:
    if len(value) * 4 > most_bytes and (size := len(value.encode())) > most_bytes:
        raise InvalidInputError(
            f"{field} has {size:,} bytes, over the limit of {most_bytes:,}; {cure}"
        )
    return value


def required_id(field: str, value: str) -> str:
    if not value.strip():
        raise InvalidInputError(
            f"{field} is empty; set it to an id of 1 to {LIMITS.id_bytes} bytes"
        )
    return text(field, value, LIMITS.id_bytes)


def optional_id(field: str, value: str) -> str:
    return value and required_id(field, value)


def ids(field: str, values: Sequence[str], most: int) -> list[str]:
    """Each once."""
    if values:
        count(field, len(values), most)
    return [*dict.fromkeys(required_id(f"{field}[{i}]", id_) for i, id_ in enumerate(values))]


def required_text(field: str, value: str, most_bytes: int = LIMITS.content_bytes) -> str:
    if not value or value.isspace():
        raise InvalidInputError(f"{field} is empty; send 1 to {most_bytes:,} bytes")
    return text(field, value, most_bytes)


def metadata(field: str, pairs: Mapping[str, str]) -> dict[str, str]:
    copied = dict(pairs)
    text(field, "".join([*copied, *copied.values()]), LIMITS.metadata_bytes)
    return copied


def pinned(field: str, value: str) -> str:
    return required_text(field, value.strip(), LIMITS.pinned_bytes)


def kind(value: str) -> str:
    spelled = "_".join(value.lower().replace("-", " ").split())
    if spelled and not re.fullmatch(KIND, spelled):
        raise InvalidInputError("kind is not a short name; use up to 40 of a-z, 0-9 and _")
    return spelled


def number(field: str, value: int, default: int, most: int) -> int:
    if not 0 <= value <= most:
        raise InvalidInputError(f"{field} is {value}; use 1 to {most:,}")
    return value or default


def count(field: str, size: int, most: int) -> None:
    if not size:
        raise InvalidInputError(f"{field} is empty; send 1 to {most:,}")
    if size > most:
        raise InvalidInputError(
            f"{field} has {size:,} entries, over the limit of {most:,}; split the call"
        )


def role(field: str, value: str) -> Role:
    try:
        return _ROLES[value.strip().lower()]
    except KeyError:
        raise InvalidInputError(
            f"{field} is not a role; use user, assistant, system or tool, and put a name in `name`"
        ) from None
