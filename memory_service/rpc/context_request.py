"""Joins a GetContext request with its policy."""

import secrets

from memory.v1 import memory_pb2 as pb
from memory_service.context.lines import paragraphs
from memory_service.context.request import ContextRequest
from memory_service.context.schema import output_instruction
from memory_service.context.style import style_instruction
from memory_service.errors import InvalidInputError
from memory_service.language.wording import WORDINGS
from memory_service.limits import LIMITS, MOST_WINDOW
from memory_service.policy import DEFAULT_POLICY, Policy
from memory_service.rpc import fields, requests
from memory_service.rpc.shared import Shared

_FORMATS = frozenset(pb.Format.values())
_ASSUMED_WINDOW = 128_000


def context_request(request: pb.GetContextRequest, shared: Shared) -> ContextRequest:
    if request.format not in _FORMATS:
        raise InvalidInputError("format is unknown; use FORMAT_TEXT or FORMAT_MESSAGES")
    as_messages = request.format == pb.FORMAT_MESSAGES
    query = fields.text("query", request.query, LIMITS.content_bytes)
    if as_messages and not (query.strip() or request.query_turn_id):
        raise InvalidInputError("query is empty; FORMAT_MESSAGES needs query or query_turn_id")
    if request.query_turn_id and not request.session_id:
        raise InvalidInputError("session_id is empty; query_turn_id needs the turn's session")
    policy = shared.policies.get(request.policy)
    wording = WORDINGS[policy.language]
    now, until = requests.moment(request)
    asked = fields.number("max_tokens", request.max_tokens, policy.max_tokens, LIMITS.max_tokens)
    window, allowed = _window_and_budget(request, policy, asked)

    instructions = fields.text("instructions", request.instructions, LIMITS.content_bytes)
    if samples := tuple(request.style_samples):
        fields.text("style_samples", " ".join(samples), LIMITS.style_bytes)
        instructions = paragraphs(instructions, style_instruction(samples, wording))
    constraints = fields.text("constraints", request.constraints, LIMITS.content_bytes)
    if schema := fields.text("output_schema", request.output_schema, LIMITS.schema_bytes):
        constraints = paragraphs(constraints, output_instruction(schema, wording))
    return ContextRequest(
        session_id=fields.optional_id("session_id", request.session_id),
        query=query,
        query_turn_id=fields.optional_id("query_turn_id", request.query_turn_id),
        max_tokens=allowed,
        model_window=window,
        is_tight=allowed < asked,
        now=now,
        until=until,
        zone=shared.zone(request.time_zone),
        zone_is_callers=bool(request.time_zone),
        as_messages=as_messages,
        instructions=instructions,
        constraints=constraints,
        probe=f"[#{secrets.token_hex(3)}]" if request.probe else "",
        required=fields.ids(
            "required_entities", request.required_entities, LIMITS.required_entities
        ),
        documents=requests.scope(request, policy),
        tokenizer=shared.tokenizers.get(request.tokenizer or policy.tokenizer),
        wording=wording,
        policy_name=request.policy or DEFAULT_POLICY,
        policy=policy,
    )


def _window_and_budget(
    request: pb.GetContextRequest, policy: Policy, asked: int
) -> tuple[int, int]:
    window = fields.number(
        "model_window", request.model_window, policy.model_window or 0, MOST_WINDOW
    )
    if not window:
        return max(_ASSUMED_WINDOW, 2 * asked), asked
    return window, min(asked, window - min(policy.answer_tokens, window // 2))
