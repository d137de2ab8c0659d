"""Ranks the passages of several collections, with the code that ranks turns."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from memory_service.caller import Stage
from memory_service.memory import UserMemory
from memory_service.model import Entry
from memory_service.policy import DocumentFilter
from memory_service.recall.index import Mask, PassageIndex
from memory_service.recall.query import Query, for_documents
from memory_service.recall.retriever import Retriever


class Scope(NamedTuple):
    collections: Sequence[str] = ()
    filters: Sequence[DocumentFilter] = ()
    domain_terms: Mapping[str, float] = {}


class Found(NamedTuple):
    score: float
    collection: str
    entry: Entry
    passage: int


class Finds(NamedTuple):
    passages: list[Found]  # best first
    known_words: set[str]  # those of the query that some passage in force holds


def find(
    collections: Mapping[str, UserMemory],
    scope: Scope,
    query: Query,
    now: int,
    wanted: int,
    least: float,
    retriever: Retriever,
) -> Finds:
    """The wanted number of passages, but none below the least relevance."""
    query = for_documents(query, scope.domain_terms)
    found: list[Found] = []
    known: set[str] = set()
    for name, collection in collections.items():
        index = collection.index
        with Stage("documents"), collection.lock:
            visible = _in_force(index, scope.filters, now)
            if not visible.any():
                continue
            evidence = retriever.weigh(index, query, visible, visible)
            known |= evidence.known_words()
            rows, relevance = retriever.rank_distinct(index, evidence, visible, wanted)
            for row, score in zip(rows[:wanted].tolist(), relevance.tolist(), strict=False):
                if score >= least:
                    found.append(Found(score, name, *index.passage(row)))
    return Finds(sorted(found, key=lambda each: -each.score)[:wanted], known)


def _in_force(index: PassageIndex, filters: Sequence[DocumentFilter], now: int) -> Mask:
    mask = index.visible("", now) & (index["expiry"] > now)
    for each in filters:
        for pair in each.match.items():
            mask &= index.labelled(pair)
        for pair in each.exclude.items():
            mask &= ~index.labelled(pair)
    return mask
