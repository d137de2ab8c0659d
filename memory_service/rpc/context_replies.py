"""Turns contexts, snapshots and reports into messages."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import asdict

from memory.v1 import memory_pb2 as pb
from memory_service.context.engine import Context
from memory_service.context.health import Health
from memory_service.context.request import SOURCES, Source
from memory_service.model import SECOND
from memory_service.rpc.replies import citation, reference, timestamp, tool_calls
from memory_service.snapshots.keeper import Rated, Seen
from memory_service.snapshots.report import BAD, GOOD, Group, PolicyReport

RATINGS = {GOOD: pb.RATING_GOOD, BAD: pb.RATING_BAD}


def context(built: Context, snapshot_id: str, degraded: list[str]) -> pb.GetContextResponse:
    prompt = built.prompt
    reply = pb.GetContextResponse(
        text=prompt.text,
        token_count=prompt.token_count,
        max_tokens=built.request.max_tokens,
        degraded=degraded,
        health=_health(built.health, built.missing_entities),
        snapshot_id=snapshot_id,
    )
    if built.asked_before:
        question, answer = map(reference, built.asked_before)
        reply.repeated_question.CopyFrom(pb.RepeatedQuestion(question=question, answer=answer))
    for message in prompt.messages:
        reply.messages.add(**message._asdict() | {"tool_calls": tool_calls(message.tool_calls)})
    add_item, cited = reply.items.add, 0
    for piece in prompt.pieces:
        if not piece.text:
            continue
        said, document = piece.entry.turn, piece.entry.document
        item = add_item(
            source=SOURCES[piece.section],
            reason=piece.reason,
            text=piece.text,
            session_id="" if document else said.session_id,
            turn_id=said.id,
            score=piece.score,
            token_count=piece.tokens,
            truncated=piece.truncated,
        )
        stamp = item.time
        stamp.seconds, stamp.nanos = divmod((document or said).time, SECOND)
        if document:
            item.document_id, cited = document.id, cited + 1
            item.citation.CopyFrom(citation(piece.collection, document, piece.span[0], cited))
    return reply


def _health(health: Health, missing_entities: Iterable[str] = ()) -> pb.Health:
    nested: dict[str, Any] = {"signals": asdict(health.signals), "tiers": map(asdict, health.tiers)}
    return pb.Health(**asdict(health) | nested, missing_entities=missing_entities)


def snapshot(rated: Rated) -> pb.Snapshot:
    kept = rated.snapshot
    return pb.Snapshot(
        id=kept.id,
        time=timestamp(kept.time),
        session_id=kept.session_id,
        policy=kept.policy,
        max_tokens=kept.max_tokens,
        token_count=kept.token_count,
        health=_health(kept.health),
        rating=RATINGS.get(rated.rating, pb.RATING_UNSPECIFIED),
        output_hash=kept.output_hash.hex(),
        query_hash=kept.query_hash.hex(),
    )


def seen_items(seen: Iterable[Seen]) -> Iterator[pb.Item]:
    cited = 0
    for kept, text, document in seen:
        item = pb.Item(
            source=pb.Source.ValueType(kept.source),
            reason=pb.Reason.ValueType(kept.reason),
            text=text or "",
            deleted=text is None,
            turn_id=kept.turn_id,
            time=timestamp(kept.time),
            score=kept.score,
            token_count=kept.token_count,
            truncated=kept.truncated,
        )
        if kept.source is Source.DOCUMENT:
            item.document_id, cited = kept.session_id, cited + 1
            item.citation.CopyFrom(citation(kept.collection, document, kept.start, cited))
        else:
            item.session_id = kept.session_id
        yield item


def policy_report(report: PolicyReport) -> pb.PolicyReport:
    groups = {name: _group(group) for name, group in report.groups.items()}
    return pb.PolicyReport(policy=report.policy, suspect_signals=report.suspects, **groups)


def _group(group: Group) -> pb.ContextGroup:
    return pb.ContextGroup(
        context_count=group.contexts,
        mean_tokens=group.tokens,
        mean_score=group.score,
        mean_signals=pb.HealthSignals(**asdict(group.signals)),
    )
