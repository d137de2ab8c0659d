"""The session's recent turns, and the tool loop that follows a stored query."""

from itertools import takewhile

from memory_service.context.draft import Draft
from memory_service.context.exchanges import Exchange, newest_first
from memory_service.context.lines import CUT, day_said, line_tokens, one_line, speaker
from memory_service.context.render import message_of, message_tokens, query_line
from memory_service.context.request import ContextRequest, Piece, Section
from memory_service.context.shorten import MOST_CHARS_PER_TOKEN, fair_shares, opening
from memory_service.language.spoken import own_words, with_calls
from memory_service.model import Entry, ToolCall

_MOST_OPAQUE_BYTES = 2 * 2**20  # of provider_json, so that a reply stays under gRPC's 4 MiB
_CUT_TOKENS = 3
_NEWEST_TURN_SHARE = 0.75


def add_window(draft: Draft, entries: list[Entry], end: int, share: int) -> list[Piece]:
    """Add as many of the last turns of `entries[:end]` as fit in the share."""
    request = draft.request
    keep = draft.left - share
    shown: list[Piece] = []
    opaque = 0
    for exchange in newest_first(entries, end, request.until):
        if not _is_shown(exchange, request):
            continue
        opaque += sum(len(entry.turn.provider_json) for entry in exchange.entries)
        if shown and request.as_messages and opaque > _MOST_OPAQUE_BYTES:
            break
        pieces = _pieces(exchange, Section.WINDOW, request, draft.left)
        # The newest turn may take more than the share, and failing that it is cut.
        generous = min(keep, int(draft.left * (1 - _NEWEST_TURN_SHARE)))
        if not draft.add(pieces, keep if shown else generous):
            if not shown:
                pieces = _shortened(draft, [pieces], share) or _shortened(
                    draft, [pieces], draft.left
                )
                shown += pieces if pieces and draft.add(pieces) else []
            break
        shown += pieces
    return shown


def add_tool_loop(draft: Draft, entries: list[Entry], query_at: int, share: int) -> None:
    request = draft.request
    reply = list(takewhile(lambda entry: entry.turn.role != "user", entries[query_at + 1 :]))
    exchanges = [e for e in newest_first(reply, len(reply), request.until) if _is_shown(e, request)]
    while exchanges and exchanges[0].entries[-1].turn.role != "tool":
        del exchanges[0]  # a finished answer is not part of the question
    # Old results are cut before whole steps are dropped, since the model may need any of them.
    groups = [_pieces(e, Section.TOOL_LOOP, request, draft.left) for e in exchanges]
    if groups and not request.as_messages:
        groups[0][0].cost += request.tokenizer.count(query_line(entries[query_at]) + "\n")
    if groups and draft.add([piece for group in groups for piece in group]):
        return
    while groups:
        pieces = _shortened(draft, groups, share)
        if pieces and draft.add(pieces):
            return
        groups = groups[: len(groups) * 3 // 4]


def _is_shown(exchange: Exchange, request: ContextRequest) -> bool:
    turn = exchange.entries[0].turn
    # Remembered text never gets a system message's authority, and chat APIs refuse a lone result.
    if turn.role == "system" or (turn.role == "tool" and request.as_messages):
        return False
    has_words = bool(_content(exchange.entries[0]).strip())
    is_opaque = bool(request.as_messages and turn.provider_json and not turn.tool_calls)
    return has_words or is_opaque or bool(exchange.calls)


def _content(entry: Entry) -> str:
    return own_words(entry.turn.content) if entry.turn.tool_calls else entry.text


def _pieces(
    exchange: Exchange, section: Section, request: ContextRequest, most_tokens: int
) -> list[Piece]:
    pieces = []
    for entry in exchange.entries:
        lead = exchange.entries[0]
        content = _content(entry)
        head = content[: (most_tokens + 1) * MOST_CHARS_PER_TOKEN]
        calls = exchange.calls if entry is lead else ()
        piece = _piece(entry, section, head, calls, (lead.seq, entry.seq), request, cut=False)
        if len(head) < len(content):
            piece.cost = max(piece.cost, most_tokens + 1)
        pieces.append(piece)
    return pieces


def _piece(
    entry: Entry,
    section: Section,
    content: str,
    calls: tuple[ToolCall, ...],
    order: tuple[int, ...],
    request: ContextRequest,
    cut: bool,
) -> Piece:
    count = request.tokenizer.count
    marked = f"{content} {CUT}".lstrip() if cut else content
    if request.as_messages:
        text, line, day = content or (calls[0].arguments if calls else ""), marked, ""
        cost = message_tokens(message_of(entry.turn, marked, calls), request.tokenizer)
    else:
        label, said = f"{speaker(entry.turn)}:", one_line(with_calls(marked, calls))
        text, line = one_line(content) if cut else said, f"{label} {said}"
        day, cost = day_said(entry.turn, request), line_tokens(label, said, request)
    return Piece(section, entry, text, count(text), line, cost, order, day, 1.0, cut, calls)


def _shortened(draft: Draft, groups: list[list[Piece]], tokens: int) -> list[Piece]:
    """The pieces with their contents cut to fit, or nothing if even their labels do not."""
    request = draft.request
    whole = [piece for group in groups for piece in group]

    def cut_to(piece: Piece, content: str) -> Piece:
        return _piece(piece.entry, piece.section, content, piece.calls, piece.order, request, True)

    bare = [cut_to(piece, "") for piece in whole]
    needs = [max(0, piece.cost - empty.cost) for piece, empty in zip(whole, bare, strict=True)]
    room = min(tokens, draft.left) - draft.cost(bare) - _CUT_TOKENS
    if room < len(whole):
        return []
    return [
        piece
        if share == need
        else cut_to(piece, opening(_content(piece.entry), share, request.tokenizer))
        for piece, need, share in zip(whole, needs, fair_shares(needs, room), strict=True)
    ]
