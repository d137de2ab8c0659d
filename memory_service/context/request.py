"""What a context is asked with, and what it is made of."""

from dataclasses import dataclass
from datetime import tzinfo
from enum import IntEnum, auto
from typing import NamedTuple

from msgspec import Struct

from memory_service.language.tokens import Tokenizer
from memory_service.model import Entry, ToolCall


@dataclass(frozen=True, slots=True)
class ContextRequest:
    session_id: str
    query: str
    query_turn_id: str
    max_tokens: int
    now: int
    until: int | None  # turns dated later are hidden
    zone: tzinfo
    zone_is_callers: bool  # if not, a turn is dated in its own zone
    as_messages: bool
    instructions: str
    constraints: str
    tokenizer: Tokenizer


class Section(IntEnum):
    """In the order of the output."""

    FACTS = auto()
    RECALLED = auto()
    SYMBOLS = auto()
    WINDOW = auto()
    TOOL_LOOP = auto()  # the tool calls and results that follow the query


class Piece(Struct, gc=False):
    section: Section
    entry: Entry
    text: str  # stands verbatim in the output
    tokens: int  # of the text
    line: str  # the text with its label; for a message, its content
    cost: int  # an estimate of what it adds to the output
    order: tuple[int, ...]
    day: str = ""  # the heading that dates it
    score: float = 1.0
    truncated: bool = False
    calls: tuple[ToolCall, ...] = ()


class Message(NamedTuple):
    role: str
    content: str
    name: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str = ""
    provider_json: str = ""


class Context(NamedTuple):
    text: str
    messages: list[Message]
    pieces: list[Piece]
    token_count: int
