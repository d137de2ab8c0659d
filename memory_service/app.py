"""Builds the whole service from its settings, and takes it down in the reverse order."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

from memory_service import retention
from memory_service.analyst import Analyst
from memory_service.cache import MemoryCache
from memory_service.chores import every
from memory_service.context.engine import Engine
from memory_service.edits import Edits
from memory_service.errors import LogUnavailableError, SetupError
from memory_service.knowledge.distill import Distiller
from memory_service.knowledge.library import Library
from memory_service.language import conditions
from memory_service.language.encoder import Encoder
from memory_service.language.prepare import compiled_folder
from memory_service.language.tokens import Tokenizers
from memory_service.language.zones import zone_named
from memory_service.llm.endpoint import Endpoint
from memory_service.llm.writer import Writer
from memory_service.policy import Policies
from memory_service.profile.topics import Topics
from memory_service.recall.ranker import Ranker
from memory_service.recall.retriever import Retriever
from memory_service.rpc import address
from memory_service.rpc.access import Keys
from memory_service.rpc.dispatch import Dispatcher
from memory_service.rpc.handlers.contexts import ContextHandlers
from memory_service.rpc.handlers.documents import DocumentHandlers
from memory_service.rpc.handlers.info import InfoHandlers
from memory_service.rpc.handlers.tiers import TierHandlers
from memory_service.rpc.handlers.transfer import TransferHandlers
from memory_service.rpc.handlers.turns import TurnHandlers
from memory_service.rpc.server import Running, serving
from memory_service.rpc.shared import Shared
from memory_service.service import Service
from memory_service.settings import Settings
from memory_service.snapshots.keeper import FLUSH_SECONDS, Snapshots
from memory_service.stores import checks, folder
from memory_service.stores.backlog import Backlog
from memory_service.stores.connection import Connection
from memory_service.stores.log import Log
from memory_service.stores.snapshots import SnapshotStore
from memory_service.stores.valkey import embedded_valkey
from memory_service.telemetry.observer import Observer
from memory_service.transfer import Transfer
from memory_service.vectors.client import vector_store
from memory_service.vectors.embedder import Embedder

# A read lets go of the GIL dozens of times. At Python's default of 5 ms, each time would
# hand a whole slice to someone's import.
_SWITCH_SECONDS = 0.0002
# Loading a user makes objects by the thousand, and hardly any are in cycles.
_GC_OBJECTS = 20_000


@contextmanager
def running(settings: Settings, policies: Policies, keys: Keys) -> Iterator[Running]:
    zone = zone_named("time_zone", settings.time_zone)
    tokenizers = Tokenizers.from_settings(settings.tokenizer, settings.tokenizer_files)
    credentials = address.credentials(settings.tls) if settings.tls else None
    with ExitStack() as stack:
        hold = stack.enter_context
        llm = settings.language_model
        writer = Writer(hold(closing(Endpoint.from_settings(llm))), llm) if llm else None
        data = hold(folder.claim(Path(settings.data_dir)))
        address.check_listen(settings.listen, settings.trust_network or keys.are_required)
        model = compiled_folder(settings.model)
        sockets = hold(folder.sockets(data))
        store = hold(vector_store(data, sockets / "vectors", model, settings.chroma_url))
        redis = _redis(stack, settings, data, sockets / "redis")

        encoder = Encoder.from_folder(model)
        conditions.probe(encoder)  # now, and not in the first call
        analyst = Analyst.from_rules(encoder, tokenizers, zone, settings.patterns())
        log, backlog = Log(redis, analyst), Backlog(redis)
        store.open_at_start()
        embedder = hold(Embedder(log, backlog, store, encoder))
        cache = MemoryCache(log, backlog, store, embedder, encoder, settings.cache_mb * 2**20)
        retriever = Retriever(encoder, Ranker.from_file())
        masker = analyst if settings.mask_secrets_at_write else None
        service = Service(log, cache, retriever, embedder, masker)
        edits = Edits(log, cache, analyst)
        library = Library(log, cache, retriever, embedder)
        snapshots = Snapshots(SnapshotStore(redis), cache, settings.snapshots)
        hold(every(FLUSH_SECONDS, "writing snapshots", snapshots.flush))
        if settings.retention_days:
            sweep = partial(retention.sweep, log, service, settings.retention_days)
            hold(every(retention.SWEEP_SECONDS, "deleting old turns", sweep))

        def failing() -> dict[str, bool]:
            return {
                "vectors": store.failing,
                "language_model": bool(writer and writer.endpoint.failing),
            }

        shared = Shared(zone, tokenizers, policies, failing)
        handlers = [
            TurnHandlers(service, snapshots, shared),
            TierHandlers(service, edits, Topics.from_rules(encoder), shared),
            ContextHandlers(Engine(cache, library, retriever, writer), snapshots, shared),
            DocumentHandlers(library, Distiller(encoder, writer), shared),
            TransferHandlers(Transfer(log, service, edits), snapshots),
            InfoHandlers(settings, shared),
        ]
        observers = list(_observers(stack, settings, cache, backlog, failing))
        dispatcher = Dispatcher(handlers, keys, settings.max_calls, observers)

        sys.setswitchinterval(_SWITCH_SECONDS)
        gc.freeze()  # or each full collection would walk everything that was imported
        gc.set_threshold(_GC_OBJECTS)
        yield hold(serving(dispatcher, redis.is_up, settings.listen, credentials))


def _redis(
    stack: ExitStack, settings: Settings, data: folder.DataFolder, socket: Path
) -> Connection:
    try:
        if settings.redis_url:
            redis = stack.enter_context(closing(Connection.from_url(settings.redis_url)))
            checks.check_durability(redis, settings.trust_redis)
        else:
            redis = stack.enter_context(embedded_valkey(data, socket))
        checks.check_format(redis)
    except LogUnavailableError as error:
        raise SetupError(f"{error}; check --redis-url") from error
    return redis


def _observers(
    stack: ExitStack,
    settings: Settings,
    cache: MemoryCache,
    backlog: Backlog,
    failing: Callable[[], dict[str, bool]],
) -> Iterator[Observer]:
    """Imported only if wanted, since they cost memory and time at start."""
    if settings.metrics_listen:
        from memory_service.telemetry.metrics import serving_metrics

        yield stack.enter_context(serving_metrics(settings.metrics_listen, cache, backlog, failing))
    if settings.otlp_url:
        from memory_service.telemetry.traces import exporting_traces

        yield stack.enter_context(exporting_traces(settings.otlp_url))
