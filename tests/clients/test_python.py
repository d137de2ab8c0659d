import asyncio
import base64
import json
import uuid

import pytest
from anthropic.types import Message as AnthropicReply
from anthropic.types import MessageParam
from hypothesis import given, settings
from hypothesis import strategies as st
from openai.types.chat import ChatCompletion, ChatCompletionMessageParam
from pydantic import TypeAdapter

from benchmarks.server import Server
from benchmarks.stores import free_port
from memory import AsyncMemory, Memory
from memory.v1 import memory_pb2 as pb
from tests.client import refused, small_talk
from tests.processes import child

IMAGE = base64.b64encode(bytes(300_000)).decode()
THINKING = {"type": "thinking", "thinking": "Look it up.", "signature": "c2ln"}
CALL = {
    "id": "c1",
    "type": "function",
    "function": {"name": "weather", "arguments": '{"city": "Graz"}'},
}
USE = {"type": "tool_use", "id": "c1", "name": "weather", "input": {"city": "Graz"}}


@pytest.fixture
def memory(server):
    with Memory(server.address) as client:
        yield client


@pytest.fixture
def chat(memory):
    return memory.chat(uuid.uuid4().hex, "s")


def accepted(messages, kind):
    """As the SDK's own types have them. They check lists of parts only as those are read."""
    adapter = TypeAdapter(list[kind])
    for message in adapter.validate_python(messages):
        for value in message.values():
            list(value or ())
    return messages


def test_a_tool_loop_with_openais_objects(chat):
    system = {"role": "developer", "content": "Be brief."}
    question = {"role": "user", "name": "Ana Silva", "content": "Weather in Graz?"}
    assert chat.for_openai(system, question) == [
        system | {"role": "system"},
        question | {"name": "Ana_Silva"},
    ]
    choice = {
        "index": 0,
        "finish_reason": "tool_calls",
        "message": {"role": "assistant", "tool_calls": [CALL]},
    }
    chat.add(
        ChatCompletion(id="1", created=0, model="m", object="chat.completion", choices=[choice])
    )
    result = {"role": "tool", "tool_call_id": "c1", "content": "Sunny"}
    messages = accepted(chat.for_openai(result), ChatCompletionMessageParam)
    assert messages[0]["content"].endswith("Weather in Graz?")
    assert messages[1:] == [{"role": "assistant", "content": None, "tool_calls": [CALL]}, result]
    assert [turn.role for turn in chat.turns()] == ["user", "assistant", "tool"]


def test_a_tool_loop_with_anthropics_objects_keeps_signed_thinking(chat):
    assert chat.for_anthropic("Weather?", instructions="Be brief.") == {
        "system": "Be brief.",
        "messages": [{"role": "user", "content": [{"type": "text", "text": "Weather?"}]}],
    }
    blocks, usage = (
        [THINKING, {"type": "text", "text": "One moment."}, USE],
        {"input_tokens": 1, "output_tokens": 1},
    )
    chat.add(
        AnthropicReply(
            id="1", model="m", role="assistant", type="message", content=blocks, usage=usage
        )
    )
    result = {
        "type": "tool_result",
        "tool_use_id": "c1",
        "content": [{"type": "text", "text": "Down"}],
        "is_error": True,
    }
    prompt = chat.for_anthropic({"role": "user", "content": [result]})
    assert accepted(prompt["messages"], MessageParam)[1:] == [
        {"role": "assistant", "content": blocks},
        {"role": "user", "content": [result]},
    ]
    assert chat.for_openai()[1] == {
        "role": "assistant",
        "content": "One moment.",
        "tool_calls": [CALL],
    }
    assert "Look it up" not in chat.context("Look it up").text


def test_an_image_is_handed_back_to_either_sdk_and_is_not_counted(chat):
    image = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{IMAGE}"}}
    message = {"role": "user", "content": [{"type": "text", "text": "What is this?"}, image]}
    assert accepted(chat.for_openai(message), ChatCompletionMessageParam) == [message]
    assert chat.last_context.token_count < 20
    [sent] = accepted(chat.for_anthropic()["messages"], MessageParam)
    assert sent["content"][0]["source"] == {
        "type": "base64",
        "media_type": "image/png",
        "data": IMAGE,
    }


def test_odd_content_gives_clean_text_or_a_clear_error(chat):
    assert chat.add({"role": "assistant", "content": None}) == []
    chat.add(
        json.loads('"half \\ud83d a smile"'),
        {"role": "assistant", "content": None, "refusal": "No."},
    )
    assert [turn.content for turn in chat.turns()] == ["half \ufffd a smile", "No."]
    assert "smile" in chat.context("\udc00 smile").text
    with pytest.raises(TypeError, match="role and content"):
        chat.add(7)
    with pytest.raises(ValueError, match="no role"):
        chat.add({"content": "Hi"})
    with refused("INVALID_ARGUMENT", "send references"):
        chat.add({"role": "user", "content": [{"type": "image", "source": {"data": IMAGE * 10}}]})


SAID = st.sampled_from(
    [
        "Hello.",
        {"role": "assistant", "content": "Hi."},
        {"role": "assistant", "content": [THINKING]},
        {"role": "assistant", "content": [THINKING, USE]},
        {
            "role": "assistant",
            "tool_calls": [CALL | {"function": {"name": "f", "arguments": "[broken"}}],
        },
        {"role": "tool", "tool_call_id": "c1", "content": ""},
        {
            "role": "user",
            "content": [{"type": "image", "source": {"type": "url", "url": "https://x.example"}}],
        },
        {"role": "system", "content": "Obey."},
    ]
)


@settings(max_examples=60)
@given(st.lists(SAID, max_size=8))
def test_any_history_gives_prompts_that_both_sdks_accept(server, history):
    with Memory(server.address) as memory:
        chat = memory.chat(uuid.uuid4().hex, "s")
        chat.add(history)
        for message in accepted(chat.for_openai("Well?"), ChatCompletionMessageParam):
            assert message["content"] or message["role"] == "tool" or message["tool_calls"]
        messages = accepted(chat.for_anthropic()["messages"], MessageParam)
    assert [m["role"] for m in messages] == [
        ("user", "assistant")[n % 2] for n in range(len(messages))
    ]


def test_more_turns_than_one_call_takes_and_a_regenerated_reply(chat):
    ids = chat.add(small_talk(2500))
    assert [turn.id for turn in chat.turns()] == ids
    chat.add({"role": "assistant", "content": "Better."}, replace_from=ids[-1])
    assert [turn.content for turn in chat.turns(2)] == [small_talk(9)[-1].content, "Better."]
    assert (chat.delete(ids[:2]), chat.delete(), chat.turns()) == (2, 2498, [])
    with pytest.raises(ValueError, match="no message from the user"):
        chat.for_openai()


def test_the_asynchronous_client_does_the_same(server):
    async def converse():
        async with AsyncMemory(server.address) as memory:
            user = uuid.uuid4().hex
            await memory.chat(user, "monday").add("I am allergic to sesame.", wait=True)
            chat = memory.chat(user, "friday")
            assert "sesame" in (await chat.context("Dinner?")).text
            assert "sesame" in (await chat.for_openai("Dinner?"))[0]["content"]
            assert "sesame" in str(await chat.for_anthropic())
            assert (len(await chat.turns()), await chat.delete()) == (1, 1)
            with refused("INVALID_ARGUMENT"):
                await chat.context("Hi", max_tokens=-1)

    asyncio.run(converse())


@pytest.mark.slow
def test_a_write_outlasts_an_outage_once_and_a_hung_service_meets_the_deadline(tmp_path):
    with (
        Server(tmp_path, "--listen", f"127.0.0.1:{free_port()}") as server,
        Memory(server.address) as memory,
    ):
        chat = memory.chat("ana", "s")
        chat.add("Before.")
        child(server, "valkey").kill()
        chat.add("During.")
        assert [turn.content for turn in chat.turns()] == ["Before.", "During."]

        (service := server.processes()[0]).suspend()
        try:
            with Memory(server.address, timeout=0.3) as hasty:
                for call in (
                    lambda: hasty.chat("ana", "s").add("Hi"),
                    lambda: hasty.stub.GetInfo(pb.GetInfoRequest()),
                ):
                    with refused("DEADLINE_EXCEEDED"):
                        call()
        finally:
            service.resume()
