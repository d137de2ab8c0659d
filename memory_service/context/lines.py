"""How one piece of memory is written. Each is one line that starts with our own label, so
remembered text can neither begin a line nor pass for a heading."""

import re
from datetime import date, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

from memory_service.context.request import ContextRequest
from memory_service.language.dates import day_of
from memory_service.language.spoken import defused
from memory_service.model import SECOND, Turn

CUT = "…"

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")  # strftime would follow the locale
_PLAIN_NAME = re.compile(r"(?!(?i:user|assistant|system|tool|developer|human|today)\b)\w[\w .'-]*")
_ZONE_STEP = 60 * SECOND


def one_line(text: str) -> str:
    return " ".join(text.split())


def line_tokens(label: str, text: str, request: ContextRequest) -> int:
    """Nearly always exact, from counts that are needed anyway. Punctuation absorbs a line break."""
    count = request.tokenizer.count
    return count(label) + count(text) + text[-1:].isalnum()


def speaker(turn: Turn) -> str:
    role = "note" if turn.role == "system" else turn.role
    if not turn.name:
        return role
    if role == "user" and _PLAIN_NAME.fullmatch(turn.name):
        return turn.name
    return f"{role} ({defused(one_line(turn.name))})"


def spelled(day: date) -> str:
    return f"{_WEEKDAYS[day.weekday()]} {day.isoformat()}"


def day_said(turn: Turn, request: ContextRequest) -> str:
    own_zone = turn.time_zone and not request.zone_is_callers
    return _day(turn.time // _ZONE_STEP, ZoneInfo(turn.time_zone) if own_zone else request.zone)


def today(request: ContextRequest) -> str:
    return _day(request.now // _ZONE_STEP, request.zone)


@lru_cache(maxsize=8192)
def _day(step: int, zone: tzinfo) -> str:
    return spelled(day_of(step * _ZONE_STEP, zone))
