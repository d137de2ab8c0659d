"""How one piece of memory is written. Each is one line that starts with our own label, so
remembered text can neither begin a line nor pass for a heading."""

import re
from datetime import tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

from memory_service.context.request import ContextRequest, Piece, Reason, Section
from memory_service.language.dates import day_of
from memory_service.language.passages import Span
from memory_service.language.spoken import defused
from memory_service.language.wording import Wording
from memory_service.model import SECOND, Entry, Turn

CUT = "…"

_PLAIN_NAME = re.compile(
    r"(?!(?i:user|assistant|system|tool|developer|human|today|from|same)\b|今天)\w[\w .'-]*"
)
_ZONE_STEP = 60 * SECOND


def one_line(text: str) -> str:
    is_one = text.isprintable() and "  " not in text  # as most are, and splitting is slow
    return text.strip() if is_one else " ".join(text.split())


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def line_tokens(label: str, text: str, request: ContextRequest) -> int:
    """Nearly always exact, from counts that are needed anyway. Punctuation absorbs a line break."""
    count = request.tokenizer.count
    return count(label) + count(text) + text[-1:].isalnum()


def quotation(
    section: Section,
    reason: Reason,
    entry: Entry,
    span: Span,
    text: str,
    request: ContextRequest,
    score: float = 1.0,
) -> Piece:
    """A part of a turn behind its speaker and under its day, marked where it is cut."""
    turn, passages = entry.turn, entry.notes.passages
    before, after = span[0] > passages[0].start, span[1] < passages[-1].end
    label, text = f"{speaker(turn)}:", one_line(text)
    line = f"{label} {CUT * before}{text}{CUT * after}"
    sizes = request.tokenizer.count(text), line, line_tokens(label, text, request) + before + after
    place = (turn.time, entry.seq, span[0]), day_line(day_said(turn, request))
    return Piece(section, reason, entry, span, text, *sizes, *place, score, before or after)


def speaker(turn: Turn) -> str:
    role = "note" if turn.role == "system" else turn.role
    return _named(role, turn.name) if turn.name else role


@lru_cache(maxsize=1024)
def _named(role: str, name: str) -> str:
    if role == "user" and _PLAIN_NAME.fullmatch(name):
        return name
    return f"{role} ({defused(one_line(name))})"


def day_line(day: str) -> str:
    return f"[{day}]"


def day_said(turn: Turn, request: ContextRequest) -> str:
    own_zone = turn.time_zone and not request.zone_is_callers
    zone = ZoneInfo(turn.time_zone) if own_zone else request.zone
    return _day(turn.time // _ZONE_STEP, zone, request.wording)


def today(request: ContextRequest) -> str:
    return _day(request.now // _ZONE_STEP, request.zone, request.wording)


@lru_cache(maxsize=8192)
def _day(step: int, zone: tzinfo, wording: Wording) -> str:
    day = day_of(step * _ZONE_STEP, zone)
    return f"{wording.weekdays[day.weekday()]} {day.isoformat()}"
