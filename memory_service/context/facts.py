"""The profile's part of a context."""

from memory_service.context.draft import Draft
from memory_service.context.lines import day_said, one_line
from memory_service.context.request import ContextRequest, Piece, Section
from memory_service.language.spoken import defused
from memory_service.profile.facts import Fact, Facts

FADED = 0.2  # a fact of less weight, 99 days after it was last said, leaves the context

_MOST_STANDING = 200


def fact_piece(fact: Fact, request: ContextRequest, score: float = 1.0) -> Piece:
    text = defused(one_line(fact.text))
    notes = [defused(one_line(fact.subject))] if fact.subject else []
    if fact.pinned:
        notes.append(fact.claim.kind.replace("_", " "))
    elif not fact.lasts and fact.claim.kind != "preference":  # a date says little of a taste
        notes.append(day_said(fact.entry.turn, request).partition(" ")[2])
    line = f"- ({', '.join(notes)}) {text}" if notes else f"- {text}"
    count = request.tokenizer.count
    order = fact.entry.turn.time, fact.entry.seq, fact.claim.start
    return Piece(
        Section.FACTS, fact.entry, text, count(text), line, count(line + "\n"), order, "", score
    )


class StandingFacts:
    """The facts that belong in a context whatever the query, most needed first."""

    def __init__(self, facts: Facts, request: ContextRequest) -> None:
        self.shown: list[Fact] = []
        self._request = request
        standing = [fact for fact in facts.standing.values() if fact.weight(request.now) >= FADED]
        # Several facts may share their words, as two allergies in one sentence do.
        distinct = {(fact.entry, fact.claim.start): fact for fact in reversed(standing)}
        self._waiting = sorted(distinct.values(), key=_need)[:_MOST_STANDING]

    def add_to(self, draft: Draft, share: int, *, lasting: bool) -> None:
        keep = draft.left - share
        for fact in list(self._waiting):
            is_due = fact.lasts == lasting and draft.left > keep
            if is_due and draft.add([fact_piece(fact, self._request)], keep):
                self._waiting.remove(fact)
                self.shown.append(fact)


def _need(fact: Fact) -> tuple[bool, ...]:
    kind = fact.claim.kind
    return (
        bool(fact.subject),
        kind != "name",
        not fact.claim.slot.startswith("allergy"),
        kind != "constraint",
    )
