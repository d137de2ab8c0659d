"""Tells what a turn says from the memory blocks that were pasted back into it."""

import re
from collections.abc import Sequence

from memory_service.language.wording import WORDINGS
from memory_service.model import ToolCall, Turn

BLOCK_OPEN = "<chat_memory>"
BLOCK_CLOSE = "</chat_memory>"

_FIRST_WORDS = "|".join(wording.today.partition(" {")[0] for wording in WORDINGS.values())
_OWN_BLOCK_START = re.compile(rf"{BLOCK_OPEN}\s{{0,8}}(?:{_FIRST_WORDS})")
_MARK_START = re.compile(r"<(?=[\s/]{0,20}chat_memory)", re.IGNORECASE)


def own_words(text: str) -> str:
    """The text without our blocks, and with any stray block mark made harmless."""
    if "<" not in text:
        return text
    kept, position = [], 0
    while (block := _OWN_BLOCK_START.search(text, position)) and (
        end := text.find(BLOCK_CLOSE, block.end())
    ) >= 0:
        kept.append(text[position : block.start()])
        position = end + len(BLOCK_CLOSE)
    return defused("".join([*kept, text[position:]]).strip() if kept else text)


def defused(text: str) -> str:
    return _MARK_START.sub("‹", text)


def spoken_text(turn: Turn) -> str:
    """What is indexed and quoted of a turn: its own words, then the tools that it calls."""
    return with_calls(own_words(turn.content), turn.tool_calls)


def with_calls(text: str, calls: Sequence[ToolCall]) -> str:
    if not calls:
        return text
    lines = (defused(f"{call.name}({call.arguments})") for call in calls)
    return "\n".join([text, *lines] if text else lines)
