"""The systems under comparison, behind one interface. Times are in seconds."""

import json
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import Any, Protocol

from google.protobuf.timestamp_pb2 import Timestamp

from benchmarks.data import Chat, Question, Said
from memory.v1 import memory_pb2 as pb
from memory.v1.memory_pb2_grpc import MemoryServiceStub
from memory_service.language.tokens import Tokenizer

count_tokens = Tokenizer.from_name("o200k_base").count

_RESULTS_TO_PACK = 100


class System(Protocol):
    def load(self, chat: Chat) -> None: ...
    def top_ten(self, chat: Chat, question: Question) -> list[str]: ...
    def contexts(self, chat: Chat, question: Question, budgets: Sequence[int]) -> list[str]: ...


class Timed(System, Protocol):
    def time_read(self, chat: Chat, question: Question) -> float: ...
    def time_add(self, user: str, turn: Said) -> float: ...


def seconds(call: Callable[..., object], *args: object) -> float:
    start = time.perf_counter()
    call(*args)
    return time.perf_counter() - start


def stamp(moment: datetime) -> Timestamp:
    return Timestamp(seconds=int(moment.timestamp()))


def add_requests(user: str, turns: Sequence[Said], wait: bool = False) -> list[pb.AddTurnsRequest]:
    requests = []
    for session, group in groupby(turns, lambda turn: turn.session):
        sent = [
            pb.Turn(id=t.id, role=t.role, name=t.name, content=t.text, time=stamp(t.time))
            for t in group
        ]
        for start in range(0, len(sent), 1000):
            requests.append(
                pb.AddTurnsRequest(
                    user_id=user, session_id=session, turns=sent[start : start + 1000]
                )
            )
    requests[-1].wait = wait  # a user's turns are embedded in order
    return requests


def context_request(user: str, question: Question, max_tokens: int = 0) -> pb.GetContextRequest:
    return pb.GetContextRequest(
        user_id=user,
        session_id="asking",
        query=question.query,
        time=stamp(question.time),
        max_tokens=max_tokens,
    )


class MemoryService:
    def __init__(self, stub: MemoryServiceStub) -> None:
        self.stub = stub

    def load(self, chat: Chat) -> None:
        for request in add_requests(chat.user, chat.turns, wait=True):
            self.stub.AddTurns(request)

    def top_ten(self, chat: Chat, question: Question) -> list[str]:
        request = pb.SearchRequest(
            user_id=chat.user, query=question.query, time=stamp(question.time)
        )
        return [hit.turn.id for hit in self.stub.Search(request).hits]

    def contexts(self, chat: Chat, question: Question, budgets: Sequence[int]) -> list[str]:
        return [self.stub.GetContext(context_request(chat.user, question, n)).text for n in budgets]

    def time_read(self, chat: Chat, question: Question) -> float:
        return seconds(self.stub.GetContext, context_request(chat.user, question))

    def time_add(self, user: str, turn: Said) -> float:
        return seconds(self.stub.AddTurns, *add_requests(user, [turn]))


def _packed(turns: list[Said], budgets: Sequence[int]) -> list[str]:
    """The turns in order, passing over any that do not fit; no tokens go to dates or headings."""
    costs = [count_tokens(turn.line + "\n") for turn in turns]
    contexts = []
    for left in budgets:
        lines = []
        for turn, cost in zip(turns, costs, strict=True):
            if cost <= left:
                lines.append(turn.line)
                left -= cost
        contexts.append("\n".join(lines))
    return contexts


class Window:
    """The last turns, as a chat backend without a memory would send them."""

    def load(self, chat: Chat) -> None:
        pass

    def top_ten(self, chat: Chat, question: Question) -> list[str]:
        return [turn.id for turn in chat.turns[-10:]]

    def contexts(self, chat: Chat, question: Question, budgets: Sequence[int]) -> list[str]:
        return _packed(chat.turns[::-1][: 2 * _RESULTS_TO_PACK], budgets)


class Peer:
    """Timed inside its own process, so it pays for no transport."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process

    def call(self, method: str, *args: object) -> tuple[Any, float]:
        assert self._process.stdin and self._process.stdout
        print(json.dumps([method, args]), file=self._process.stdin, flush=True)
        if not (reply := self._process.stdout.readline()):
            raise RuntimeError("a peer has failed; its error is above")
        result, taken = json.loads(reply)
        return result, taken

    def load(self, chat: Chat) -> None:
        self._add(chat.user, chat.turns)

    def top_ten(self, chat: Chat, question: Question) -> list[str]:
        return list(self.call("search", chat.user, question.query, 10)[0])

    def contexts(self, chat: Chat, question: Question, budgets: Sequence[int]) -> list[str]:
        by_id = {turn.id: turn for turn in chat.turns}
        ids = self.call("search", chat.user, question.query, _RESULTS_TO_PACK)[0]
        return _packed([by_id[id_] for id_ in ids], budgets)

    def time_read(self, chat: Chat, question: Question) -> float:
        return self.call("search", chat.user, question.query, 10)[1]

    def time_add(self, user: str, turn: Said) -> float:
        return self._add(user, [turn])

    def _add(self, user: str, turns: list[Said]) -> float:
        sent = [{"id": t.id, "line": t.line, "time": t.time.isoformat()} for t in turns]
        return self.call("add", user, sent)[1]


@contextmanager
def peer(name: str, python: str) -> Iterator[Peer]:
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [python, "-m", "benchmarks.peers", name, folder],
            cwd=Path(__file__).parents[1],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process,
    ):
        yield Peer(process)
