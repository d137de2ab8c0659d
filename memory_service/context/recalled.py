"""The recalled part of a context: the passages that give the most relevance for their tokens."""

import numpy as np

from memory_service.context.draft import Draft
from memory_service.context.exchanges import holding
from memory_service.context.facts import fact_piece
from memory_service.context.lines import quotation
from memory_service.context.request import Piece, Reason, Section
from memory_service.language.passages import Span
from memory_service.language.shorten import LEAST_TOKENS, MOST_BYTES_PER_TOKEN, best_sentence
from memory_service.language.spoken import own_words, with_calls
from memory_service.language.words import content_words, holds_words
from memory_service.memory import UserMemory
from memory_service.model import Entry, ToolCall
from memory_service.profile.facts import Fact, Facts
from memory_service.recall.index import Mask, Voice, quoted_span, voice
from memory_service.recall.ranker import SOFTENING, Ranking
from memory_service.symbols.secrets import without

# Facts are short and rank well, so past the best few they need more relevance, or all would come.
_FEW_FACTS, _FACT_RELEVANCE = 8, 0.5
_LABEL_BYTES = 40  # what a line's speaker and date add
_CALL_CHARS = 400
_LEAST_REPEATED_WORDS = 3


class Recall:
    def __init__(self, memory: UserMemory, draft: Draft, facts: Facts, window: list[Piece]) -> None:
        self._memory, self._draft, self._request, self._facts = memory, draft, draft.request, facts
        self._turns_shown = {piece.entry.seq for piece in window}
        self._in_window = {
            (voice(piece.entry, n), passage.words)
            for piece in window
            if not piece.truncated
            for n, passage in enumerate(piece.entry.notes.passages)
        }
        self._facts_seen = 0
        self._said: dict[Voice, str] = {}
        self._reason = Reason.RELEVANT
        self._keep = 0

    def add_required(self, eligible: Mask) -> None:
        """For each of the caller's entities that is not there yet, the last passage to say it."""
        index, self._reason = self._memory.index, Reason.REQUIRED
        for entity in self._request.required:
            words = content_words(entity)
            if not words or holds_words(" ".join(p.text for p in self._draft.pieces), entity):
                continue
            rows = np.flatnonzero((index.lexicon.match(words) == 1).all(axis=0) & eligible)
            for entry, n in map(index.passage, rows[-1:].tolist()):
                if not self._take(entry, n, quoted_span(entry, n), 1.0):
                    self._take(entry, n, best_sentence(entry, n, words), 1.0)

    def add(self, ranking: Ranking, query_words: list[str], keep: int) -> None:
        index, draft = self._memory.index, self._draft
        self._reason, self._keep = Reason.RELEVANT, max(keep, 0)
        relevant = int(np.count_nonzero(ranking.relevance >= self._request.policy.least_relevance))
        rows, relevance = ranking.rows[:relevant], ranking.relevance[:relevant]
        sizes = index["quote_bytes"][rows]
        order = np.argsort(-(relevance**SOFTENING) / (sizes + _LABEL_BYTES), kind="stable")
        columns = (column[order].tolist() for column in (rows, relevance, sizes))
        dropped = relevant
        for place, (row, score, size) in enumerate(zip(*columns, strict=True)):
            room = draft.left - self._keep
            if room < LEAST_TOKENS:
                break
            if place and size > room * MOST_BYTES_PER_TOKEN:
                continue
            entry, n = index.passage(row)
            span = quoted_span(entry, n)
            dropped -= (
                draft.quotes(entry, span)
                or self._is_repeat(entry, n)
                or self._take(entry, n, span, score)
                # Rather a part of the best passage than the whole of a worse one.
                or (not place and self._take(entry, n, best_sentence(entry, n, query_words), score))
            )
        draft.drop(Section.RECALLED, dropped)

    def _take(self, entry: Entry, n: int, span: Span, score: float) -> bool:
        """False if there is no room for it."""
        if entry.turn.tool_calls or entry.turn.tool_call_id:
            pieces = self._exchange(entry, span, score)
        elif entry.notes.claims and (fact := self._fact_that_is(entry, span)):
            self._facts_seen += 1
            bears = self._facts_seen <= _FEW_FACTS or score >= _FACT_RELEVANCE
            pieces = [fact_piece(fact, self._request, self._reason, score)] if bears else []
        else:
            pieces = [self._quote(entry, span, score)]
        if not (pieces and self._draft.add(pieces, self._keep)):
            return not pieces
        self._turns_shown.update([piece.entry.seq for piece in pieces])
        said_by = voice(entry, n)
        self._said[said_by] = f"{self._said.get(said_by, '')} {entry.notes.passages[n].words} \n"
        return True

    def _is_repeat(self, entry: Entry, n: int) -> bool:
        """Whether the same speaker is already quoted with the same words in the same order."""
        words = entry.notes.passages[n].words
        ending = " " if words.count(" ") + 1 >= _LEAST_REPEATED_WORDS else " \n"
        said_by = voice(entry, n)
        return (said_by, words) in self._in_window or f" {words}{ending}" in self._said.get(
            said_by, ""
        )

    def _fact_that_is(self, entry: Entry, span: Span) -> Fact | None:
        for fact in self._facts.last_stated_in(entry):
            if (fact.claim.start, fact.claim.end) == span:
                return (
                    None if fact.has_faded(self._request.now, self._request.policy.decay) else fact
                )
        return None

    def _exchange(self, hit: Entry, span: Span, score: float) -> list[Piece]:
        """A result means little without its call, so they come together."""
        request = self._request
        session = self._memory.sessions[hit.turn.session_id]
        entries, calls = holding(hit, session, request.until)
        spans = [
            (entry, span if entry is hit else quoted_span(entry, 0))
            for entry in entries
            if entry.notes.passages
            and (entry is hit or entry.seq not in self._turns_shown)
            and (not entry.turn.session_only or entry.turn.session_id == request.session_id)
        ]
        pieces = [
            self._answered_calls(entry, calls, score)
            if len(calls) < len(entry.turn.tool_calls)
            else self._quote(entry, part, score)
            for entry, part in spans
        ]
        return [piece for piece in pieces if piece.text]

    def _answered_calls(self, entry: Entry, calls: tuple[ToolCall, ...], score: float) -> Piece:
        table = self._memory.sessions[entry.turn.session_id].table
        text = with_calls(own_words(entry.turn.content), calls)
        text = (
            "" if entry.seq in self._turns_shown else without(text, table.hidden.values_in(entry))
        )
        end = entry.notes.passages[-1].end if len(text) <= _CALL_CHARS else _CALL_CHARS
        quoted = entry, (0, end), text[:_CALL_CHARS]
        return quotation(Section.RECALLED, self._reason, *quoted, self._request, score)

    def _quote(self, entry: Entry, span: Span, score: float) -> Piece:
        text = self._memory.quote(entry, span, self._request.session_id)
        return quotation(Section.RECALLED, self._reason, entry, span, text, self._request, score)
