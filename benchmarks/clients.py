"""The Python clients and the importer against bare stubs that do the same work."""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from statistics import median
from typing import Any

import grpc

from benchmarks.data import Chat
from benchmarks.scale import history, ms
from benchmarks.server import COMMAND, Server
from benchmarks.systems import MemoryService, seconds
from memory import AsyncMemory, Memory
from memory.v1 import memory_pb2 as pb
from memory.v1.memory_pb2_grpc import MemoryServiceStub

Row = tuple[str, str, str]

_COMPILING = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # as an installed package is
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
            yield from self._blocking(memory)
        yield asyncio.run(self._asynchronous())
        for size, times in (20, 15), (20_000, 2):
            yield self._import(size, times)

    def _blocking(self, memory: Memory) -> Iterator[Row]:
        stub, chat = self._server.stub, memory.chat("ours", "0")

        def bare_prompt(query: str, tokens: int) -> list[dict[str, str]]:
            ids: dict[str, Any] = {"user_id": "bare", "session_id": "0"}
            added = stub.AddTurns(
                pb.AddTurnsRequest(**ids, turns=[pb.Turn(role="user", content=query)])
            )
            ids |= {"query_turn_id": added.turn_ids[0], "max_tokens": tokens}
            reply = stub.GetContext(pb.GetContextRequest(**ids, format=pb.FORMAT_MESSAGES))
            return [
                {"role": message.role, "content": message.content} for message in reply.messages
            ]

        def prompts(tokens: int) -> list[tuple[float, float]]:
            return _in_turn(
                len(self._queries),
                lambda n: self._settled("bare", lambda: bare_prompt(self._queries[n], tokens)),
                lambda n: self._settled(
                    "ours", lambda: chat.for_openai(self._queries[n], max_tokens=tokens)
                ),
            )

        def adds(size: int, times: int) -> list[tuple[float, float]]:
            said = [
                {"role": t.role, "content": t.text} for t in history(self._chats, "", size).turns
            ]

            def bare(user: str) -> None:
                turns = [pb.Turn(role=each["role"], content=each["content"]) for each in said]
                stub.AddTurns(pb.AddTurnsRequest(user_id=user, session_id="s", turns=turns))

            return _in_turn(
                times,
                lambda _: self._as_new_user(bare),
                lambda _: self._as_new_user(lambda user: memory.chat(user, "s").add(said)),
            )

        yield _row("`for_openai`, 2,000 tokens", prompts(2000))
        yield _row("`for_openai`, 100,000 tokens", prompts(100_000))
        yield _row("`add`, 1 message", adds(1, 300))
        yield _row("`add`, 1,000 messages", adds(1000, 10))

    async def _asynchronous(self) -> Row:
        address, pairs = self._server.address, []
        async with AsyncMemory(address) as memory, grpc.aio.insecure_channel(address) as channel:
            stub, chat = MemoryServiceStub(channel), memory.chat("ours", "new")
            for one, other in zip(self._queries, reversed(self._queries), strict=True):
                start = time.perf_counter()
                await stub.GetContext(
                    pb.GetContextRequest(user_id="bare", session_id="new", query=one)
                )
                middle = time.perf_counter()
                await chat.context(other)
                pairs.append((middle - start, time.perf_counter() - middle))
        return _row("`context`, asynchronous", pairs)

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
