"""Reads a query against the indexes that it will search: its words, speakers, dates and meaning."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta, tzinfo

import numpy as np

from memory_service.language.dates import Period, day_of, periods
from memory_service.language.encoder import Encoder
from memory_service.language.onnx_model import Vectors, unit_length
from memory_service.language.rules import folded
from memory_service.language.spoken import own_words
from memory_service.language.traits import OF_QUERIES, Trait, traits_of
from memory_service.language.words import STOP, content_words, stems
from memory_service.model import SECOND, Passage
from memory_service.recall.index import PassageIndex

_END_CHARS = 300  # of a long query, this much is read from each end
_MOST_WORDS = 32
_MOST_DATES = 4
_MOST_RESPELLED = 12
_FOLLOW_UP_WORDS = 3
_BORROWED_WORDS = 12
_BORROWED_WEIGHT = 2  # all of them together count for this many of the query's own words
_GUESS_SHARE = 0.5
_PLAIN_WORD = re.compile(r"\b[A-Za-z]{3,}\b", re.ASCII)


@dataclass(frozen=True, slots=True)
class Days:
    first: int  # ordinals
    last: int
    start: int  # times
    end: int


@dataclass(frozen=True, slots=True)
class Query:
    text: str  # as it was read: respelled, and without the middle of a long one
    words: list[str]
    literal_words: list[str]  # with those of its dates and speakers
    weights: Vectors
    vector: Vectors
    speakers: list[int]
    dates: list[Days]
    traits: int
    is_follow_up: bool


def read_query(
    text: str, now: int, zone: tzinfo, indexes: Sequence[PassageIndex], encoder: Encoder
) -> Query:
    """The first index knows the speakers. Needs no lock, so that the model runs outside it."""
    text = own_words(text)
    if len(text) > 2 * _END_CHARS:
        text = f"{text[-_END_CHARS:]} {text[:_END_CHARS]}"
    text = _respelled(text, indexes)
    plain = folded(text)
    dates = periods(plain, (0, len(plain)), day_of(now, zone), past=True)[:_MOST_DATES]
    all_words = content_words(plain)
    speakers = indexes[0].speakers.named_in(plain, all_words)

    # Dates and speakers have signals of their own; as words they would match who is addressed.
    rest = plain
    for period in dates:
        rest = rest[: period.start].ljust(period.end) + rest[period.end :]
    words = content_words(rest) if dates else all_words
    if speakers:
        names = content_words(" ".join(speakers.values()))
        words = [word for word in words if word not in names]
    words = (words or all_words)[:_MOST_WORDS]

    traits = traits_of(plain, OF_QUERIES)
    is_short = sum(len(word) > 1 for word in words) <= _FOLLOW_UP_WORDS
    return Query(
        text,
        words,
        all_words[:_MOST_WORDS],
        np.ones(len(words), np.float32),
        encoder.query_vector(text),
        list(speakers),
        [_days(period, zone) for period in dates],
        traits,
        is_follow_up=is_short and bool(traits & Trait.FOLLOW_UP),
    )


def continued(query: Query, passages: Sequence[Passage], topic: Vectors) -> Query:
    """The query with the words and meaning of the passages that it follows."""
    said = [word for passage in passages for word in passage.words.split()[:_BORROWED_WORDS]]
    # The more that the query says by itself, the less it borrows.
    share = 1 / max(1, sum(len(word) > 1 for word in query.words))
    return _borrowing(query, said, unit_length(topic), share)


def expanded(query: Query, answer: str, encoder: Encoder) -> Query:
    """The query with the words and meaning of a guess at its answer."""
    said = content_words(answer)[: 2 * _BORROWED_WORDS]
    return _borrowing(query, said, encoder.passage_vector(answer), _GUESS_SHARE)


def for_documents(query: Query, domain_terms: Mapping[str, float]) -> Query:
    """A document has no speakers, and its dates are in its words."""
    weights = dict.fromkeys(query.literal_words, 1.0) | dict(
        zip(query.words, query.weights.tolist(), strict=True)
    )
    terms = {
        stem: weight for term, weight in domain_terms.items() for stem in stems(content_words(term))
    }
    factors = [terms.get(stem, 1) for stem in stems(weights)]
    weighted = np.multiply(list(weights.values()), factors, dtype=np.float32)
    return replace(query, words=list(weights), weights=weighted, speakers=[], dates=[], traits=0)


def _borrowing(query: Query, said: list[str], topic: Vectors, share: float) -> Query:
    borrowed = [word for word in dict.fromkeys(said) if word not in query.words]
    weights = np.full(len(borrowed), share * _BORROWED_WEIGHT / max(len(borrowed), 2), np.float32)
    return replace(
        query,
        words=query.words + borrowed,
        weights=np.concatenate([query.weights, weights]),
        vector=unit_length(query.vector + share * topic),
    )


def _respelled(text: str, indexes: Sequence[PassageIndex]) -> str:
    words = dict.fromkeys(word.lower() for word in _PLAIN_WORD.findall(text))
    meant = {}
    for word in [word for word in words if word not in STOP][:_MOST_RESPELLED]:
        if not any(index.lexicon.holds(word) for index in indexes):
            guesses = (index.lexicon.respelled(word, index.speakers.words) for index in indexes)
            meant[word] = next((guess for guess in guesses if guess != word), word)

    def repair(match: re.Match[str]) -> str:
        typed = match[0]
        word = meant.get(typed.lower(), typed.lower())
        return typed if word == typed.lower() else word.title() if typed.istitle() else word

    return _PLAIN_WORD.sub(repair, text)


def _days(period: Period, zone: tzinfo) -> Days:
    # Clamped to the years that a turn may have, which fit 64 bits of nanoseconds.
    start, end = (
        int(np.clip(datetime.combine(day, time(), zone).timestamp(), -3e9, 8e9)) * SECOND
        for day in (period.first, period.last + timedelta(1))
    )
    return Days(period.first.toordinal(), period.last.toordinal(), start, end)
