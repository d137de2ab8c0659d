"""Lays out the chosen pieces as text or as messages, and counts the result."""

from collections.abc import Iterable

from memory_service.context.lines import day_said, one_line, speaker, today
from memory_service.context.request import Context, ContextRequest, Message, Piece, Section
from memory_service.language.spoken import (
    BLOCK_CLOSE,
    BLOCK_FIRST_WORDS,
    BLOCK_OPEN,
    defused,
    own_words,
)
from memory_service.language.tokens import Tokenizer
from memory_service.model import Entry, ToolCall, Turn

HEADINGS = {
    Section.FACTS: "# Profile",
    Section.RECALLED: "# Said earlier",
    Section.SYMBOLS: "# Exact values",
    Section.WINDOW: "# This conversation",
    Section.TOOL_LOOP: "# Work on the query so far",
}
AS_MESSAGES = (Section.WINDOW, Section.TOOL_LOOP)

# As OpenAI counts a chat prompt.
_PER_MESSAGE, _PER_NAME, _PER_CALL, _PER_REPLY = 3, 1, 3, 3


def frame(request: ContextRequest, lines: Iterable[str] = ()) -> str:
    return "\n".join([BLOCK_OPEN, f"{BLOCK_FIRST_WORDS} {today(request)}.", *lines, BLOCK_CLOSE])


def day_line(day: str) -> str:
    return f"[{day}]"


def query_line(query_turn: Entry) -> str:
    return f"{speaker(query_turn.turn)}: {one_line(query_turn.text)}"


def message_of(turn: Turn, content: str, calls: tuple[ToolCall, ...] = ()) -> Message:
    name = defused(turn.name)
    return Message(turn.role, content, name, calls, turn.tool_call_id, turn.provider_json)


def message_tokens(message: Message, tokenizer: Tokenizer) -> int:
    count = tokenizer.count
    total = (
        _PER_MESSAGE + count(message.role) + count(message.content) + count(message.tool_call_id)
    )
    if message.name:
        total += _PER_NAME + count(message.name)
    for call in message.tool_calls:
        total += _PER_CALL + count(call.id) + count(call.name) + count(call.arguments)
    return total


def render(request: ContextRequest, query_turn: Entry | None, pieces: list[Piece]) -> Context:
    by_section: dict[Section, list[Piece]] = {section: [] for section in Section}
    for piece in sorted(pieces, key=lambda piece: piece.order):
        by_section[piece.section].append(piece)
    ordered = [piece for section in by_section.values() for piece in section]
    block = _block(request, query_turn, by_section)
    if not request.as_messages:
        text = _paragraphs(request.instructions, block, request.constraints)
        return Context(text, [], ordered, request.tokenizer.count(text))

    query = query_turn.text if query_turn else own_words(request.query)
    asking = _paragraphs(block, query, request.constraints)
    window, tool_loop = (
        [message_of(piece.entry.turn, piece.line, piece.calls) for piece in by_section[section]]
        for section in AS_MESSAGES
    )
    messages = [
        *([Message("system", request.instructions)] if request.instructions else []),
        *window,
        message_of(query_turn.turn, asking) if query_turn else Message("user", asking),
        *tool_loop,
    ]
    tokens = _PER_REPLY + sum(message_tokens(message, request.tokenizer) for message in messages)
    return Context("", messages, ordered, tokens)


def _block(
    request: ContextRequest, query_turn: Entry | None, by_section: dict[Section, list[Piece]]
) -> str:
    lines: list[str] = []
    for section, pieces in by_section.items():
        if not pieces or (request.as_messages and section in AS_MESSAGES):
            continue
        lines.append(HEADINGS[section])
        if section is Section.TOOL_LOOP and query_turn:
            lines.append(query_line(query_turn))
        day = today(request) if section in AS_MESSAGES else ""
        for piece in pieces:
            if piece.day and piece.day != day:
                lines.append(day_line(day := piece.day))
            lines.append(piece.line)
    # Messages carry no dates, so the block says when the conversation was left.
    window = by_section[Section.WINDOW]
    if request.as_messages and window:
        day = day_said(window[-1].entry.turn, request)
        if day != today(request):
            lines.insert(0, f"The last message above is from {day}.")
    return frame(request, lines) if lines else ""


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)
