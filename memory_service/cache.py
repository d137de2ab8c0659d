"""Recently read users' memories, bounded by bytes and checked against the log on each read."""

import threading
from bisect import bisect_left
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field

from memory_service import caller
from memory_service.errors import LogUnavailableError, VectorsUnavailableError
from memory_service.language.encoder import Encoder
from memory_service.memory import UserMemory
from memory_service.model import User, passage_key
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
    unfetched: list[int] = field(default_factory=list)  # passage keys, in order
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
        self.size = self.hits = self.misses = 0
        self._lock = threading.Lock()

    def get(self, user: User, *, vectors: bool = False) -> UserMemory:
        """The user's memory, with every write that was acknowledged before this call."""
        with self._lock:
            slot = self._slots.get(user) or self._slots.setdefault(user, _Slot())
            self._slots.move_to_end(user)
        with caller.Stage("load"), slot.lock:
            self.hits += slot.memory is not None
            self.misses += slot.memory is None
            try:
                return self._catch_up(user, slot, vectors)
            finally:
                self._account(user, slot)

    def forget_deleted(self, user: User) -> None:
        """Let go of deleted turns now, not at the user's next read."""
        if user in self._slots:
            with suppress(LogUnavailableError):  # the delete is done; the next read catches up
                self.get(user)

    def _catch_up(self, user: User, slot: _Slot, vectors: bool) -> UserMemory:
        memory, space = slot.memory, self._store.space
        if memory and memory.index.dead_rows > max(_DEAD_ROWS_KEPT, len(memory.index) // 2):
            memory = None
        changes = self._log.changes(user, space, slot.cursor if memory else Cursor())
        slot.memory = None  # if a step below fails, the next read starts afresh
        if memory is None or changes.restart:
            memory, slot.unfetched = UserMemory(self._encoder, slot.lock), []
        for entry in changes.entries:
            first = passage_key(entry.seq)
            slot.unfetched += range(first, first + len(entry.notes.passages))

        epoch = memory.epoch = changes.cursor.epoch
        due = slot.unfetched[: bisect_left(slot.unfetched, changes.embedded)] if vectors else []
        # Chroma is in another process, so it can work while the turns are indexed here.
        fetched = self._store.start_fetch([vector_id(epoch, key) for key in due])
        if changes.entries:
            memory.add(changes.entries)
        memory.add_names(changes.names)
        if changes.edits or changes.removed:
            memory.revise(changes.edits, changes.removed)
        if due:
            with suppress(VectorsUnavailableError):  # words answer, and the reply says so
                lost = memory.index.put_vectors(due, fetched())
                slot.unfetched[: len(due)] = lost
                if lost:  # Chroma does not have them: have them made again
                    self._backlog.move_mark(user, space, epoch, changes.embedded, lost[0])
        if vectors and slot.unfetched:
            self._embedder.queue(user)
        slot.memory, slot.cursor = memory, changes.cursor
        return memory

    def _account(self, user: User, slot: _Slot) -> None:
        size = slot.memory.size if slot.memory else 0
        with self._lock:
            if self._slots.get(user) is not slot:
                return
            self.size += size - slot.size
            slot.size = size
            if not size:
                del self._slots[user]
            # The last user stays even if they alone are over the limit, or no read could finish.
            while self.size > self._most_bytes and len(self._slots) > 1:
                self.size -= self._slots.popitem(last=False)[1].size
