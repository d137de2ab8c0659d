"""Fills a prompt: gather from each tier, most needed first, then render and check the count."""

import numpy as np

from memory_service.context.documents import DocumentTier
from memory_service.context.draft import Draft
from memory_service.context.facts import StandingFacts
from memory_service.context.recalled import Recall
from memory_service.context.repeated import add_asked_before
from memory_service.context.request import ContextRequest, Piece, Section
from memory_service.context.summary import Summary
from memory_service.context.symbols import SymbolTier
from memory_service.context.templates import with_templates
from memory_service.context.tool_loop import add_tool_loop
from memory_service.context.window import add_window
from memory_service.errors import InvalidInputError, NotFoundError
from memory_service.knowledge.find import Found
from memory_service.memory import UserMemory
from memory_service.model import Entry, passage_key
from memory_service.profile.facts import Facts
from memory_service.recall.index import Mask, PassageIndex, quoted_span
from memory_service.recall.query import Query
from memory_service.recall.retriever import Retriever

_TOKENS_PER_CANDIDATE = 16
_MOST_CANDIDATES = 4000
_BYTES_PER_TOKEN, _TOKENS_PER_LABEL = 3.5, 8


def candidates_for(tokens: int) -> int:
    return min(tokens // _TOKENS_PER_CANDIDATE, _MOST_CANDIDATES)


def position_of_query(entries: list[Entry], request: ContextRequest) -> int:
    """A query that is not stored comes after the last turn."""
    if not request.query_turn_id:
        return len(entries)
    for position in range(len(entries) - 1, -1, -1):
        turn = entries[position].turn
        if turn.id == request.query_turn_id:
            if turn.role != "user":
                raise InvalidInputError(
                    f"query_turn_id names a turn of role {turn.role}; name the user's turn"
                )
            return position
    raise NotFoundError("query_turn_id names no turn of this session; store it with AddTurns first")


def assemble(
    memory: UserMemory,
    request: ContextRequest,
    text: str,
    query: Query | None,
    passages: list[Found],
    retriever: Retriever,
) -> Draft:
    """`text` is the query as sent, and `query` is set if it needs recall. Hold the user's lock."""
    session, index = memory.session(request.session_id), memory.index
    entries, facts = session.entries, memory.profile.facts(request.until)
    end = position_of_query(entries, request)
    request = with_templates(request, facts)
    draft = Draft(request, entries[end] if request.query_turn_id else None)
    shares, words = request.policy.shares, query.words if query else []

    standing = StandingFacts(facts, request)
    standing.add_to(draft, max(draft.keeping(shares.lasting_facts), draft.left // 2), lasting=True)
    symbol_share = min(int(draft.room * shares.symbols), draft.left * 2 // 3)
    symbols = SymbolTier(memory, request, text, symbol_share)
    symbols.add_identifiers(draft, words)
    if request.query_turn_id:
        add_tool_loop(draft, entries, end)

    visible = index.visible(request.session_id, request.until)
    window = (
        add_window(draft, session, end, _window_share(draft, index, visible, text)) if end else []
    )
    standing.add_to(draft, draft.left // 3 if shares.lasting_facts else draft.left, lasting=True)
    summary = Summary(memory, draft, (entry for entry, _ in facts.erased))
    if draft.findings.window_start:
        stands_in = shares.window * draft.findings.summary_for_window
        summary.add_of_session(session, end, shares.summary + stands_in)
    standing.add_to(draft, draft.keeping(shares.other_facts), lasting=False)
    standing.note_dropped(draft)
    summary.add_left_open(end, shares.summary)
    whole = [piece.entry for piece in window if not piece.truncated] + entries[end:]
    symbols.add_details(draft, {entry.seq for entry in whole})

    documents = DocumentTier(draft, passages, words)
    allowed = _allowed(index, visible, facts, entries[end : end + 1])
    eligible = _not_yet_shown(index, allowed, window)
    recall = Recall(memory, draft, facts, window)
    recall.add_required(eligible)
    documents.add(draft.keeping(shares.documents))
    if query and allowed.any():
        evidence = retriever.weigh(index, query, visible, eligible)
        draft.findings.known_words |= evidence.known_words()
        add_asked_before(draft, memory, query, evidence, allowed, retriever)
        ranking = retriever.rank_distinct(index, evidence, eligible, candidates_for(draft.left))
        recall.add(ranking, query.words, draft.keeping(shares.recall))
    if shares.documents:
        documents.add(0)
    draft.drop(Section.DOCUMENTS, len(documents.waiting))
    return draft


def _window_share(draft: Draft, index: PassageIndex, visible: Mask, text: str) -> int:
    """It must not depend on what the query says. While the whole memory fits, recall needs no
    room kept for it; without a query, only the summary does."""
    shares, room = draft.request.policy.shares, draft.room
    for_documents = shares.documents if draft.request.documents.collections else 0
    if not _overflows(index, visible, room * (1 - shares.other_facts - for_documents)):
        return room
    return int(room * (shares.window if text.strip() else max(shares.window, 1 - shares.summary)))


def _overflows(index: PassageIndex, visible: Mask, room: float) -> bool:
    labels = int(np.count_nonzero(visible)) * _TOKENS_PER_LABEL
    return labels >= room or index["quote_bytes"][visible].sum() / _BYTES_PER_TOKEN + labels >= room


def _allowed(index: PassageIndex, visible: Mask, facts: Facts, query_turn: list[Entry]) -> Mask:
    """The visible rows, less the query's own turn and all after it. A fact that was deleted must
    not come back as a quotation either."""
    allowed = visible.copy()
    for entry in query_turn:
        in_session = index["session"] == index.sessions[entry.turn.session_id]
        allowed &= ~in_session | (index["key"] < passage_key(entry.seq))
    for entry, claim in facts.erased:
        for n, row in enumerate(index.rows_of(entry)):
            start, end = quoted_span(entry, n)
            if start < claim.end and claim.start < end:
                allowed[row] = False
    return allowed


def _not_yet_shown(index: PassageIndex, allowed: Mask, window: list[Piece]) -> Mask:
    eligible = allowed.copy()
    firsts = index["key"].searchsorted([passage_key(piece.entry.seq) for piece in window])
    for piece, first in zip(window, firsts.tolist(), strict=True):
        passages = piece.entry.notes.passages
        shown = sum(p.end <= piece.span[1] for p in passages) if piece.truncated else len(passages)
        eligible[first : first + shown] = False
    return eligible
