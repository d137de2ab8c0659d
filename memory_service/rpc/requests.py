"""Turns requests into checked values of the core."""

import time
from zoneinfo import ZoneInfo

from google.protobuf.message import Message

from memory.v1 import memory_pb2 as pb
from memory_service.errors import InvalidInputError
from memory_service.knowledge.find import Scope
from memory_service.language.passages import byte_size
from memory_service.language.zones import zone_named
from memory_service.limits import LIMITS, MOST_COLLECTIONS
from memory_service.model import NEVER, SECOND, Document, Edit, ToolCall, Turn
from memory_service.policy import DocumentFilter, Policy
from memory_service.recall.search import SearchRequest
from memory_service.rpc import fields

_DEFAULT_HITS = 10
_YEAR_1900, _YEAR_2200 = -2_208_988_800, 7_258_118_400


def turns(request: pb.AddTurnsRequest) -> list[Turn]:
    session_id = fields.required_id("session_id", request.session_id)
    fields.count("turns", len(request.turns), LIMITS.turns_per_call)
    now = time.time_ns()
    checked = [_turn(f"turns[{i}]", turn, session_id, now) for i, turn in enumerate(request.turns)]
    _check_size("turns", checked)
    return checked


def records(request: pb.ImportUserRequest) -> list[Turn | Edit]:
    if request.records:
        fields.count("records", len(request.records), LIMITS.turns_per_call)
    checked = [_record(f"records[{i}]", record) for i, record in enumerate(request.records)]
    _check_size("records", [record for record in checked if isinstance(record, Turn)])
    return checked


def _check_size(field: str, checked: list[Turn]) -> None:
    size = sum(
        byte_size(text)
        for turn in checked
        for text in (turn.content, turn.provider_json, *(c.arguments for c in turn.tool_calls))
    )
    if size > LIMITS.bytes_per_call:
        raise InvalidInputError(
            f"{field} hold {size:,} bytes, over the limit of {LIMITS.bytes_per_call:,}; "
            "split the call"
        )


def _record(at: str, record: pb.Record) -> Turn | Edit:
    edit, entry = record.edit, record.WhichOneof("entry")
    made_at = entry and _time(getattr(record, entry), "time", f"{at}.{entry}.")
    if not isinstance(made_at, int):
        raise InvalidInputError(f"{at} has no turn or edit with a time; send what ExportUser gave")
    if entry == "turn":
        fields.required_id(f"{at}.turn.id", record.turn.id)
        return _turn(
            f"{at}.turn",
            record.turn,
            fields.required_id(f"{at}.session_id", record.session_id),
            made_at,
        )
    if edit.tier not in ("symbol", "fact") or (edit.text and not (edit.kind and edit.key)):
        raise InvalidInputError(f"{at}.edit lacks its tier, kind or key; send what ExportUser gave")
    return Edit(
        "symbol" if edit.tier == "symbol" else "fact",
        fields.required_id(f"{at}.edit.target", edit.target),
        made_at,
        fields.optional_id(f"{at}.session_id", record.session_id),
        fields.kind(edit.kind),
        fields.text(f"{at}.edit.text", edit.text, LIMITS.pinned_bytes),
        fields.text(f"{at}.edit.key", edit.key, 2 * LIMITS.pinned_bytes),
        fields.text(f"{at}.edit.subject", edit.subject, 2 * LIMITS.id_bytes),
    )


def _turn(at: str, turn: pb.Turn, session_id: str, now: int) -> Turn:
    role = fields.role(f"{at}.role", turn.role)
    content = fields.text(
        f"{at}.content", turn.content, LIMITS.content_bytes, "split it into several turns"
    )
    if (size := turn.ByteSize()) > LIMITS.turn_bytes:
        raise InvalidInputError(
            f"{at} has {size:,} bytes, over the limit of {LIMITS.turn_bytes:,}; send references "
            "in provider_json and tool_calls, not files"
        )
    calls = tuple(_call(f"{at}.tool_calls[{i}]", call) for i, call in enumerate(turn.tool_calls))
    if not (content or calls or turn.provider_json or role == "tool"):
        raise InvalidInputError(f"{at}.content is empty; send text, tool_calls or provider_json")
    if calls and role != "assistant":
        raise InvalidInputError(f"{at}.tool_calls is set on a {role} turn; use the role assistant")
    if len({call.id for call in calls}) < len(calls):
        raise InvalidInputError(f"{at}.tool_calls repeat an id; give each call its own")
    if turn.tool_call_id and role != "tool":
        raise InvalidInputError(f"{at}.tool_call_id is set on a {role} turn; use the role tool")
    said_at = _time(turn, "time", f"{at}.")
    return Turn(
        session_id=session_id,
        id=fields.optional_id(f"{at}.id", turn.id),
        role=role,
        content=content,
        time=now if said_at is None else said_at,
        name=fields.text(f"{at}.name", turn.name, LIMITS.id_bytes),
        time_zone=turn.time_zone and zone_named(f"{at}.time_zone", turn.time_zone).key,
        tool_calls=calls,
        tool_call_id=fields.optional_id(f"{at}.tool_call_id", turn.tool_call_id),
        provider_json=turn.provider_json,
        metadata=fields.metadata(f"{at}.metadata", turn.metadata),
        session_only=turn.session_only,
    )


def _call(at: str, call: pb.ToolCall) -> ToolCall:
    return ToolCall(
        fields.required_id(f"{at}.id", call.id),
        fields.required_id(f"{at}.name", call.name),
        fields.text(f"{at}.arguments", call.arguments, LIMITS.content_bytes),
    )


def moment(request: Message) -> tuple[int, int | None]:
    """The time to reckon from, and the time after which turns are hidden."""
    until = _time(request, "time")
    return time.time_ns() if until is None else until, until


def document(sent: pb.Document) -> Document:
    effective, expiry = (_time(sent, f"{n}_time", "document.") for n in ("effective", "expiry"))
    if effective is not None and expiry is not None and expiry <= effective:
        raise InvalidInputError("document.expiry_time is not after effective_time; correct one")
    return Document(
        id=fields.required_id("document.id", sent.id),
        title=fields.text("document.title", sent.title.strip(), LIMITS.id_bytes),
        text=fields.required_text("document.text", sent.text, LIMITS.document_bytes),
        time=time.time_ns(),
        url=fields.text("document.url", sent.url, LIMITS.url_bytes),
        metadata=fields.metadata("document.metadata", sent.metadata),
        effective=-NEVER if effective is None else effective,
        expiry=NEVER if expiry is None else expiry,
    )


def scope(request: pb.GetContextRequest | pb.SearchDocumentsRequest, policy: Policy) -> Scope:
    names = fields.ids("collections", request.collections, MOST_COLLECTIONS) or policy.collections
    if not names:
        return Scope()
    sent = request.document_filter
    own = DocumentFilter(
        *(fields.metadata("document_filter", m) for m in (sent.match, sent.exclude))
    )
    return Scope(names, (policy.document_filter, own), policy.domain_terms)


def search(request: pb.SearchRequest, zone: ZoneInfo) -> SearchRequest:
    if not request.query.strip():
        raise InvalidInputError("query is empty; say what to search for, or use ListTurns")
    now, until = moment(request)
    return SearchRequest(
        query=fields.text("query", request.query, LIMITS.content_bytes),
        limit=fields.number("limit", request.limit, _DEFAULT_HITS, LIMITS.search_limit),
        now=now,
        until=until,
        zone=zone,
        session_id=fields.optional_id("session_id", request.session_id),
        roles=tuple({fields.role(f"roles[{i}]", role) for i, role in enumerate(request.roles)}),
        start_time=_time(request, "start_time"),
        end_time=_time(request, "end_time"),
        metadata=dict(request.metadata),
    )


def _time(message: Message, name: str, prefix: str = "") -> int | None:
    if not message.HasField(name):
        return None
    stamp = getattr(message, name)
    if not (_YEAR_1900 <= stamp.seconds < _YEAR_2200 and 0 <= stamp.nanos < SECOND):
        raise InvalidInputError(
            f"{prefix}{name} is not between the years 1900 and 2200; send seconds, not "
            "milliseconds, or leave it out"
        )
    return int(stamp.seconds * SECOND + stamp.nanos)
