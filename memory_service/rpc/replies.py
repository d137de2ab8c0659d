"""Turns values of the core into messages."""

from google.protobuf.timestamp_pb2 import Timestamp

from memory.v1 import memory_pb2 as pb
from memory_service.context.request import Context, Section
from memory_service.model import SECOND, Entry, ToolCall, Turn
from memory_service.profile.facts import Fact
from memory_service.recall.search import Hit
from memory_service.session import Session
from memory_service.symbols.table import Symbol

_SOURCES = {
    Section.FACTS: pb.SOURCE_FACT,
    Section.RECALLED: pb.SOURCE_RECALLED_TURN,
    Section.SYMBOLS: pb.SOURCE_SYMBOL,
    Section.WINDOW: pb.SOURCE_RECENT_TURN,
    Section.TOOL_LOOP: pb.SOURCE_RECENT_TURN,
}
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
        tool_calls=_calls(stored.tool_calls),
        tool_call_id=stored.tool_call_id,
        provider_json=stored.provider_json,
        metadata=stored.metadata,
        session_only=stored.session_only,
    )


def context(built: Context, degraded: list[str]) -> pb.GetContextResponse:
    reply = pb.GetContextResponse(text=built.text, token_count=built.token_count, degraded=degraded)
    for message in built.messages:
        reply.messages.add(**message._asdict() | {"tool_calls": _calls(message.tool_calls)})
    add_item = reply.items.add
    for piece in built.pieces:
        if piece.text:
            said = piece.entry.turn
            stamp = add_item(
                source=_SOURCES[piece.section],
                text=piece.text,
                session_id=said.session_id,
                turn_id=said.id,
                score=piece.score,
                token_count=piece.tokens,
                truncated=piece.truncated,
            ).time
            stamp.seconds, stamp.nanos = divmod(said.time, SECOND)
    return reply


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


def fact(found: Fact, now: int) -> pb.Fact:
    return pb.Fact(
        id=found.id,
        kind=found.claim.kind,
        text=found.text,
        subject=found.subject,
        weight=found.weight(now),
        time=timestamp(found.entry.turn.time),
        pinned=found.pinned,
        sources=[] if found.pinned else _references(found.sources),
        retired_time=None if found.retired_at is None else timestamp(found.retired_at),
    )


def _calls(calls: tuple[ToolCall, ...]) -> list[pb.ToolCall]:
    return [pb.ToolCall(id=call.id, name=call.name, arguments=call.arguments) for call in calls]


def _references(sources: list[Entry]) -> list[pb.TurnRef]:
    return [
        pb.TurnRef(session_id=entry.turn.session_id, turn_id=entry.turn.id)
        for entry in sources[-_MOST_SOURCES:]
    ]
