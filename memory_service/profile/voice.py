"""Which parts of a turn its writer says in earnest, and as themselves."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from memory_service.language.passages import Span, spoken_sentences
from memory_service.language.rules import in_any_language, languages_of
from memory_service.profile.grammar import Grammar

TALK_CHARS = 500  # a longer turn is mostly a task's brief, or pasted

_TALK_LINES = 4
_QUOTATION = re.compile(r'["“「][^"”」]*["”」]')
_TEXT_OPENS = re.compile(r'[:"“「\n]')


class Sentence(NamedTuple):
    span: Span
    grammar: Grammar
    earnest_until: int  # a supposition, a quotation or make-believe starts here
    pretends: bool
    in_doubt: bool  # "I" may be somebody else


def is_talk(text: str) -> bool:
    return len(text) <= TALK_CHARS and text.count("\n") < _TALK_LINES


def sets_scene(plain: str) -> bool:
    return _ends_match("scene", plain)


def spoken(text: str, plain: str, grammars: dict[str, Grammar]) -> Iterator[Sentence]:
    """The sentences up to a text that is to be worked on. What follows make-believe is in doubt,
    as is a long turn after its opening paragraph, unless that says the rest is about the writer."""
    is_all_own = len(text) <= TALK_CHARS
    in_doubt = _ends_match("about_text", plain)
    for start, end in spoken_sentences(text):
        sentence = plain[start:end]
        grammar = grammars[(languages_of(sentence) or ["en"])[-1]]
        in_doubt |= not is_all_own and start > TALK_CHARS
        whole = _sentence(plain, (start, end), grammar, in_doubt)
        if digression := grammar.digression.match(plain, whole.earnest_until, end):
            yield whole._replace(span=(start, digression.start("gap")))
            yield _sentence(plain, (digression.end(), end), grammar, in_doubt or whole.pretends)
        else:
            yield whole
        if whole.pretends:
            if not is_talk(text) or _TEXT_OPENS.search(_QUOTATION.sub("", plain[start : end + 1])):
                return
            in_doubt = True
        if not (is_all_own or in_doubt):
            is_all_own = bool(grammar.about_self.search(sentence))
            ends_paragraph = sentence.endswith(":") or "\n" in text[end : end + 3]
            in_doubt = (
                ends_paragraph and not is_all_own and not grammar.greeting.fullmatch(sentence)
            )


def _sentence(plain: str, span: Span, grammar: Grammar, in_doubt: bool) -> Sentence:
    said = plain[slice(*span)]
    pretence = grammar.make_believe.search(said)
    marks = grammar.hedge.search(said), pretence
    earnest = min((mark.start() for mark in marks if mark), default=len(said))
    return Sentence(span, grammar, span[0] + earnest, bool(pretence), in_doubt)


def _ends_match(rule: str, plain: str) -> bool:
    """A request stands before or after what it is about."""
    ends = plain if len(plain) <= 2 * TALK_CHARS else f"{plain[:TALK_CHARS]}\n{plain[-TALK_CHARS:]}"
    return in_any_language("facts", rule, ends).search(ends) is not None
