"""The connection to Redis, and the one place where its errors become ours."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from importlib.resources import files
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.exceptions import OutOfMemoryError, RedisClusterException
from redis.retry import Retry

from memory_service.errors import LogUnavailableError, SetupError, StoreFullError
from memory_service.model import User
from memory_service.stores import keys

Command = tuple[str | bytes | int, ...]

_ADDING = {"append", "put", "edit", "snapshot", "renote"}
_OPTIONS: dict[str, Any] = {
    "socket_timeout": 15,
    "socket_connect_timeout": 3,
    "max_connections": 2000,  # above any max_calls
    "retry": Retry(NoBackoff(), 0),  # a delete that ran twice would report a count of 0
}


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except OutOfMemoryError as error:
        raise StoreFullError(
            "Redis is out of memory; raise its maxmemory, or delete data"
        ) from error
    except (redis.RedisError, RedisClusterException) as error:
        # redis-py adds a failed pipeline's commands to the message; they name users.
        cause = str(error).rpartition("caused error: ")[2]
        raise LogUnavailableError(f"Redis is unavailable: {cause}") from error


class Connection:
    def __init__(self, client: Any, check_room: Callable[[], None] = lambda: None) -> None:
        self._client = client
        self.check_room = check_room  # raises StoreFullError
        sources = {
            f.name.partition(".")[0]: f.read_bytes() for f in (files(__package__) / "lua").iterdir()
        }
        shared = sources.pop("shared")
        self._scripts = {
            name: client.register_script(shared + own) for name, own in sources.items()
        }

    @classmethod
    def from_socket(cls, path: str, check_room: Callable[[], None]) -> Connection:
        return cls(redis.Redis(unix_socket_path=path, **_OPTIONS), check_room)

    @classmethod
    def from_url(cls, url: str) -> Connection:
        """To one server, or to the cluster that it is a node of."""
        try:
            client = redis.Redis.from_url(url, **_OPTIONS)
        except ValueError as error:
            raise SetupError("redis_url must look like redis://HOST:PORT/0") from error
        with _translated():
            try:
                client.execute_command("CLUSTER", "INFO")  # type: ignore[no-untyped-call]
            except redis.ResponseError:
                return cls(client)
            client.close()
            return cls(redis.RedisCluster.from_url(url, **_OPTIONS))

    def script(self, name: str, user: User, *args: str | bytes | int) -> Any:
        if name in _ADDING:
            self.check_room()
        with _translated():
            return self._scripts[name](keys.script_keys(user), (keys.member(user), *args))

    def script_for_each(self, name: str, args_of: Mapping[User, Command]) -> None:
        """In one round trip, so that Redis syncs its file for many users at once."""
        if name in _ADDING:
            self.check_room()
        source = self._scripts[name].script  # a cluster's pipeline cannot load a missing script
        self.commands(
            ("EVAL", source, len(own := keys.script_keys(user)), *own, keys.member(user), *args)
            for user, args in args_of.items()
        )

    def command(self, *args: str | bytes | int) -> Any:
        with _translated():
            return self._client.execute_command(*args)

    def commands(self, commands: Iterable[Command]) -> list[Any]:
        """In one round trip for each node, but not in one step."""
        with _translated(), self._client.pipeline(transaction=False) as pipeline:
            for command in commands:
                pipeline.execute_command(*command)
            return list(pipeline.execute())

    def in_each_bucket(self, command: str, name: str, *args: str | int) -> list[Any]:
        buckets = range(keys.BUCKETS)
        return self.commands((command, keys.bucket_key(n, name), *args) for n in buckets)

    def ask_each_node(self, ask: Callable[[redis.Redis], Any]) -> list[Any]:
        """The answers of the primaries that allow the question."""
        client, answers = self._client, []
        is_cluster = isinstance(client, redis.RedisCluster)
        with _translated():
            for node in (
                map(client.get_redis_connection, client.get_primaries()) if is_cluster else [client]
            ):
                try:
                    answers.append(ask(node))
                except redis.ResponseError:
                    continue
        return answers

    def is_up(self) -> bool:
        try:
            # A key on every node, so that a cluster also learns of a failover.
            if isinstance(self._client, redis.RedisCluster):
                self.in_each_bucket("EXISTS", "users")
            else:
                self.command("EXISTS", keys.FORMAT)
        except LogUnavailableError:
            return False
        return True

    def close(self) -> None:
        self._client.close()
