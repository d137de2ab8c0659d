"""Redis's record of the vectors that are still to be made or deleted."""

from collections.abc import Iterable
from typing import NamedTuple

from memory_service.language.names import Name
from memory_service.model import Entry, User, passage_key
from memory_service.stores import keys
from memory_service.stores.connection import Connection

_USERS_PER_BUCKET = 8


def vector_id(epoch: str, key: int) -> str:
    """Never reused, so a late write cannot bring back a deleted turn."""
    return f"{epoch}:{key}"


class Trash(NamedTuple):
    bucket: int
    record: bytes

    def vector_ids(self) -> list[str]:
        epoch, *turns = self.record.decode().split()
        return [
            vector_id(epoch, passage_key(int(seq), passage))
            for seq, passages in (turn.split(":") for turn in turns)
            for passage in range(int(passages))
        ]


class Backlog:
    def __init__(self, connection: Connection) -> None:
        self._redis = connection
        self.check_room = connection.check_room

    def size(self) -> int:
        """The number of logs that await vectors."""
        return int(sum(self._redis.in_each_bucket("ZCARD", "pending")))

    def adopt(self, space: str) -> None:
        """Queue every user if the vectors now live in another collection than before."""
        if self._redis.command("GET", keys.VECTOR_SPACE) != space.encode():
            self._redis.commands(
                ("ZUNIONSTORE", keys.bucket_key(n, "pending"), 1, keys.bucket_key(n, "users"))
                for n in range(keys.BUCKETS)
            )
            self._redis.command("SET", keys.VECTOR_SPACE, space)

    def some_users(self) -> list[User]:
        buckets = self._redis.in_each_bucket("ZRANGE", "pending", 0, _USERS_PER_BUCKET - 1)
        return [keys.user_of(member) for members in buckets for member in members]

    def move_mark(
        self,
        user: User,
        space: str,
        epoch: str,
        old: int,
        new: int,
        embedded: Iterable[Entry] = (),
        names: Iterable[tuple[int, list[Name]]] = (),
    ) -> None:
        turns = (f"{entry.seq}:{len(entry.notes.passages)}" for entry in embedded)
        named = (
            f"{key} " + " ".join(":".join(map(str, name)) for name in found)
            for key, found in names
            if found
        )
        self._redis.script("embedded", user, space, epoch, old, new, *turns, *named)

    def is_embedded(self, user: User, space: str, epoch: str, seq: int) -> bool:
        head = keys.of_user(user, "head")
        current, mark = self._redis.command("HMGET", head, "epoch", f"embedded:{space}")
        return current != epoch.encode() or int(mark or 0) >= passage_key(seq + 1)

    def some_trash(self) -> list[Trash]:
        buckets = self._redis.in_each_bucket("LRANGE", "trash", 0, 99)
        return [Trash(n, record) for n, records in enumerate(buckets) for record in records]

    def forget(self, trash: Trash) -> None:
        self._redis.command("LREM", keys.bucket_key(trash.bucket, "trash"), 1, trash.record)
