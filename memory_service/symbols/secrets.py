"""Hides secrets in quoted text."""

import re

from msgspec.structs import replace

from memory_service.language.passages import Span
from memory_service.model import ToolCall, Turn

MASK = "[secret]"

_MOST_VALUES = 200  # a text with more is a dump of secrets, and is masked whole
_LONGEST_CHARS = 64
_WORD_BEFORE = re.compile(r"[\w!@#$%^&*+~-]*$", re.ASCII)
_WORD_AFTER = re.compile(r"[\w!@#$%^&*+~-]*", re.ASCII)


def masked(text: str, span: Span, secrets: list[Span]) -> str:
    """The span of the text, without the secrets, which are in order."""
    position, end = span
    parts: list[str] = []
    for secret_start, secret_end in secrets:
        if secret_start < end and secret_end > position:
            if secret_start >= position or not parts:
                parts += text[position : max(position, secret_start)], MASK
            position = secret_end
    return "".join([*parts, text[position:end]])


def without(text: str, secrets: list[str]) -> str:
    """The text without any of these values."""
    longest_first = sorted(set(secrets), key=len, reverse=True)
    if len(longest_first) > _MOST_VALUES:
        return MASK if text else ""
    for secret in longest_first:
        text = text.replace(secret, MASK)
    return text


def turn_without(turn: Turn, secrets: list[str]) -> Turn:
    if not secrets:
        return turn
    calls = tuple(ToolCall(c.id, c.name, without(c.arguments, secrets)) for c in turn.tool_calls)
    content, opaque = without(turn.content, secrets), without(turn.provider_json, secrets)
    return replace(turn, content=content, tool_calls=calls, provider_json=opaque)


def whole_word(text: str, span: Span) -> Span:
    """The password of which this is a part, as 4482 is of Welcome!4482."""
    start, end = span
    before = _WORD_BEFORE.search(text, max(0, start - _LONGEST_CHARS), start)
    after = _WORD_AFTER.match(text, end, end + _LONGEST_CHARS)
    return before.start() if before else start, after.end() if after else end
