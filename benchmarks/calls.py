"""Every call's time, on a small input and on a large one."""

from collections.abc import Iterator
from itertools import count
from statistics import median
from typing import Any

from benchmarks.data import Chat
from benchmarks.scale import history, ms
from benchmarks.systems import MemoryService, seconds
from memory.v1 import memory_pb2 as pb

_MIB = 2**20


def rows(service: MemoryService, chats: list[Chat], large: str) -> Iterator[tuple[str, ...]]:
    """`large` is a user whose sessions "0" to "9" have 1,000 turns each; they are deleted here."""
    service.load(history(chats, "small", 600))
    said = [turn.text for chat in chats for turn in chat.turns]
    megabyte = " ".join(said * 10).encode()[:_MIB].decode(errors="ignore")
    query, numbers = chats[0].questions[0].query, count()

    def timed(method: str, times: int = 15, **fields: Any) -> str:
        """A field given as a function gets another number each time."""
        requests = [
            getattr(pb, f"{method}Request")(
                **{k: v(n) if callable(v) else v for k, v in fields.items()}
            )
            for n in range(times)
        ]
        return ms(median(seconds(getattr(service.stub, method), request) for request in requests))

    def both(method: str, **fields: Any) -> tuple[str, str]:
        return timed(method, user_id="small", **fields), timed(method, user_id=large, **fields)

    def added(texts: list[str], times: int) -> str:
        user, turns = f"added-{next(numbers)}", [pb.Turn(role="user", content=t) for t in texts]
        taken = timed("AddTurns", times, user_id=user, session_id="s", turns=turns)
        service.stub.DeleteUser(pb.DeleteUserRequest(user_id=user))
        return taken

    def deleted(user: str, listing: str, field: str, kind: str) -> str:
        request = getattr(pb, f"{listing}Request")(user_id=user)
        found = getattr(getattr(service.stub, listing)(request), field)
        return timed(f"Delete{kind}", user_id=user, id=lambda n: found[n].id)

    asking = {"query": query, "session_id": "0"}
    yield "`GetContext`, text", *both("GetContext", **asking)
    yield "`GetContext`, messages", *both("GetContext", format=pb.FORMAT_MESSAGES, **asking)
    yield "`GetContext`, 100,000 tokens", *both("GetContext", max_tokens=100_000, **asking)
    yield "`GetContext`, a query of 1 MiB", *both("GetContext", query=megabyte)
    options = {"output_schema": '{"type": "string"}', "style_samples": said[:20], "probe": True}
    yield (
        "`GetContext`, with schema, style, probe and an entity",
        *both("GetContext", required_entities=[chats[0].turns[0].name], **options, **asking),
    )
    for method, rating in ("GetSnapshot", {}), ("RateContext", {"rating": pb.RATING_GOOD}):
        made = (pb.GetContextRequest(user_id=user, query=query) for user in ("small", large))
        ids = {request.user_id: service.stub.GetContext(request).snapshot_id for request in made}
        yield (
            f"`{method}`",
            *(timed(method, user_id=u, snapshot_id=i, **rating) for u, i in ids.items()),
        )
    yield "`ListSnapshots`", *both("ListSnapshots")
    yield "`GetReport`: 1 / 90 days", timed("GetReport", days=1), timed("GetReport", days=90)
    yield "`Search`", *both("Search", query=query)
    yield "`Search`, 1,000 hits", *both("Search", query=query, limit=1000)
    yield "`ListTurns`", *both("ListTurns", session_id="0")
    yield "`ListSymbols`", *both("ListSymbols", session_id="0")
    yield "`ListSessions`", *both("ListSessions")
    yield "`GetProfile`", *both("GetProfile")
    yield "`SetSymbol`", *both("SetSymbol", session_id="0", value=lambda n: f"A-{n}")
    yield "`SetFact`", *both("SetFact", text=lambda n: f"Keeps {n} hives")
    for listing, field, kind in (
        ("ListSymbols", "symbols", "Symbol"),
        ("GetProfile", "facts", "Fact"),
    ):
        yield f"`Delete{kind}`", *(deleted(user, listing, field, kind) for user in ("small", large))
    yield "`ListUsers`: 1 / 100", timed("ListUsers", page_size=1), timed("ListUsers")
    yield "`GetInfo`", timed("GetInfo"), ""
    yield "`DeleteTurns`, one", *both("DeleteTurns", session_id="0", turn_ids=lambda n: [str(n)])
    yield "`DeleteSession`", *both("DeleteSession", times=9, session_id=lambda n: str(n + 1))
    yield "`DeleteUser`", *both("DeleteUser", times=1)
    yield "`AddTurns`: 1 / 1,000 turns", added(said[5:6], 15), added(said[:1000], 3)
    yield "`AddTurns`: 1 / 16 MiB", added([megabyte], 3), added([megabyte] * 16, 1)
