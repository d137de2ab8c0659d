"""Turns from messages as OpenAI's and Anthropic's APIs and SDKs have them."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from memory.v1 import memory_pb2 as pb

# A user's text, a Turn, or a message, reply or item of either SDK, as an object or a dict.
# A list of them will do too.
Said = Any

_TEXT_PARTS = {"text": "text", "input_text": "text", "output_text": "text", "refusal": "refusal"}
_TURNS_PER_CALL, _BYTES_PER_CALL = 1000, 8 * 2**20


def to_turns(messages: Iterable[Said]) -> list[pb.Turn]:
    """Each gets an id, so that sending it twice stores it once."""
    turns = [turn for message in messages for turn in turns_of(message)]
    for turn in turns:
        turn.id = turn.id or os.urandom(10).hex()
    return turns


def batches[Sent: (pb.Turn, pb.Record)](turns: Sequence[Sent]) -> Iterator[Sequence[Sent]]:
    """Each within the limits of one call."""
    start = size = 0
    for end, turn in enumerate(turns):
        size += (own := turn.ByteSize())
        if end > start and (size > _BYTES_PER_CALL or end - start == _TURNS_PER_CALL):
            yield turns[start:end]
            start, size = end, own
    if turns:
        yield turns[start:]


def clean(text: str) -> str:
    """JSON can carry half of a surrogate pair, and protobuf cannot."""
    return (
        text
        if text.isascii()
        else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    )


def turns_of(said: Said) -> list[pb.Turn]:
    """No turn for a message that holds nothing, and several for one that holds tool results."""
    if isinstance(said, dict):
        return _of_mapping(said)
    if isinstance(said, str):
        return _of_mapping({"role": "user", "content": said})
    if isinstance(said, pb.Turn):
        copy = pb.Turn()
        copy.CopyFrom(said)
        return [copy]
    if isinstance(said, list | tuple):
        return [turn for each in said for turn in turns_of(each)]
    return _of_mapping(_plain(said))


def _plain(value: Any) -> Mapping[str, Any]:
    if hasattr(value, "model_dump"):
        value = value.model_dump(mode="json", exclude_none=True, warnings=False)
    if not isinstance(value, Mapping):
        raise TypeError(
            f"a {type(value).__name__} is no message; send a dict with role and content"
        )
    return value


def _of_mapping(message: Mapping[str, Any]) -> list[pb.Turn]:
    if "role" not in message:
        return _of_item(message)
    role, content = message["role"], message.get("content") or message.get("refusal") or ""
    turn = pb.Turn(
        role=role,
        name=clean(message.get("name") or ""),
        tool_call_id=message.get("tool_call_id") or "",
    )
    for call in map(_plain, message.get("tool_calls") or ()):
        tool = call.get("function") or call.get("custom") or {}
        _add_call(
            turn, call.get("id"), tool.get("name"), tool.get("arguments", tool.get("input", ""))
        )
    results = _fill(turn, content)
    is_empty = not (turn.content or turn.tool_calls or turn.provider_json or turn.tool_call_id)
    return results if is_empty else [*results, turn]


def _of_item(item: Mapping[str, Any]) -> list[pb.Turn]:
    """A whole reply, or an item of OpenAI's Responses API."""
    kind = item.get("type")
    if item.get("choices"):
        return turns_of(item["choices"][0]["message"])
    if kind == "function_call_output":
        return _of_mapping(
            {"role": "tool", "tool_call_id": item["call_id"], "content": item["output"]}
        )
    if kind is None and "output" in item:
        return turns_of(item["output"])
    if kind is None:
        raise ValueError("a message has no role; send a dict with role and content")
    turn = pb.Turn(role="assistant")
    if kind == "function_call":
        _add_call(turn, item["call_id"], item["name"], item["arguments"])
    else:
        turn.provider_json = json.dumps({"item": item})
    return [turn]


def _fill(turn: pb.Turn, content: Any, **flags: bool) -> list[pb.Turn]:
    """Returns the tool results among the parts. What is not text is kept aside, and never read."""
    if isinstance(content, str) and not flags:
        turn.content = clean(content)
        return []
    texts, others, results = [], [], []
    for part in content if isinstance(content, list | tuple) else [content]:
        part = {"type": "text", "text": part} if isinstance(part, str) else _plain(part)
        kind = part.get("type", "")
        if kind in _TEXT_PARTS:
            texts.append(part.get(_TEXT_PARTS[kind]) or "")
        elif kind == "tool_use":
            _add_call(turn, part["id"], part["name"], part.get("input", {}))
        elif kind == "tool_result":
            results.append(pb.Turn(role="tool", tool_call_id=part["tool_use_id"]))
            failed = {"is_error": True} if part.get("is_error") else {}
            _fill(results[-1], part.get("content") or "", **failed)
        else:
            others.append(part)
    turn.content = clean("\n".join(filter(None, texts)))
    if others or flags:
        turn.provider_json = json.dumps({"parts": others, **flags})
    return results


def _add_call(turn: pb.Turn, id_: Any, name: Any, arguments: object) -> None:
    written = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
    turn.tool_calls.add(id=id_ or "", name=name or "", arguments=clean(written))
