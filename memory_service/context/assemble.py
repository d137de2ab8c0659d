"""Builds a context: gather from each tier, most needed first, then render and check the count."""

import numpy as np

from memory_service.context.draft import Draft
from memory_service.context.facts import StandingFacts
from memory_service.context.recalled import LEAST_TOKENS, Recall
from memory_service.context.request import Context, ContextRequest, Piece
from memory_service.context.symbols import SymbolTier
from memory_service.context.window import add_tool_loop, add_window
from memory_service.errors import InvalidInputError, NotFoundError
from memory_service.memory import UserMemory
from memory_service.model import Entry, passage_key
from memory_service.profile.facts import Facts
from memory_service.recall.index import Mask, PassageIndex, quoted_span
from memory_service.recall.query import Query
from memory_service.recall.retriever import Retriever
from memory_service.turnstile import Turnstile

# The most that a tier takes of the tokens that the instructions and constraints leave.
# Whatever they do not use goes to recall.
_LASTING_FACTS, _OTHER_FACTS, _SYMBOLS, _WINDOW, _TOOL_LOOP = 0.3, 0.1, 0.4, 0.4, 0.8

_FOLLOWED_TURNS = 2
_TOKENS_PER_CANDIDATE = 16
_MOST_CANDIDATES = 4000
_BYTES_PER_TOKEN, _TOKENS_PER_LABEL = 3.5, 8

_ASSEMBLING = Turnstile(1)  # as there is one GIL


def assemble(memory: UserMemory, request: ContextRequest, retriever: Retriever) -> Context:
    text = request.query
    if request.query_turn_id and not text:
        with memory.lock:
            entries = memory.session(request.session_id).entries
            text = entries[_position_of_query(entries, request)].text
    has_query = bool(text.strip()) and len(memory.index) > 1
    query = retriever.read(text, request.now, request.zone, memory.index) if has_query else None
    with memory.lock, _ASSEMBLING.passing():
        return _assemble(memory, request, retriever, text, query)


def _assemble(
    memory: UserMemory,
    request: ContextRequest,
    retriever: Retriever,
    text: str,
    query: Query | None,
) -> Context:
    entries = memory.session(request.session_id).entries
    end = _position_of_query(entries, request) if request.query_turn_id else len(entries)
    draft = Draft(request, entries[end] if request.query_turn_id else None)
    # Shares ignore the query's length, so that the leading messages do not depend on the query.
    count = request.tokenizer.count
    room = request.max_tokens - count(request.instructions) - count(request.constraints)

    facts = memory.profile.facts(request.until)
    standing = StandingFacts(facts, request)
    standing.add_to(draft, min(int(room * _LASTING_FACTS), draft.left // 2), lasting=True)
    symbols = SymbolTier(memory, request, text, min(int(room * _SYMBOLS), draft.left * 2 // 3))
    symbols.add_identifiers(draft, query.words if query else [])
    if request.query_turn_id:
        add_tool_loop(draft, entries, end, int(draft.left * _TOOL_LOOP))

    index = memory.index
    visible = index.visible(request.session_id, request.until)
    share = _window_share(index, visible, room) if query and entries else draft.left
    window = add_window(draft, entries, end, share)
    standing.add_to(draft, draft.left * 2 // 3, lasting=True)
    standing.add_to(draft, int(room * _OTHER_FACTS), lasting=False)
    whole = [piece.entry for piece in window if not piece.truncated] + entries[end:]
    symbols.add_details(draft, {entry.seq for entry in whole})

    if query and draft.left >= LEAST_TOKENS:
        eligible = _not_yet_shown(index, visible, window, entries[end : end + 1])
        _hide_erased(index, eligible, facts)
        if query.is_follow_up and (said := _last_rows(index, window)):
            query = retriever.following(query, index, np.array(said))
        wanted = min(draft.left // _TOKENS_PER_CANDIDATE, _MOST_CANDIDATES)
        if eligible.any():
            evidence = retriever.weigh(index, query, visible, eligible)
            ranking = retriever.rank_distinct(index, evidence, eligible, wanted)
            in_window = {piece.entry.seq for piece in window}
            Recall(memory, draft, facts, standing.shown, in_window).add(ranking, query.words)
    return draft.finish()


def _position_of_query(entries: list[Entry], request: ContextRequest) -> int:
    for position in range(len(entries) - 1, -1, -1):
        turn = entries[position].turn
        if turn.id == request.query_turn_id:
            if turn.role != "user":
                raise InvalidInputError(
                    f"query_turn_id names a turn of role {turn.role}; name the user's turn"
                )
            return position
    raise NotFoundError("query_turn_id names no turn of this session; store it with AddTurns first")


def _window_share(index: PassageIndex, visible: Mask, room: int) -> int:
    """While the whole memory fits, recall needs no room kept for it."""
    passages = int(np.count_nonzero(visible))
    if passages * _TOKENS_PER_LABEL < room:
        tokens = index["quote_bytes"][visible].sum() / _BYTES_PER_TOKEN
        if tokens + passages * _TOKENS_PER_LABEL < room * (1 - _OTHER_FACTS):
            return room
    return int(room * _WINDOW)


def _not_yet_shown(
    index: PassageIndex, visible: Mask, window: list[Piece], query_turn: list[Entry]
) -> Mask:
    """The visible rows, less the window and everything from the query's own turn on."""
    eligible = visible.copy()
    for piece in window:
        rows = index.rows_of(piece.entry)
        shown = len(rows)
        if piece.truncated:
            shown = sum(passage.end <= len(piece.text) for passage in piece.entry.notes.passages)
        eligible[rows.start : rows.start + shown] = False
    for entry in query_turn:
        in_session = index["session"] == index.sessions[entry.turn.session_id]
        eligible &= ~in_session | (index["key"] < passage_key(entry.seq))
    return eligible


def _hide_erased(index: PassageIndex, eligible: Mask, facts: Facts) -> None:
    """A fact that was deleted must not come back as a quotation either."""
    for entry, claim in facts.erased:
        for n, row in enumerate(index.rows_of(entry)):
            start, end = quoted_span(entry, n)
            if start < claim.end and claim.start < end:
                eligible[row] = False


def _last_rows(index: PassageIndex, window: list[Piece]) -> list[int]:
    return [row for piece in window[:_FOLLOWED_TURNS] for row in index.rows_of(piece.entry)[:1]]
