"""The background thread that gives every passage its vector, and deletes those of deleted turns."""

import logging
import threading
import time
from typing import NamedTuple

from memory_service import caller
from memory_service.errors import (
    LogUnavailableError,
    StoreFullError,
    VectorsUnavailableError,
    whereabouts,
)
from memory_service.language.encoder import Encoder
from memory_service.language.names import Name
from memory_service.model import Entry, User, passage_key
from memory_service.stores.backlog import Backlog, vector_id
from memory_service.stores.log import Appended, Log
from memory_service.vectors.client import VectorStore

logger = logging.getLogger(__name__)

# Users share each round, so a fresh turn waits for one round and not for someone's import.
_PASSAGES_PER_ROUND = 64
_USERS_PER_ROUND = 16
_NAMED_PASSAGES = 3  # of a turn; the rest of a long one would only bury the names that matter
_GATHER_SECONDS = 0.02
_SCAN_SECONDS = 2.0
_RETRY_SECONDS = 0.5


class _Share(NamedTuple):
    """One user's part of a round."""

    user: User
    epoch: str
    old_mark: int
    new_mark: int
    passages: list[tuple[Entry, int]]
    more: bool


class Embedder:
    def __init__(self, log: Log, backlog: Backlog, store: VectorStore, encoder: Encoder) -> None:
        self._log = log
        self._backlog = backlog
        self._store = store
        self._encoder = encoder
        self._active: dict[User, None] = {}  # users seen by this replica; they go first
        self._found: list[User] = []  # work left by a crash, a rebuild or another replica
        self._adopted = ""
        self._next_scan = 0.0
        self._waiters = self._rounds = 0
        self._stopping = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._run, name="embedder", daemon=True)

    def __enter__(self) -> Embedder:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._changed:
            self._stopping = True
            self._changed.notify_all()
        self._thread.join(5)

    def queue(self, user: User) -> None:
        with self._changed:
            if user not in self._active:
                self._active[user] = None
                self._changed.notify_all()

    def follow_up(self, user: User, appended: Appended, wait: bool) -> None:
        """Queue what was appended. Waiting for its vectors ends early if they are failing."""
        self.queue(user)
        if not wait:
            return
        with self._changed:
            self._waiters += 1
            self._changed.notify_all()
        try:
            with caller.Stage("wait"):
                self._wait(user, appended)
        finally:
            with self._changed:
                self._waiters -= 1

    def _wait(self, user: User, appended: Appended) -> None:
        while not (self._store.failing or self._stopping):
            caller.check()
            rounds = self._rounds
            if self._backlog.is_embedded(
                user, self._store.space, appended.epoch, appended.last_seq
            ):
                return
            with self._changed:
                if rounds == self._rounds:
                    self._changed.wait(0.25)  # another replica may do the work

    def _run(self) -> None:
        more = False
        while not self._stopping:
            try:
                more = self._round(self._next_users(gather=not more))
                continue
            except LogUnavailableError, VectorsUnavailableError:
                pass  # reported where it was noticed; the work stays recorded in Redis
            except StoreFullError:
                self._store.failing = True
            except Exception as error:  # noqa: BLE001 (this thread must outlive any fault)
                logger.error("embedding failed with %s", whereabouts(error))
                self._store.failing = True
            time.sleep(_RETRY_SECONDS)
            self._next_scan = 0

    def _next_users(self, gather: bool) -> list[User]:
        if self._store.failing or time.monotonic() >= self._next_scan:
            self._scan()
        with self._changed:
            self._changed.wait_for(
                lambda: self._active or self._found or self._stopping,
                self._next_scan - time.monotonic(),
            )
            if gather and not self._found:
                self._changed.wait_for(lambda: self._waiters, _GATHER_SECONDS)
            users = list(self._active)[:_USERS_PER_ROUND]
            for user in users:
                del self._active[user]
        if self._found and len(users) < _USERS_PER_ROUND:
            users.append(self._found.pop())
            if not self._found:
                self._next_scan = 0
        return list(dict.fromkeys(users))

    def _scan(self) -> None:
        self._backlog.check_room()  # a write that fails would damage Chroma
        if self._store.needs_opening:
            self._store.open()
        if self._adopted != self._store.space:
            self._backlog.adopt(self._store.space)
            self._adopted = self._store.space
        if trash := self._backlog.some_trash():
            self._store.delete(list({id_ for record in trash for id_ in record.vector_ids()}))
            for record in trash:
                self._backlog.forget(record)
        self._found = self._found or [
            u for u in self._backlog.some_users() if u not in self._active
        ]
        self._next_scan = time.monotonic() + _SCAN_SECONDS

    def _round(self, users: list[User]) -> bool:
        self._backlog.check_room()
        space = self._store.space
        shares = [self._share(user, space, _PASSAGES_PER_ROUND // len(users)) for user in users]
        work = [(share.epoch, *passage) for share in shares for passage in share.passages]
        names = iter(self._embed(work) if work else ())
        for share in shares:
            entries = dict.fromkeys(entry for entry, _ in share.passages)
            named = [(passage_key(entry.seq, n), next(names)) for entry, n in share.passages]
            marks = share.old_mark, share.new_mark
            self._backlog.move_mark(share.user, space, share.epoch, *marks, entries, named)
        with self._changed:
            self._rounds += 1
            self._active.update((share.user, None) for share in shares if share.more)
            self._changed.notify_all()
        return any(share.more for share in shares)

    def _embed(self, work: list[tuple[str, Entry, int]]) -> list[list[Name]]:
        """Returns each passage's names, with their places in its turn."""
        names = self._store.embed(
            [vector_id(epoch, passage_key(entry.seq, n)) for epoch, entry, n in work],
            [self._encoder.passage_ids(entry.embedded_text(n)) for _, entry, n in work],
            [
                e.passage_text(n) if n < _NAMED_PASSAGES and not e.document else ""
                for _, e, n in work
            ],
        )
        offsets = (entry.notes.passages[n].start for _, entry, n in work)
        return [
            [(kind, offset + start, offset + end) for kind, start, end in found]
            for offset, found in zip(offsets, names, strict=True)
        ]

    def _share(self, user: User, space: str, quota: int) -> _Share:
        changes = self._log.unembedded(user, space, quota)
        epoch, mark = changes.cursor.epoch, changes.embedded
        passages: list[tuple[Entry, int]] = []
        for entry in changes.entries:
            for n in range(len(entry.notes.passages)):
                key = passage_key(entry.seq, n)
                if key >= mark and len(passages) == quota:
                    return _Share(user, epoch, mark, key, passages, more=True)
                if key >= mark:
                    passages.append((entry, n))
        end = passage_key(changes.cursor.seq + 1)
        return _Share(user, epoch, mark, end, passages, changes.more)
