"""Has the embedded Redis rewrite its append-only file, in which deleted text would else stay."""

import logging
import time
from pathlib import Path

from memory_service.stores import keys
from memory_service.stores.connection import Connection

logger = logging.getLogger(__name__)

LOOK_SECONDS = 1

_PAUSE_SECONDS = 25  # between rewrites, since each writes all the data


class Purge:
    """Scripts count erasures, and the count that the last rewrite covered is stored beside them.
    So a crash in between only delays the rewrite."""

    def __init__(self, redis: Connection, home: Path) -> None:
        self._redis = redis
        self._home = home
        self._under_way: tuple[int, str] | None = None  # the count, and the server's run id
        self._next_start = 0.0

    def look(self) -> None:
        if not self._under_way and time.monotonic() < self._next_start:
            return
        [info] = self._redis.ask_each_node(lambda node: node.info("server", "persistence"))
        if info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"]:
            return
        if self._under_way:
            (count, run_id), self._under_way = self._under_way, None
            if info["aof_last_bgrewrite_status"] != "ok":
                logger.error("deleted text is still on disk: see %s", self._home / "valkey.log")
            elif run_id == info["run_id"]:
                self._redis.command("SET", keys.PURGED, count)
            return
        counters = (keys.bucket_key(n, "erasures") for n in range(keys.BUCKETS))
        purged, *counts = (int(n or 0) for n in self._redis.command("MGET", keys.PURGED, *counters))
        if sum(counts) != purged:
            for leftover in self._home.rglob("temp-rewriteaof-*"):  # of a rewrite that was killed
                leftover.unlink()
            self._next_start = time.monotonic() + _PAUSE_SECONDS
            self._redis.command("BGREWRITEAOF")
            self._under_way = sum(counts), info["run_id"]

    def finish(self) -> None:
        """At a stop, which may be for long."""
        for _ in "the rewrite under way", "one for what was deleted since it began":
            self._next_start = 0
            self.look()
            while self._under_way:
                time.sleep(0.02)
                self.look()
