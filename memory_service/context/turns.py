"""Whole turns as pieces: lines of the block, or messages."""

from memory_service.context.draft import Draft
from memory_service.context.exchanges import Exchange
from memory_service.context.lines import CUT, day_line, day_said, line_tokens, one_line, speaker
from memory_service.context.render import message_of, message_tokens
from memory_service.context.request import ContextRequest, Piece, Reason, Section
from memory_service.language.shorten import MOST_CHARS_PER_TOKEN, fair_shares, opening
from memory_service.language.spoken import own_words, with_calls
from memory_service.model import Entry, ToolCall

_CUT_TOKENS = 3


def is_shown(exchange: Exchange, request: ContextRequest) -> bool:
    turn = exchange.entries[0].turn
    # Remembered text never gets a system message's authority, and chat APIs refuse a lone result.
    if turn.role == "system" or (turn.role == "tool" and request.as_messages):
        return False
    has_words = bool(_content(exchange.entries[0]).strip())
    is_opaque = bool(request.as_messages and turn.provider_json and not turn.tool_calls)
    return has_words or is_opaque or bool(exchange.calls)


def _content(entry: Entry) -> str:
    return own_words(entry.turn.content) if entry.turn.tool_calls else entry.text


def turn_pieces(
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
        day, cost = day_line(day_said(entry.turn, request)), line_tokens(label, said, request)
    span = 0, len(content if cut or not calls else entry.text)
    sizes = count(text), line, cost
    return Piece(section, Reason.RECENT, entry, span, text, *sizes, order, day, 1.0, cut, calls)


def shortened(draft: Draft, groups: list[list[Piece]], tokens: int) -> list[Piece]:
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
