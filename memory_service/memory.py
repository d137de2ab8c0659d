"""One user's three tiers in process, derived from their log. A collection is held likewise."""

import threading
from collections.abc import Iterable
from functools import partial
from operator import attrgetter

from memory_service.language.encoder import Encoder
from memory_service.language.passages import Span
from memory_service.model import Edit, Entry, Mention, seq_of
from memory_service.profile.profile import Profile
from memory_service.recall.index import PassageIndex
from memory_service.session import Session
from memory_service.symbols.secrets import masked
from memory_service.symbols.table import Symbol

# What the Python objects take beside text and vectors; within a tenth of tracemalloc's count.
_USER_BYTES, _TURN_BYTES, _PASSAGE_BYTES, _NOTE_BYTES, _TERM_BYTES = 20_000, 600, 700, 400, 400
_EDIT_BYTES = 2000


class UserMemory:
    """Hold `lock` to read or change it."""

    def __init__(self, encoder: Encoder, lock: threading.Lock) -> None:
        self.lock = lock
        self.epoch = ""
        self.entries: dict[int, Entry] = {}
        self.edits: dict[int, Edit] = {}
        self.sessions: dict[str, Session] = {}
        self.index = PassageIndex(encoder)
        # A bound method would make a cycle, and keep an evicted user in memory.
        self.profile = Profile(partial(_masked, self.sessions))
        self._passage_bytes = _PASSAGE_BYTES + 4 * encoder.card.dimensions
        self._term_bytes = _TERM_BYTES + 4 * encoder.word_dimensions
        self._turn_bytes = 0

    @property
    def size(self) -> int:
        """In bytes, roughly."""
        index = self.index
        return (
            _USER_BYTES
            + self._turn_bytes
            + len(self.edits) * _EDIT_BYTES
            + len(index) * self._passage_bytes
            + len(index.lexicon) * self._term_bytes
        )

    def add(self, entries: list[Entry]) -> None:
        for entry in entries:
            self.entries[entry.seq] = entry
            self._opened(entry.turn.session_id).add(entry)
            self.profile.add(entry)
            self._turn_bytes += _size(entry)
        self.index.add(entries)

    def add_names(self, names: list[tuple[int, list[Mention]]]) -> None:
        for key, mentions in names:
            if entry := self.entries.get(seq_of(key)):
                self.sessions[entry.turn.session_id].add_names(entry, mentions)
                self._turn_bytes += _NOTE_BYTES * len(mentions)

    def revise(self, edits: dict[int, Edit], removed: Iterable[int]) -> None:
        """Take new edits, and drop the turns and edits with these seqs."""
        touched: dict[str, set[int]] = {}
        self.edits |= edits
        for seq, edit in edits.items():
            if edit.tier == "fact":
                self.profile.edit(seq, edit)
            else:
                self._opened(edit.session_id).edits[seq] = edit
                touched[edit.session_id] = set()
        for seq in removed:
            if entry := self.entries.pop(seq, None):
                self.index.remove(entry)
                self.profile.remove(entry)
                self._turn_bytes -= _size(entry)
                touched.setdefault(entry.turn.session_id, set()).add(seq)
            elif (gone := self.edits.pop(seq, None)) and gone.tier == "fact":
                self.profile.edit(seq, None)
            elif gone:
                touched.setdefault(gone.session_id, set()).add(seq)
        for session_id, seqs in touched.items():
            session = self.sessions[session_id]
            session.rebuild(without=seqs)
            if not (session.entries or session.edits):
                del self.sessions[session_id]

    def _opened(self, session_id: str) -> Session:
        return self.sessions.get(session_id) or self.sessions.setdefault(session_id, Session())

    def session(self, session_id: str) -> Session:
        return self.sessions.get(session_id) or Session()

    def session_before(self, session_id: str, until: int | None) -> Session | None:
        """Of the other sessions that had ended by then, the last to end."""
        others = (
            session
            for id_, session in reversed(self.sessions.items())
            if id_ != session_id and session.entries and (until is None or session.latest <= until)
        )
        return max(others, key=attrgetter("latest"), default=None)

    def symbols(self, session_id: str, until: int | None = None) -> dict[str, Symbol]:
        """A session's symbols, with those that were pinned for all sessions."""
        own = self.session(session_id).symbols(until).symbols
        return own | self.sessions[""].table.symbols if "" in self.sessions else own

    def quote(self, entry: Entry, span: Span, reader_session: str = "") -> str:
        """A part of a turn, with its secrets masked unless the reader is in its session."""
        if entry.turn.session_id == reader_session:
            return entry.text[span[0] : span[1]]
        return _masked(self.sessions, entry, span)


def _masked(sessions: dict[str, Session], entry: Entry, span: Span) -> str:
    hidden = sessions[entry.turn.session_id].table.hidden
    if not hidden:
        return entry.text[span[0] : span[1]]
    return masked(entry.text, span, hidden.spans_in(entry))


def _size(entry: Entry) -> int:
    turn, notes = entry.turn, entry.notes
    return (
        _TURN_BYTES
        + 2 * entry.text.__sizeof__()
        + len(turn.provider_json)
        + sum(100 + len(key) + len(value) for key, value in turn.metadata.items())
        + _NOTE_BYTES * (len(notes.mentions) + len(notes.claims) + len(notes.points))
    )
