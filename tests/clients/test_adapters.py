"""Against the real libraries, with scripted models."""

import asyncio
import uuid

import pytest
from agents import Agent, RunConfig, Runner, function_tool
from agents.testing import ScriptedModel, assistant_message, function_call
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from memory import AsyncMemory, Memory
from memory.agents import MemorySession
from memory.langchain import with_memory
from tests.client import User, small_talk


def weather(city: str) -> str:
    """The weather in a city."""
    return f"Sunny in {city}"


@pytest.fixture
def user(server):
    (user := User(server, uuid.uuid4().hex)).add("I am allergic to sesame.", session="old")
    return user


def scripted(prompts, *replies):
    return RunnableLambda(lambda prompt: prompts.append(prompt) or prompt) | GenericFakeChatModel(
        messages=iter(replies)
    )


def test_a_langchain_chain_remembers(server, user):
    prompts, config = [], {"configurable": {"user_id": user.id, "thread_id": "s"}}
    template = ChatPromptTemplate([("system", "Be brief."), ("human", "{question}")])
    with Memory(server.address) as memory:
        chain = template | with_memory(scripted(prompts, "Soup.", "Tea."), memory)
        assert chain.invoke({"question": "Dinner?"}, config).content == "Soup."
        assert asyncio.run(chain.ainvoke({"question": "A drink?"}, config)).content == "Tea."
        with pytest.raises(ValueError, match="user_id"):
            chain.invoke({"question": "Hi"})
    assert [message.content for message in prompts[1][:3]] == ["Be brief.", "Dinner?", "Soup."]
    assert "sesame" in prompts[1][3].content
    assert user.contents() == ["Dinner?", "Soup.", "A drink?", "Tea."]


def test_a_langgraph_node_runs_a_tool_loop_and_stores_each_message_once(server, user):
    prompts, config = [], {"configurable": {"user_id": user.id, "thread_id": "s"}}
    thinking = [{"type": "thinking", "thinking": "Hm.", "signature": "c2ln"}]
    call = AIMessage(
        thinking, tool_calls=[{"id": "c", "name": "weather", "args": {"city": "Graz"}}]
    )
    with Memory(server.address) as memory:
        graph = StateGraph(MessagesState)
        graph.add_node("model", with_memory(scripted(prompts, call, "Sunny.", "Soup."), memory))
        graph.add_node("tools", ToolNode([weather]))
        graph.add_edge(START, "model").add_edge("tools", "model")
        app = graph.add_conditional_edges("model", tools_condition).compile(InMemorySaver())
        app.invoke({"messages": [("user", "Weather?")]}, config)
        assert (
            app.invoke({"messages": [("user", "Dinner?")]}, config)["messages"][-1].content
            == "Soup."
        )
    assert [message.content for message in prompts[1][1:]] == [thinking, "Sunny in Graz"]
    assert user.contents() == ["Weather?", "", "Sunny in Graz", "Sunny.", "Dinner?", "Soup."]


@pytest.mark.parametrize("is_streamed", [False, True])
def test_an_agents_session_keeps_items_and_recalls_within_the_budget(server, user, is_streamed):
    user.add(*small_talk(200), wait=False)
    call = function_call("weather", {"city": "Graz"}, call_id="c")
    model = ScriptedModel([[call], [assistant_message("Sunny.")]])
    agent = Agent("helper", model=model, tools=[function_tool(weather)])

    async def converse():
        async with AsyncMemory(server.address) as memory:
            session = MemorySession(memory, user.id, "s", max_tokens=300)
            run = {
                "session": session,
                "run_config": RunConfig(
                    call_model_input_filter=session.recall, tracing_disabled=True
                ),
            }
            if is_streamed:
                result = Runner.run_streamed(agent, "Weather?", **run)
                assert [event async for event in result.stream_events()]
            else:
                result = await Runner.run(agent, "Weather?", **run)
            items = await session.get_items()
            assert items == result.to_input_list()
            assert await session.get_items(3) == items[-3:]
            assert (await session.pop_item(), await session.get_items()) == (items[-1], items[:-1])
            assert user.contents()[200:] == ["Weather?", "", "Sunny in Graz"]
            await session.clear_session()
            assert (await session.pop_item(), await session.get_items()) == (None, [])

    asyncio.run(converse())
    first, second = (each.input for each in model.calls)
    assert 3 < len(first) < 30
    assert first[-2]["content"] == small_talk(200)[-1].content
    assert "sesame" in (text := first[-1]["content"][0]["text"]) and text.endswith("Weather?")
    assert [item.get("type") for item in second[-2:]] == ["function_call", "function_call_output"]
