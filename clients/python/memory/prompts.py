"""A context's messages in the shapes that OpenAI's and Anthropic's SDKs take."""

import json
import re
from collections.abc import Iterable
from typing import Any

from memory.v1 import memory_pb2 as pb

Json = dict[str, Any]

_OPENAI_PARTS = ("image_url", "input_audio", "file")
_RESPONSES_PARTS = ("input_image", "input_file")
_DATA_URL = re.compile(r"data:([\w/+.-]+);base64,")
_NOT_IN_NAME = re.compile(r"[\s<|\\/>]+")


def to_openai(messages: Iterable[pb.Message | pb.Turn]) -> list[Any]:
    """For `chat.completions.create(messages=...)`."""
    shaped = []
    for message in messages:
        role, content = message.role, message.content
        one: Json = {"role": role, "content": content}
        if role == "tool":
            one["tool_call_id"] = message.tool_call_id
        elif message.name:
            one["name"] = _NOT_IN_NAME.sub("_", message.name)
        if role == "user" and message.provider_json:
            parts = [p for p in map(_as_openai, aside(message).get("parts", ())) if p]
            one["content"] = _text_part(content) + parts if parts else content
        if message.tool_calls:
            one["content"] = content or None
            one["tool_calls"] = [
                {
                    "id": c.id,
                    "type": "function",
                    "function": {"name": c.name, "arguments": c.arguments},
                }
                for c in message.tool_calls
            ]
        if one["content"] != "" or role == "tool":
            shaped.append(one)
    return shaped


def to_anthropic(messages: Iterable[pb.Message | pb.Turn]) -> Json:
    """For `messages.create(**...)`: `messages`, and `system` if there is one."""
    shaped: list[Json] = []
    prompt: Json = {"messages": shaped}
    for message in messages:
        if message.role == "system":
            prompt["system"] = message.content
            continue
        role, blocks = "assistant" if message.role == "assistant" else "user", _blocks(message)
        if shaped and shaped[-1]["role"] == role:
            shaped[-1]["content"] += blocks
        elif blocks:
            shaped.append({"role": role, "content": blocks})
    if shaped and shaped[0]["role"] != "user":  # the API wants the user to begin
        shaped.insert(0, {"role": "user", "content": _text_part("…")})
    return prompt


def aside(message: pb.Message | pb.Turn) -> Json:
    """What `memory.turns` kept beside the text. Other writers may put anything there."""
    return _object(message.provider_json) or {}


def _blocks(message: pb.Message | pb.Turn) -> list[Json]:
    kept = aside(message)
    # Signed thinking must come first, and unchanged.
    blocks = [p for p in map(_as_anthropic, kept.get("parts", ())) if p] + _text_part(
        message.content
    )
    if message.role == "tool":
        result: Json = {
            "type": "tool_result",
            "tool_use_id": message.tool_call_id,
            "content": blocks,
        }
        return [result | {"is_error": True} if kept.get("is_error") else result]
    for call in message.tool_calls:
        given = _object(call.arguments or "{}")
        arguments = {"arguments": call.arguments} if given is None else given
        blocks.append({"type": "tool_use", "id": call.id, "name": call.name, "input": arguments})
    return blocks


def _text_part(text: str) -> list[Json]:
    return [{"type": "text", "text": text}] if text.strip() else []


def _object(text: str) -> Json | None:
    try:
        value = json.loads(text) if text else None
    except ValueError:
        return None
    return value if isinstance(value, dict) else None


def _as_openai(part: Json) -> Json | None:
    if part.get("type") == "image" and (source := part.get("source", {})).get("type") in (
        "url",
        "base64",
    ):
        url = source.get("url") or f"data:{source['media_type']};base64,{source['data']}"
        return {"type": "image_url", "image_url": {"url": url}}
    return part if part.get("type") in _OPENAI_PARTS else None


def _as_anthropic(part: Json) -> Json | None:
    if part.get("type") != "image_url":
        return None if part.get("type") in _OPENAI_PARTS + _RESPONSES_PARTS else part
    url = part["image_url"]["url"]
    if inline := _DATA_URL.match(url):
        source = {"type": "base64", "media_type": inline[1], "data": url[inline.end() :]}
        return {"type": "image", "source": source}
    return {"type": "image", "source": {"type": "url", "url": url}}
