"""Facts in sentences that no pattern can parse: a cue word proposes a kind, and the judge decides.
Neither is enough alone, since most sentences with a cue state no fact, and so do most of those
that the judge likes."""

import re
from collections.abc import Callable

from memory_service.language.passages import Span
from memory_service.language.words import gist
from memory_service.model import Claim
from memory_service.profile.grammar import QUESTION_END, Grammar

_ASKED_FOR = ("instruction", "language")  # what a request can state
_GIST_WORDS = 12
_LEAST_CHARS, _MOST_CHARS = 3, 200
_UP_TO_LAST_PAUSE = re.compile(r".+(?=[,;:—])")
_PROPER_NAME = re.compile(r"(?<=\S )[A-Z](?![' ’])")


def guessed_claim(
    text: str, plain: str, span: Span, grammar: Grammar, judge: Callable[[str], dict[str, float]]
) -> Claim | None:
    """`span` is a sentence of the text, which `plain` is folded from."""
    start, end = span
    cues = grammar.cues
    if grammar.request.match(plain, start, end):
        cues = [cue for cue in cues if cue.kind in _ASKED_FOR]
    elif QUESTION_END.search(plain, start, end):
        lead = _UP_TO_LAST_PAUSE.match(plain, start, end)  # "As a diabetic, may I ...?"
        end = lead.end() if lead else start
    said, sentence = text[start:end], plain[start:end]
    if not _LEAST_CHARS <= len(sentence) <= _MOST_CHARS or grammar.not_own.search(sentence):
        return None
    cued = [
        (cue, match)
        for cue in cues
        if (match := cue.pattern.search(sentence))
        and (not cue.proper or text.islower() or _has_proper_name(said, match))
    ]
    chances = judge(said) if cued else {}
    for cue, match in cued:
        if chances.get(cue.kind, 0) >= cue.least:
            value = gist(match[match.lastgroup] if match.lastgroup else sentence, _GIST_WORDS)
            slot = cue.slot or cue.kind
            return Claim(cue.kind, start, end, f"{slot}:{value}" if cue.each else slot, value)
    return None


def _has_proper_name(said: str, cue: re.Match[str]) -> bool:
    """As the cue's value, if it has one."""
    if cue.lastgroup:
        return said[cue.start(cue.lastgroup)].isupper()
    return _PROPER_NAME.search(said) is not None
