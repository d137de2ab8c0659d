"""The words by which a passage is found."""

import re
import threading
import unicodedata
from collections.abc import Iterable

import rjieba
import Stemmer

from memory_service.language.rules import HAN, LANGUAGES, rules

_LONGEST = 40
_OPENING_CHARS = 3  # that a word shares with its other forms
_LETTERS = rf"[^\W_{HAN}]+"
_TOKEN = re.compile(rf"([{HAN}]+)|({_LETTERS}(?:[-_.:/@]{_LETTERS})*)")
_JOINER = re.compile(r"[-_.:/@]")
_LATIN = re.compile("[a-z0-9]")
_DIGIT = re.compile(r"\d")
_ENTITY = re.compile(r"(?<=[a-z,] )[A-Z][\w-]+|[A-Za-z#-]{0,12}\d[\w-]{2,}", re.ASCII)
_NAME_TAGS = ("nr", "ns", "nt", "nz")

STOP = frozenset(w for language in LANGUAGES for w in rules(language, "words").data["stop"].split())
_IRREGULAR = {
    form: base
    for language in LANGUAGES
    for form, base in rules(language, "words").data["irregular"].items()
}
_stemmer = Stemmer.Stemmer("english", 0)
_stemming = threading.Lock()  # a Stemmer is not thread-safe


def content_words(text: str) -> list[str]:
    """Each word that carries meaning, once, whatever its case or width."""
    words: list[str] = []
    for chinese, word in _TOKEN.findall(_plain(text)):
        if chinese:
            # Characters too, since a name may be segmented differently in query and turn.
            words += rjieba.cut_for_search(chinese)
            words += chinese
        elif word.isalnum():
            words.append(word[:_LONGEST])
        else:
            parts = [part[:_LONGEST] for part in _JOINER.split(word)]
            if has_digit(word):
                words.append("".join(parts)[:_LONGEST])  # KX-2291 is kx2291 too
            words += parts
    return [word for word in dict.fromkeys(words) if word not in STOP]


def has_digit(word: str) -> bool:
    return _DIGIT.search(word) is not None


def stems(words: Iterable[str]) -> list[str]:
    bases = [_IRREGULAR.get(word, word) for word in words]
    with _stemming:
        stemmed: list[str] = _stemmer.stemWords(bases)
    return stemmed


def gist(text: str, most_words: int) -> str:
    return " ".join(stems(content_words(text)[:most_words])) or text


def entities(text: str) -> list[str]:
    """A short text's names and codes, by their shape: there is no time for a trained pipeline."""
    found = _ENTITY.findall(text)
    if not text.isascii():
        found += [word for word, tag in rjieba.tag(text) if tag in _NAME_TAGS and len(word) > 1]
    return list(dict.fromkeys(found))


def holds_words(text: str, phrase: str) -> bool:
    """Whether the text has the phrase, or else each of its words in some form."""
    plain, sought = _plain(text), _plain(phrase)
    start = plain.find(sought)
    before, after = plain[max(start - 1, 0) : start], plain[start + len(sought) :][:1]
    if start >= 0 and not _LATIN.search(before + after):
        return True
    wanted = set(stems(content_words(phrase)))
    # Reading words is slow, so only the lines that may hold one of these are read.
    openings = {stem[: 1 if has_digit(stem) else _OPENING_CHARS] for stem in wanted}
    lines = [line for line in plain.split("\n") if any(map(line.__contains__, openings))]
    return bool(wanted) and wanted.issubset(stems(content_words("\n".join(lines))))


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
