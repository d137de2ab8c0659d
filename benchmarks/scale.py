"""The service's speed and memory as histories, users and callers grow."""

import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import cycle, islice, takewhile
from statistics import median, quantiles

from msgspec.structs import replace

from benchmarks.data import Chat, Question, Said
from benchmarks.server import Server, new_server
from benchmarks.systems import MemoryService, Peer, add_requests, context_request, seconds
from memory.v1 import memory_pb2 as pb

Row = tuple[str, str]

_LOAD_CALLERS, _LOAD_SECONDS = 8, 10


def ms(taken: float) -> str:
    return f"{taken * 1000:,.1f} ms" if taken < 0.1 else f"{taken * 1000:,.0f} ms"


def history(chats: list[Chat], user: str, size: int, skip: int = 0) -> Chat:
    """A user of this many turns: the chats' turns in a loop, dated up to the first chat's end."""
    said = islice(cycle(turn for chat in chats for turn in chat.turns), skip, skip + size)
    end = min(question.time for chat in chats for question in chat.questions)
    turns = [
        Said(str(n), str(n // 25), t.role, t.name, t.text, end - timedelta(hours=(size - n) // 25))
        for n, t in enumerate(said)
    ]
    return Chat(user, turns)


def megabytes(server: Server) -> str:
    return f"{sum(process.memory_info().rss for process in server.processes()) / 2**20:,.0f} MB"


class Scale:
    def __init__(self, server: Server, chats: list[Chat]) -> None:
        self._server = server
        self._chats = chats
        self._questions = [question for chat in chats for question in chat.questions]
        self._users = [f"user-{n}" for n in range(6)]

    def rows(self, baseline: Peer, largest: int) -> Iterator[Row]:
        """Needs a server that is new and empty."""
        yield "memory of all processes, idle and empty", megabytes(self._server)
        yield self._bulk_import(baseline)
        small = self._read(self._users[0])
        yield "`GetContext` p50, 600 turns", ms(small)
        yield self._load()

        self._fill("long", 6000)
        small, long = self._read_in_turn((self, self._users[0]), (self, "long"))
        yield "slowdown with 10x the history", f"{long / small:.2f}x"
        yield self._among_others()

        yield from self._beside_an_import(largest)
        yield f"`GetContext` p50, {largest:,} turns", ms(self._read("largest"))
        yield "memory of all processes, at the end", megabytes(self._server)
        self._server.stop()
        yield "start, with all of the above stored", ms(seconds(self._server.start))
        self._ask("other-0", self._questions[0])  # Chroma loads its index on its first read
        cold = [self._ask(f"other-{n}", self._questions[n]) for n in range(1, 40)]
        yield "first call for a user of 600 turns, p50", ms(median(cold))
        yield (
            f"first call for a user of {largest:,} turns",
            ms(self._ask("largest", self._questions[0])),
        )

    def _fill(self, user: str, size: int, skip: int = 0) -> None:
        MemoryService(self._server.stub).load(history(self._chats, user, size, skip))

    def _ask(self, user: str, question: Question) -> float:
        return seconds(self._server.stub.GetContext, context_request(user, question))

    def _read(self, user: str) -> float:
        return self._read_in_turn((self, user))[0]

    def _read_in_turn(self, *readers: tuple[Scale, str]) -> list[float]:
        taken = [
            [scale._ask(user, question) for scale, user in readers]
            for question in self._questions[:300]
        ]
        return [median(column) for column in zip(*taken, strict=True)]

    def _bulk_import(self, baseline: Peer) -> Row:
        chats = [history(self._chats, user, 600, 600 * n) for n, user in enumerate(self._users)]
        baseline.call("encode", ["Warming up."])
        theirs = sum(baseline.call("encode", [t.text for t in chat.turns])[1] for chat in chats)
        ours = sum(seconds(MemoryService(self._server.stub).load, chat) for chat in chats)
        rate = 600 * len(chats) / ours
        return (
            "bulk import with `wait`",
            f"{rate:,.0f} turns/s, {theirs / ours:.1f}x sentence-transformers",
        )

    def _load(self) -> Row:
        deadline = time.monotonic() + _LOAD_SECONDS

        def call_until_deadline(caller: int) -> list[float]:
            work = zip(cycle(self._users), cycle(self._questions[caller::_LOAD_CALLERS]))
            in_time = takewhile(lambda _: time.monotonic() < deadline, work)
            return [self._ask(user, question) for user, question in in_time]

        with ThreadPoolExecutor(_LOAD_CALLERS) as pool:
            taken = [
                t for each in pool.map(call_until_deadline, range(_LOAD_CALLERS)) for t in each
            ]
        rate, p99 = len(taken) / _LOAD_SECONDS, quantiles(taken, n=100)[-1]
        return f"`GetContext` from {_LOAD_CALLERS} callers", f"{rate:,.0f} calls/s, p99 {ms(p99)}"

    def _among_others(self) -> Row:
        """Against a second server that has only the first users, in turns, so drift hits both."""
        for n in range(10 * len(self._users)):
            self._fill(f"other-{n}", 600, skip=600 * n)
        with new_server() as server:
            few = Scale(server, self._chats)
            for n, user in enumerate(self._users):
                few._fill(user, 600, skip=600 * n)
            reader = self._users[0]
            among_few, among_many = self._read_in_turn((few, reader), (self, reader))
        return "slowdown with 10x the other users", f"{among_many / among_few:.2f}x"

    def _beside_an_import(self, size: int) -> Iterator[Row]:
        chat = history(self._chats, "largest", size)
        turns = [replace(turn, session=str(n // 1000)) for n, turn in enumerate(chat.turns)]
        # Made beforehand, or making them would hold up the reads in this process.
        requests = add_requests(chat.user, turns, wait=True)
        importing = threading.Thread(target=list, args=[map(self._server.stub.AddTurns, requests)])
        importing.start()
        fresh, questions = iter(history(self._chats, "fresh", 100).turns), iter(self._questions)
        reads, adds = [], []
        for turn in fresh:
            reads.append(self._ask(self._users[0], next(questions)))
            request: pb.AddTurnsRequest = add_requests("fresh", [turn], wait=True)[0]
            adds.append(seconds(self._server.stub.AddTurns, request))
            if not importing.is_alive():
                break
        importing.join()
        yield (
            "another user's `GetContext` during an import, p50 / worst",
            f"{ms(median(reads))} / {ms(max(reads))}",
        )
        yield "their `AddTurns` with `wait`, p50 / worst", f"{ms(median(adds))} / {ms(max(adds))}"
