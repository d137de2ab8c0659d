"""Groups turns so that a tool call is never parted from its result."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from memory_service.language.spoken import defused
from memory_service.model import Entry, ToolCall
from memory_service.session import Session

_RESULTS_WITHIN = 128  # turns from their call


class Exchange(NamedTuple):
    """A turn, then the results of its calls."""

    entries: list[Entry]
    calls: tuple[ToolCall, ...] = ()  # those that were answered


def newest_first(entries: Sequence[Entry], end: int, until: int | None) -> Iterator[Exchange]:
    """The exchanges of `entries[:end]`. A result whose call is not there is left out."""
    results: dict[str, Entry] = {}
    for position in range(end - 1, -1, -1):
        entry = entries[position]
        turn = entry.turn
        if until is not None and turn.time > until:
            continue
        if turn.tool_call_id:
            results.setdefault(turn.tool_call_id, entry)
            continue
        calls = tuple(
            ToolCall(call.id, defused(call.name), defused(call.arguments))
            for call in turn.tool_calls
            if call.id in results
        )
        answers = sorted((results.pop(call.id) for call in calls), key=lambda result: result.seq)
        yield Exchange([entry, *answers], calls)


def holding(entry: Entry, session: Session, until: int | None) -> Exchange:
    position = session.position(entry)
    nearby = session.entries[max(0, position - _RESULTS_WITHIN) : position + _RESULTS_WITHIN]
    exchanges = newest_first(nearby, len(nearby), until)
    return next(
        (exchange for exchange in exchanges if entry in exchange.entries), Exchange([entry])
    )
