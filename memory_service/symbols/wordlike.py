"""Values that may look like words: passwords, usernames, codes of letters, one-word answers."""

import re
from collections.abc import Callable
from itertools import islice

from memory_service.language.words import has_digit
from memory_service.symbols import shapes
from memory_service.symbols.kinds import (
    BARE_ANSWER,
    CODE_LIKE,
    HANDLE_LIKE,
    SECRET,
    UNKNOWN,
    is_a_code,
)
from memory_service.symbols.reading import MOST_PER_TURN, Reading

_SHORT_REPLY_CHARS = 120
_CODE_CHARS = 6
_UNANNOUNCED_CHARS = 7  # different ones; "AAARGHHH" is no code

_CAPITALS = re.compile(r"(?<![\w'-])[A-Z0-9]{5,20}(?![\w'-])", re.ASCII)
_ANY_CASE = re.compile(r"(?<![\w'-])[A-Za-z0-9]{5,20}(?![\w'-])", re.ASCII)
_SHOUTING = re.compile(r"[A-Z]{2} [A-Z]{2,} ?$")
_WORD = re.compile(r"[!#-&(-+\--~]{3,200}(?<![.,;:?)`*])")
_PROSE = re.compile(r"[a-z .'-]*")
_LAST_WORD = re.compile(rf"(?<![!-~]){_WORD.pattern}$")
_HANDLE = re.compile(r"(?<![\w.@-])[a-z]{2,24}(?:[._][a-z]{1,24}\d{0,4}|\d{1,4})(?![\w@(-]|\.\w)")


def take_words(reading: Reading, kind: str) -> None:
    """Passwords and usernames may be any word, so they need a firm link to their cue."""
    grammar, plain = reading.grammar, reading.plain
    for cue in reading.cues:
        if grammar.kind_of(cue) != kind:
            continue
        link = grammar.word_link.match(plain, cue.end())
        word = _WORD.match(plain, link.end()) if link else _word_named_by(reading, cue)
        if (
            word
            and not grammar.not_value.fullmatch(word[0].rstrip("!"))
            and not shapes.bare(word[0]).isdigit()  # it may go on in groups: read it as a number
            and (grammar.may_name_a_word(cue) or not _PROSE.fullmatch(plain, cue.end(), word.end()))
            and (kind == SECRET or "@" not in word[0][1:])
        ):
            reading.take(kind, *word.span())


def _word_named_by(reading: Reading, cue: re.Match[str]) -> re.Match[str] | None:
    """As in "swordfish is my password", but not "the problem is my password"."""
    end = reading.labelled_end(cue)
    word = _LAST_WORD.search(reading.plain, max(0, end - 200), end) if end else None
    if word and word[0].isalpha() and (word.start() or reading.text[:end].istitle()):
        return None
    return word


def take_letter_codes(reading: Reading, is_random: Callable[[str], bool]) -> None:
    """QXJWPT and 4vejcyvp lack the digits of a code, but are no words either."""
    text = reading.text
    is_short = len(text) <= _SHORT_REPLY_CHARS
    for match in islice((_ANY_CASE if is_short else _CAPITALS).finditer(text), MOST_PER_TURN):
        value, (start, end) = match[0], match.span()
        if (
            value.isdigit()
            or (value.isalpha() and value.istitle())
            or not reading.is_free(start, end)
        ):
            continue
        stands_out = value.isupper() and not _SHOUTING.search(text, max(0, start - 12), start)
        is_noise = len(value) >= _CODE_CHARS and is_random(value.lower())
        if not (stands_out or is_noise):
            continue
        kind, link = reading.cue_of(start, end)
        is_firm = link and reading.grammar.firm_link.search(link)
        if is_a_code(kind) and (is_firm or (link is not None and is_noise and value.isupper())):
            reading.take(kind, start, end)
        elif is_noise and value.isupper() and _needs_no_cue(value, reading):
            reading.take(UNKNOWN, start, end)
        elif is_short and len(value) >= _CODE_CHARS:
            reading.take(CODE_LIKE, start, end)


def _needs_no_cue(code: str, reading: Reading) -> bool:
    return len(set(code)) >= _UNANNOUNCED_CHARS or (
        has_digit(code) and not reading.grammar.not_identifier.fullmatch(code.lower())
    )


def take_possible_answers(reading: Reading) -> None:
    grammar, plain = reading.grammar, reading.plain
    if only := grammar.lone_word.fullmatch(plain):
        start, end = only.span(only.lastindex or 0)
        if not grammar.not_value.fullmatch(plain[start:end].strip("!?")):
            reading.take(BARE_ANSWER, start, end)
    for handle in _HANDLE.finditer(plain):
        if not grammar.not_identifier.fullmatch(handle[0]):
            reading.take(HANDLE_LIKE, *handle.span())
