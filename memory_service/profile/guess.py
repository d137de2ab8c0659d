"""Facts in sentences that no pattern can parse: a cue word proposes a kind, and the judge decides.
Neither is enough alone, since most sentences with a cue state no fact, and so do most of those
that the judge likes."""

import re
from collections.abc import Iterator

from memory_service.language.passages import Span
from memory_service.language.words import gist
from memory_service.model import Claim
from memory_service.profile.grammar import QUESTION_END, Cue, Grammar, clauses
from memory_service.profile.verdicts import Verdicts

_ASKED_FOR = ("instruction", "language")  # what a request can state
_GIST_WORDS = 12
_LEAST_CHARS, _MOST_CHARS = 3, 200
_UP_TO_LAST_PAUSE = re.compile(r".+(?=[,;:—])")
_PROPER_NAME = re.compile(r"(?<=\S )[A-Z](?![' ’])")


def guessed_claim(
    text: str, plain: str, span: Span, grammar: Grammar, verdicts: Verdicts
) -> Claim | None:
    """`span` is a sentence of the text, which `plain` is folded from."""
    if grammar.not_own.search(plain[slice(*span)]):
        return None
    for part, cues in _parts(plain, span, grammar):
        if found := _cued(text, plain, part, cues, verdicts):
            cue, match = found
            start, end = part
            if grammar.reference.search(plain, start, end):  # "..., I react badly to them"
                start = span[0]
            value = gist(match[match.lastgroup] if match.lastgroup else match.string, _GIST_WORDS)
            slot = cue.slot or cue.kind
            return Claim(cue.kind, start, end, f"{slot}:{value}" if cue.each else slot, value)
    return None


def _parts(plain: str, span: Span, grammar: Grammar) -> Iterator[tuple[Span, list[Cue]]]:
    """The statement, then the asides in it, each with the cues that may count there."""
    start, end = span
    cues = grammar.cues
    if grammar.request.match(plain, start, end):
        cues = [cue for cue in cues if cue.kind in _ASKED_FOR]
    elif QUESTION_END.search(plain, start, end):
        lead = _UP_TO_LAST_PAUSE.match(plain, start, end)  # "As a diabetic, may I ...?"
        end = lead.end() if lead else start
    elif request := grammar.request_after.search(plain, start, end):
        end = request.start()
    if not grammar.unsettled.search(plain[start:end]):
        yield (start, end), cues

    for part in clauses(plain, span, grammar.pause):
        clause = plain[slice(*part)]
        is_own = part[0] == span[0] or grammar.personal.search(clause)  # and no item of a list
        is_settled = not (QUESTION_END.search(clause) or grammar.unsettled.search(clause))
        if is_own and is_settled and part != (start, end):
            yield part, grammar.asides


def _cued(
    text: str, plain: str, span: Span, cues: list[Cue], verdicts: Verdicts
) -> tuple[Cue, re.Match[str]] | None:
    """The first cue that the judge agrees with."""
    said, folded = text[slice(*span)], plain[slice(*span)]
    if not _LEAST_CHARS <= len(said) <= _MOST_CHARS:
        return None
    for cue in cues:
        match = cue.pattern.search(folded)
        if not match or (cue.proper and not text.islower() and not _has_proper_name(said, match)):
            continue
        if verdicts.reads_as(said, cue.kind, cue.slot, cue.least):
            return cue, match
    return None


def _has_proper_name(said: str, cue: re.Match[str]) -> bool:
    """As the cue's value, if it has one."""
    if cue.lastgroup:
        return said[cue.start(cue.lastgroup)].isupper()
    return _PROPER_NAME.search(said) is not None
