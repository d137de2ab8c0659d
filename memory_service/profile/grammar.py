"""One language's fact rules, compiled."""

import re
from typing import Any, NamedTuple

from memory_service.language.rules import rules

QUESTION_END = re.compile(r"(?:\?|吗|么)\W*$")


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
    unsure: bool = False


class Cue(NamedTuple):
    pattern: re.Pattern[str]
    kind: str
    least: float
    slot: str = ""
    each: bool = False
    proper: bool = False


class Grammar:
    def __init__(self, language: str) -> None:
        source = rules(language, "facts")
        data: dict[str, Any] = source.data
        self.hint = source.pattern(data["hint"])
        self.hedge = source.pattern(data["hedge"])
        self.make_believe = source.pattern(data["make_believe"])
        self.pasting = source.pattern(data["pasting"])
        self.for_now = source.pattern(data["for_now"])
        self.choice = source.pattern(data["choice"])
        self.terms = source.pattern(data["terms"])
        self.passing = source.pattern(data["passing"])
        self.clause_break = source.pattern(data["clause_break"])
        self.fillers = source.pattern(data["fillers"])
        self.subject = source.pattern(data["subject"])
        self.negation = source.pattern(data["negation"])
        self.trailing = source.pattern(data["trailing"])
        self.list_break = source.pattern(data["list_break"])
        cued = rules(language, "cues")
        self.not_own = cued.pattern(cued.data["not_own"])
        self.request = cued.pattern(cued.data["request"])
        self.cues = [
            Cue(**cue | {"pattern": cued.pattern(cue["pattern"])}) for cue in cued.data["cues"]
        ]
        self.rules = []
        for rule in data["rules"]:
            lead = f"(?:{data['adverbs']})" if rule.get("subject", True) else ""
            pattern = source.pattern(f"{lead}(?:{rule['pattern']})")
            self.rules.append(Rule(**rule | {"pattern": pattern}))
