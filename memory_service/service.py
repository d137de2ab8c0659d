"""What the service does with turns, apart from any transport."""

from collections.abc import Sequence

from memory_service.cache import MemoryCache
from memory_service.memory import UserMemory
from memory_service.model import Turn, User
from memory_service.recall.retriever import Retriever
from memory_service.recall.search import Hit, SearchRequest, search
from memory_service.stores.log import Analyst, Log, Records
from memory_service.symbols.masking import TURNS_BEFORE, masked_turns
from memory_service.vectors.embedder import Embedder


class Service:
    def __init__(
        self,
        log: Log,
        cache: MemoryCache,
        retriever: Retriever,
        embedder: Embedder,
        masker: Analyst | None,
    ) -> None:
        self._log = log
        self._cache = cache
        self._retriever = retriever
        self._embedder = embedder
        self._masker = masker

    def add_turns(
        self, user: User, turns: Sequence[Turn], replace_from: str = "", wait: bool = False
    ) -> list[str]:
        if self._masker:
            memory = self._cache.get(user)
            with memory.lock:
                earlier = memory.session(turns[0].session_id).entries[-TURNS_BEFORE:]
            turns = masked_turns(turns, earlier, self._masker)
        appended = self._log.append(user, turns, replace_from)
        self._embedder.follow_up(user, appended, wait)
        return appended.turn_ids

    def search(self, user: User, request: SearchRequest) -> list[Hit]:
        return search(self._cache.get(user, vectors=True), request, self._retriever)

    def memory(self, user: User, *, vectors: bool = False) -> UserMemory:
        return self._cache.get(user, vectors=vectors)

    def delete(self, user: User, session_id: str = "", turn_ids: Sequence[str] = ()) -> int:
        deleted = self._log.delete(user, session_id, turn_ids)
        self._cache.forget_deleted(user)
        return deleted

    def remove(self, user: User, records: Records, seqs: Sequence[int]) -> int:
        """Exactly these records, as they were read. Returns the number of turns among them."""
        removed = self._log.remove(user, records, seqs)
        self._cache.forget_deleted(user)
        return removed

    def user_ids(self, tenant: str, after: str, limit: int) -> list[str]:
        return self._log.ids_after(User(tenant, after), limit)
