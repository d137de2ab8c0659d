"""One user's passages as arrays, so that a query scores all of them at once."""

from array import array
from collections.abc import Iterable, Sequence
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from memory_service.language import conditions
from memory_service.language.encoder import Encoder
from memory_service.language.onnx_model import Vectors
from memory_service.language.passages import Span, byte_size
from memory_service.language.traits import Trait
from memory_service.model import NEVER, Entry, Role, passage_key
from memory_service.recall.column import Column
from memory_service.recall.lexicon import Lexicon
from memory_service.recall.speakers import Speakers

Mask = NDArray[np.bool_]
Rows = NDArray[np.intp]
Voice = tuple[str, str, int, int]

ROLES: tuple[Role, ...] = get_args(Role)
USER_ROLE = ROLES.index("user")

_NEGATION = Trait.NEGATION.value
_SHORT_TURN_BYTES = 1100
_COLUMNS = {
    "key": np.int64,
    "time": np.int64,
    "expiry": np.int64,
    "session": np.intp,
    "before": np.intp,  # the neighbouring rows in the session, or 0
    "after": np.intp,
    "speaker": np.int32,
    "role": np.int8,
    "traits": np.int16,
    "condition": np.float32,
    "first_day": np.int32,
    "last_day": np.int32,
    "length": np.float32,  # in words
    "quote_bytes": np.float32,
    "new_words": np.float32,
    "wording": np.int64,  # equal for repeats
    "private": np.bool_,
    "alive": np.bool_,
    "embedded": np.bool_,
}


def quoted_span(entry: Entry, n: int) -> Span:
    """What a context quotes for this passage: a short turn whole, of a long one the passage."""
    passages = entry.notes.passages
    is_short = len(passages) > 1 and len(entry.text) <= _SHORT_TURN_BYTES >= byte_size(entry.text)
    if is_short and not entry.document:
        return passages[0].start, passages[-1].end
    return passages[n].start, passages[n].end


def voice(entry: Entry, n: int) -> Voice:
    """What besides its words must be equal for one passage to repeat another."""
    turn, passage = entry.turn, entry.notes.passages[n]
    return turn.role, turn.name, passage.traits & _NEGATION, passage.first_day


class PassageIndex:
    """Rows are in the order of the log. Row 0 stands for no passage and is never alive."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self.lexicon = Lexicon(encoder)
        self.speakers = Speakers()
        self.sessions: dict[str, int] = {}
        self.passages: list[tuple[Entry, int] | None] = [None]
        self.vector_sum = np.zeros(encoder.card.dimensions)
        self.dead_rows = 0
        self._rows_labelled: dict[tuple[str, str], array[int]] = {}  # by metadata
        self._last_row: dict[int, int] = {}
        self._columns = {name: Column(dtype) for name, dtype in _COLUMNS.items()}
        self._columns["vector"] = Column(np.float32, encoder.card.dimensions)
        for column in self._columns.values():
            column.grow(1)

    def __len__(self) -> int:
        return len(self.passages)

    def __getitem__(self, column: str) -> NDArray[Any]:
        return self._columns[column].values

    def add(self, entries: Sequence[Entry]) -> None:
        first = len(self)
        records, words = [], []
        for entry in entries:
            turn = entry.turn
            session = self.sessions.setdefault(turn.session_id, len(self.sessions) + 1)
            speaker, role = self.speakers.number(turn), ROLES.index(turn.role)
            times = turn.time, entry.document.expiry if entry.document else NEVER
            for n, passage in enumerate(entry.notes.passages):
                before = self._last_row.get(session, 0)
                self._last_row[session] = len(self.passages)
                for pair in turn.metadata.items():
                    self._rows_labelled.setdefault(pair, array("i")).append(len(self.passages))
                self.passages.append((entry, n))
                words.append(passage.words.split())
                # In the order of _COLUMNS.
                place = passage_key(entry.seq, n), *times, session, before, 0, speaker, role
                noted = passage.traits, passage.condition, passage.first_day, passage.last_day
                start, end = quoted_span(entry, n)
                sizes = len(words[-1]), byte_size(entry.text[start:end]), 0
                wording = hash((voice(entry, n), passage.words))
                records.append((*place, *noted, *sizes, wording, turn.session_only, True, False))
        if not records:
            return
        for name, values in zip(_COLUMNS, np.array(records, np.int64).T, strict=True):
            self._columns[name].grow(len(records), values)
        self._columns["vector"].grow(len(records))
        self["new_words"][first:] = self.lexicon.add(words)
        self["after"][self["before"][first:]] = np.arange(first, len(self))
        self["after"][0] = 0

    def remove(self, entry: Entry) -> None:
        before, after = self["before"], self["after"]
        for row in self.rows_of(entry):
            session = int(self["session"][row])
            if self._last_row[session] == row:
                self._last_row[session] = int(before[row])
            after[before[row]], before[after[row]] = after[row], before[row]
            before[0] = after[0] = 0
            self.vector_sum -= self["vector"][row]
            self["vector"][row] = self["alive"][row] = self["embedded"][row] = 0
            self.passages[row] = None
            self.dead_rows += 1

    def set_vectors(self, rows: Rows, vectors: Vectors) -> None:
        self["condition"][rows] += conditions.by_meaning(vectors, self._encoder)
        self["vector"][rows] = vectors
        self["embedded"][rows] = True
        self.vector_sum += np.sum(vectors, axis=0)

    def put_vectors(self, keys: list[int], batches: Iterable[tuple[Rows, Vectors]]) -> list[int]:
        """Take batches of (places in `keys`, vectors). Returns the live keys that none had."""
        rows = self["key"].searchsorted(keys)
        missing = np.array(self["alive"][rows])
        for places, vectors in batches:
            found = rows[places]
            needed = self["alive"][found] > self["embedded"][found]
            self.set_vectors(found[needed], vectors if needed.all() else vectors[needed])
            missing[places] = False
        return [keys[place] for place in np.flatnonzero(missing)]

    def unembedded(self) -> Mask:
        return np.asarray(self["alive"] > self["embedded"])

    def rows_of(self, entry: Entry) -> range:
        first = int(self["key"].searchsorted(passage_key(entry.seq)))
        return range(first, first + len(entry.notes.passages))

    def passage(self, row: int) -> tuple[Entry, int]:
        passage = self.passages[row]
        assert passage is not None
        return passage

    def labelled(self, pair: tuple[str, str]) -> Mask:
        """The rows whose metadata has this key and value."""
        mask = np.zeros(len(self), np.bool_)
        mask[np.array(self._rows_labelled.get(pair, ()), np.intp)] = True
        return mask

    def visible(self, session_id: str, until: int | None) -> Mask:
        """The rows that a reader in this session may see."""
        mask: Mask = self["alive"] > self["private"]
        if session_id in self.sessions:
            mask |= self["alive"] & (self["session"] == self.sessions[session_id])
        if until is not None:
            mask &= self["time"] <= until
        return mask
