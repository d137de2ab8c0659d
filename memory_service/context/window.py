"""The session's window: its last turns, and before them the older ones that weigh most."""

import heapq
from bisect import bisect_left
from collections.abc import Iterator
from itertools import count, islice

from memory_service.context.draft import Draft
from memory_service.context.exchanges import Exchange, newest_first
from memory_service.context.request import ContextRequest, Piece, Reason, Section
from memory_service.context.turns import is_shown, shortened, turn_pieces
from memory_service.session import Session

_LAST_TURNS = 3
# Of the room. The last turns may take this much even where the window's share is less.
_NEWEST_SHARE, _LAST_SHARE = 0.7, 0.6
_WEIGHTY_SHARE = 0.35  # of the window's
_STEP_BYTES_PER_TOKEN = 1.3  # a step is about a third of the window
_WEIGHED_TURNS = 1000
_LEAST_TOKENS_EACH = 8
_WEIGHTY_OPAQUE_BYTES = 4096
_MOST_OPAQUE_BYTES = 2 * 2**20  # of provider_json, so that a reply stays under gRPC's 4 MiB


def add_window(draft: Draft, session: Session, end: int, share: int) -> list[Piece]:
    """Add turns from before position `end`, and return them newest first."""
    request, share = draft.request, min(share, draft.left)
    exchanges = _shown_newest_first(session, end, request)
    keep = draft.left - share
    last = list(islice(exchanges, _LAST_TURNS))
    shown, are_whole = _add_last(draft, last, share)
    room = draft.left - keep if are_whole else 0
    older, overflow = _fitting(exchanges, room, request)

    weighty: list[Piece] = []
    if overflow and request.is_tight:
        older, draft.findings.summary_for_window = [], True
    elif overflow and shown:
        older, weighty = _step(session, shown, older, overflow, room, share, request)
    for pieces in older:
        if not draft.add(pieces):
            break
        shown += pieces
    if overflow or not are_whole:
        start = min((session.position(piece.entry) for piece in shown), default=end)
        shown += [piece for piece in weighty if draft.add([piece])]
        draft.findings.window_start = start
        draft.drop(Section.WINDOW, end - len(shown))
    return shown


def _shown_newest_first(session: Session, end: int, request: ContextRequest) -> Iterator[Exchange]:
    opaque = 0
    exchanges = newest_first(session.entries, end, request.until)
    for n, exchange in enumerate(e for e in exchanges if is_shown(e, request)):
        if request.as_messages:
            opaque += sum(len(entry.turn.provider_json) for entry in exchange.entries)
            if n and opaque > _MOST_OPAQUE_BYTES:
                return
        yield exchange


def _add_last(draft: Draft, last: list[Exchange], share: int) -> tuple[list[Piece], bool]:
    """Each whole if it can be, else cut. Also returns whether all are whole."""
    shown: list[Piece] = []
    before, are_whole = draft.left, True
    for n, exchange in enumerate(last):
        pieces = turn_pieces(exchange, Section.WINDOW, draft.request, draft.left)
        most = max(share, int(draft.room * (_LAST_SHARE if n else _NEWEST_SHARE)))
        if not draft.add(pieces, before - most):
            are_whole = False
            rest = share - (before - draft.left)
            pieces = shortened(draft, [pieces], rest // (len(last) - n) if n else rest)
            if not (pieces or n):  # the newest is never dropped for the sake of a share
                pieces = turn_pieces(exchange, Section.WINDOW, draft.request, draft.left)
                pieces = shortened(draft, [pieces], draft.left)
            if not (pieces and draft.add(pieces)):
                break
        shown += pieces
    return shown, are_whole


def _fitting(
    exchanges: Iterator[Exchange], room: int, request: ContextRequest
) -> tuple[list[list[Piece]], Exchange | None]:
    """The exchanges that fit, and the first that does not."""
    groups: list[list[Piece]] = []
    for exchange in exchanges:
        pieces = turn_pieces(exchange, Section.WINDOW, request, max(room, 0))
        room -= _cost(pieces)
        if room < 0:
            return groups, exchange
        groups.append(pieces)
    return groups, None


def _step(
    session: Session,
    last: list[Piece],
    older: list[list[Piece]],
    overflow: Exchange,
    room: int,
    share: int,
    request: ContextRequest,
) -> tuple[list[list[Piece]], list[Piece]]:
    """Start the run of recent turns at a fixed place in the session, so that new turns leave the
    prompt's beginning as it was, and a provider's cache of it holds. Returns the run, and the
    weighty turns from before it."""
    step = max(1, int(share * _STEP_BYTES_PER_TOKEN))
    offsets = [session.offset(pieces[0].entry) for pieces in older]
    for edge in count(session.offset(overflow.entries[0]) // step * step + step, step):
        run = older[: sum(offset >= edge for offset in offsets)]
        openers = [n for n, pieces in enumerate(run) if pieces[0].entry.turn.role == "user"]
        run = run[: openers[-1] + 1] if openers else run
        first_seq = min(piece.entry.seq for piece in (run[-1] if run else last))
        weighty = _weighty(session, first_seq, int(share * _WEIGHTY_SHARE), request)
        if not run or sum(map(_cost, run)) + _cost(weighty) <= room:
            return run, weighty
    raise AssertionError


def _weighty(session: Session, before_seq: int, room: int, request: ContextRequest) -> list[Piece]:
    end = bisect_left(session.weighty, before_seq, key=lambda weighed: weighed[1])
    candidates = session.weighty[max(0, end - _WEIGHED_TURNS) : end]
    chosen: dict[str, Piece] = {}
    for _, _, entry in heapq.nlargest(room // _LEAST_TOKENS_EACH, candidates):
        is_hidden = request.until is not None and entry.turn.time > request.until
        if room < _LEAST_TOKENS_EACH:
            break
        if (
            is_hidden
            or len(entry.turn.provider_json) > _WEIGHTY_OPAQUE_BYTES
            or entry.text in chosen
        ):
            continue
        [piece] = turn_pieces(Exchange([entry]), Section.WINDOW, request, room)
        piece.reason, piece.cost = Reason.WEIGHTY, piece.cost + (not request.as_messages)
        if piece.cost <= room:
            room -= piece.cost
            chosen[entry.text] = piece
    return list(chosen.values())


def _cost(pieces: list[Piece]) -> int:
    return sum([piece.cost for piece in pieces])
