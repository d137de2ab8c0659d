"""Turns values of the core into messages."""

from typing import Any

from google.protobuf.timestamp_pb2 import Timestamp
from msgspec.structs import asdict

from memory.v1 import memory_pb2 as pb
from memory_service.context.render import WITHIN
from memory_service.model import NEVER, PREAMBLE, SECOND, Document, Edit, Entry, ToolCall, Turn
from memory_service.profile.facts import Fact
from memory_service.recall.search import Hit
from memory_service.session import Session
from memory_service.symbols.table import Symbol

_MOST_SOURCES = 20


def timestamp(time: int) -> Timestamp:
    return Timestamp(seconds=time // SECOND, nanos=time % SECOND)


def turn(stored: Turn) -> pb.Turn:
    return pb.Turn(
        id=stored.id,
        role=stored.role,
        name=stored.name,
        content=stored.content,
        time=timestamp(stored.time),
        time_zone=stored.time_zone,
        tool_calls=tool_calls(stored.tool_calls),
        tool_call_id=stored.tool_call_id,
        provider_json=stored.provider_json,
        metadata=stored.metadata,
        session_only=stored.session_only,
    )


def record(stored: Turn | Edit) -> pb.Record:
    if isinstance(stored, Turn):
        return pb.Record(session_id=stored.session_id, turn=turn(stored))
    edit: dict[str, Any] = asdict(stored) | {"time": timestamp(stored.time)}
    return pb.Record(session_id=edit.pop("session_id"), edit=pb.Edit(**edit))


def document(stored: Document) -> pb.Document:
    return pb.Document(
        id=stored.id,
        title=stored.title,
        url=stored.url,
        metadata=stored.metadata,
        effective_time=None if stored.effective == -NEVER else timestamp(stored.effective),
        expiry_time=None if stored.expiry == NEVER else timestamp(stored.expiry),
    )


def citation(
    collection: str, cited: Document | None, position: int, number: int = 0
) -> pb.Citation:
    if cited is None:
        return pb.Citation(number=number, collection=collection)
    heading = cited.heading_at(position)
    return pb.Citation(
        number=number,
        collection=collection,
        title=cited.title,
        url=cited.url,
        section=WITHIN.join(cited.titles_above(position)),
        section_id=heading.id if heading else PREAMBLE,
    )


def hit(found: Hit) -> pb.Hit:
    said, score, passage = found
    return pb.Hit(session_id=said.session_id, turn=turn(said), score=score, passage=passage)


def session(session_id: str, found: Session) -> pb.Session:
    return pb.Session(
        session_id=session_id,
        turn_count=len(found.entries),
        start_time=timestamp(found.entries[0].turn.time),
        end_time=timestamp(found.entries[-1].turn.time),
    )


def symbol(found: Symbol) -> pb.Symbol:
    return pb.Symbol(
        id=found.id,
        kind=found.kind,
        value=found.value,
        pinned=found.pinned,
        sources=_references(found.sources),
        session_id=found.origin.turn.session_id,
        meaning=found.meaning,
    )


def fact(found: Fact, weight: float) -> pb.Fact:
    return pb.Fact(
        id=found.id,
        kind=found.claim.kind,
        text=found.text,
        subject=found.subject,
        weight=weight,
        time=timestamp(found.entry.turn.time),
        pinned=found.pinned,
        sources=[] if found.pinned else _references(found.sources),
        retired_time=None if found.retired_at is None else timestamp(found.retired_at),
    )


def tool_calls(calls: tuple[ToolCall, ...]) -> list[pb.ToolCall]:
    return [pb.ToolCall(id=call.id, name=call.name, arguments=call.arguments) for call in calls]


def reference(entry: Entry) -> pb.TurnRef:
    return pb.TurnRef(session_id=entry.turn.session_id, turn_id=entry.turn.id)


def _references(sources: list[Entry]) -> list[pb.TurnRef]:
    return [*map(reference, sources[-_MOST_SOURCES:])]
