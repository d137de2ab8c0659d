"""What has left the window, and what the session before left open, in the speakers' sentences."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator

import numpy as np

from memory_service.context.draft import Draft
from memory_service.context.lines import CUT, day_line, day_said, line_tokens, one_line, speaker
from memory_service.context.request import Piece, Reason, Section
from memory_service.language import conditions
from memory_service.language.passages import Span, sentences
from memory_service.language.points import is_pleasantry, is_request
from memory_service.language.rules import folded
from memory_service.language.shorten import LEAST_TOKENS, opening
from memory_service.language.traits import Trait
from memory_service.memory import UserMemory
from memory_service.model import DAY, Entry, Point, passage_key
from memory_service.recall.index import USER_ROLE, quoted_span
from memory_service.session import Session

_Quote = tuple[Reason, Entry, Span]

_OPENING_TURNS, _OPENING_WORDS = 16, 3
_MOST_CONDITIONS, _MOST_PENDING, _MOST_CONFIRMED = 40, 3, 4
_RESERVED_SHARE = 0.15  # of the summary's, for what is pending and confirmed
_WHOLE_CHARS, _UNCUT_TOKENS = 160, 40
_MARKED_TURNS = 60  # pending and confirmed points are looked for in the last so many that have any
_NEW_SESSION_TURNS, _CLOSING_TURNS = 10, 20
_LEFT_OPEN_SHARE = 0.4  # of the summary's


class Summary:
    def __init__(self, memory: UserMemory, draft: Draft, erased: Iterable[Entry]) -> None:
        self._memory, self._draft, self._request = memory, draft, draft.request
        self._erased = set(erased)
        self._said: set[str] = set()

    def add_of_session(self, session: Session, end: int, share: float) -> None:
        """Stand in for the turns before the window. `end` is the query's place in the session."""
        start = self._draft.findings.window_start
        entries, keep = session.entries, self._draft.keeping(share)
        reserve = int(self._draft.room * share * _RESERVED_SHARE)
        before = entries[start].seq if start < len(entries) else entries[-1].seq + 1
        self._add(Section.SUMMARY, _opening_request(entries[: min(start, _OPENING_TURNS)]), keep)
        self._add(Section.SUMMARY, self._conditions(before), keep + reserve)

        if not self._add_written(session, keep):
            marked = self._marked(session, entries[end - 1].seq + 1)
            pending = [each for each in _unsettled(marked) if each[0].seq < before]
            confirmed = [each for each in _of_kind("confirmed", marked) if each[0].seq < before]
            self._add(Section.SUMMARY, _quotes(Reason.PENDING, pending[:_MOST_PENDING]), keep)
            self._add(Section.SUMMARY, _quotes(Reason.CONFIRMED, confirmed[:_MOST_CONFIRMED]), keep)

    def add_left_open(self, turns_so_far: int, share: float) -> None:
        request = self._request
        last = turns_so_far <= _NEW_SESSION_TURNS and self._memory.session_before(
            request.session_id, request.until
        )
        if not last or request.now - last.latest > request.policy.left_open_days * DAY:
            return
        if all(entry.turn.role != "assistant" for entry in last.entries[-_CLOSING_TURNS:]):
            return  # people among themselves leave nothing for an assistant to take up
        pending = _unsettled(self._marked(last, last.entries[-1].seq + 1))[:_MOST_PENDING]
        quotes = [*_unanswered(last.entries), *_quotes(Reason.PENDING, pending)]
        keep = self._draft.keeping(share * _LEFT_OPEN_SHARE)
        if self._add(Section.LEFT_OPEN, quotes, keep):
            self._add(Section.LEFT_OPEN, _opening_request(last.entries[:_OPENING_TURNS]), keep)

    def _conditions(self, before_seq: int) -> Iterator[_Quote]:
        """The conditions that the user set, the likeliest first."""
        index = self._memory.index
        scores = index["condition"][: index["key"].searchsorted(passage_key(before_seq))]
        rows = np.flatnonzero(scores >= conditions.LIKELY)
        is_own = index["session"][rows] == index.sessions[self._request.session_id]
        rows = rows[is_own & (index["role"][rows] == USER_ROLE) & index["alive"][rows]]
        rows = rows[np.lexsort((-rows, -scores[rows]))]
        distinct = np.sort(np.unique(index["wording"][rows], return_index=True)[1])
        for entry, n in map(index.passage, rows[distinct[:_MOST_CONDITIONS]].tolist()):
            offset, plain = entry.notes.passages[n].start, folded(entry.passage_text(n))
            spans = [(0, len(plain))]
            if len(plain) > _WHOLE_CHARS:
                scored = [(conditions.by_words(plain[a:b]), a, b) for a, b in sentences(plain)]
                least = min(max(scored)[0], conditions.CERTAIN)
                spans = [(start, end) for score, start, end in scored if score >= least]
            yield from ((Reason.GOAL, entry, (offset + a, offset + b)) for a, b in spans)

    def _marked(self, session: Session, before_seq: int) -> list[tuple[Entry, Point]]:
        """Newest first."""
        end = bisect_left(session.marked, before_seq, key=_seq)
        entries = reversed(session.marked[max(0, end - _MARKED_TURNS) : end])
        return [(e, p) for e in entries if self._is_visible(e) for p in e.notes.points[::-1]]

    def _is_visible(self, entry: Entry) -> bool:
        request, turn = self._request, entry.turn
        return (
            (request.until is None or turn.time <= request.until)
            and (not turn.session_only or turn.session_id == request.session_id)
            and entry not in self._erased
        )

    def _add(self, section: Section, quotes: Iterable[_Quote], keep: int) -> bool:
        added = False
        for reason, entry, span in quotes:
            if self._draft.left - keep < LEAST_TOKENS:
                self._draft.drop(section)
                break
            if self._draft.quotes(entry, span) or not self._is_visible(entry):
                continue
            text = one_line(self._memory.quote(entry, span, self._request.session_id))
            if text in self._said:
                continue
            self._said.add(text)
            piece = self._piece(section, reason, entry, span, text)
            room = self._draft.left - keep - self._draft.cost([piece]) + piece.tokens
            if not added and piece.tokens > max(2 * room // 3, _UNCUT_TOKENS):  # it may be a page
                text = opening(text, 2 * room // 3, self._request.tokenizer)
                cut = span[0], span[0] + len(text)
                piece = self._piece(section, reason, entry, cut, text, CUT)
            if text and self._draft.add([piece], keep):
                added = True
            else:
                self._draft.drop(section)
        return added

    def _add_written(self, session: Session, keep: int) -> bool:
        written, request = session.written, self._request
        if not written or request.until is not None or self._erased:
            return False
        piece = self._piece(
            Section.SUMMARY, Reason.MODEL_WRITTEN, written.last, (0, 0), written.text
        )
        return self._draft.add([piece], keep)

    def _piece(
        self, section: Section, reason: Reason, entry: Entry, span: Span, text: str, cut: str = ""
    ) -> Piece:
        request = self._request
        label = request.wording.labels[reason.name.lower()]
        label += ":" if reason is Reason.MODEL_WRITTEN else f" ({speaker(entry.turn)}):"
        cost = line_tokens(label, text, request) + len(cut)
        sizes = request.tokenizer.count(text), f"{label} {text}{cut}", cost
        day = day_line(day_said(entry.turn, request)) if section is Section.LEFT_OPEN else ""
        is_part = len(text) < len(entry.text.strip()) and reason is not Reason.MODEL_WRITTEN
        order = reason, entry.seq, span[0]
        return Piece(section, reason, entry, span, text, *sizes, order, day, 1.0, is_part)


def _seq(entry: Entry) -> int:
    return entry.seq


def _of_kind(kind: str, marked: list[tuple[Entry, Point]]) -> list[tuple[Entry, Point]]:
    return [each for each in marked if each[1].kind == kind]


def _quotes(reason: Reason, marked: list[tuple[Entry, Point]]) -> list[_Quote]:
    return [(reason, entry, (point.start, point.end)) for entry, point in marked]


def _opening_request(first_turns: list[Entry]) -> Iterator[_Quote]:
    """The user's first turn of substance, and their requests up to the first that has some."""
    has_told = False
    for entry in first_turns:
        if entry.turn.role != "user" or not entry.notes.passages:
            continue
        passage, plain = entry.notes.passages[0], folded(entry.passage_text(0))
        if not passage.words or is_pleasantry(plain):
            continue
        tells = passage.words.count(" ") + 1 >= _OPENING_WORDS
        asks = is_request(plain) or (not has_told and bool(passage.traits & Trait.QUESTION))
        if asks or (tells and not has_told):
            yield Reason.GOAL, entry, quoted_span(entry, 0)
        if asks and tells:
            return
        has_told |= tells


def _unsettled(newest_first: list[tuple[Entry, Point]]) -> list[tuple[Entry, Point]]:
    """The pending points that no later confirmation has much in common with."""
    confirmations: list[set[str]] = []
    unsettled = []
    for entry, point in newest_first:
        words = set(point.gist.split())
        if point.kind == "confirmed":
            confirmations.append(words)
        elif point.kind == "pending" and not any(
            2 * len(words & later) >= min(len(words), len(later)) for later in confirmations
        ):
            unsettled.append((entry, point))
    return unsettled


def _unanswered(entries: list[Entry]) -> Iterator[_Quote]:
    """The question that a session ended on."""
    last = entries[-1]
    if not last.notes.passages:
        return
    passage = last.notes.passages[-1]
    if last.turn.role == "user" and passage.traits & Trait.QUESTION:
        yield Reason.PENDING, last, (passage.start, passage.end)
    elif last.turn.role == "assistant" and last.notes.asks_for:
        *_, (start, end) = sentences(last.text[passage.start : passage.end])
        yield Reason.PENDING, last, (passage.start + start, passage.start + end)
