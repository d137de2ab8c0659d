"""The profile's part of a context."""

from memory_service.context.draft import Draft
from memory_service.context.lines import day_said, one_line
from memory_service.context.request import ContextRequest, Piece, Reason, Section
from memory_service.language.spoken import defused
from memory_service.profile.facts import Fact, Facts

_MOST_STANDING = 200


def fact_piece(fact: Fact, request: ContextRequest, reason: Reason, score: float = 1.0) -> Piece:
    text = defused(one_line(fact.text))
    notes = [defused(one_line(fact.subject))] if fact.subject else []
    if fact.pinned:
        notes.append(fact.claim.kind.replace("_", " "))
    elif not fact.lasts and fact.claim.kind != "preference":  # a date says little of a taste
        notes.append(day_said(fact.entry.turn, request).partition(" ")[2])
    line = f"- ({', '.join(notes)}) {text}" if notes else f"- {text}"
    count = request.tokenizer.count
    order = fact.entry.turn.time, fact.entry.seq, fact.claim.start
    span, sizes = (fact.claim.start, fact.claim.end), (count(text), line, count(line + "\n"))
    return Piece(Section.FACTS, reason, fact.entry, span, text, *sizes, order, "", score)


class StandingFacts:
    """The facts that belong in a context whatever the query, most needed first."""

    def __init__(self, facts: Facts, request: ContextRequest) -> None:
        self._request = request
        now, decay = request.now, request.policy.decay
        standing = [fact for fact in facts.standing.values() if not fact.has_faded(now, decay)]
        # Several facts may share their words, as two allergies in one sentence do.
        distinct = {(fact.entry, fact.claim.start): fact for fact in reversed(standing)}
        self._waiting = sorted(distinct.values(), key=_need)[:_MOST_STANDING]

    def add_to(self, draft: Draft, keep: int, *, lasting: bool) -> None:
        for fact in list(self._waiting):
            is_due = fact.lasts == lasting and draft.left > keep
            if is_due and draft.add([fact_piece(fact, self._request, Reason.STANDING)], keep):
                self._waiting.remove(fact)

    def note_dropped(self, draft: Draft) -> None:
        draft.drop(Section.FACTS, sum(fact.lasts for fact in self._waiting))


def _need(fact: Fact) -> tuple[bool, ...]:
    kind = fact.claim.kind
    return (
        bool(fact.subject),
        kind != "name",
        not fact.claim.slot.startswith("allergy"),
        kind != "constraint",
    )
