"""Which parts of a turn its writer says in earnest, and as themselves."""

from collections.abc import Iterator
from typing import NamedTuple

from memory_service.language.passages import Span, spoken_sentences
from memory_service.language.rules import in_any_language, languages_of
from memory_service.profile.grammar import Grammar

TALK_CHARS = 500  # a longer turn is mostly a task's brief, or pasted

_TALK_LINES = 4


class Sentence(NamedTuple):
    span: Span
    grammar: Grammar
    earnest_until: int  # a supposition, a quotation or make-believe starts here
    pretends: bool
    may_be_pasted: bool


def is_talk(text: str) -> bool:
    return len(text) <= TALK_CHARS and text.count("\n") < _TALK_LINES


def sets_scene(plain: str) -> bool:
    return _ends_match("scene", plain)


def spoken(text: str, plain: str, grammars: dict[str, Grammar]) -> Iterator[Sentence]:
    """The sentences up to the first that pretends. Of a long turn only the opening paragraph is
    surely the writer's, unless it says that the rest is about them."""
    is_all_own = len(text) <= TALK_CHARS
    may_be_pasted = _ends_match("about_text", plain)
    for start, end in spoken_sentences(text):
        sentence = plain[start:end]
        grammar = grammars[(languages_of(sentence) or ["en"])[-1]]
        pretence = grammar.make_believe.search(sentence)
        marks = grammar.hedge.search(sentence), pretence
        earnest = min((mark.start() for mark in marks if mark), default=len(sentence))
        may_be_pasted |= not is_all_own and start > TALK_CHARS
        yield Sentence((start, end), grammar, start + earnest, bool(pretence), may_be_pasted)
        if pretence:
            return
        if not (is_all_own or may_be_pasted):
            is_all_own = bool(grammar.about_self.search(sentence))
            ends_paragraph = sentence.endswith(":") or "\n" in text[end : end + 3]
            may_be_pasted = (
                ends_paragraph and not is_all_own and not grammar.greeting.fullmatch(sentence)
            )


def _ends_match(rule: str, plain: str) -> bool:
    """A request stands before or after what it is about."""
    ends = plain if len(plain) <= 2 * TALK_CHARS else f"{plain[:TALK_CHARS]}\n{plain[-TALK_CHARS:]}"
    return in_any_language("facts", rule, ends).search(ends) is not None
