"""What a context is asked with, and what it is made of."""

from collections import Counter
from datetime import tzinfo
from enum import IntEnum, auto
from typing import NamedTuple

from msgspec import Struct

from memory_service.knowledge.find import Scope
from memory_service.language.passages import Span
from memory_service.language.tokens import Tokenizer
from memory_service.language.wording import Wording
from memory_service.model import Entry, ToolCall
from memory_service.policy import Policy


class ContextRequest(Struct, frozen=True):
    session_id: str
    query: str
    query_turn_id: str
    max_tokens: int
    model_window: int
    is_tight: bool  # the model's window, and not the caller, has set max_tokens
    now: int
    until: int | None  # turns dated later are hidden
    zone: tzinfo
    zone_is_callers: bool  # if not, a turn is dated in its own zone
    as_messages: bool
    instructions: str
    constraints: str
    probe: str
    required: list[str]
    documents: Scope
    tokenizer: Tokenizer
    wording: Wording
    policy_name: str
    policy: Policy


class Section(IntEnum):
    """In the order of the output. The name is the key of its heading."""

    FACTS = auto()
    LEFT_OPEN = auto()
    SUMMARY = auto()
    RECALLED = auto()
    ASKED_BEFORE = auto()
    DOCUMENTS = auto()
    SYMBOLS = auto()
    WINDOW = auto()
    TOOL_LOOP = auto()  # the tool calls and results that follow the query


class Source(IntEnum):
    """A tier, as callers know it. Numbered as in memory.proto, and stored in snapshots."""

    SYMBOL = 1
    RECENT_TURN = 2
    RECALLED_TURN = 3
    FACT = 4
    SUMMARY = 5
    DOCUMENT = 6


class Reason(IntEnum):
    """Numbered as in memory.proto, and stored in snapshots."""

    RECENT = 1
    WEIGHTY = 2
    RELEVANT = 3
    STANDING = 4
    GOAL = 5
    CONFIRMED = 6
    PENDING = 7
    ASKED_BEFORE = 8
    REQUIRED = 9
    MODEL_WRITTEN = 10


SOURCES = {
    Section.FACTS: Source.FACT,
    Section.LEFT_OPEN: Source.SUMMARY,
    Section.SUMMARY: Source.SUMMARY,
    Section.RECALLED: Source.RECALLED_TURN,
    Section.ASKED_BEFORE: Source.RECALLED_TURN,
    Section.DOCUMENTS: Source.DOCUMENT,
    Section.SYMBOLS: Source.SYMBOL,
    Section.WINDOW: Source.RECENT_TURN,
    Section.TOOL_LOOP: Source.RECENT_TURN,
}


class Piece(Struct, gc=False):
    section: Section
    reason: Reason
    entry: Entry
    span: Span  # in the entry's text
    text: str  # stands verbatim in the output
    tokens: int  # of the text
    line: str  # the text with its label; for a message, its content
    cost: int  # an estimate of what it adds to the output
    order: tuple[int, ...]
    group: str = ""  # the line above it that gives its day, or its place in a document
    score: float = 1.0
    truncated: bool = False
    calls: tuple[ToolCall, ...] = ()
    collection: str = ""


class Message(NamedTuple):
    role: str
    content: str
    name: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str = ""
    provider_json: str = ""


class Prompt(NamedTuple):
    text: str
    messages: list[Message]
    pieces: list[Piece]
    token_count: int

    @property
    def output(self) -> str:
        return self.text or "\n".join([message.content for message in self.messages])


class Findings(Struct):
    """What came to light while a prompt was filled."""

    dropped: Counter[Source]
    known_words: set[str]  # of the query; some passage that the reader may see holds each
    asked_before: tuple[Entry, Entry] | None = None
    window_start: int = 0  # the place in the session before which turns have left the window
    summary_for_window: bool = False
