"""For the OpenAI Agents SDK. Needs openai-agents."""

import json
from typing import Any

from agents import SessionSettings
from agents.run_config import CallModelData, ModelInputData

from memory.client import AsyncMemory
from memory.prompts import aside
from memory.turns import turns_of
from memory.v1 import memory_pb2 as pb


class MemorySession:
    """Pass it as a run's `session`, and its `recall` as `RunConfig.call_model_input_filter`."""

    def __init__(self, memory: AsyncMemory, user_id: str, session_id: str, **fields: Any) -> None:
        self.session_id = session_id
        self.session_settings: SessionSettings | None = None
        self._chat = memory.chat(user_id, session_id)
        self._fields = fields

    async def get_items(self, limit: int | None = None) -> list[Any]:
        return [item for turn in await self._chat.turns(limit) for item in _stored_items(turn)]

    async def add_items(self, items: list[Any]) -> None:
        turns = [(turns_of(item) or [pb.Turn(role=item["role"])])[-1] for item in items]
        for turn, item in zip(turns, items, strict=True):
            turn.provider_json = json.dumps({"item": item})  # the SDK wants it back unchanged
        await self._chat.add(turns)

    async def pop_item(self) -> Any | None:
        for turn in await self._chat.turns(1):
            await self._chat.delete([turn.id])
            return next(reversed(_stored_items(turn)), None)
        return None

    async def clear_session(self) -> None:
        await self._chat.delete()

    async def recall(self, data: CallModelData[Any]) -> ModelInputData:
        """The context takes the place of all that came before the user's last message."""
        items: list[Any] = data.model_data.input
        asked = [n for n, item in enumerate(items) if item.get("role") == "user"]
        if not asked:
            return data.model_data
        # The SDK may or may not have stored the message yet.
        latest = await self._chat.turns(len(items) - asked[-1])
        stored = [turn.id for turn in latest if aside(turn).get("item") == items[asked[-1]]]
        fields = {"format": pb.FORMAT_MESSAGES, "query_turn_id": stored[-1] if stored else ""}
        text = "".join(turn.content for turn in turns_of(items[asked[-1]])).strip() or "…"
        messages = (await self._chat.context(text, **self._fields | fields)).messages
        at = max(n for n, message in enumerate(messages) if message.role == "user")
        content = items[asked[-1]]["content"]
        parts = (
            [] if isinstance(content, str) else [p for p in content if p["type"] != "input_text"]
        )
        question: Any = {
            "role": "user",
            "content": [{"type": "input_text", "text": messages[at].content}, *parts],
        }
        earlier = [item for message in messages[:at] for item in _plain_items(message)]
        return ModelInputData(
            [*earlier, question, *items[asked[-1] + 1 :]], data.model_data.instructions
        )


def _stored_items(turn: pb.Turn) -> list[Any]:
    return [item] if (item := aside(turn).get("item")) else _plain_items(turn)


def _plain_items(said: pb.Turn | pb.Message) -> list[Any]:
    if said.tool_call_id:
        return [
            {"type": "function_call_output", "call_id": said.tool_call_id, "output": said.content}
        ]
    calls = [
        {
            "type": "function_call",
            "call_id": call.id,
            "name": call.name,
            "arguments": call.arguments,
        }
        for call in said.tool_calls
    ]
    has_words = said.content and said.role != "tool"
    return [{"role": said.role, "content": said.content}, *calls] if has_words else calls
