"""The one pipeline: read the query, search the documents, fill the prompt, check it."""

from itertools import islice
from typing import NamedTuple

from memory_service import caller
from memory_service.cache import MemoryCache
from memory_service.context.assemble import assemble, candidates_for, position_of_query
from memory_service.context.draft import Draft
from memory_service.context.exchanges import newest_first
from memory_service.context.health import Health, check
from memory_service.context.request import ContextRequest, Prompt
from memory_service.errors import UnhealthyContextError
from memory_service.knowledge.find import Finds, find
from memory_service.knowledge.library import Library
from memory_service.lane import Lane
from memory_service.language.points import PLEASANTRY_CHARS, is_pleasantry
from memory_service.language.rules import folded
from memory_service.llm.writer import Writer
from memory_service.memory import UserMemory
from memory_service.model import Entry, User
from memory_service.recall.query import Query
from memory_service.recall.retriever import Retriever

_FOLLOWED_TURNS = 2


class Context(NamedTuple):
    request: ContextRequest
    prompt: Prompt
    health: Health
    missing_entities: list[str]
    asked_before: tuple[Entry, Entry] | None
    epochs: dict[str, str]  # of the collections' logs, and under "" of the user's


class Engine:
    def __init__(
        self, cache: MemoryCache, library: Library, retriever: Retriever, writer: Writer | None
    ) -> None:
        self._cache = cache
        self._library = library
        self._retriever = retriever
        self._writer = writer
        self._assembling = Lane("assemble", 1)  # as there is one GIL

    def context(self, user: User, request: ContextRequest) -> Context:
        memory = self._cache.get(user, vectors=True)
        collections = self._library.opened(user.tenant, request.documents)
        text = request.query
        if request.query_turn_id and not text:
            with memory.lock:
                entries = memory.session(request.session_id).entries
                text = entries[position_of_query(entries, request)].text
        query = self._read(text, request, memory, list(collections.values()))
        finds = Finds([], set())
        if query and collections:
            wanted, least = candidates_for(request.max_tokens) + 1, request.policy.least_relevance
            finds = find(
                collections, request.documents, query, request.now, wanted, least, self._retriever
            )

        def fill() -> tuple[Draft, Prompt]:
            caller.check()
            draft = assemble(memory, request, text, query, finds.passages, self._retriever)
            return draft, draft.finish()

        with caller.Stage("assemble"), memory.lock:
            draft, prompt = self._assembling.run(fill)
            findings = draft.findings
            if self._writer and findings.window_start:
                self._writer.summarise_later(memory, request.session_id, findings.window_start)
        findings.known_words |= finds.known_words
        empty = [name for name, held in collections.items() if not held.entries]
        health, missing = check(draft.request, prompt, findings, query.text if query else "", empty)
        if health.score < request.policy.least_health:
            raise UnhealthyContextError(
                f"the context's health is {health.score}, below the policy's least_health of "
                f"{request.policy.least_health}. {' '.join(health.advice)}"
            )
        epochs = {name: held.epoch for name, held in collections.items()} | {"": memory.epoch}
        return Context(request, prompt, health, missing, findings.asked_before, epochs)

    def _read(
        self, text: str, request: ContextRequest, memory: UserMemory, collections: list[UserMemory]
    ) -> Query | None:
        """Nothing, if the text needs no recall or there is nothing to recall."""
        logs = [memory, *collections]
        is_polite = len(text) <= PLEASANTRY_CHARS and is_pleasantry(folded(text))
        if is_polite or not text.strip() or not any(log.entries for log in logs):
            return None
        query = self._retriever.read(text, request.now, request.zone, [log.index for log in logs])
        if query.is_follow_up:
            with memory.lock:
                query = self._retriever.following(query, memory.index, _last_turns(memory, request))
        guess = self._writer and request.policy.expand_query and self._writer.guess(query.text)
        return self._retriever.expanding(query, guess) if guess else query


def _last_turns(memory: UserMemory, request: ContextRequest) -> list[Entry]:
    entries = memory.session(request.session_id).entries
    end = position_of_query(entries, request)
    exchanges = islice(newest_first(entries, end, request.until), _FOLLOWED_TURNS)
    return [entry for exchange in exchanges for entry in exchange.entries][:_FOLLOWED_TURNS]
