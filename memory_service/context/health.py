"""Judges how fit a prompt is for the model, and says what to change."""

import re
from collections.abc import Iterator

from msgspec import Struct

from memory_service.context.request import (
    SOURCES,
    ContextRequest,
    Findings,
    Prompt,
    Section,
    Source,
)
from memory_service.language.words import content_words, entities, holds_words, stems

# What each signal can take from the score, and the range over which it does.
_FILL_POINTS, _FILL_RANGE = 40, (0.6, 1.0)
_REDUNDANCY_POINTS, _REDUNDANCY_RANGE = 25, (0.1, 0.6)
_ENTITY_POINTS = 40
_DISTANCE_POINTS, _DISTANCE_TOKENS = 15, (4000, 32_000)

_SENTENCE_END = re.compile(r"[.!?] |[。！？\n]")
_WHOLE_CHARS = 600  # a piece up to this long is compared whole, which is much faster
_LEAST_CHARS = 10  # anything shorter may well recur


class Signals(Struct, frozen=True, array_like=True):
    """Each from 0, the best, to 1."""

    fill: float
    redundancy: float
    entities_lost: float
    instruction_distance: float


class Usage(Struct, array_like=True):
    source: Source
    token_count: int = 0
    item_count: int = 0
    dropped_count: int = 0


class Health(Struct, frozen=True, array_like=True):
    """Holds no user's text, so that a snapshot can keep it."""

    score: int
    advice: list[str]
    signals: Signals
    tiers: list[Usage]
    answer_tokens: int
    probe: str
    summary_for_window: bool


def check(
    request: ContextRequest, prompt: Prompt, findings: Findings, query: str, empty: list[str]
) -> tuple[Health, list[str]]:
    """The prompt's health, and the entities that it lacks. `empty` names empty collections."""
    output = prompt.output
    asked = [e for e in _known_entities(query, findings.known_words) if e not in request.required]
    missing = [entity for entity in request.required if not holds_words(output, entity)]
    if asked:  # the query itself does not count
        remembered = "\n".join([piece.text for piece in prompt.pieces])
        missing += [entity for entity in asked if not holds_words(remembered, entity)]
    signals = Signals(
        min(1.0, prompt.token_count / request.model_window),
        _repeated_chars(request, prompt) / max(1, len(output)),
        len(missing) / max(1, len(asked) + len(request.required)),
        _within(_tokens_after_last_instruction(request, prompt), _DISTANCE_TOKENS),
    )
    loss = (
        _FILL_POINTS * _within(signals.fill, _FILL_RANGE)
        + _REDUNDANCY_POINTS * _within(signals.redundancy, _REDUNDANCY_RANGE)
        + _ENTITY_POINTS * signals.entities_lost
        + _DISTANCE_POINTS * signals.instruction_distance
    )
    advice = [*_advice(request, signals, findings, len(missing), empty)]
    room = request.model_window - prompt.token_count
    tiers, stands_in = _tiers(prompt, findings), findings.summary_for_window
    score = max(0, round(100 - loss))
    return Health(score, advice, signals, tiers, room, request.probe, stands_in), missing


def _within(value: float, bounds: tuple[float, float]) -> float:
    return min(max((value - bounds[0]) / (bounds[1] - bounds[0]), 0.0), 1.0)


def _known_entities(query: str, known_words: set[str]) -> list[str]:
    """The query's names and codes that memory holds; no context could keep the others."""
    found = entities(query) if known_words else []
    known = set(stems(known_words)) if found else set()
    return [entity for entity in found if known >= (set(stems(content_words(entity))) or {""})]


def _repeated_chars(request: ContextRequest, prompt: Prompt) -> int:
    texts = [piece.text for piece in prompt.pieces]
    long = "\n".join(
        [request.instructions, request.constraints, *(t for t in texts if len(t) > _WHOLE_CHARS)]
    )
    parts = [*_SENTENCE_END.split(long), *(text for text in texts if len(text) <= _WHOLE_CHARS)]
    counted = [part for part in parts if len(part) >= _LEAST_CHARS]
    return sum(map(len, counted)) - sum(map(len, set(counted)))


def _tokens_after_last_instruction(request: ContextRequest, prompt: Prompt) -> int:
    if not request.constraints:
        instructions = request.tokenizer.count(request.instructions)
        return instructions and prompt.token_count - instructions
    if not (request.as_messages and request.query_turn_id):
        return 0
    return sum(piece.cost for piece in prompt.pieces if piece.section is Section.TOOL_LOOP)


def _tiers(prompt: Prompt, findings: Findings) -> list[Usage]:
    tiers = {source: Usage(source, 0, 0, count) for source, count in findings.dropped.items()}
    section = None
    for piece in prompt.pieces:
        if piece.section is not section:
            source = SOURCES[section := piece.section]
            usage = tiers.setdefault(source, Usage(source))
        usage.token_count += piece.cost
        usage.item_count += 1
    return [tiers[source] for source in sorted(tiers)]


def _advice(
    request: ContextRequest, signals: Signals, findings: Findings, missing: int, empty: list[str]
) -> Iterator[str]:
    if signals.fill > _FILL_RANGE[0]:
        yield (
            f"The context fills {signals.fill:.0%} of the model's window; lower max_tokens to "
            f"{int(_FILL_RANGE[0] * request.model_window)}, or use a model with a larger window."
        )
    if signals.redundancy > _REDUNDANCY_RANGE[0]:
        yield (
            f"{signals.redundancy:.0%} of the context repeats itself; look for turns that are "
            "stored twice, and for rules that are in both instructions and constraints."
        )
    if missing:
        yield (
            f"The context lacks {missing} of the entities; raise max_tokens, or pin them with "
            "SetSymbol or SetFact."
        )
    if signals.instruction_distance:
        yield (
            "The last instruction is far from the end, where models attend best; "
            + (
                "shorten the tool results."
                if request.constraints
                else "repeat its key rules in constraints."
            )
        )
    for source, name in (Source.SYMBOL, "identifiers"), (Source.FACT, "standing facts"):
        if count := findings.dropped.get(source):
            yield f"{count} {name} did not fit; raise max_tokens, or their share in the policy."
    for name in empty:
        yield f"The collection {name!r} has no documents; check its name with ListCollections."
