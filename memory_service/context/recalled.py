"""The recalled part of a context: the passages that give the most relevance for their tokens."""

import numpy as np

from memory_service.context.draft import Draft
from memory_service.context.exchanges import holding
from memory_service.context.facts import FADED, fact_piece
from memory_service.context.lines import CUT, day_said, line_tokens, one_line, speaker
from memory_service.context.request import Piece, Section
from memory_service.language.passages import Span, sentences
from memory_service.language.spoken import own_words, with_calls
from memory_service.memory import UserMemory
from memory_service.model import Entry, ToolCall
from memory_service.profile.facts import Fact, Facts
from memory_service.recall.index import Voice, quoted_span, voice
from memory_service.recall.ranker import SOFTENING, Ranking
from memory_service.symbols.secrets import without

LEAST_RELEVANCE = 0.12
LEAST_TOKENS = 6

# Facts are short and rank well, so past the best few they need more relevance, or all would come.
_FEW_FACTS, _FACT_RELEVANCE = 8, 0.5
_LABEL_BYTES = 40  # what a line's speaker and date add
_MOST_BYTES_PER_TOKEN = 7
_CALL_CHARS = 400
_LEAST_REPEATED_WORDS = 3


class Recall:
    def __init__(
        self, memory: UserMemory, draft: Draft, facts: Facts, stated: list[Fact], window: set[int]
    ) -> None:
        self._memory, self._draft, self._request, self._facts = memory, draft, draft.request, facts
        self._quoted = {(fact.entry.seq, fact.claim.start, fact.claim.end) for fact in stated}
        self._turns_shown = set(window)
        self._facts_seen = 0
        self._said: dict[Voice, str] = {}

    def add(self, ranking: Ranking, query_words: list[str]) -> None:
        index, draft = self._memory.index, self._draft
        relevant = int(np.count_nonzero(ranking.relevance >= LEAST_RELEVANCE))
        rows, relevance = ranking.rows[:relevant], ranking.relevance[:relevant]
        sizes = index["quote_bytes"][rows]
        order = np.argsort(-(relevance**SOFTENING) / (sizes + _LABEL_BYTES), kind="stable")
        columns = (column[order].tolist() for column in (rows, relevance, sizes))
        for place, (row, score, size) in enumerate(zip(*columns, strict=True)):
            if draft.left < LEAST_TOKENS:
                break
            if place and size > draft.left * _MOST_BYTES_PER_TOKEN:
                continue
            entry, n = index.passage(row)
            span = quoted_span(entry, n)
            if (entry.seq, *span) in self._quoted or self._is_repeat(entry, n):
                continue
            # Rather a part of the best passage than the whole of a worse one.
            if not self._take(entry, n, span, score) and not place:
                self._take(entry, n, _best_sentence(entry, n, query_words), score)

    def _take(self, entry: Entry, n: int, span: Span, score: float) -> bool:
        spans = [(entry, span)]
        if entry.turn.tool_calls or entry.turn.tool_call_id:
            spans, pieces = self._exchange(entry, span, score)
        elif entry.notes.claims and (fact := self._fact_that_is(entry, span)):
            self._facts_seen += 1
            bears = self._facts_seen <= _FEW_FACTS or score >= _FACT_RELEVANCE
            pieces = [fact_piece(fact, self._request, score)] if bears else []
        else:
            pieces = [self._quote(entry, span, score)]
        if not (pieces and self._draft.add(pieces)):
            return False
        for quoted, (start, end) in spans:
            self._quoted.add((quoted.seq, start, end))
            self._turns_shown.add(quoted.seq)
        said_by = voice(entry, n)
        self._said[said_by] = f"{self._said.get(said_by, '')} {entry.notes.passages[n].words} \n"
        return True

    def _is_repeat(self, entry: Entry, n: int) -> bool:
        """Whether the same speaker is already quoted with the same words in the same order."""
        words = entry.notes.passages[n].words
        ending = " " if words.count(" ") + 1 >= _LEAST_REPEATED_WORDS else " \n"
        return f" {words}{ending}" in self._said.get(voice(entry, n), "")

    def _fact_that_is(self, entry: Entry, span: Span) -> Fact | None:
        for fact in self._facts.last_stated_in(entry):
            if (fact.claim.start, fact.claim.end) == span:
                return fact if fact.weight(self._request.now) >= FADED else None
        return None

    def _exchange(
        self, hit: Entry, span: Span, score: float
    ) -> tuple[list[tuple[Entry, Span]], list[Piece]]:
        """A result means little without its call, so they come together."""
        request = self._request
        session = self._memory.sessions[hit.turn.session_id]
        entries, calls = holding(hit, session.entries, request.until)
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
        return spans, [piece for piece in pieces if piece.text]

    def _answered_calls(self, entry: Entry, calls: tuple[ToolCall, ...], score: float) -> Piece:
        table = self._memory.sessions[entry.turn.session_id].table
        text = with_calls(own_words(entry.turn.content), calls)
        text = (
            "" if entry.seq in self._turns_shown else without(text, table.secret_values_in(entry))
        )
        return self._piece(entry, text[:_CALL_CHARS], 0, score, False, len(text) > _CALL_CHARS)

    def _quote(self, entry: Entry, span: Span, score: float) -> Piece:
        passages = entry.notes.passages
        text = self._memory.quote(entry, span, self._request.session_id)
        cuts = span[0] > passages[0].start, span[1] < passages[-1].end
        return self._piece(entry, text, span[0], score, *cuts)

    def _piece(
        self, entry: Entry, text: str, start: int, score: float, before: bool, after: bool
    ) -> Piece:
        turn, request = entry.turn, self._request
        label, text = f"{speaker(turn)}:", one_line(text)
        line = f"{label} {CUT * before}{text}{CUT * after}"
        sizes = (
            request.tokenizer.count(text),
            line,
            line_tokens(label, text, request) + before + after,
        )
        place = (turn.time, entry.seq, start), day_said(turn, request)
        return Piece(Section.RECALLED, entry, text, *sizes, *place, score, before or after)


def _best_sentence(entry: Entry, n: int, query_words: list[str]) -> Span:
    offset, text = entry.notes.passages[n].start, entry.passage_text(n)
    start, end = max(
        sentences(text), key=lambda s: sum(word in text[slice(*s)].lower() for word in query_words)
    )
    return offset + start, offset + end
