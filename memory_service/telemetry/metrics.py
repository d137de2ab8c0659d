"""Prometheus metrics."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Histogram,
    ProcessCollector,
    start_http_server,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from memory.v1 import memory_pb2 as pb
from memory_service.cache import MemoryCache
from memory_service.errors import LogUnavailableError, SetupError
from memory_service.model import SECOND
from memory_service.stores.backlog import Backlog
from memory_service.telemetry.observer import Finished, Observer

_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30)
_TIERS = {number: name.removeprefix("SOURCE_").lower() for name, number in pb.Source.items()}


class _State:
    """Read when it is scraped."""

    def __init__(
        self, cache: MemoryCache, backlog: Backlog, failing: Callable[[], dict[str, bool]]
    ) -> None:
        self._cache, self._backlog, self._failing = cache, backlog, failing

    def collect(self) -> Iterator[Metric]:
        reads = CounterMetricFamily("memory_cache_reads", "Reads of a log", labels=["result"])
        reads.add_metric(["hit"], self._cache.hits)
        reads.add_metric(["miss"], self._cache.misses)
        yield reads
        yield GaugeMetricFamily("memory_cache_bytes", "The cache's estimate", self._cache.size)
        try:
            waiting = float(self._backlog.size())
        except LogUnavailableError:
            waiting = math.nan
        yield GaugeMetricFamily("memory_embedding_backlog", "Logs that await vectors", waiting)
        degraded = GaugeMetricFamily("memory_degraded", "1 while a part fails", labels=["part"])
        for part, fails in (self._failing() | {"redis": math.isnan(waiting)}).items():
            degraded.add_metric([part], fails)
        yield degraded


@contextmanager
def serving_metrics(
    listen: str, cache: MemoryCache, backlog: Backlog, failing: Callable[[], dict[str, bool]]
) -> Iterator[Observer]:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_State(cache, backlog, failing))
    calls = Histogram(
        "memory_call_seconds", "Calls", ["call", "code"], registry=registry, buckets=_SECONDS
    )
    stages = Histogram(
        "memory_stage_seconds", "Parts of calls", ["stage"], registry=registry, buckets=_SECONDS
    )
    tokens = Counter("memory_context_tokens", "Tokens in contexts", ["tier"], registry=registry)
    health = Histogram(
        "memory_context_health",
        "Contexts' scores",
        registry=registry,
        buckets=(50, 60, 70, 80, 90, 99),
    )

    def observe(finished: Finished) -> None:
        taken = (time.time_ns() - finished.caller.start) / SECOND
        calls.labels(finished.name.partition("/")[2], finished.code).observe(taken)
        for name, start, end in finished.caller.stages:
            stages.labels(name).observe((end - start) / SECOND)
        if isinstance(finished.reply, pb.GetContextResponse):
            health.observe(finished.reply.health.score)
            for tier in finished.reply.health.tiers:
                tokens.labels(_TIERS[tier.source]).inc(tier.token_count)

    host, _, port = listen.rpartition(":")
    try:
        server, _ = start_http_server(int(port), host.strip("[]"), registry)
    except (OSError, OverflowError) as error:
        raise SetupError(
            f"cannot serve metrics on {listen} ({error}); change metrics_listen"
        ) from error
    with server:
        try:
            yield observe
        finally:
            server.shutdown()
