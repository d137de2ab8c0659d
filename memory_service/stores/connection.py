"""The connection to Redis, and the one place where its errors become ours."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.resources import files
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from memory_service.errors import LogUnavailableError, SetupError
from memory_service.model import User
from memory_service.stores import keys

Command = tuple[str | bytes | int, ...]

_SCRIPTS = ("append", "put", "edit", "delete", "read", "embedded", "renote", "snapshot", "rate")


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except redis.RedisError as error:
        # redis-py adds a failed pipeline's commands to the message; they name users.
        cause = str(error).rpartition("caused error: ")[2]
        raise LogUnavailableError(f"Redis is unavailable: {cause}") from error


class Connection:
    def __init__(self, client: redis.Redis) -> None:
        self._client = client
        folder = files(__package__) / "lua"
        shared = (folder / "shared.lua").read_bytes()
        self._scripts = {
            name: client.register_script(shared + (folder / f"{name}.lua").read_bytes())
            for name in _SCRIPTS
        }

    @classmethod
    def from_url(cls, url: str) -> "Connection":
        try:
            # No retries: a delete that ran twice would report a count of 0.
            client = redis.Redis.from_url(
                url, socket_timeout=30, socket_connect_timeout=3, retry=Retry(NoBackoff(), 0)
            )
        except ValueError as error:
            raise SetupError("redis_url must look like redis://HOST:PORT/0") from error
        return cls(client)

    def script(self, name: str, user: User, *args: str | bytes | int) -> Any:
        with _translated():
            return self._scripts[name](keys.script_keys(user), (keys.member(user), *args))

    def command(self, *args: str | bytes | int) -> Any:
        with _translated():
            return self._client.execute_command(*args)  # type: ignore[no-untyped-call]

    def commands(self, commands: Iterable[Command]) -> list[Any]:
        """In one round trip, but not in one step."""
        with _translated(), self._client.pipeline(transaction=False) as pipeline:
            for command in commands:
                pipeline.execute_command(*command)  # type: ignore[no-untyped-call]
            return pipeline.execute()

    def in_each_bucket(self, command: str, name: str, *args: str | int) -> list[Any]:
        buckets = range(keys.BUCKETS)
        return self.commands((command, keys.bucket_key(n, name), *args) for n in buckets)

    def is_up(self) -> bool:
        try:
            return bool(self.command("PING"))
        except LogUnavailableError:
            return False

    def check_format(self) -> None:
        self.command("SETNX", keys.FORMAT, keys.STORAGE_FORMAT)
        stored = int(self.command("GET", keys.FORMAT))
        if stored != keys.STORAGE_FORMAT:
            raise SetupError(
                f"the stored data has format {stored}, and this version reads format "
                f"{keys.STORAGE_FORMAT}; upgrade memory-service"
            )

    def close(self) -> None:
        self._client.close()
