"""What KnowledgeService does, apart from any transport. A collection is a log, as a user is."""

import heapq
from datetime import UTC

from memory_service.cache import MemoryCache
from memory_service.errors import NotFoundError
from memory_service.knowledge.document import cleaned
from memory_service.knowledge.find import Found, Scope, find
from memory_service.memory import UserMemory
from memory_service.model import Document, collection_log
from memory_service.recall.retriever import Retriever
from memory_service.stores.log import Log
from memory_service.vectors.embedder import Embedder


class Library:
    def __init__(
        self, log: Log, cache: MemoryCache, retriever: Retriever, embedder: Embedder
    ) -> None:
        self._log = log
        self._cache = cache
        self._retriever = retriever
        self._embedder = embedder

    def put(self, tenant: str, collection: str, sent: Document, wait: bool) -> int:
        """Returns its number of passages."""
        owner = collection_log(tenant, collection)
        appended, passages = self._log.put(owner, cleaned(sent))
        self._embedder.follow_up(owner, appended, wait)
        return passages

    def delete(self, tenant: str, collection: str, document_id: str) -> int:
        owner = collection_log(tenant, collection)
        deleted = self._log.delete(owner, document_id)
        self._cache.forget_deleted(owner)
        return deleted

    def names(self, tenant: str, after: str, limit: int) -> list[str]:
        return self._log.ids_after(collection_log(tenant, after), limit)

    def documents(self, tenant: str, collection: str, after: str, limit: int) -> list[Document]:
        held = self._cache.get(collection_log(tenant, collection))
        with held.lock:
            ids = heapq.nsmallest(limit, (id_ for id_ in held.sessions if id_ > after))
            return [d for id_ in ids if (d := held.sessions[id_].entries[-1].document)]

    def document(self, tenant: str, collection: str, document_id: str) -> Document:
        held = self._cache.get(collection_log(tenant, collection))
        with held.lock:
            for entry in held.session(document_id).entries:
                if entry.document:
                    return entry.document
        raise NotFoundError("document_id names nothing in this collection; see ListDocuments")

    def opened(self, tenant: str, scope: Scope) -> dict[str, UserMemory]:
        return {
            name: self._cache.get(collection_log(tenant, name), vectors=True)
            for name in scope.collections
        }

    def search(self, tenant: str, scope: Scope, text: str, now: int, limit: int) -> list[Found]:
        collections = self.opened(tenant, scope)
        query = self._retriever.read(text, now, UTC, [c.index for c in collections.values()])
        return find(collections, scope, query, now, limit, 0, self._retriever).passages
