"""One language's fact rules, compiled."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from memory_service.language.passages import Span
from memory_service.language.rules import rules

QUESTION_END = re.compile(r"(?:\?|吗|么)\W*$")
VALUE_WORDS = 6  # of a value, in its slot

_ASIDE_MARGIN = 0.1


class Rule(NamedTuple):
    pattern: re.Pattern[str]
    kind: str
    slot: str = ""
    each: bool = False
    subject: bool = True
    proper: bool = False
    strict: bool = False
    also: bool = False
    ends: bool = False
    only_replaces: bool = False
    least: float = 0
    unless: re.Pattern[str] | None = None


class Cue(NamedTuple):
    pattern: re.Pattern[str]
    kind: str
    least: float
    slot: str = ""
    each: bool = False
    proper: bool = False
    aside: bool = False


class Grammar:
    def __init__(self, language: str) -> None:
        self.language = language
        source = rules(language, "facts")
        data: dict[str, Any] = source.data
        self.hint = source.pattern(data["hint"])
        self.hedge = source.pattern(data["hedge"])
        self.make_believe = source.pattern(data["make_believe"])
        self.digression = source.pattern(data["digression"])
        self.about_self = source.pattern(data["about_self"])
        self.greeting = source.pattern(data["greeting"])
        self.short_illness = source.pattern(data["short_illness"])
        self.long_illness = source.pattern(data["long_illness"])
        self.mild = source.pattern(data["mild"])
        self.firm = source.pattern(data["firm"])
        self.for_a_while = source.pattern(data["for_a_while"])
        self.for_now = source.pattern(data["for_now"])
        self.particular = source.pattern(data["particular"])
        self.task = source.pattern(data["task"])
        self.for_good = source.pattern(data["for_good"])
        self.choice = source.pattern(data["choice"])
        self.terms = source.pattern(data["terms"])
        self.passing = source.pattern(data["passing"])
        self.occasion = source.pattern(data["occasion"])
        self.request_after = source.pattern(data["request_after"])
        self.clause_break = source.pattern(data["clause_break"])
        self.granted = source.pattern(data["granted"])
        self.fillers = source.pattern(data["fillers"])
        self.subject = source.pattern(data["subject"])
        self.someone = source.pattern(data["someone"])
        self.anyone = source.pattern(data["anyone"])
        self.implies = source.pattern(data["implies"])
        self.implied = [
            Rule(**one | {key: source.pattern(one[key]) for key in ("pattern", "unless")})
            for one in data["implied"]
        ]
        self.negation = source.pattern(data["negation"])
        self.trailing = source.pattern(data["trailing"])
        self.list_break = source.pattern(data["list_break"])
        cued = rules(language, "cues").with_parts_of(source)
        self.not_own = cued.pattern(cued.data["not_own"])
        self.unsettled = cued.pattern(cued.data["unsettled"])
        self.pause = cued.pattern(cued.data["pause"])
        self.personal = cued.pattern(cued.data["personal"])
        self.reference = cued.pattern(cued.data["reference"])
        self.request = cued.pattern(cued.data["request"])
        self.cues = [
            Cue(**cue | {"pattern": cued.pattern(cue["pattern"])}) for cue in cued.data["cues"]
        ]
        # A clause alone tells the judge less than its sentence.
        self.asides = [
            cue._replace(least=cue.least + _ASIDE_MARGIN) for cue in self.cues if cue.aside
        ]
        self.rules = []
        for rule in data["rules"]:
            lead = f"(?:{data['adverbs']})" if rule.get("subject", True) else ""
            pattern = source.pattern(f"{lead}(?:{rule['pattern']})")
            self.rules.append(Rule(**rule | {"pattern": pattern}))


def clauses(plain: str, span: Span, pause: re.Pattern[str]) -> Iterator[Span]:
    start, end = span
    for found in pause.finditer(plain, start, end):
        yield start, found.start()
        start = found.end()
    yield start, end
