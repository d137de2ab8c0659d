"""Finds the exact values and secrets in one turn, by shape and by the cue words before them."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from memory_service.language.dates import Period
from memory_service.language.passages import Span
from memory_service.language.words import has_digit
from memory_service.model import Mention, Stance
from memory_service.symbols import shapes, wordlike
from memory_service.symbols.kinds import BARE_ANSWER, CARD_LIKE, PHONE_LIKE, SECRET, UNKNOWN
from memory_service.symbols.reading import MOST_PER_TURN, Reading

_TURN_END_CHARS = 400
_VERSION_CHARS = 8  # a longer one may be an id with dots
_HASHED_DIGITS = 4  # "#1" is a rank
_UNROUNDED_DIGITS = 8  # an answer so long is an id, however many zeros it ends in

_MAY_HAVE_SHAPE = re.compile(r"[@/点元块]|www\.")
_WITH_DIGIT = re.compile(
    r"(?<![a-z0-9])(?:\d{3,4}(?:[ -]\d{3,6}){2,4}(?![\w-])"  # grouped, as cards and phones are
    r"|(?=[a-z_./-]{0,40}\d)[a-z0-9]{1,80}(?:[-_./][a-z0-9]{1,40}){0,8}(?![a-z0-9]))"
)
_MORE_GROUPS = re.compile(r"(?: (?=[A-Z]{0,3}\d)[A-Z0-9]{2,6}(?![\w:.,/-]?\w)){1,6}", re.ASCII)
_GROUP_BEFORE, _GROUP_AFTER = re.compile(r"(?<![\d-])\d{4} $"), re.compile(r" \d{4}\b")
_CARRIER = re.compile(r"(?<![A-Za-z])[A-Z]{2,3} $")
_LONE_HANDLE = re.compile(r"[a-z]{4,24}\d\W?")  # "lena7" as a whole turn; "ps5" is a word
_NUMERIC_DATE, _JOINT = re.compile(r"[\d./-]+"), re.compile(r"[a-z0-9][-_/][a-z0-9]")


def mentions(
    text: str,
    plain: str,
    dates: Sequence[Period],
    custom: Sequence[tuple[str, re.Pattern[str]]],
    is_random: Callable[[str], bool],
) -> tuple[list[Mention], list[str]]:
    """The turn's values in order, and the kinds that it asks for. `plain` is the folded text."""
    reading = Reading(text, plain)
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
    joined = _joined_dates(plain, dates)
    _take_dates(reading, (period for period in dates if period not in joined))
    if has_numbers:
        _take_identifiers(reading)
    _take_dates(reading, joined)
    if reading.cues:
        wordlike.take_words(reading, "username")
    wordlike.take_letter_codes(reading, is_random)
    if len(plain) <= _TURN_END_CHARS:
        wordlike.take_possible_answers(reading)

    ending = plain[-_TURN_END_CHARS:]
    asked = grammar.asked_kinds(ending) if reading.cues else []
    return _with_stances(reading), asked


def secret_spans(found: Iterable[Mention]) -> list[Span]:
    """What is a secret unless a question before the turn says otherwise."""
    return [(m.start, m.end) for m in found if m.kind in (SECRET, CARD_LIKE)]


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


def _take_identifiers(reading: Reading) -> None:
    grammar, plain = reading.grammar, reading.plain
    previous: Mention | None = None
    for match in _WITH_DIGIT.finditer(plain):
        start, end = match.span()
        if not reading.is_free(start, end) or not has_digit(match[0]):
            continue
        if glued := grammar.glued_naming.match(plain, start, end):
            start = glued.end()
        kind, link = reading.cue_of(start, end)
        if (
            link is None
            and end - start >= _HASHED_DIGITS
            and plain[max(0, start - 2) : start] == " #"
        ):
            kind, link = kind or UNKNOWN, "#"
        if previous and _goes_on_list(reading, previous, start, end):
            kind, link = previous.kind, "#"
        if link is None and (carrier := _CARRIER.search(reading.text, max(0, start - 4), start)):
            carried = reading.cue_of(carrier.start(), end)  # as in "flight BA 287"
            if carried[1] is not None or carried[0] in ("flight", "train"):
                start, kind, link = carrier.start(), carried[0], "#"
        if link is not None and end - start <= 7:
            groups = _MORE_GROUPS.match(reading.text, end)
            if groups and not grammar.unit.match(plain, groups.end()):
                end = groups.end()
        if kind := _kind(reading, plain[start:end], end, kind, link):
            reading.take(kind, start, end)
            previous = Mention(kind, start, end)


def _goes_on_list(reading: Reading, previous: Mention, start: int, end: int) -> bool:
    return (
        previous.kind not in (CARD_LIKE, BARE_ANSWER)
        and abs((previous.end - previous.start) - (end - start)) <= 1
        and reading.grammar.list_link.fullmatch(reading.plain, previous.end, start) is not None
    )


def _kind(reading: Reading, value: str, end: int, cued: str, link: str | None) -> str:
    """The value's kind, or nothing if it is no identifier."""
    grammar, characters = reading.grammar, shapes.bare(value)
    most_digits = 3 if link and grammar.naming.match(link) else 6  # of a quantity
    is_quantity = (
        characters.isdigit()
        and len(value) <= most_digits
        and grammar.unit.match(reading.plain, end)
    )
    is_firm = link is not None and grammar.firm_link.search(link)
    if cued == SECRET and not is_quantity and len(characters) >= (3 if link is not None else 4):
        return SECRET
    if shapes.is_card_or_resident_id(value) and (link is None or cued in (UNKNOWN, "invoice_id")):
        return CARD_LIKE
    if is_quantity:
        return ""
    if cued in ("", UNKNOWN) and shapes.is_dialled(value, chinese=grammar.is_chinese):
        return PHONE_LIKE
    is_odd = grammar.not_identifier.fullmatch(value)
    fits = cued and cued != SECRET and shapes.can_be(cued, value)
    if fits and link is not None:
        least = 1 if "#" in link else 3 if is_firm or not characters.isdigit() else 4
        if cued in ("flight", "train", UNKNOWN):
            least = min(least, 3)
        is_year = len(value) == 4 and value.startswith(("19", "20")) and not is_firm
        is_key = value[0].isalpha() and reading.text[end - len(value) : end].isupper()  # SUP-12
        if (
            len(characters) >= least
            and not is_year
            and (not is_odd or is_key or len(value) > (5 if is_firm else 9))
        ):
            return cued
    if is_odd:
        return BARE_ANSWER if value.isdigit() and len(value) >= _UNROUNDED_DIGITS else ""
    is_service = fits and cued in ("flight", "train") and value[0].isalpha()
    if shapes.stands_alone(value) or is_service or _LONE_HANDLE.fullmatch(reading.plain):
        return cued if fits else UNKNOWN
    return BARE_ANSWER if characters.isdigit() and len(value) >= 4 else ""


def _with_stances(reading: Reading) -> list[Mention]:
    grammar, plain = reading.grammar, reading.plain
    found = sorted(reading.found, key=lambda mention: mention.start)
    kept: list[Mention] = []
    for mention in found:
        if mention.kind in (SECRET, CARD_LIKE) or len(kept) < MOST_PER_TURN:
            before = plain[max(0, mention.start - 80) : mention.start]
            stance = Stance.STATES
            if grammar.denies.search(before[-16:]):
                stance = Stance.DENIES
            elif not grammar.adds.search(before):
                if grammar.corrects.search(before):
                    stance = Stance.CORRECTS
                elif grammar.apologises.search(before):
                    stance = Stance.MAY_CORRECT
            kept.append(Mention(mention.kind, mention.start, mention.end, mention.meaning, stance))
    return kept
