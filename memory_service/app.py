"""Builds the whole service from its settings, and takes it down in the reverse order."""

import gc
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from memory_service.analyst import Analyst
from memory_service.cache import MemoryCache
from memory_service.context.engine import Engine
from memory_service.edits import Edits
from memory_service.errors import LogUnavailableError, SetupError
from memory_service.knowledge.distill import Distiller
from memory_service.knowledge.library import Library
from memory_service.language import conditions
from memory_service.language.dates import zone_named
from memory_service.language.encoder import Encoder, compiled_folder
from memory_service.language.tokens import Tokenizers
from memory_service.llm.endpoint import Endpoint
from memory_service.llm.writer import Writer
from memory_service.policy import Policies
from memory_service.profile.topics import Topics
from memory_service.recall.ranker import Ranker
from memory_service.recall.retriever import Retriever
from memory_service.rpc.address import check_listen
from memory_service.rpc.handlers.contexts import ContextHandlers
from memory_service.rpc.handlers.documents import DocumentHandlers
from memory_service.rpc.handlers.info import InfoHandlers
from memory_service.rpc.handlers.tiers import TierHandlers
from memory_service.rpc.handlers.turns import TurnHandlers
from memory_service.rpc.server import Running, serving
from memory_service.rpc.shared import Shared
from memory_service.service import Service
from memory_service.settings import Settings
from memory_service.snapshots.keeper import Snapshots
from memory_service.stores import folder
from memory_service.stores.backlog import Backlog
from memory_service.stores.connection import Connection
from memory_service.stores.log import Log
from memory_service.stores.snapshots import SnapshotStore
from memory_service.stores.valkey import embedded_valkey
from memory_service.vectors.client import vector_store
from memory_service.vectors.embedder import Embedder

# A read lets go of the GIL dozens of times. At Python's default of 5 ms, each time would
# hand a whole slice to someone's import.
_SWITCH_SECONDS = 0.0002
# Loading a user makes objects by the thousand, and hardly any are in cycles.
_GC_OBJECTS = 20_000


@contextmanager
def running(settings: Settings, policies: Policies) -> Iterator[Running]:
    zone = zone_named("time_zone", settings.time_zone)
    tokenizers = Tokenizers.from_settings(settings.tokenizer, settings.tokenizer_files)
    patterns = settings.patterns()
    with ExitStack() as stack:
        writer = None
        if llm := settings.language_model:
            writer = Writer(stack.enter_context(closing(Endpoint.from_settings(llm))), llm)
        data = stack.enter_context(folder.claim(Path(settings.data_dir)))
        check_listen(settings.listen, settings.trust_network)
        model = compiled_folder(settings.model)
        # Not in the data folder or TMPDIR: a socket's path must stay near 100 bytes.
        sockets = Path(stack.enter_context(tempfile.TemporaryDirectory("", "memory-", "/tmp")))
        store = stack.enter_context(
            vector_store(data, sockets / "vectors", model, settings.chroma_url)
        )
        redis = stack.enter_context(
            closing(Connection.from_url(settings.redis_url))
            if settings.redis_url
            else embedded_valkey(data, sockets / "redis")
        )
        try:
            redis.check_format()
        except LogUnavailableError as error:
            raise SetupError(f"{error}; check --redis-url") from error

        encoder = Encoder.from_folder(model)
        analyst = Analyst.from_rules(encoder, zone, patterns)
        conditions.probe(encoder)  # now, and not in the first call
        log, backlog = Log(redis, analyst), Backlog(redis)
        store.open_at_start()
        embedder = stack.enter_context(Embedder(log, backlog, store, encoder))
        cache = MemoryCache(log, backlog, store, embedder, encoder, settings.cache_mb * 2**20)
        retriever = Retriever(encoder, Ranker.from_file())
        masker = analyst if settings.mask_secrets_at_write else None
        service = Service(log, cache, retriever, embedder, masker)
        library = Library(log, cache, retriever, embedder)
        snapshots = stack.enter_context(Snapshots(SnapshotStore(redis), cache, settings.snapshots))

        def degraded() -> list[str]:
            failing = {
                "vectors": store.failing,
                "language_model": writer and writer.endpoint.failing,
            }
            return [part for part, fails in failing.items() if fails]

        shared = Shared(zone, tokenizers, policies, degraded)
        handlers = [
            TurnHandlers(service, snapshots, shared),
            TierHandlers(service, Edits(log, cache, analyst), Topics.from_rules(encoder), shared),
            ContextHandlers(Engine(cache, library, retriever, writer), snapshots, shared),
            DocumentHandlers(library, Distiller(encoder, writer), shared),
            InfoHandlers(settings, shared),
        ]

        sys.setswitchinterval(_SWITCH_SECONDS)
        gc.freeze()  # or each full collection would walk everything that was imported
        gc.set_threshold(_GC_OBJECTS)
        yield stack.enter_context(serving(handlers, redis.is_up, settings.listen))
