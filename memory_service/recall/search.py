"""Search: the best turns that pass some filters."""

from dataclasses import dataclass, field
from datetime import tzinfo
from typing import NamedTuple

import numpy as np

from memory_service.memory import UserMemory
from memory_service.model import Role, Turn
from memory_service.recall.index import ROLES, Mask, PassageIndex
from memory_service.recall.retriever import Retriever
from memory_service.symbols.secrets import turn_without


@dataclass(frozen=True, slots=True)
class SearchRequest:
    query: str
    limit: int
    now: int
    until: int | None
    zone: tzinfo
    session_id: str = ""
    roles: tuple[Role, ...] = ()
    start_time: int | None = None
    end_time: int | None = None
    metadata: dict[str, str] = field(default_factory=dict)


class Hit(NamedTuple):
    turn: Turn
    score: float
    passage: str


def search(memory: UserMemory, request: SearchRequest, retriever: Retriever) -> list[Hit]:
    index = memory.index
    query = retriever.read(request.query, request.now, request.zone, [index])
    with memory.lock:
        visible = index.visible(request.session_id, request.until)
        eligible = _filtered(index, visible.copy(), request)
        evidence = retriever.weigh(index, query, visible, eligible)
        hits: dict[int, Hit] = {}
        # One long turn may fill the candidates with its passages; then look again without it.
        while len(hits) < request.limit and eligible.any():
            ranking = retriever.rank(evidence, eligible, 2 * request.limit)
            most = min((hit.score for hit in hits.values()), default=1.0)
            for row, score in zip(ranking.rows.tolist(), ranking.relevance.tolist(), strict=True):
                entry, n = index.passage(row)
                if entry.seq not in hits:
                    passage = entry.notes.passages[n]
                    text = memory.quote(entry, (passage.start, passage.end), request.session_id)
                    turn = entry.turn
                    if turn.session_id != request.session_id:
                        table = memory.sessions[turn.session_id].table
                        turn = turn_without(turn, table.hidden.values_in(entry))
                    hits[entry.seq] = Hit(turn, score * most, text)
                    if len(hits) == request.limit:
                        break
                    rows = index.rows_of(entry)
                    eligible[rows.start : rows.stop] = False
        return list(hits.values())


def _filtered(index: PassageIndex, mask: Mask, request: SearchRequest) -> Mask:
    if request.session_id:
        mask &= index["session"] == index.sessions.get(request.session_id, -1)
    if request.roles:
        mask &= np.isin(index["role"], [ROLES.index(role) for role in request.roles])
    if request.start_time is not None:
        mask &= index["time"] >= request.start_time
    if request.end_time is not None:
        mask &= index["time"] < request.end_time
    for pair in request.metadata.items():
        mask &= index.labelled(pair)
    return mask
