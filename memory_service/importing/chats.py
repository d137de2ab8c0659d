"""JSON and JSON Lines: OpenAI-style messages and conversations, and ChatGPT's export."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from memory_service.importing.rows import Row, RowError, field_names

_SPACE = re.compile(r"\s*")
_DECODER = json.JSONDecoder()
_names = lru_cache(maxsize=64)(field_names)


def json_values(text: str) -> Iterator[tuple[str, Any]]:
    """Each value with its line, whether there is one or one on every line."""
    line, counted, position = 1, 0, 0
    while (space := _SPACE.match(text, position)) and (start := space.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            value, position = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise RowError(f"line {error.lineno}", f"not valid JSON ({error.msg})") from None
        except RecursionError:
            raise RowError(f"line {line}", "nested too deeply") from None
        yield f"line {line}", value


def chat_rows(values: list[tuple[str, Any]]) -> Iterator[Row]:
    number = 0
    for where, value in values:
        if isinstance(value, dict) and isinstance(listed := _listed(value, "conversations"), list):
            value = listed
        is_list = isinstance(value, list)
        number += is_list
        for n, each in enumerate(value if is_list else [value], 1):
            at = f"{where}, entry {n}" if is_list else where
            if isinstance(each, dict) and "mapping" in each:
                yield from _of_chatgpt(at, each)
            elif (
                messages := _listed(each, "messages") if isinstance(each, dict) else each
            ) is None:
                yield Row(at, _fields(at, each), number if is_list else 0)
            else:
                number += 1
                yield from _of_conversation(
                    at, each if isinstance(each, dict) else {}, messages, number
                )


def _listed(value: dict[str, Any], name: str) -> Any:
    return next((item for key, item in value.items() if key.strip().lower() == name), None)


def _fields(where: str, message: Any) -> dict[str, Any]:
    if not isinstance(message, dict):
        raise RowError(where, "not a message; write an object with role and content")
    fields = {field: message[name] for field, name in _names(tuple(message)).items()}
    if "role" in fields and not fields.keys() & {"content", "tool_calls"}:
        raise RowError(where, "the message has no content; name its text so")
    return fields


def _of_conversation(
    where: str, around: dict[str, Any], messages: Any, number: int
) -> Iterator[Row]:
    if not isinstance(messages, list):
        raise RowError(where, "neither a message nor a list of messages")
    own = {field: around[name] for field, name in _names(tuple(around)).items()}
    shared = {
        field: own[field] for field in ("user_id", "session_id", "time", "date") if field in own
    }
    if "id" in own:
        shared.setdefault("session_id", own["id"])
    for n, message in enumerate(messages, 1):
        at = f"{where}, message {n}"
        yield Row(at, shared | _fields(at, message), number)


def _of_chatgpt(where: str, conversation: dict[str, Any]) -> Iterator[Row]:
    """The branch that was last shown, and of that only what the user saw."""
    try:
        nodes, branch = dict(conversation["mapping"]), []
        id_ = conversation.get("current_node") or next(reversed(nodes), None)
        while node := nodes.pop(id_, None):
            branch.append(node.get("message") or {})
            id_ = node.get("parent")
        time = conversation.get("create_time")
        session_id = conversation.get("conversation_id") or conversation["id"]
        for message in filter(None, reversed(branch)):
            role, time = message["author"]["role"], message.get("create_time") or time
            is_hidden = (message.get("metadata") or {}).get("is_visually_hidden_from_conversation")
            parts = message["content"].get("parts") or ()
            texts = [
                part if isinstance(part, str) else part.get("text", "") for part in parts if part
            ]
            is_spoken = role in ("user", "assistant") and message.get("recipient") in (None, "all")
            if is_spoken and not is_hidden:
                said = {"role": role, "content": "\n".join(filter(None, texts)), "time": time}
                yield Row(where, said | {"session_id": session_id, "id": message["id"]})
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise RowError(where, f"not a conversation as ChatGPT exports it ({error!r})") from None
