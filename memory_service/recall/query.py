"""Reads a query against one user's memory: its words, speakers, dates and meaning."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta, tzinfo

import numpy as np

from memory_service.language.dates import Period, day_of, periods
from memory_service.language.encoder import Encoder
from memory_service.language.onnx_model import Vectors, unit_length
from memory_service.language.rules import folded
from memory_service.language.spoken import own_words
from memory_service.language.traits import OF_QUERIES, Trait, traits_of
from memory_service.language.words import STOP, content_words
from memory_service.model import SECOND
from memory_service.recall.index import PassageIndex, Rows

_END_CHARS = 300  # of a long query, this much is read from each end
_MOST_WORDS = 32
_MOST_DATES = 4
_MOST_RESPELLED = 12
_FOLLOW_UP_WORDS = 3
_BORROWED_WORDS = 12
_BORROWED_WEIGHT = 2  # all of them together count for this many of the query's own words
_PLAIN_WORD = re.compile(r"\b[A-Za-z]{3,}\b", re.ASCII)


@dataclass(frozen=True, slots=True)
class Days:
    first: int  # ordinals
    last: int
    start: int  # times
    end: int


@dataclass(frozen=True, slots=True)
class Query:
    words: list[str]
    weights: Vectors
    vector: Vectors
    speakers: list[int]
    dates: list[Days]
    traits: int
    is_follow_up: bool


def read_query(text: str, now: int, zone: tzinfo, index: PassageIndex, encoder: Encoder) -> Query:
    """Safe without the user's lock, so that the model runs outside it."""
    text = own_words(text)
    if len(text) > 2 * _END_CHARS:
        text = f"{text[-_END_CHARS:]} {text[:_END_CHARS]}"
    text = _respelled(text, index)
    plain = folded(text)
    dates = periods(plain, (0, len(plain)), day_of(now, zone), past=True)[:_MOST_DATES]
    all_words = content_words(plain)
    speakers = index.speakers.named_in(plain, all_words)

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
        words,
        np.ones(len(words), np.float32),
        encoder.query_vector(text),
        list(speakers),
        [_days(period, zone) for period in dates],
        traits,
        is_follow_up=is_short and bool(traits & Trait.FOLLOW_UP),
    )


def continued(query: Query, index: PassageIndex, last_rows: Rows) -> Query:
    """The query with the words and meaning of the passages that it follows."""
    said = [
        word
        for entry, n in map(index.passage, last_rows.tolist())
        for word in entry.notes.passages[n].words.split()[:_BORROWED_WORDS]
    ]
    borrowed = [word for word in dict.fromkeys(said) if word not in query.words]
    # The more that the query says by itself, the less it borrows.
    share = 1 / max(1, sum(len(word) > 1 for word in query.words))
    weights = np.full(len(borrowed), share * _BORROWED_WEIGHT / max(len(borrowed), 2), np.float32)
    topic = share * unit_length(index["vector"][last_rows].sum(axis=0))
    return replace(
        query,
        words=query.words + borrowed,
        weights=np.concatenate([query.weights, weights]),
        vector=unit_length(query.vector + topic),
    )


def _respelled(text: str, index: PassageIndex) -> str:
    words = dict.fromkeys(word.lower() for word in _PLAIN_WORD.findall(text))
    checked = [word for word in words if word not in STOP][:_MOST_RESPELLED]
    meant = {word: index.lexicon.respelled(word, index.speakers.words) for word in checked}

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
