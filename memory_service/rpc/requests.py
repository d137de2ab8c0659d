"""Turns requests into checked values of the core."""

import time
from zoneinfo import ZoneInfo

from memory.v1 import memory_pb2 as pb
from memory_service.context.request import ContextRequest
from memory_service.errors import InvalidInputError
from memory_service.language.passages import byte_size
from memory_service.language.tokens import Tokenizers
from memory_service.model import DEFAULT_TENANT, ToolCall, Turn, User
from memory_service.recall.search import SearchRequest
from memory_service.rpc import fields
from memory_service.rpc.limits import LIMITS

_DEFAULT_MAX_TOKENS = 2000
_DEFAULT_HITS = 10


def user(user_id: str) -> User:
    return User(DEFAULT_TENANT, fields.required_id("user_id", user_id))


def turns(request: pb.AddTurnsRequest) -> list[Turn]:
    session_id = fields.required_id("session_id", request.session_id)
    fields.count("turns", len(request.turns), LIMITS.turns_per_call)
    now = time.time_ns()
    checked = [_turn(f"turns[{i}]", turn, session_id, now) for i, turn in enumerate(request.turns)]
    size = sum(
        byte_size(text)
        for turn in checked
        for text in (turn.content, turn.provider_json, *(c.arguments for c in turn.tool_calls))
    )
    if size > LIMITS.bytes_per_call:
        raise InvalidInputError(
            f"turns hold {size:,} bytes, over the limit of {LIMITS.bytes_per_call:,}; "
            "split the call"
        )
    return checked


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
    metadata = dict(turn.metadata)
    fields.text(f"{at}.metadata", "".join([*metadata, *metadata.values()]), LIMITS.metadata_bytes)
    said_at = fields.time(turn, "time", f"{at}.")
    return Turn(
        session_id=session_id,
        id=fields.optional_id(f"{at}.id", turn.id),
        role=role,
        content=content,
        time=now if said_at is None else said_at,
        name=fields.text(f"{at}.name", turn.name, LIMITS.id_bytes),
        time_zone=turn.time_zone and fields.zone(f"{at}.time_zone", turn.time_zone).key,
        tool_calls=calls,
        tool_call_id=fields.optional_id(f"{at}.tool_call_id", turn.tool_call_id),
        provider_json=turn.provider_json,
        metadata=metadata,
        session_only=turn.session_only,
    )


def _call(at: str, call: pb.ToolCall) -> ToolCall:
    return ToolCall(
        fields.required_id(f"{at}.id", call.id),
        fields.required_id(f"{at}.name", call.name),
        fields.text(f"{at}.arguments", call.arguments, LIMITS.content_bytes),
    )


def moment(
    request: pb.GetContextRequest | pb.SearchRequest | pb.GetProfileRequest,
) -> tuple[int, int | None]:
    """The time to reckon from, and the time after which turns are hidden."""
    until = fields.time(request, "time")
    return time.time_ns() if until is None else until, until


def context(
    request: pb.GetContextRequest, zone: ZoneInfo, tokenizers: Tokenizers
) -> ContextRequest:
    if request.format not in pb.Format.values():
        raise InvalidInputError("format is unknown; use FORMAT_TEXT or FORMAT_MESSAGES")
    as_messages = request.format == pb.FORMAT_MESSAGES
    query = fields.text("query", request.query, LIMITS.content_bytes)
    if as_messages and not (query.strip() or request.query_turn_id):
        raise InvalidInputError("query is empty; FORMAT_MESSAGES needs query or query_turn_id")
    if request.query_turn_id and not request.session_id:
        raise InvalidInputError("session_id is empty; query_turn_id needs the turn's session")
    now, until = moment(request)
    return ContextRequest(
        session_id=fields.optional_id("session_id", request.session_id),
        query=query,
        query_turn_id=fields.optional_id("query_turn_id", request.query_turn_id),
        max_tokens=fields.number(
            "max_tokens", request.max_tokens, _DEFAULT_MAX_TOKENS, LIMITS.max_tokens
        ),
        now=now,
        until=until,
        zone=fields.zone("time_zone", request.time_zone) if request.time_zone else zone,
        zone_is_callers=bool(request.time_zone),
        as_messages=as_messages,
        instructions=fields.text("instructions", request.instructions, LIMITS.content_bytes),
        constraints=fields.text("constraints", request.constraints, LIMITS.content_bytes),
        tokenizer=tokenizers.get(request.tokenizer),
    )


def search(request: pb.SearchRequest, zone: ZoneInfo) -> SearchRequest:
    if not request.query.strip():
        raise InvalidInputError("query is empty; say what to search for, or use ListTurns")
    now, until = moment(request)
    return SearchRequest(
        query=fields.text("query", request.query, LIMITS.content_bytes),
        limit=fields.number("limit", request.limit, _DEFAULT_HITS, LIMITS.search_limit),
        now=now,
        until=until,
        zone=fields.zone("time_zone", request.time_zone) if request.time_zone else zone,
        session_id=fields.optional_id("session_id", request.session_id),
        roles=tuple({fields.role(f"roles[{i}]", role) for i, role in enumerate(request.roles)}),
        start_time=fields.time(request, "start_time"),
        end_time=fields.time(request, "end_time"),
        metadata=dict(request.metadata),
    )
