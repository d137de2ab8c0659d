"""Finds the exact values and secrets in one turn, by shape and by the cue words before them."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from memory_service.language.dates import Period
from memory_service.language.passages import Span
from memory_service.language.words import has_digit
from memory_service.model import Mention
from memory_service.symbols import wordlike
from memory_service.symbols.kinds import (
    ACCESS,
    CARD_LIKE,
    NO_IDENTIFIER,
    ONE_TIME_CODE,
    RETRACTION,
    SECRET,
    UNKNOWN,
    USERNAME,
)
from memory_service.symbols.numbered import take_numbered
from memory_service.symbols.reading import MOST_PER_TURN, Reading
from memory_service.symbols.stance import with_stances
from memory_service.symbols.vocabulary import Vocabulary

_TURN_END_CHARS = 400
_VERSION_CHARS = 8  # a longer one may be an id with dots

_MAY_HAVE_SHAPE = re.compile(r"[@/点元块]|www\.|昵称|名")
_GROUP_BEFORE, _GROUP_AFTER = re.compile(r"(?<![\d-])\d{4} $"), re.compile(r" \d{4}\b")
_NUMERIC_DATE, _JOINT = re.compile(r"[\d./-]+"), re.compile(r"[a-z0-9][-_/][a-z0-9]")


class Found(NamedTuple):
    """As in model.Notes."""

    mentions: tuple[Mention, ...]
    asks_for: tuple[str, ...]
    speaks_of: tuple[str, ...]


def values_in(
    text: str,
    plain: str,
    dates: Sequence[Period],
    custom: Sequence[tuple[str, re.Pattern[str]]],
    vocabulary: Vocabulary,
) -> Found:
    """`plain` is the folded text."""
    reading = Reading(text, plain, vocabulary)
    grammar = reading.grammar
    has_numbers = has_digit(plain)

    for secret in grammar.secrets.finditer(plain):
        reading.take(SECRET, *secret.span(secret.lastindex or 0))
    wordlike.take_words(reading, SECRET)
    for kind, pattern in custom:
        for match in islice(pattern.finditer(text), MOST_PER_TURN):
            if match[pattern.groups and 1]:
                reading.take(kind, *match.span(pattern.groups and 1))
    if has_numbers or _MAY_HAVE_SHAPE.search(plain):
        _take_shapes(reading)
    if reading.is_short:
        wordlike.take_evident_passwords(reading)
    joined = _joined_dates(plain, dates)
    _take_dates(reading, (period for period in dates if period not in joined))
    if has_numbers:
        take_numbered(reading)
    _take_dates(reading, joined)
    if reading.cues:
        wordlike.take_words(reading, USERNAME)
    wordlike.take_letter_codes(reading)
    if len(plain) <= _TURN_END_CHARS:
        wordlike.take_handles(reading)
    if reading.is_short:
        wordlike.take_odd_words(reading)
        wordlike.take_possible_answers(reading)

    asked = grammar.asked_kinds(plain[-_TURN_END_CHARS:]) if reading.cues else []
    spoken = _spoken_of(reading) if reading.is_short else []
    return Found(tuple(with_stances(reading)), tuple(asked), tuple(spoken))


def secret_spans(found: Iterable[Mention]) -> list[Span]:
    """What is a secret unless a question before the turn says otherwise."""
    return [(m.start, m.end) for m in found if m.kind in (SECRET, CARD_LIKE)]


def _spoken_of(reading: Reading) -> list[str]:
    """The kinds that the turn names without giving a value."""
    given = {mention.kind for mention in reading.found}
    if given - NO_IDENTIFIER:
        given.add(RETRACTION)
    if SECRET in given:
        given |= {ONE_TIME_CODE, ACCESS}
    kinds = reading.grammar.spoken_kinds(reading.plain, reading.cues)
    return [kind for kind in kinds if kind not in given]


def _take_shapes(reading: Reading) -> None:
    for kind, shape in reading.grammar.shapes:
        for match in islice(shape.finditer(reading.plain), MOST_PER_TURN):
            is_plain_phone = kind == "phone" and match[0][0] not in "(+"
            is_unsure = is_plain_phone or (kind == "version" and len(match[0]) > _VERSION_CHARS)
            cued, link = reading.cue_of(*match.span()) if is_unsure else ("", None)
            # "Order 112-555-0199" only looks like a phone number.
            is_claimed = link is not None and cued not in ("phone", "email", UNKNOWN)
            if not is_claimed and not (is_plain_phone and _is_within_groups(match)):
                reading.take(kind, *match.span())


def _is_within_groups(match: re.Match[str]) -> bool:
    """Part of a longer number, such as a card's."""
    text, (start, end) = match.string, match.span()
    return " " in match[0] and bool(
        _GROUP_BEFORE.search(text, max(0, start - 6), start) or _GROUP_AFTER.match(text, end)
    )


def _joined_dates(plain: str, dates: Sequence[Period]) -> set[Period]:
    """Those that may be part of a code, as in INV-2026-03-19-094. The two of a range are not."""
    starts, ends = {period.start for period in dates}, {period.end for period in dates}
    return {
        period
        for period in dates
        if _NUMERIC_DATE.fullmatch(plain, period.start, period.end)
        and period.end + 1 not in starts
        and period.start - 1 not in ends
        and (
            _JOINT.match(plain, period.end - 1)
            or (period.start > 1 and _JOINT.match(plain, period.start - 2))
        )
    }


def _take_dates(reading: Reading, dates: Iterable[Period]) -> None:
    for period in dates:
        if not reading.grammar.not_date.fullmatch(reading.plain, period.start, period.end):
            days = dict.fromkeys(day.isoformat() for day in (period.first, period.last))
            reading.take("date", period.start, period.end, "/".join(days))
