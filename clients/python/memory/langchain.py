"""For LangChain and LangGraph. Needs langchain-core."""

from typing import Any

from langchain_core.language_models import LanguageModelLike
from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    SystemMessage,
    convert_to_messages,
    convert_to_openai_messages,
)
from langchain_core.prompt_values import PromptValue
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda

from memory.client import Memory
from memory.turns import turns_of
from memory.v1 import memory_pb2 as pb


def with_memory(model: LanguageModelLike, memory: Memory, **fields: Any) -> Runnable[Any, Any]:
    """The model, but what it is told and what it says are stored, and its prompt is the context.

    It takes what a chat model takes. Given a graph's state it returns an update of `messages`, so
    it can be a node. Its config must name `user_id` and `thread_id` under `configurable`.
    """

    def answer(given: Any, config: RunnableConfig) -> Any:
        ids = config.get("configurable", {})
        if not (ids.get("user_id") and ids.get("thread_id")):
            raise ValueError('pass config={"configurable": {"user_id": ..., "thread_id": ...}}')
        chat = memory.chat(str(ids["user_id"]), str(ids["thread_id"]))
        messages = _messages(given["messages"] if isinstance(given, dict) else given)
        replies = [n for n, message in enumerate(messages) if isinstance(message, AIMessage)]
        first_new = replies[-1] + 1 if replies else 0
        new = [m for n, m in enumerate(messages) if n >= first_new or isinstance(m, SystemMessage)]
        prompt = convert_to_messages(chat.for_openai([*map(_turns, new)], **fields))
        # A call goes back as the model made it, with its signed thinking.
        made = {_call_ids(message): message for message in messages if _call_ids(message)}
        reply = model.invoke([made.get(_call_ids(message), message) for message in prompt], config)
        chat.add(
            _turns(reply if isinstance(reply, BaseMessage) else AIMessage(reply), with_id=False)
        )
        return {"messages": [reply]} if isinstance(given, dict) else reply

    return RunnableLambda(answer, name="with_memory")


def _messages(given: Any) -> list[BaseMessage]:
    if isinstance(given, PromptValue):
        return given.to_messages()
    return convert_to_messages([given] if isinstance(given, str) else given)


def _turns(message: BaseMessage, with_id: bool = True) -> list[pb.Turn]:
    """The message's id keeps a node that runs twice from storing it twice."""
    turns = turns_of(convert_to_openai_messages([message]))
    for n, turn in enumerate(turns if with_id and message.id else ()):
        turn.id = f"{message.id}:{n}"
    return turns


def _call_ids(message: BaseMessage) -> tuple[str, ...]:
    return tuple(call["id"] for call in getattr(message, "tool_calls", ()))
