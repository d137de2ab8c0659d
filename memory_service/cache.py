"""Recently read users' memories, bounded by bytes and checked against the log on each read."""

import threading
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np

from memory_service.errors import LogUnavailableError, VectorsUnavailableError
from memory_service.language.encoder import Encoder
from memory_service.memory import UserMemory
from memory_service.model import Entry, User, passage_key
from memory_service.stores.backlog import Backlog, vector_id
from memory_service.stores.log import Cursor, Log
from memory_service.vectors.client import VectorStore
from memory_service.vectors.embedder import Embedder

_DEAD_ROWS_KEPT = 256


@dataclass(slots=True)
class _Slot:
    lock: threading.Lock = field(default_factory=threading.Lock)
    memory: UserMemory | None = None
    cursor: Cursor = field(default_factory=Cursor)
    fetched: int = 0  # the vectors of all lower passage keys are in the index
    size: int = 0


class MemoryCache:
    def __init__(
        self,
        log: Log,
        backlog: Backlog,
        store: VectorStore,
        embedder: Embedder,
        encoder: Encoder,
        most_bytes: int,
    ) -> None:
        self._log = log
        self._backlog = backlog
        self._store = store
        self._embedder = embedder
        self._encoder = encoder
        self._most_bytes = most_bytes
        self._slots: OrderedDict[User, _Slot] = OrderedDict()
        self._bytes = 0
        self._lock = threading.Lock()

    def get(self, user: User, *, vectors: bool = False) -> UserMemory:
        """The user's memory, with every write that was acknowledged before this call."""
        with self._lock:
            slot = self._slots.get(user) or self._slots.setdefault(user, _Slot())
            self._slots.move_to_end(user)
        with slot.lock:
            try:
                space = self._store.space
                memory, embedded = self._catch_up(user, slot, space)
                if vectors and slot.cursor.epoch:
                    self._fetch_vectors(user, slot, memory, space, embedded)
            finally:
                self._account(user, slot)
        return memory

    def forget_deleted(self, user: User) -> None:
        """Let go of deleted turns now, not at the user's next read."""
        if user in self._slots:
            with suppress(LogUnavailableError):  # the delete is done; the next read catches up
                self.get(user)

    def _catch_up(self, user: User, slot: _Slot, space: str) -> tuple[UserMemory, int]:
        memory = slot.memory
        if memory and memory.index.dead_rows > max(_DEAD_ROWS_KEPT, len(memory.index) // 2):
            memory = None
        cursor = slot.cursor if memory else Cursor()
        entries: list[Entry] = []
        removed: list[int] = []
        while True:
            changes = self._log.changes(user, space, cursor)
            if changes.restart:
                memory, entries, removed = None, [], []
            entries += changes.entries
            removed += changes.removed
            cursor = changes.cursor
            if not changes.more:
                break
        if memory is None:
            memory, slot.fetched = UserMemory(self._encoder, slot.lock), 0
        slot.memory = None  # if a step below fails, the next read starts afresh
        if entries:
            memory.add(entries)
        if removed:
            memory.remove(removed)
        slot.memory, slot.cursor = memory, cursor
        return memory, changes.embedded

    def _fetch_vectors(
        self, user: User, slot: _Slot, memory: UserMemory, space: str, embedded: int
    ) -> None:
        index, epoch = memory.index, slot.cursor.epoch
        if slot.fetched < embedded:
            first, end = index["key"].searchsorted([slot.fetched, embedded])
            rows = first + np.flatnonzero(index.unembedded()[first:end])
            keys = index["key"][rows].tolist()
            row_of = dict(zip((vector_id(epoch, key) for key in keys), rows.tolist(), strict=True))
            try:
                for ids, vectors in self._store.fetch(list(row_of)):
                    if ids:
                        index.set_vectors(np.array([row_of.pop(id_) for id_ in ids]), vectors)
            except VectorsUnavailableError:
                return  # words answer, and the reply says so
            if row_of:  # Chroma has lost them: have them made again
                lost = int(index["key"][min(row_of.values())])
                self._backlog.move_mark(user, space, epoch, embedded, lost)
                embedded = lost
            slot.fetched = embedded
        if embedded < passage_key(slot.cursor.seq + 1):
            self._embedder.queue(user)

    def _account(self, user: User, slot: _Slot) -> None:
        size = slot.memory.size if slot.memory else 0
        with self._lock:
            if self._slots.get(user) is not slot:
                return
            self._bytes += size - slot.size
            slot.size = size
            if not size:
                del self._slots[user]
            # The last user stays even if they alone are over the limit, or no read could finish.
            while self._bytes > self._most_bytes and len(self._slots) > 1:
                self._bytes -= self._slots.popitem(last=False)[1].size
