"""Finds what a user's turn claims about them, or about someone close to them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from msgspec.structs import replace

from memory_service.language.encoder import Encoder
from memory_service.language.judge import Judge
from memory_service.language.normal_form import Normaliser
from memory_service.language.passages import Span, spoken_sentences
from memory_service.language.rules import LANGUAGES, languages_of
from memory_service.language.traits import Trait, traits_of
from memory_service.language.words import gist
from memory_service.model import Claim
from memory_service.profile.grammar import QUESTION_END, Grammar, Rule, clauses
from memory_service.profile.guess import guessed_claim
from memory_service.profile.verdicts import Verdicts

# For a clause that has the form of a fact. That of a constraint, "I have ...", seldom is one.
_LEAST_CHANCES = {"name": 0.2, "role": 0.4, "preference": 0.35, "constraint": 0.85}
_TALK_CHARS, _TALK_LINES = 500, 4  # anything longer is a task or pasted, and no guess is made
_VALUE_WORDS = 6
_VALUE_END = re.compile(r" (?:because|since|so|but|which|as|due to|when|,) .*")


@dataclass(slots=True)
class _Reading:
    text: str
    plain: str
    verdicts: Verdicts
    subject: str | None = None  # of the clause before, for one that leaves it out; "" is the user
    last_other: str | None = None  # whom "she" or "he" means
    just_named: str | None = None  # whom "who" means


class ClaimFinder:
    def __init__(self, grammars: dict[str, Grammar], normalise: Normaliser, judge: Judge) -> None:
        self._grammars = grammars
        self._normalise = normalise
        self._judge = judge

    @classmethod
    def from_rules(cls, encoder: Encoder) -> "ClaimFinder":
        grammars = {language: Grammar(language) for language in LANGUAGES}
        return cls(grammars, Normaliser.for_english(), Judge.from_encoder(encoder))

    def claims(self, text: str, plain: str, secrets: list[Span]) -> list[Claim]:
        """`plain` is the folded text. No claim touches one of the secrets."""
        reading = _Reading(text, plain, Verdicts(self._judge, len(text)))
        is_talk = len(text) <= _TALK_CHARS and text.count("\n") < _TALK_LINES
        found: list[Claim] = []
        is_pasted = False
        for start, end in spoken_sentences(text):
            sentence = plain[start:end]
            language = (languages_of(sentence) or ["en"])[-1]
            grammar = self._grammars[language]
            pretence = grammar.make_believe.search(sentence)
            claims = []
            if grammar.hint.search(sentence):
                hedge = grammar.hedge.search(sentence)
                earnest = min((m.start() for m in (hedge, pretence) if m), default=len(sentence))
                claims = list(self._of_sentence(reading, language, (start, end), start + earnest))
            # A sentence that makes one claim is quoted whole, with its reasons.
            is_quoted_whole = len({claim.start for claim in claims}) == 1 and not (
                pretence
                or secrets
                or claims[0].subject  # the rest may be about the user
                or QUESTION_END.search(sentence)
                or grammar.passing.search(sentence)
                or grammar.request_after.search(sentence)
            )
            if is_talk and not claims and not pretence:
                guess = guessed_claim(text, plain, (start, end), grammar, reading.verdicts)
                claims = [guess] if guess else []
            found += (
                replace(claim, start=start, end=end) if is_quoted_whole else claim
                for claim in claims
                # In doubt, an allergy is kept.
                if claim.kind == "constraint" or (not is_pasted and _lasts(claim, grammar, reading))
            )
            if pretence:
                break
            is_pasted |= len(text) > _TALK_CHARS and bool(grammar.pasting.match(sentence))
        return [c for c in found if not any(a < c.end and c.start < b for a, b in secrets)]

    def _of_sentence(
        self, reading: _Reading, language: str, span: Span, earnest_until: int
    ) -> Iterator[Claim]:
        grammar = self._grammars[language]
        reading.subject = reading.just_named = None
        parts = clauses(reading.plain, span, grammar.clause_break)
        for start, end in takewhile(lambda clause: clause[0] < earnest_until, parts):
            clause = reading.plain[start:end]
            if language == "en":
                clause = self._normalise(clause)
            is_question = QUESTION_END.search(clause)
            clause = grammar.trailing.sub("", clause.rstrip(" ?"), 1)
            opening = grammar.fillers.match(clause)
            clause = clause[opening.end() :] if opening else clause
            for claim in self._of_clause(reading, grammar, clause, (start, end)):
                if not is_question or claim.kind == "instruction":
                    yield claim
            named = grammar.someone.search(clause)
            reading.just_named = named["other"] if named else None
            reading.last_other = reading.just_named or reading.last_other

    def _of_clause(
        self, reading: _Reading, grammar: Grammar, clause: str, span: Span
    ) -> list[Claim]:
        about = _subject_and_predicate(reading, grammar, clause)
        for negated in False, True:
            found: list[Claim] = []
            for rule in grammar.rules:
                subject, predicate = about if rule.subject else ("", clause)
                if (match := rule.pattern.fullmatch(predicate)) and not (negated and rule.unsure):
                    found += self._claims(reading, grammar, rule, match, subject, span, negated)
                    if found and not rule.also:
                        break
            # "I am not vegan" is no fact, but it ends the one that is left without the "not".
            affirmed = grammar.negation.sub("", about[1], 1)
            if found or affirmed == about[1]:
                return found
            about = about[0], affirmed
        return []

    def _claims(
        self,
        reading: _Reading,
        grammar: Grammar,
        rule: Rule,
        match: re.Match[str],
        subject: str,
        span: Span,
        negated: bool,
    ) -> Iterator[Claim]:
        said = reading.text[slice(*span)]
        if rule.proper and not _is_proper(match["value"], said, reading.text, rule.strict):
            return
        kind = rule.kind
        if rule.unsure and not reading.verdicts.reads_as(
            said, kind, rule.slot, _LEAST_CHANCES[kind]
        ):
            return
        value = _VALUE_END.sub("", match["value"]) if kind != "constraint" else match["value"]
        for item in grammar.list_break.split(value)[:8] if kind == "constraint" else [value]:
            slot, words = rule.slot or kind, gist(item, _VALUE_WORDS)
            if rule.each:  # the slot says of what; the value must tell loving from hating it
                denial = "not " if traits_of(match.string, (Trait.NEGATION,)) else ""
                slot, words = f"{slot}:{words}", denial + gist(match.string, 2 * _VALUE_WORDS)
            yield Claim(kind, *span, slot, words, subject, rule.ends or negated, rule.only_replaces)


def _lasts(claim: Claim, grammar: Grammar, reading: _Reading) -> bool:
    if claim.kind not in ("preference", "instruction") or claim.ends:
        return True
    plain = reading.plain
    said = plain[claim.start : claim.end]
    around = plain[max(0, claim.start - _TALK_CHARS) : claim.end + _TALK_CHARS]
    if claim.kind == "instruction":
        return bool(grammar.for_good.search(around) or not grammar.task.search(around))
    if grammar.for_now.search(said) or (
        grammar.choice.search(said) and grammar.terms.search(around)
    ):
        return False
    if claim.subject:  # the judge knows only the user's
        return True
    typed = reading.text[claim.start : claim.end]
    return not reading.verdicts.is_idle(typed, bool(grammar.particular.search(said)))


def _subject_and_predicate(reading: _Reading, grammar: Grammar, clause: str) -> tuple[str, str]:
    """Whom the clause is about, and what it says of them: nothing, if it is unclear whom."""
    if match := grammar.subject.match(clause):
        clause = clause[match.end() :]
        if match["other"]:
            name = match["called"]
            next_word, _, rest = clause.partition(" ")
            if not name and f" {next_word.title()} " in reading.text and rest:
                name, clause = next_word, rest
            reading.last_other = f"{match['other']} {(name or '').title()}".strip()
        if match["self"] or (not match[0] and reading.subject is None):  # "I" may be left out
            reading.subject = ""
        elif match[0]:
            reading.subject = reading.just_named if match["relative"] else reading.last_other
    return ("", "") if reading.subject is None else (reading.subject, clause)


def _is_proper(value: str, clause: str, turn: str, strict: bool) -> bool:
    first = value.split()[0]
    if first in ("a", "an", "the", "my", "our", "this", "that", "another", "your"):
        return False
    start = clause.lower().find(first, 1)
    typed = clause[start : start + len(first)]
    if strict:
        return typed.istitle()
    return not typed.islower() or turn.islower()
