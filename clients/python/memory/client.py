"""The blocking client, and its asynchronous twin. A failed call raises `grpc.RpcError`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self, cast

import grpc

from memory.channel import Tls, open_channel, with_key
from memory.prompts import Json, to_anthropic, to_openai
from memory.steps import Conversation, Steps
from memory.turns import Said, to_turns
from memory.v1 import memory_pb2 as pb
from memory.v1.memory_pb2_grpc import KnowledgeServiceStub, MemoryServiceStub

if TYPE_CHECKING:
    from memory.v1.memory_pb2_grpc import KnowledgeServiceAsyncStub, MemoryServiceAsyncStub


class Memory:
    """Make one and share it. `stub` and `knowledge` have every call, with the key, deadlines and
    retries. Address and key default to $MEMORY_SERVICE_ADDRESS and $MEMORY_SERVICE_KEY."""

    def __init__(
        self, address: str = "", *, key: str = "", tls: Tls | None = None, timeout: float = 10
    ) -> None:
        self.channel: grpc.Channel = open_channel(grpc, address, tls, timeout)
        self.stub = with_key(MemoryServiceStub(self.channel), key)
        self.knowledge = with_key(KnowledgeServiceStub(self.channel), key)
        self._seconds = timeout

    def chat(self, user_id: str, session_id: str) -> Chat:
        """It holds no state but `last_context`, so one can be made for each request."""
        return Chat(self.stub, Conversation(user_id, session_id, self._seconds))

    def close(self) -> None:
        self.channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Chat:
    """One session of one user. `fields` are those of GetContextRequest, such as `max_tokens`."""

    def __init__(self, stub: MemoryServiceStub, conversation: Conversation) -> None:
        self._stub = stub
        self._steps = conversation
        self.last_context = pb.GetContextResponse()  # for its health and snapshot_id

    def add(self, *messages: Said, wait: bool = False, replace_from: str = "") -> list[str]:
        """Store messages, and return their turns' ids."""
        return self._run(self._steps.add(to_turns(messages), wait, replace_from))

    def context(self, query: str, **fields: Any) -> pb.GetContextResponse:
        """Its `text` goes into a prompt of your own. Nothing is stored."""
        self.last_context = self._run(self._steps.context(query, fields))
        return self.last_context

    def for_openai(self, *new: Said, **fields: Any) -> list[Any]:
        """Store the new messages, and return the whole prompt. A system message among them is not
        stored, but becomes its instructions."""
        self.last_context = self._run(self._steps.prompt(new, fields))
        return to_openai(self.last_context.messages)

    def for_anthropic(self, *new: Said, **fields: Any) -> Json:
        """As `for_openai`, but the `system` and `messages` arguments of Anthropic's SDK."""
        self.last_context = self._run(self._steps.prompt(new, fields))
        return to_anthropic(self.last_context.messages)

    def turns(self, limit: int | None = None) -> list[pb.Turn]:
        """The last so many, or all, in order."""
        return self._run(self._steps.turns(limit))

    def delete(self, turn_ids: Sequence[str] | None = None) -> int:
        """These turns, or the whole session."""
        return self._run(self._steps.delete(turn_ids))

    def _run[Result](self, steps: Steps[Result]) -> Result:
        reply = None
        try:
            while True:
                method, request, seconds = steps.send(reply)
                reply = getattr(self._stub, method)(request, timeout=seconds)
        except StopIteration as end:
            return cast(Result, end.value)


class AsyncMemory:
    """As `Memory`. Make it within the event loop that uses it."""

    def __init__(
        self, address: str = "", *, key: str = "", tls: Tls | None = None, timeout: float = 10
    ) -> None:
        self.channel: grpc.aio.Channel = open_channel(grpc.aio, address, tls, timeout)
        self.stub: MemoryServiceAsyncStub = with_key(MemoryServiceStub(self.channel), key)
        self.knowledge: KnowledgeServiceAsyncStub = with_key(
            KnowledgeServiceStub(self.channel), key
        )
        self._seconds = timeout

    def chat(self, user_id: str, session_id: str) -> AsyncChat:
        return AsyncChat(self.stub, Conversation(user_id, session_id, self._seconds))

    async def close(self) -> None:
        await self.channel.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


class AsyncChat:
    """As `Chat`."""

    def __init__(self, stub: MemoryServiceAsyncStub, conversation: Conversation) -> None:
        self._stub = stub
        self._steps = conversation
        self.last_context = pb.GetContextResponse()

    async def add(self, *messages: Said, wait: bool = False, replace_from: str = "") -> list[str]:
        return await self._run(self._steps.add(to_turns(messages), wait, replace_from))

    async def context(self, query: str, **fields: Any) -> pb.GetContextResponse:
        self.last_context = await self._run(self._steps.context(query, fields))
        return self.last_context

    async def for_openai(self, *new: Said, **fields: Any) -> list[Any]:
        self.last_context = await self._run(self._steps.prompt(new, fields))
        return to_openai(self.last_context.messages)

    async def for_anthropic(self, *new: Said, **fields: Any) -> Json:
        self.last_context = await self._run(self._steps.prompt(new, fields))
        return to_anthropic(self.last_context.messages)

    async def turns(self, limit: int | None = None) -> list[pb.Turn]:
        return await self._run(self._steps.turns(limit))

    async def delete(self, turn_ids: Sequence[str] | None = None) -> int:
        return await self._run(self._steps.delete(turn_ids))

    async def _run[Result](self, steps: Steps[Result]) -> Result:
        reply = None
        try:
            while True:
                method, request, seconds = steps.send(reply)
                reply = await getattr(self._stub, method)(request, timeout=seconds)
        except StopIteration as end:
            return cast(Result, end.value)
