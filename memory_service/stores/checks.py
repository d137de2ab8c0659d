"""What is asked of Redis at start, before anything is entrusted to it."""

import logging

from memory_service.errors import SetupError
from memory_service.stores import keys
from memory_service.stores.connection import Connection

logger = logging.getLogger(__name__)


def check_format(redis: Connection) -> None:
    if (stored := redis.command("GET", keys.FORMAT)) is None:
        redis.command("SETNX", keys.FORMAT, keys.STORAGE_FORMAT)
    elif int(stored) != keys.STORAGE_FORMAT:
        raise SetupError(
            f"the stored data has format {int(stored)}, and this version reads format "
            f"{keys.STORAGE_FORMAT}; upgrade memory-service"
        )


def check_durability(redis: Connection, trust_redis: bool) -> None:
    nodes = redis.ask_each_node(lambda node: node.info())
    for info in nodes:
        # The volatile policies take only keys that expire: snapshots and sums.
        if (policy := info.get("maxmemory_policy", "")).startswith("allkeys"):
            raise SetupError(
                f"Redis has maxmemory-policy {policy}, so it may drop conversations; set noeviction"
            )
        if info.get("aof_enabled") == 0 and not trust_redis:
            raise SetupError(
                "Redis keeps no append-only file, so a restart would lose conversations; set "
                "appendonly yes, or `trust_redis: true` if its provider keeps writes in another way"
            )
    if not nodes:
        logger.warning("Redis does not say whether it persists or evicts; make sure of it yourself")
    for config in redis.ask_each_node(lambda node: node.config_get("appendfsync")):
        if config.get("appendfsync", "always") != "always" and not trust_redis:
            logger.warning(
                "Redis's appendfsync is not always, so a power cut loses the last writes"
            )
