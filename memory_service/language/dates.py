"""Finds the days that a text names, absolutely ("3 May") or relatively ("last Friday")."""

import calendar
import re
from datetime import date, datetime, timedelta, tzinfo
from typing import Any, NamedTuple

from memory_service.language.passages import Span
from memory_service.language.rules import LANGUAGES, languages_of, rules
from memory_service.model import SECOND


class Period(NamedTuple):
    start: int
    end: int
    first: date
    last: date


class _Grammar:
    def __init__(self, language: str) -> None:
        source = rules(language, "dates")
        self.hint = source.pattern(source.data["hint"])
        self.rules = [(source.pattern(rule["pattern"]), rule) for rule in source.data["rules"]]
        self._data = source.data

    def fields(self, match: re.Match[str], rule: dict[str, Any]) -> dict[str, Any]:
        found = {name: word for name, word in match.groupdict().items() if word}
        return rule | {
            name: self._data["units"][word] if name == "unit" else self._number(word)
            for name, word in found.items()
        }

    def _number(self, word: str) -> int:
        tens, ten, ones = word.partition(self._data.get("ten", " "))
        if ten:
            return 10 * self._number(tens or "1") + self._number(ones or "0")
        return int(self._data["values"].get(word, word))


_GRAMMARS = {language: _Grammar(language) for language in LANGUAGES}


def day_of(time: int, zone: tzinfo) -> date:
    return datetime.fromtimestamp(time // SECOND, zone).date()


def periods(folded_text: str, span: Span, today: date, *, past: bool) -> list[Period]:
    """A date without its year or week is the latest such if `past`, else the nearest."""
    found: list[Period] = []
    offset, part = span[0], folded_text[slice(*span)]
    for language in languages_of(part):
        grammar = _GRAMMARS[language]
        if not grammar.hint.search(part):
            continue
        for pattern, rule in grammar.rules:
            for match in pattern.finditer(part):
                start, end = offset + match.start(), offset + match.end()
                if any(p.start < end and start < p.end for p in found):
                    continue
                try:
                    days = _resolve(grammar.fields(match, rule), today, past)
                except ValueError, OverflowError:
                    continue  # no such day, as in "31 February"
                found.append(Period(start, end, *days))
    return sorted(found)


def _resolve(said: dict[str, Any], today: date, past: bool) -> tuple[date, date]:
    shift = said["sign"] * said["count"] if "sign" in said else said.get("shift")
    if "unit" in said:
        first, last = _shifted(today, said["unit"], shift or 0)
        if said.get("until_today"):
            return today - (_shifted(today, said["unit"], 0)[0] - first), today
        if "weekday" in said:
            first = last = first + timedelta(said["weekday"] - 1)
        elif "month" in said or "day" in said:
            return _calendar(first.year, said.get("month", first.month), said.get("day"))
        return first, last
    if "weekday" in said:
        ahead = (said["weekday"] - today.isoweekday()) % 7
        if shift:
            ahead = ahead - 7 if shift < 0 else ahead or 7
        elif ahead and (past or (shift is None and ahead > 3)):
            ahead -= 7
        return (today + timedelta(ahead),) * 2
    if "year" in said:
        return _calendar(said["year"], said.get("month"), said.get("day"))
    months_ahead = said["month"] - today.month + (said.get("day", 1) > today.day) / 2
    years_back = months_ahead > 0 if past else round(months_ahead / 12)
    return _calendar(today.year - years_back, said["month"], said.get("day"))


def _shifted(today: date, unit: str, shift: int) -> tuple[date, date]:
    if unit == "day":
        return (today + timedelta(shift),) * 2
    if unit == "year":
        return _calendar(today.year + shift, None, None)
    if unit == "month":
        year, month = divmod(today.year * 12 + today.month - 1 + shift, 12)
        return _calendar(year, month + 1, None)
    monday = today + timedelta(7 * shift - today.weekday())
    return monday + timedelta(5 if unit == "weekend" else 0), monday + timedelta(6)


def _calendar(year: int, month: int | None, day: int | None) -> tuple[date, date]:
    if month is None:
        return date(year, 1, 1), date(year, 12, 31)
    if day is None:
        return date(year, month, 1), date(year, month, calendar.monthrange(year, month)[1])
    return (date(year, month, day),) * 2
