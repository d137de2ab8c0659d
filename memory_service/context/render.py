"""Lays out the chosen pieces as text or as messages, and counts the result."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from memory_service.context.lines import (
    CUT,
    day_line,
    day_said,
    one_line,
    paragraphs,
    speaker,
    today,
)
from memory_service.context.request import ContextRequest, Message, Piece, Prompt, Reason, Section
from memory_service.language.spoken import BLOCK_CLOSE, BLOCK_OPEN, defused, own_words
from memory_service.language.tokens import Tokenizer
from memory_service.model import Document, Entry, ToolCall, Turn

AS_MESSAGES = (Section.WINDOW, Section.TOOL_LOOP)
WITHIN = " › "

# As OpenAI counts a chat prompt.
_PER_MESSAGE, _PER_NAME, _PER_CALL, _PER_REPLY = 3, 1, 3, 3


def frame(request: ContextRequest, lines: Iterable[str] = ()) -> str:
    first = request.wording.today.format(day=today(request))
    return "\n".join([BLOCK_OPEN, first, *lines, BLOCK_CLOSE])


def heading(section: Section, request: ContextRequest) -> str:
    return f"# {request.wording.headings[section.name.lower()]}"


def place_line(document: Document, position: int, request: ContextRequest, again: bool) -> str:
    """Says where the next passages stand; `again` if those before were of the same document."""
    titles, wording = document.titles_above(position), request.wording
    if again and titles:
        return wording.same_document.format(place=WITHIN.join(titles))
    title = defused(one_line(document.title))
    return wording.from_document.format(place=WITHIN.join([title, *titles]))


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


def render(request: ContextRequest, query_turn: Entry | None, pieces: list[Piece]) -> Prompt:
    ordered = sorted(pieces, key=attrgetter("section", "order"))
    by_section: dict[Section, list[Piece]] = {}
    for piece in ordered:
        by_section.setdefault(piece.section, []).append(piece)
    block = _block(request, query_turn, by_section)
    probe = request.probe and request.wording.probe.format(mark=request.probe)
    if not request.as_messages:
        text = paragraphs(request.instructions, block, request.constraints, probe)
        return Prompt(text, [], ordered, request.tokenizer.count(text))

    query = query_turn.text if query_turn else own_words(request.query)
    asking = paragraphs(block, query, request.constraints)
    window, tool_loop = (
        [message_of(p.entry.turn, p.line, p.calls) for p in by_section.get(section, ())]
        for section in AS_MESSAGES
    )
    messages = [
        *([Message("system", request.instructions)] if request.instructions else []),
        *window,
        message_of(query_turn.turn, asking) if query_turn else Message("user", asking),
        *tool_loop,
    ]
    if probe:
        messages[-1] = messages[-1]._replace(content=paragraphs(messages[-1].content, probe))
    tokens = _PER_REPLY + sum(message_tokens(message, request.tokenizer) for message in messages)
    return Prompt("", messages, ordered, tokens)


def _block(
    request: ContextRequest, query_turn: Entry | None, by_section: dict[Section, list[Piece]]
) -> str:
    lines: list[str] = []
    if request.as_messages and (window := by_section.get(Section.WINDOW)):
        # Messages carry neither dates nor marks for what lies between them.
        if (day := day_said(window[-1].entry.turn, request)) != today(request):
            lines.append(request.wording.left_on.format(day=day))
        if window[0].reason is Reason.WEIGHTY:
            lines.append(request.wording.gaps)
    for section, pieces in by_section.items():
        if request.as_messages and section in AS_MESSAGES:
            continue
        lines.append(heading(section, request))
        if section is Section.TOOL_LOOP and query_turn:
            lines.append(query_line(query_turn))
        if section is Section.DOCUMENTS:
            lines += _cited(pieces, request)
            continue
        group = day_line(today(request)) if section in AS_MESSAGES else ""
        for piece in pieces:
            if piece.group and piece.group != group:
                lines.append(group := piece.group)
            lines.append(piece.line)
            if piece.reason is Reason.WEIGHTY:
                lines.append(CUT)
    return frame(request, lines) if lines else ""


def _cited(pieces: list[Piece], request: ContextRequest) -> Iterator[str]:
    last: Piece | None = None
    for number, piece in enumerate(pieces, 1):
        again = last is not None and last.entry is piece.entry
        if piece.entry.document and not (again and last and last.group == piece.group):
            yield place_line(piece.entry.document, piece.span[0], request, again)
        yield f"[{number}] {piece.line}"
        last = piece
