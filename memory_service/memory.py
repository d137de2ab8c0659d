"""One user's three tiers in process, derived from their log."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass, field

from memory_service.language.encoder import Encoder
from memory_service.language.passages import Span
from memory_service.model import Entry
from memory_service.profile.profile import Profile
from memory_service.recall.index import PassageIndex
from memory_service.symbols.secrets import masked
from memory_service.symbols.table import SymbolTable

# What the Python objects take beside text and vectors; measured with tracemalloc.
_USER_BYTES, _TURN_BYTES, _PASSAGE_BYTES, _NOTE_BYTES, _TERM_BYTES = 20_000, 500, 500, 400, 400


@dataclass(slots=True)
class Session:
    entries: list[Entry] = field(default_factory=list)
    table: SymbolTable = field(default_factory=SymbolTable)
    latest: int = -(2**63)

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.table.add(entry)
        self.latest = max(self.latest, entry.turn.time)

    def symbols(self, until: int | None) -> SymbolTable:
        if until is None or until >= self.latest:
            return self.table
        return SymbolTable(entry for entry in self.entries if entry.turn.time <= until)


class UserMemory:
    """Hold `lock` to read or change it."""

    def __init__(self, encoder: Encoder, lock: threading.Lock) -> None:
        self.lock = lock
        self.entries: dict[int, Entry] = {}
        self.sessions: dict[str, Session] = {}
        self.index = PassageIndex(encoder)
        self.profile = Profile()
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
            + len(index) * self._passage_bytes
            + len(index.lexicon) * self._term_bytes
        )

    def add(self, entries: list[Entry]) -> None:
        for entry in entries:
            self.entries[entry.seq] = entry
            if entry.turn.session_id not in self.sessions:
                self.sessions[entry.turn.session_id] = Session()
            self.sessions[entry.turn.session_id].add(entry)
            self.profile.add(entry)
            self._turn_bytes += _size(entry)
        self.index.add(entries)

    def remove(self, seqs: Iterable[int]) -> None:
        gone = [self.entries.pop(seq) for seq in seqs if seq in self.entries]
        for entry in gone:
            self.index.remove(entry)
            self.profile.remove(entry)
            self._turn_bytes -= _size(entry)
        for session_id in {entry.turn.session_id for entry in gone}:
            left = Session()
            for entry in self.sessions[session_id].entries:
                if entry.seq in self.entries:
                    left.add(entry)
            self.sessions[session_id] = left
            if not left.entries:
                del self.sessions[session_id]

    def session(self, session_id: str) -> Session:
        return self.sessions.get(session_id) or Session()

    def quote(self, entry: Entry, span: Span, reader_session: str = "") -> str:
        """A part of a turn, with its secrets masked unless the reader is in its session."""
        if entry.turn.session_id == reader_session:
            return entry.text[span[0] : span[1]]
        secrets = self.sessions[entry.turn.session_id].table.secrets_in(entry)
        return masked(entry.text, span, secrets)


def _size(entry: Entry) -> int:
    turn, notes = entry.turn, entry.notes
    return (
        _TURN_BYTES
        + 2 * entry.text.__sizeof__()
        + len(turn.provider_json)
        + sum(100 + len(key) + len(value) for key, value in turn.metadata.items())
        + _NOTE_BYTES * (len(notes.mentions) + len(notes.claims))
    )
