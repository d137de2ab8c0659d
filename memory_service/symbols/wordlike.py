"""Values that may look like words: passwords, usernames, codes of letters, one-word answers."""

import re
from itertools import islice

from memory_service.language.words import has_digit
from memory_service.symbols import shapes
from memory_service.symbols.kinds import (
    BARE_ANSWER,
    CODE_LIKE,
    HANDLE_LIKE,
    SECRET,
    UNKNOWN,
    USERNAME,
    WORD_LIKE,
    is_a_code,
)
from memory_service.symbols.reading import MOST_PER_TURN, Reading

_CODE_CHARS = 6
_HANDLE_CHARS = 4  # unasked; "ps5" is a word
_UNANNOUNCED_CHARS = 8

_CAPITALS = re.compile(r"(?<![\w'-])[A-Z0-9]{5,20}(?![\w'-])", re.ASCII)
_ANY_CASE = re.compile(r"(?<![\w'-])(?<![a-z]\.)[A-Za-z0-9]{5,20}(?![\w'-]|\.[a-z])", re.ASCII)
_OUTCRY = re.compile(r"(.)\1\1|(..)\2")  # AAARGHHH, HAHAHA
_SHOUTING = re.compile(r"[A-Z]{2} [A-Z]{2,} ?$")
_WORD = re.compile(r"[!#-&(-+\--~]{3,200}(?<![.,;:?)`*])")
_PROSE = re.compile(r"[a-z .'-]*")
_PLAIN_WORD = re.compile(r"[(]?[A-Za-z][a-z'/-]*!*|[A-Z]+!*")
_LAST_WORD = re.compile(rf"(?<![!-~]){_WORD.pattern}$")
_HANDLE = re.compile(
    r"(?<![\w.@-])(?:[a-z]{2,24}(?:(?:[._]{1,2}[a-z]{1,24}){1,3}\d{0,4}|_?\d{1,4})|"
    r"[a-z][._][a-z]{3,24}\d{0,4})"
    r"(?![\w@(-]|\.\w)",
    re.ASCII,
)
_WITH_SIGNS = re.compile(
    r"(?<![!-~])(?=[!-~]*\d)(?=[!-~]*[a-z]{3})(?=[!-~]{8})"
    r"(?:[\w-]+(?:[!@$%^&*]+[\w-]+)*[@$^&*]+|[\w-]+(?:[!@$%^&*]+[\w-]+)+|"
    r"[A-Z][a-z]+\d[a-z][A-Za-z\d]+!)"
    r"[!#]*(?![.,]?[!-+/-~])",
    re.ASCII,
)
_ODD_WORD = re.compile(
    r"(?<![!-~])(?=[!-~]{8})(?:[\w-]+(?:[!#$%^&*~]+[\w-]+)+|[\w-]*[a-z]\d+[a-z][\w-]*|"
    r"[a-z]{3,}(?:-[a-z]{3,}){2,})[!#]*(?![.,?]?[!-+/->@-~])",
    re.ASCII,
)
_IN_CODE = re.compile(r"[`\"=\[/]")


def take_words(reading: Reading, kind: str) -> None:
    """Passwords and usernames may be any word; an everyday one needs a firm link to its cue."""
    grammar, plain = reading.grammar, reading.plain
    for cue in reading.cues:
        if grammar.kind_of(cue) != kind:
            continue
        link = grammar.word_link.match(plain, cue.end())
        word = _WORD.match(plain, link.end()) if link else _word_named_by(reading, cue)
        word = word or _odd_word_after(reading, cue, kind)
        if word is None and kind == SECRET:
            word = _word_tried_after(reading, cue)
        if (
            word
            and not grammar.not_value.fullmatch(word[0].rstrip("!"))
            and not shapes.bare(word[0]).isdigit()  # it may go on in groups: read it as a number
            and (grammar.may_name_a_word(cue) or not _PROSE.fullmatch(plain, cue.end(), word.end()))
            and (kind == SECRET or "@" not in word[0][1:])
        ):
            phrase = grammar.phrase.match(plain, word.start()) if kind == SECRET else None
            reading.take(kind, *(phrase or word).span())


def _word_named_by(reading: Reading, cue: re.Match[str]) -> re.Match[str] | None:
    """As in "swordfish is my password", but not "the problem is my password"."""
    end = reading.labelled_end(cue)
    word = _LAST_WORD.search(reading.plain, max(0, end - 200), end) if end else None
    if word and word[0].isalpha() and (word.start() or reading.text[:end].istitle()):
        return None
    return word


def _odd_word_after(reading: Reading, cue: re.Match[str], kind: str) -> re.Match[str] | None:
    """As in "login miloplays" and "pw Welcome!4482", but not "login page"."""
    plain, start = reading.plain, cue.end()
    is_spaced = plain.startswith(" ", start)
    word = _WORD.match(plain, start + is_spaced) if is_spaced or not cue[0].isascii() else None
    if not (word and reading.is_short and reading.grammar.may_name_a_word(cue)):
        return None
    if _PLAIN_WORD.fullmatch(reading.text, *word.span()):
        stands_apart = reading.grammar.answer_end.match(plain, word.end())
        return word if stands_apart and reading.vocabulary.is_unusual(word[0]) else None
    is_number = kind == SECRET and reading.grammar.not_identifier.fullmatch(word[0])
    return None if is_number else word


def _word_tried_after(reading: Reading, cue: re.Match[str]) -> re.Match[str] | None:
    """As in "It asks my security question. I typed Tucson"."""
    grammar, plain = reading.grammar, reading.plain
    is_last = reading.is_short and cue is reading.cues[-1] and grammar.may_name_a_word(cue)
    tried = grammar.tried.search(plain, cue.end()) if is_last else None
    word = _WORD.match(plain, tried.end()) if tried else None
    is_everyday = word and word[0] == reading.text[slice(*word.span())] and not has_digit(word[0])
    return None if is_everyday else word


def take_evident_passwords(reading: Reading) -> None:
    """No id is spelled like Winter25$$."""
    for word in _WITH_SIGNS.finditer(reading.text):
        reading.take(SECRET, *word.span())


def take_odd_words(reading: Reading) -> None:
    """Such as couchpotato#1 and blue-heron-soup, of which no other rule has taken a part."""
    for word in _ODD_WORD.finditer(reading.text):
        reading.take(WORD_LIKE, *word.span())


def take_letter_codes(reading: Reading) -> None:
    """QXJWPT and 4vejcyvp lack the digits of a code, but are no words either."""
    text, is_short = reading.text, reading.is_short
    for match in islice((_ANY_CASE if is_short else _CAPITALS).finditer(text), MOST_PER_TURN):
        value, (start, end) = match[0], match.span()
        if (
            value.isdigit()
            or (value.isalpha() and value.istitle())
            or not reading.is_free(start, end)
        ):
            continue
        stands_out = value.isupper() and not _SHOUTING.search(text, max(0, start - 12), start)
        is_noise = len(value) >= _CODE_CHARS and reading.vocabulary.is_random(value.lower())
        if not (stands_out or is_noise):
            continue
        kind, link = reading.cue_of(start, end)
        is_firm = link and reading.grammar.firm_link.search(link)
        if is_a_code(kind) and (is_firm or (link is not None and is_noise and value.isupper())):
            reading.take(kind, start, end)
        elif is_noise and value.isupper() and _needs_no_cue(value, reading):
            reading.take(UNKNOWN, start, end)
        elif is_short and len(value) >= _CODE_CHARS and not _HANDLE.fullmatch(value):
            reading.take(CODE_LIKE, start, end)


def _needs_no_cue(code: str, reading: Reading) -> bool:
    return (len(code) >= _UNANNOUNCED_CHARS and not _OUTCRY.search(code)) or (
        has_digit(code) and not reading.grammar.not_identifier.fullmatch(code.lower())
    )


def take_handles(reading: Reading) -> None:
    """Such as lvogt4 and le.vogt."""
    plain = reading.plain
    is_announced = reading.is_short and USERNAME in map(reading.grammar.kind_of, reading.cues)
    for handle in _HANDLE.finditer(plain):
        value, (start, end) = handle[0], handle.span()
        if reading.grammar.not_identifier.fullmatch(value):
            continue
        is_all = len(value) >= len(plain) - 1 and has_digit(value)
        is_evident = (
            reading.is_short
            and len(value) >= _HANDLE_CHARS
            and not _IN_CODE.search(plain, max(0, start - 1), end + 1)
            and (is_all or reading.vocabulary.is_unusual(value) or shapes.has_initial(value))
        )
        reading.take(UNKNOWN if is_evident or is_announced else HANDLE_LIKE, start, end)


def take_possible_answers(reading: Reading) -> None:
    """Words that stand where an answer would."""
    grammar, plain = reading.grammar, reading.plain
    only = grammar.lone_word.fullmatch(plain)
    for answer in [only] if only else grammar.answer.finditer(plain):
        start, end = answer.span(answer.lastindex or 0)
        value, typed = plain[start:end], reading.text[start:end]
        if grammar.not_value.fullmatch(value.strip("!?")):
            continue
        is_name = typed.istitle() and typed.isalpha()
        is_odd = (
            not _PLAIN_WORD.fullmatch(typed.rstrip("?")) or reading.vocabulary.is_unusual(value)
        ) and not has_digit(value[0])
        if is_odd and (only or not is_name):
            reading.take(WORD_LIKE, start, end)
        elif only or (is_name and start):
            reading.take(BARE_ANSWER, start, end)
