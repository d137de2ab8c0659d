"""Finds what a user's turn claims about them, or about someone close to them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from msgspec.structs import replace

from memory_service.language.encoder import Encoder
from memory_service.language.judge import Judge
from memory_service.language.normal_form import Normaliser
from memory_service.language.passages import Span
from memory_service.language.rules import LANGUAGES
from memory_service.language.traits import Trait, traits_of
from memory_service.language.words import gist
from memory_service.model import Claim
from memory_service.profile.facts import holds_in_doubt
from memory_service.profile.grammar import QUESTION_END, VALUE_WORDS, Grammar, Rule, clauses
from memory_service.profile.guess import guessed_claim
from memory_service.profile.implied import implied_claims
from memory_service.profile.lasting import lasts
from memory_service.profile.verdicts import Verdicts
from memory_service.profile.voice import Sentence, is_talk, spoken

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
    def from_rules(cls, encoder: Encoder) -> ClaimFinder:
        grammars = {language: Grammar(language) for language in LANGUAGES}
        return cls(grammars, Normaliser.for_english(), Judge.from_encoder(encoder))

    def claims(self, text: str, plain: str, secrets: list[Span]) -> list[Claim]:
        """`plain` is the folded text. No claim touches one of the secrets."""
        reading = _Reading(text, plain, Verdicts(self._judge, len(text)))
        return [
            claim
            for sentence in spoken(text, plain, self._grammars)
            for claim in self._of_sentence(reading, sentence, may_quote_whole=not secrets)
            if holds_in_doubt(claim) or not sentence.in_doubt
            if not any(start < claim.end and claim.start < end for start, end in secrets)
        ]

    def _of_sentence(
        self, reading: _Reading, sentence: Sentence, may_quote_whole: bool
    ) -> list[Claim]:
        text, plain, grammar = reading.text, reading.plain, sentence.grammar
        start, end = sentence.span
        implied = list(implied_claims(text, plain, sentence))
        stated = list(self._parsed(reading, sentence))
        quotes_whole = may_quote_whole and _is_all_about(stated, sentence, plain)
        if not stated and not sentence.pretends and is_talk(text):
            guess = guessed_claim(text, plain, sentence.span, grammar, reading.verdicts)
            # A phrase inside the sentence says it better than a guess at all of it.
            if guess and not any(c.kind == guess.kind and c.start > start for c in implied):
                stated = [guess]
        stated = [
            replace(claim, start=start, end=end) if quotes_whole else claim
            for claim in stated
            if lasts(claim, text, plain, grammar, reading.verdicts)
        ]
        slots = {(claim.subject, claim.slot) for claim in stated}
        return stated + [claim for claim in implied if (claim.subject, claim.slot) not in slots]

    def _parsed(self, reading: _Reading, sentence: Sentence) -> Iterator[Claim]:
        grammar = sentence.grammar
        if not grammar.hint.search(reading.plain[slice(*sentence.span)]):
            return
        reading.subject = reading.just_named = None
        parts = clauses(reading.plain, sentence.span, grammar.clause_break)
        for start, end in takewhile(lambda clause: clause[0] < sentence.earnest_until, parts):
            question = QUESTION_END.search(reading.plain, start, end)
            if question and grammar.granted.search(reading.plain, sentence.span[0], start):
                end, question = question.start(), None
            clause = reading.plain[start:end]
            if grammar.language == "en":
                clause = self._normalise(clause)
            clause = grammar.trailing.sub("", clause.rstrip(" ?"), 1)
            opening = grammar.fillers.match(clause)
            clause = clause[opening.end() :] if opening else clause
            for claim in self._of_clause(reading, grammar, clause, (start, end)):
                if not question or claim.kind == "instruction":
                    yield claim
            named = grammar.someone.search(clause)
            reading.just_named = named["other"] if named else None
            if named or len(grammar.anyone.findall(clause)) > bool(reading.subject):
                reading.last_other = reading.just_named  # with two in sight, "she" is unclear

    def _of_clause(
        self, reading: _Reading, grammar: Grammar, clause: str, span: Span
    ) -> list[Claim]:
        about = _subject_and_predicate(reading, grammar, clause)
        for negated in False, True:
            found: list[Claim] = []
            for rule in grammar.rules:
                subject, predicate = about if rule.subject else ("", clause)
                if (match := rule.pattern.fullmatch(predicate)) and not (negated and rule.least):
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
        if rule.least and not reading.verdicts.reads_as(said, kind, rule.slot, rule.least):
            return
        value = _VALUE_END.sub("", match["value"]) if kind != "constraint" else match["value"]
        for item in grammar.list_break.split(value)[:8] if kind == "constraint" else [value]:
            slot, words = rule.slot or kind, gist(item, VALUE_WORDS)
            if kind == "name" and subject:  # one may have two cats
                slot = f"{slot}:{words}"
            elif rule.each:  # the slot says of what; the value must tell loving from hating it
                denial = "not " if traits_of(match.string, (Trait.NEGATION,)) else ""
                slot, words = f"{slot}:{words}", denial + gist(match.string, 2 * VALUE_WORDS)
            yield Claim(kind, *span, slot, words, subject, rule.ends or negated, rule.only_replaces)


def _is_all_about(claims: list[Claim], sentence: Sentence, plain: str) -> bool:
    """Whether the sentence is just one fact of the user's, with its reasons."""
    said, grammar = plain[slice(*sentence.span)], sentence.grammar
    return len({claim.start for claim in claims}) == 1 and not (
        sentence.pretends
        or claims[0].subject
        or QUESTION_END.search(said)
        or grammar.passing.search(said)
        or grammar.occasion.search(plain, claims[0].end, sentence.span[1])
        or grammar.request_after.search(said)
    )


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
