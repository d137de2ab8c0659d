"""Writes snapshots off the request path, and reads them back against today's logs."""

import re
import threading
import time
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from memory_service.cache import MemoryCache
from memory_service.context.documents import passage_line
from memory_service.context.engine import Context
from memory_service.context.lines import one_line
from memory_service.context.request import Reason
from memory_service.errors import NotFoundError
from memory_service.memory import UserMemory
from memory_service.model import DAY, SECOND, Document, User, collection_log
from memory_service.settings import SnapshotLimits
from memory_service.snapshots import report
from memory_service.snapshots.record import (
    Reference,
    Snapshot,
    first_id,
    new_id,
    snapshot_of,
    time_of,
)
from memory_service.stores.snapshots import SnapshotStore

FLUSH_SECONDS = 0.25
_MOST_QUEUED = 5000
_ID = re.compile(r"[0-9a-f]{24}")
_decode = msgspec.msgpack.Decoder(Snapshot).decode


class Rated(NamedTuple):
    snapshot: Snapshot
    rating: str  # report.GOOD, report.BAD or nothing


class Seen(NamedTuple):
    reference: Reference
    text: str | None  # None if its source is gone
    document: Document | None


class Snapshots:
    def __init__(self, store: SnapshotStore, cache: MemoryCache, limits: SnapshotLimits) -> None:
        self._store = store
        self._cache = cache
        self._limits = limits
        self._queue: deque[tuple[User, Snapshot]] = deque(maxlen=_MOST_QUEUED)
        self._flushing = threading.Lock()

    def note(self, user: User, context: Context) -> str:
        """The id of the snapshot that is going to be written."""
        if not self._limits.per_user:
            return ""
        # Made at once: while its parts are in the processor's cache, that costs far less.
        snapshot = snapshot_of(new_id(time.time_ns()), context)
        self._queue.append((user, snapshot))
        return snapshot.id

    def flush(self) -> None:
        with self._flushing:
            batches: dict[User, dict[str, bytes]] = {}
            sums: dict[tuple[str, int], dict[str, float]] = {}
            for _ in range(len(self._queue)):
                user, snapshot = self._queue.popleft()
                batches.setdefault(user, {})[snapshot.id] = msgspec.msgpack.encode(snapshot)
                day = sums.setdefault((user.tenant, snapshot.time // DAY), {})
                report.add_sums(day, snapshot, report.ALL)
            if batches:
                self._store.add(batches, self._oldest_id(), self._limits)
            for (tenant, number), day in sums.items():
                self._store.add_sums(tenant, number, day, report.MOST_DAYS)

    def wipe(self, user: User) -> None:
        self._store.wipe(user, first_id(time.time_ns()))

    def newest_first(self, user: User) -> list[Rated]:
        self.flush()
        oldest = self._oldest_id()
        stored = sorted(self._store.all(user).items(), reverse=True)
        return [Rated(_decode(record), rating) for id_, (rating, record) in stored if id_ >= oldest]

    def get(self, user: User, id_: str, rating: str = "") -> Rated:
        """With a rating, it is recorded too, and the one before it is returned."""
        self.flush()
        while _ID.fullmatch(id_) and id_ >= self._oldest_id():
            if stored := self._store.get(user, id_, rating):
                return Rated(_decode(stored[1]), stored[0])
            if not 0 <= time.time_ns() - time_of(id_) < 4 * FLUSH_SECONDS * SECOND:
                break
            time.sleep(FLUSH_SECONDS / 5)  # another replica may be about to write it
        raise NotFoundError("snapshot_id names no snapshot of this user; it may have expired")

    def rate(self, user: User, id_: str, rating: str) -> None:
        snapshot, earlier = self.get(user, id_, rating)
        sums: dict[str, float] = {}
        report.add_sums(sums, snapshot, rating)
        if earlier:
            report.add_sums(sums, snapshot, earlier, -1)
        self._store.add_sums(user.tenant, snapshot.time // DAY, sums, report.MOST_DAYS)

    def report(self, tenant: str, days: int) -> list[report.PolicyReport]:
        self.flush()
        today = time.time_ns() // DAY
        return report.report(self._store.sums(tenant, range(today - days + 1, today + 1)))

    def items(self, user: User, snapshot: Snapshot) -> Iterator[Seen]:
        logs: dict[str, UserMemory] = {}
        for reference in snapshot.references():
            if (name := reference.collection) not in logs:
                logs[name] = self._cache.get(collection_log(user.tenant, name) if name else user)
            memory = logs[name]
            with memory.lock:
                is_same_log = memory.epoch == snapshot.epochs[name]
                seen = _seen(memory, reference, snapshot.session_id) if is_same_log else None
            yield seen or Seen(reference, None, None)

    def _oldest_id(self) -> str:
        return first_id(max(0, time.time_ns() - int(self._limits.days * DAY)))


def _seen(memory: UserMemory, reference: Reference, session_id: str) -> Seen | None:
    span = reference.start, reference.end
    if not reference.seq:
        pins = (edit for edit in memory.edits.values() if edit.time == reference.time and edit.text)
        return next((Seen(reference, one_line(pin.text), None) for pin in pins), None)
    if not (entry := memory.entries.get(reference.seq)):
        return None
    if entry.document:
        return Seen(reference, passage_line(entry, span), entry.document)
    is_written = reference.reason is Reason.MODEL_WRITTEN
    return Seen(
        reference, "" if is_written else one_line(memory.quote(entry, span, session_id)), None
    )
