"""The clients, the adapters and the importer against bare stubs that do the same work."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from itertools import count
from pathlib import Path
from statistics import median
from typing import Any

import grpc
from langchain_core.language_models import FakeListChatModel
from langchain_core.runnables import RunnableConfig

from benchmarks.data import Chat
from benchmarks.scale import history, ms
from benchmarks.server import COMMAND, Server
from benchmarks.systems import MemoryService, seconds
from memory import AsyncMemory, Memory
from memory.agents import MemorySession
from memory.langchain import with_memory
from memory.v1 import memory_pb2 as pb
from memory.v1.memory_pb2_grpc import MemoryServiceStub

Row = tuple[str, str, str]

_COMPILING = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # as an installed package is
_TYPESCRIPT = Path(__file__).parents[1] / "clients/typescript"
_BARE_IMPORT = """
import json, sys, grpc
from datetime import datetime
from memory.v1 import memory_pb2 as pb, memory_pb2_grpc
stub = memory_pb2_grpc.MemoryServiceStub(grpc.insecure_channel(sys.argv[2]))
for chat in map(json.loads, open(sys.argv[1])):
    turns = [pb.Turn(**m | {"time": datetime.fromisoformat(m["time"])}) for m in chat["messages"]]
    stub.AddTurns(pb.AddTurnsRequest(user_id=sys.argv[3], session_id=chat["id"], turns=turns))
"""


def _row(label: str, pairs: list[tuple[float, float]]) -> Row:
    bare, ours = map(median, zip(*pairs, strict=True))
    return label, ms(bare), f"{ms(ours)} ({ours / bare - 1:+.0%})"


def _in_turn(
    times: int, bare: Callable[[int], float], ours: Callable[[int], float]
) -> list[tuple[float, float]]:
    """Each goes first half of the time."""
    return [(bare(n), ours(n)) if n % 2 else (ours(n), bare(n))[::-1] for n in range(times)]


class Clients:
    def __init__(self, server: Server, chats: list[Chat]) -> None:
        self._server, self._chats = server, chats
        self._queries = [question.query for question in chats[0].questions]
        self._users = (f"client-{n}" for n in count())

    def rows(self) -> Iterator[Row]:
        for user in "bare", "ours":
            MemoryService(self._server.stub).load(history(self._chats, user, 600))
        with Memory(self._server.address) as memory:
            yield from self._prompts(memory)
            yield from self._adds(memory)
        yield from asyncio.run(self._asynchronous())
        yield from self._typescript()
        for size, times in (20, 40), (20_000, 2):
            yield self._import(size, times)

    def _prompts(self, memory: Memory) -> Iterator[Row]:
        stub, chat = self._server.stub, memory.chat("ours", "0")
        model = FakeListChatModel(responses=["Noted."])

        def store(role: str, content: str) -> str:
            turns = [pb.Turn(role=role, content=content)]
            request = pb.AddTurnsRequest(user_id="bare", session_id="0", turns=turns)
            return stub.AddTurns(request).turn_ids[0]

        def bare_prompt(query: str, tokens: int) -> list[dict[str, str]]:
            asked: dict[str, Any] = {"query_turn_id": store("user", query), "max_tokens": tokens}
            request = pb.GetContextRequest(
                user_id="bare", session_id="0", format=pb.FORMAT_MESSAGES, **asked
            )
            return [
                {"role": m.role, "content": m.content} for m in stub.GetContext(request).messages
            ]

        def pairs(
            bare: Callable[[str], object], ours: Callable[[str], object]
        ) -> list[tuple[float, float]]:
            return _in_turn(
                len(self._queries),
                lambda n: self._settled("bare", lambda: bare(self._queries[n])),
                lambda n: self._settled("ours", lambda: ours(self._queries[n])),
            )

        def of_size(tokens: int) -> Iterator[Row]:
            timed = pairs(
                lambda query: bare_prompt(query, tokens),
                lambda query: chat.for_openai(query, max_tokens=tokens),
            )
            yield _row(f"`for_openai`, {tokens:,} tokens", timed)
            remembering = with_memory(model, memory, max_tokens=tokens)
            config: RunnableConfig = {"configurable": {"user_id": "ours", "thread_id": "0"}}
            timed = pairs(
                lambda query: store("assistant", model.invoke(bare_prompt(query, tokens)).text),
                lambda query: remembering.invoke(query, config),
            )
            yield _row(f"LangChain, an exchange, {tokens:,} tokens", timed)

        yield from of_size(2000)
        yield from of_size(100_000)

    def _adds(self, memory: Memory) -> Iterator[Row]:
        def pairs(size: int, times: int) -> list[tuple[float, float]]:
            said = self._messages(size)

            def bare(user: str) -> None:
                turns = [pb.Turn(role=each["role"], content=each["content"]) for each in said]
                self._server.stub.AddTurns(
                    pb.AddTurnsRequest(user_id=user, session_id="s", turns=turns)
                )

            return _in_turn(
                times,
                lambda _: self._as_new_user(bare),
                lambda _: self._as_new_user(lambda user: memory.chat(user, "s").add(said)),
            )

        yield _row("`add`, 1 message", pairs(1, 300))
        yield _row("`add`, 1,000 messages", pairs(1000, 10))

    async def _asynchronous(self) -> list[Row]:
        async def pairs(
            bare: Callable[[str], Awaitable[object]], ours: Callable[[str], Awaitable[object]]
        ) -> list[tuple[float, float]]:
            timed = []
            for one, other in zip(self._queries, reversed(self._queries), strict=True):
                start = time.perf_counter()
                await bare(one)
                middle = time.perf_counter()
                await ours(other)
                timed.append((middle - start, time.perf_counter() - middle))
            return timed

        address = self._server.address
        async with AsyncMemory(address) as memory, grpc.aio.insecure_channel(address) as channel:
            stub = MemoryServiceStub(channel)

            def bare_context(query: str) -> Awaitable[object]:
                return stub.GetContext(
                    pb.GetContextRequest(user_id="bare", session_id="new", query=query)
                )

            async def history_of(size: int) -> Row:
                session = MemorySession(memory, "agent", str(size))
                await session.add_items(self._messages(size))
                self._settled("agent", lambda: None)
                request = pb.ListTurnsRequest(user_id="agent", session_id=str(size), page_size=size)

                async def bare_items(_: str) -> list[Any]:
                    turns = (await stub.ListTurns(request)).turns
                    return [json.loads(turn.provider_json)["item"] for turn in turns]

                timed = await pairs(bare_items, lambda _: session.get_items())
                return _row(f"Agents SDK, `get_items`, {size:,} items", timed)

            contexts = await pairs(bare_context, memory.chat("ours", "new").context)
            return [
                _row("`context`, asynchronous", contexts),
                await history_of(20),
                await history_of(1000),
            ]

    def _typescript(self) -> Iterator[Row]:
        if not shutil.which("npm"):
            print("The TypeScript client is not timed, since npm is missing.", file=sys.stderr)
            return
        given = {"address": self._server.address, "queries": self._queries}
        subprocess.check_call(["npm", "ci", "--silent", "--ignore-scripts"], cwd=_TYPESCRIPT)
        timed = subprocess.check_output(
            ["npm", "run", "--silent", "speed"],
            cwd=_TYPESCRIPT,
            input=json.dumps(given | {"turns": self._messages(1000)}).encode(),
        )
        for label, pairs in json.loads(timed).items():
            yield _row(f"TypeScript, {label}", pairs)

    def _messages(self, size: int) -> list[dict[str, str]]:
        return [{"role": t.role, "content": t.text} for t in history(self._chats, "", size).turns]

    def _import(self, size: int, times: int) -> Row:
        sessions: dict[str, list[dict[str, str]]] = {}
        for turn in history(self._chats, "", size).turns:
            said = {"role": turn.role, "content": turn.text, "time": turn.time.isoformat()}
            sessions.setdefault(turn.session, []).append(said)
        with tempfile.TemporaryDirectory() as home:
            file, address = Path(home, "chats.jsonl"), self._server.address
            file.write_text(
                "".join(
                    json.dumps({"id": id_, "messages": said}) + "\n"
                    for id_, said in sessions.items()
                )
            )

            def running(*command: str | Path) -> Callable[[int], float]:
                return lambda _: self._as_new_user(
                    lambda user: subprocess.check_output([*command, user], env=_COMPILING)
                )

            bare = running(sys.executable, "-c", _BARE_IMPORT, file, address)
            ours = running(COMMAND[0], "import", file, "--address", address, "--user")
            return _row(f"`import`, {size:,} turns, whole process", _in_turn(times, bare, ours))

    def _as_new_user(self, work: Callable[[str], object]) -> float:
        taken = seconds(work, user := next(self._users))
        self._server.stub.DeleteUser(pb.DeleteUserRequest(user_id=user))
        time.sleep(min(taken * 2, 3))  # for the background to notice
        return taken

    def _settled(self, user: str, work: Callable[[], object]) -> float:
        """So that the next call does not share the cores with this one's embedding."""
        taken, last = seconds(work), pb.Turn(id="last", role="user", content="Done.")
        self._server.stub.AddTurns(
            pb.AddTurnsRequest(user_id=user, session_id="x", turns=[last], wait=True)
        )
        return taken
