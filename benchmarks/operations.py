"""What an operator needs to know: the cost of 10,000 users, and whether memory holds steady."""

import random
import string
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from statistics import mean

import psutil

from benchmarks.data import Chat
from benchmarks.server import Server
from benchmarks.stores import DURABLE, chroma_server, redis_server
from memory.v1 import memory_pb2 as pb

Row = tuple[str, str]

_TURNS_EACH, _CALLERS, _LOAD_SECONDS = 10, 4, 15
_SOAK_CACHE_MB, _SAMPLE_SECONDS = 128, 2


def _cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def _rss(processes: Sequence[psutil.Process]) -> int:
    return sum(process.memory_info().rss for process in processes)


def _anonymous(processes: Sequence[psutil.Process]) -> int:
    """Without mapped files, such as the model's, whose pages the kernel takes and gives back."""
    return sum(
        info.rss - getattr(info, "shared", 0) for info in map(psutil.Process.memory_info, processes)
    )


def _disk(folder: Path) -> int:
    return sum(file.stat().st_blocks * 512 for file in folder.rglob("*"))


def _calls_in(seconds: float, call: Callable[[random.Random], object]) -> int:
    deadline = time.monotonic() + seconds

    def repeat(seed: int) -> int:
        rng = random.Random(seed)
        return next(n for n in count(1) if call(rng) and time.monotonic() > deadline)

    with ThreadPoolExecutor(_CALLERS) as pool:
        return sum(pool.map(repeat, range(_CALLERS)))


def sizing(home: Path, chats: list[Chat], users: int) -> Iterator[Row]:
    """One replica on its own Redis and Chroma servers. Costs count the CPU time of all."""
    said = [pb.Turn(role=turn.role, content=turn.text) for chat in chats for turn in chat.turns]
    queries = [question.query for chat in chats for question in chat.questions]
    with (
        redis_server(home / "redis", *DURABLE) as redis,
        chroma_server(home / "chroma") as chroma,
        Server(home, "--redis-url", redis.url, "--chroma-url", chroma.url) as server,
    ):
        stores = [psutil.Process(store.process.pid) for store in (redis, chroma)]
        everything, stub = [*server.processes(), *stores], server.stub

        def sizes() -> list[int]:
            in_redis = redis.ask("INFO", "memory")["used_memory"]
            return [in_redis, _disk(redis.home), _rss(stores[1:]), _disk(chroma.home)]

        def add(user: int, turns: list[pb.Turn], wait: bool = False) -> object:
            return stub.AddTurns(
                pb.AddTurnsRequest(user_id=str(user), session_id="s", turns=turns, wait=wait)
            )

        def read(user: int, rng: random.Random) -> object:
            return stub.GetContext(
                pb.GetContextRequest(user_id=str(user), query=rng.choice(queries))
            )

        def rate(call: Callable[[random.Random], object]) -> str:
            before = _cpu_seconds(everything)
            calls = _calls_in(_LOAD_SECONDS, call)
            return f"{calls / (_cpu_seconds(everything) - before):,.0f}"

        empty, rng = sizes(), random.Random(0)
        for user in range(users):
            add(user, rng.sample(said, _TURNS_EACH), wait=user % 100 == 99)
        length = mean(len(turn.content.encode()) for turn in said)
        yield "stored", f"{users:,} users of {_TURNS_EACH} turns, of {length:.0f} bytes on average"
        places = "Redis's memory", "Redis's disk", "Chroma's memory", "Chroma's disk"
        for place, before, after in zip(places, empty, sizes(), strict=True):
            yield f"bytes a turn in {place}", f"{(after - before) / users / _TURNS_EACH:,.0f}"

        before_reads = sizes()[0]
        for user in range(100):
            read(user, rng)
        stub.GetReport(pb.GetReportRequest())  # which writes the snapshots
        yield "bytes a snapshot in Redis's memory", f"{(sizes()[0] - before_reads) / 100:,.0f}"
        yield (
            "`GetContext` a core-second, 100 users in the cache",
            rate(lambda r: read(r.randrange(100), r)),
        )
        unread = count(100)
        yield (
            "`GetContext` a core-second, each user's first",
            rate(lambda r: read(next(unread) % users, r)),
        )

        def exchange(rng: random.Random) -> object:
            read(user := rng.randrange(100), rng)
            return add(user, rng.sample(said, 2), wait=True)

        yield "exchanges a core-second: a context, and two turns embedded", rate(exchange)


def soak(home: Path, minutes: float) -> Iterator[Row]:
    """The stores grow with what they hold, so they run apart and only the replica is measured."""
    with (
        redis_server(home / "redis", *DURABLE) as redis,
        chroma_server(home / "chroma") as chroma,
        Server(
            home,
            "--redis-url",
            redis.url,
            "--chroma-url",
            chroma.url,
            config=f"cache_mb: {_SOAK_CACHE_MB}",
        ) as server,
    ):
        replica, samples, ended = server.processes(), list[int](), threading.Event()

        def sentence(rng: random.Random) -> str:
            words = [
                "".join(rng.choices(string.ascii_lowercase, k=rng.randint(4, 9))) for _ in range(12)
            ]
            number = rng.getrandbits(40)
            chinese = "".join(chr(rng.randrange(0x4E00, 0x9FA0)) for _ in range(6))
            return f"I like {' '.join(words[1:])} in {words[0].title()}. 订单{number}{chinese}"

        def new_user(rng: random.Random) -> object:
            user = str(rng.getrandbits(64))
            turns = [pb.Turn(role="user", content=sentence(rng)) for _ in range(4)]
            server.stub.AddTurns(
                pb.AddTurnsRequest(user_id=user, session_id="s", turns=turns, wait=True)
            )
            return server.stub.GetContext(pb.GetContextRequest(user_id=user, query=sentence(rng)))

        def sample() -> None:
            while not ended.wait(_SAMPLE_SECONDS):
                samples.append(_anonymous(replica))

        threading.Thread(target=sample).start()
        try:
            users = _calls_in(60 * minutes, new_user)
        finally:
            ended.set()
    tenth = len(samples) // 10
    tenths = [mean(samples[n * tenth : (n + 1) * tenth]) / 2**20 for n in range(10)]
    yield f"new users in {minutes:g} minutes, with a cache of {_SOAK_CACHE_MB} MB", f"{users:,}"
    yield (
        "anonymous memory in each tenth of the time, MB",
        ", ".join(f"{size:,.0f}" for size in tenths),
    )
    yield "growth from the third tenth to the last", f"{tenths[-1] / tenths[2] - 1:+.1%}"
