"""Time zones by name."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from memory_service.errors import InvalidInputError


def zone_named(field: str, name: str) -> ZoneInfo:
    if name == "UTC":  # spares a command the listing below
        return ZoneInfo(name)
    # Looked up in a list, because ZoneInfo would read a user's text as a path.
    known = _zone_names().get(name.strip().lower())
    if known is None:
        raise InvalidInputError(
            f"{field} is not an IANA time zone; use a name such as Asia/Shanghai"
        )
    return ZoneInfo(known)


@cache
def _zone_names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime"}}
