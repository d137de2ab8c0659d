"""How likely a value is to be a secret that no rule has recognised. It is a logistic regression on
the value's shape and the words around it, with the weights that benchmarks/fit/secrets.py makes."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path

import msgspec

from memory_service.language.rules import HAN, folded, in_any_language
from memory_service.language.words import has_digit
from memory_service.model import Entry, Mention
from memory_service.symbols import shapes
from memory_service.symbols.dialogue import is_alone
from memory_service.symbols.kinds import (
    CARD_LIKE,
    ONE_TIME_CODE,
    SECRET,
    UNKNOWN,
    USERNAME,
)
from memory_service.symbols.secrets import whole_word

WEIGHTS_FILE = Path(__file__).with_name("suspicion.json")
TURNS_BEFORE, TURNS_AFTER = 3, 2
BIAS, WARNED = "bias", "warned"

Features = dict[str, float]

_TURN_CHARS = 400  # secrets are handed over in short turns
_NEAR_WORDS = 5
_STEM_CHARS = 6
_SUSPECTED = ("", UNKNOWN, USERNAME, "account_id", "phone")  # what a secret may be taken for
_WORD = re.compile(rf"[a-z']+(?![a-z]*\d)|[a-z]*\d\w*|[{HAN}?]", re.ASCII)
_PLAIN_WORD = re.compile(r"[A-Za-z][a-z']*\W*")
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")


def is_weighed(entry: Entry, mention: Mention, kind: str) -> bool:
    """`kind` is what the rules and the dialogue made of it. A word in a sentence, a plain id and
    the code of a gate are not weighed."""
    if kind not in _SUSPECTED or len(entry.text) > _TURN_CHARS:
        return False
    value = entry.text[mention.start : mention.end]
    if _PLAIN_WORD.fullmatch(value) and not is_alone(entry, value):
        return False
    lead = folded(entry.text[: mention.start])
    harmless = in_any_language("symbols", "opens_no_account", lead)
    return not (shapes.is_plain_id(value) or harmless.search(lead))


def log_odds(found: Features) -> float:
    weights = _weights()
    return sum(weights.get(name, 0) * value for name, value in found.items())


def warns(entry: Entry) -> bool:
    """As "please do not post your password" does, of the turns before it."""
    return ONE_TIME_CODE in entry.notes.speaks_of


def features(entry: Entry, mention: Mention, kind: str, before: Sequence[Entry]) -> Features:
    text = entry.text
    start, end = whole_word(text, (mention.start, mention.end))
    value = text[start:end]
    sort, shape = _sort_of(value), _shape_of(value)
    left, right = _words(text[:start]), _words(text[end:])
    topics = [
        f"{min(back, 2)} {topic}"
        for back, turn in enumerate([entry, *reversed(before)])
        for topic in _topics(turn)
    ]
    of_sort = [
        f"kind {kind}",
        f"size {min(len(shapes.bare(value)), 24) // (1 if value.isdigit() else 3)}",
        f"by {entry.turn.role == 'user'}",
        f"alone {is_alone(entry, value)}",
        f"year {bool(_YEAR.search(value))}",
        *topics,
    ]
    found = dict.fromkeys(
        [
            *(BIAS, sort, f"as {mention.kind}", f"as {mention.kind} {kind}", *of_sort),
            *(f"{sort} {name}" for name in of_sort),
            *(f"opens {shape[:6]}", f"ends {shape[-2:]}", f"has {''.join(sorted(set(shape)))}"),
            *(f"runs {min(len(shape), 12)}", f"round {value.endswith('00')}"),
            *(f"after {' '.join(left[-n:])}" for n in (1, 2)),
            *(f"before {' '.join(right[:n])}" for n in (1, 2)),
        ],
        1.0,
    )
    found |= {f"near {word}": 0.7 for word in _terms(left[-_NEAR_WORDS:])}
    bags = [_terms(left) | _terms(right), *(_terms(_words(t.text)) for t in reversed(before))]
    for back, bag in reversed([*enumerate(bags)]):
        for place in min(back, 2), "any", sort:
            found |= dict.fromkeys([f"{place}:{word}" for word in bag], 0.5 if back < 2 else 0.3)
    return found


@cache
def _weights() -> Features:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Features)


def _topics(entry: Entry) -> list[str]:
    notes = entry.notes
    topics = [f"asks {kind}" for kind in notes.asks_for] + [f"of {k}" for k in notes.speaks_of]
    return topics + ["gives" for mention in notes.mentions if mention.kind in (SECRET, CARD_LIKE)]


def _sort_of(value: str) -> str:
    bare = shapes.bare(value)
    if bare.isdigit():
        return "short" if len(bare) < 6 else "medium" if len(bare) < 9 else "long"
    return "word" if bare.isalpha() else "mixed"


def _shape_of(value: str) -> str:
    """Aa-9 for Maple-62."""
    return "".join(key for key, _ in groupby(map(_class_of, value)))


def _class_of(character: str) -> str:
    if character.isalnum():
        return "9" if character.isdigit() else "A" if character.isupper() else "a"
    return character if character in " -./_" else "!"


def _words(text: str) -> list[str]:
    found = _WORD.findall(folded(text[-_TURN_CHARS:]))
    return ["#" if has_digit(word) else word[:_STEM_CHARS] for word in found]


def _terms(words: list[str]) -> set[str]:
    """With each pair of Chinese characters."""
    return {*words, *(a + b for a, b in pairwise(words) if not (a.isascii() or b.isascii()))}
