"""Times, however a file spells them. An ambiguous date is never guessed."""

import re
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta, tzinfo

_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_DAY_AND_MONTH = re.compile(r"(?<![\d:./-])(\d\d?) ?[./-] ?(\d\d?) ?[./-] ?\d\d")
_CHINESE_DATE = re.compile(r"(\d{4}) ?年 ?(\d\d?) ?月 ?(\d\d?) ?[日号]")
_CHINESE_HALF = re.compile(r"([上下])午 ?([\d:]+)")
_NAMED_OFFSET = re.compile(r"(?:GMT|UTC) ?(?=[+-]\d)")  # dateutil would turn its sign round
_SPREADSHEET_DAYS, _SPREADSHEET_EPOCH = range(20_000, 80_000), datetime(1899, 12, 30)  # noqa: DTZ001
_LEAST_SECONDS = 10**8
_YEARS = range(1900, 2200)


def day_comes_first(spellings: Iterable[object]) -> bool | None:
    """Whether the dates that can be read in only one way put the day first; None if none can."""
    matches = (_DAY_AND_MONTH.search(text) for text in spellings if isinstance(text, str))
    orders = {int(m[1]) > 12 for m in matches if m and max(int(m[1]), int(m[2])) > 12}
    return orders.pop() if len(orders) == 1 else None


def moment(spelling: object, zone: Callable[[], tzinfo], day_first: bool | None) -> datetime:
    """Raises ValueError with the cure."""
    text = str(spelling).strip()
    try:
        found = _read(text, day_first)
    except OverflowError, OSError, Warning:
        found = None
    if found is None or found.year not in _YEARS:
        raise ValueError(f"cannot read the time {text[:40]!r}; write it as 2026-03-09T14:30:00Z")
    return found if found.tzinfo else found.replace(tzinfo=zone())


def _read(text: str, day_first: bool | None) -> datetime | None:
    if _NUMBER.fullmatch(text) and not (len(text) == 8 and text.isdecimal()):
        number = float(text.replace(",", "."))
        if int(number) in _SPREADSHEET_DAYS:
            return _SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400))
        while number >= 100 * _LEAST_SECONDS:  # milliseconds, or finer
            number /= 1000
        return datetime.fromtimestamp(number, UTC) if number >= _LEAST_SECONDS else None
    with suppress(ValueError):
        return datetime.fromisoformat(text)

    from dateutil import parser  # slow to import, and seldom needed

    text = _NAMED_OFFSET.sub("", _CHINESE_DATE.sub(r"\1-\2-\3 ", text))
    text = _CHINESE_HALF.sub(lambda half: f"{half[2]} {'AM' if half[1] == '上' else 'PM'}", text)
    numeric = _DAY_AND_MONTH.search(text)
    if numeric and day_first is None and int(numeric[1]) != int(numeric[2]):
        raise ValueError(
            f"in {text[:40]!r} the day or the month may come first; pass --dates dmy or mdy"
        )
    with warnings.catch_warnings(action="error"), suppress(parser.ParserError):  # of unknown zones
        # Whatever the text leaves out would come from the default.
        one, other = (
            parser.parse(text, default=datetime(n, n, n), dayfirst=bool(numeric and day_first))  # noqa: DTZ001
            for n in (1, 3)
        )
        is_in_order = not numeric or one.day == int(numeric[1 if day_first else 2])
        return one if one == other and is_in_order else None
    return None
