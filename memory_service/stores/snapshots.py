"""Snapshots in Redis, and the sums that reports are made from."""

from collections.abc import Iterable, Mapping

from memory_service.model import DAY, SECOND, User
from memory_service.settings import SnapshotLimits
from memory_service.stores import keys
from memory_service.stores.connection import Command, Connection

Stored = tuple[str, bytes]  # rating, record

_DAY_SECONDS = DAY // SECOND


class SnapshotStore:
    def __init__(self, connection: Connection) -> None:
        self._redis = connection

    def add(
        self, records: Mapping[User, Mapping[str, bytes]], oldest: str, limits: SnapshotLimits
    ) -> None:
        bounds = oldest, limits.per_user, int(limits.days * _DAY_SECONDS) + 1
        args_of: dict[User, Command] = {}
        for user, own in records.items():
            newest = list(own.items())[-limits.per_user :]
            pairs: list[str | bytes] = [part for pair in newest for part in pair]
            args_of[user] = (*bounds, *pairs)
        self._redis.script_for_each("snapshot", args_of)

    def wipe(self, user: User, first_id_kept: str) -> None:
        self._redis.script("wipe", user, first_id_kept)

    def get(self, user: User, id_: str, new_rating: str) -> Stored | None:
        stored = self._redis.script("rate", user, id_, new_rating)
        return _split(stored) if stored else None

    def all(self, user: User) -> dict[str, Stored]:
        stored = self._redis.command("HGETALL", keys.of_user(user, "snapshots"))
        return {id_.decode(): _split(value) for id_, value in stored.items()}

    def add_sums(self, tenant: str, day: int, sums: Mapping[str, float], days_kept: int) -> None:
        self._redis.check_room()
        key = keys.sums(tenant, day)
        self._redis.commands(
            [
                *(("HINCRBYFLOAT", key, field, repr(value)) for field, value in sums.items()),
                ("EXPIREAT", key, (day + days_kept + 1) * _DAY_SECONDS),
            ]
        )

    def sums(self, tenant: str, days: Iterable[int]) -> list[dict[str, float]]:
        stored = self._redis.commands(("HGETALL", keys.sums(tenant, day)) for day in days)
        return [{field.decode(): float(value) for field, value in day.items()} for day in stored]


def _split(stored: bytes) -> Stored:
    rating, _, record = stored.partition(b" ")
    return rating.decode(), record
