"""The symbols' part of a context."""

import heapq
import re
from collections import Counter
from itertools import islice

from memory_service.context.draft import Draft
from memory_service.context.lines import day_said, one_line
from memory_service.context.request import ContextRequest, Piece, Reason, Section
from memory_service.language.passages import sentences
from memory_service.language.rules import folded
from memory_service.language.spoken import defused
from memory_service.memory import UserMemory
from memory_service.symbols.grammar import grammar_for
from memory_service.symbols.kinds import NO_IDENTIFIER, UNKNOWN
from memory_service.symbols.table import Symbol

_LEAST_TOKENS_EACH = 4
_DESCRIPTIVE_SHARE = 0.25  # of the tier's
_MOST_DESCRIPTIVE = 12
_EARLIER_PER_KIND = 3
_LABEL_CHARS = 48
_CHINESE_LABEL_CHARS = 18
_QUERY_CHARS = 600
_BROKEN_FIRST_WORD, _BROKEN_LAST_WORD = re.compile(r"^[!-~]*"), re.compile(r"(?<![!-~])[!-~]*$")


class SymbolTier:
    def __init__(self, memory: UserMemory, request: ContextRequest, query: str, share: int) -> None:
        self._memory, self._request, self._share = memory, request, share
        self._query = folded(query[-_QUERY_CHARS:])
        self._kinds = grammar_for(self._query).cued_kinds(self._query)
        self._own = memory.symbols(request.session_id, request.until)
        self._shown: list[tuple[Symbol, Piece]] = []

    def add_identifiers(self, draft: Draft, query_words: list[str]) -> None:
        """The session's identifiers, as many as fit without labels."""
        identifiers = [symbol for symbol in self._own.values() if symbol.identifies]

        def need(symbol: Symbol) -> tuple[int, ...]:
            first = symbol.origin
            around = first.text[max(0, symbol.span[0] - 80) : symbol.span[1] + 80].lower()
            return (
                symbol.pinned,
                symbol.key in query_words or symbol.key in self._query,
                first.turn.role == "user",
                sum(word in around for word in query_words) + (symbol.kind in self._kinds),
                symbol.sources[-1].seq if symbol.sources else 0,
            )

        for symbol in heapq.nlargest(self._share // _LEAST_TOKENS_EACH, identifiers, key=need):
            self._add(draft, symbol, self._line(symbol))
        draft.drop(Section.SYMBOLS, len(identifiers) - len(self._shown))

    def add_details(self, draft: Draft, in_window: set[int]) -> None:
        """With what is left of the share: labels, earlier sessions' values, dates and amounts."""
        kinds = Counter(symbol.kind for symbol, _ in self._shown)
        for symbol, piece in self._shown:
            is_ambiguous = kinds[symbol.kind] > 1 or symbol.kind == UNKNOWN
            if is_ambiguous and symbol.origin.seq not in in_window and self._share > 0:
                left = draft.left
                draft.relabel(piece, self._line(symbol, labelled=True), left - self._share)
                self._share -= left - draft.left

        for symbol in self._of_earlier_sessions():
            day = day_said(symbol.origin.turn, self._request)
            self._add(
                draft, symbol, f"{self._line(symbol, labelled=True)} on {day}", Reason.RELEVANT
            )

        self._share = int(self._share * _DESCRIPTIVE_SHARE)
        descriptive = (
            symbol
            for symbol in reversed(self._own.values())
            if not symbol.identifies and (symbol.meaning or symbol.sources[-1].seq not in in_window)
        )
        for symbol in islice(descriptive, _MOST_DESCRIPTIVE):
            labelled = symbol.origin.seq not in in_window
            self._add(draft, symbol, self._line(symbol, labelled=labelled))

    def _of_earlier_sessions(self) -> list[Symbol]:
        request, found = self._request, dict[str, Symbol]()
        for kind in sorted(self._kinds):
            symbols = (
                symbol
                for session_id, session in reversed(self._memory.sessions.items())
                if kind in session.table.kinds and session_id != request.session_id
                for symbol in reversed(session.symbols(request.until).symbols.values())
                if symbol.kind == kind
                and symbol.key not in self._own
                and not symbol.origin.turn.session_only
            )
            found |= {symbol.key: symbol for symbol in islice(symbols, _EARLIER_PER_KIND)}
        return list(found.values())

    def _add(
        self, draft: Draft, symbol: Symbol, line: str, reason: Reason = Reason.STANDING
    ) -> None:
        count, entry, left = self._request.tokenizer.count, symbol.origin, draft.left
        text, order = _shown(symbol), (entry.seq, symbol.span[0])
        sizes = count(text), line, count(line + "\n")
        piece = Piece(Section.SYMBOLS, reason, entry, symbol.span, text, *sizes, order)
        if piece.cost <= self._share and draft.add([piece]):
            self._share -= min(piece.cost + 4, left - draft.left)  # the frame is not the tier's
            self._shown.append((symbol, piece))

    def _line(self, symbol: Symbol, *, labelled: bool = False) -> str:
        line = f"{symbol.kind.replace('_', ' ')}: {_shown(symbol)}"
        if symbol.meaning and symbol.meaning != symbol.value:
            line += f" = {symbol.meaning}"
        label = self._label(symbol) if labelled and not symbol.pinned else ""
        return f'{line} (in "{label}")' if label else line

    def _label(self, symbol: Symbol) -> str:
        """The words around the value, up to the values beside it."""
        entry, (start, end) = symbol.origin, symbol.span
        reach = (
            _LABEL_CHARS
            if entry.text[max(0, start - 40) : end + 40].isascii()
            else _CHINESE_LABEL_CHARS
        )
        others = [m for m in entry.notes.mentions if m.kind not in NO_IDENTIFIER]
        first = max([start - reach, 0] + [m.end for m in others if m.end <= start])
        last = min(
            [end + reach // 2, len(entry.text)] + [m.start for m in others if m.start >= end]
        )
        before = self._memory.quote(entry, (first, start))
        after = self._memory.quote(entry, (end, last))
        if first == start - reach:
            before = _BROKEN_FIRST_WORD.sub("", before)
        if last == end + reach // 2:
            after = _BROKEN_LAST_WORD.sub("", after)
        after = after[: next((stop for _, stop in sentences(after)), 0)]
        if not any(map(str.isalpha, before + after)):
            return ""
        return one_line(f"{before}_{after}")


def _shown(symbol: Symbol) -> str:
    return defused(one_line(symbol.value))
