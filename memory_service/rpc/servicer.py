"""MemoryService's handlers: check the request, call the core, shape the reply."""

from bisect import bisect_left, bisect_right
from importlib.metadata import version
from itertools import chain
from zoneinfo import ZoneInfo

from grpc import ServicerContext

from memory.v1 import memory_pb2 as pb
from memory.v1.memory_pb2_grpc import MemoryServiceServicer
from memory_service.edits import Edits
from memory_service.language.names import installed_pipelines
from memory_service.language.tokens import Tokenizers
from memory_service.model import DEFAULT_TENANT
from memory_service.profile.topics import Topics
from memory_service.rpc import fields, paging, replies, requests
from memory_service.rpc.limits import LIMITS
from memory_service.service import Service
from memory_service.stores.keys import STORAGE_FORMAT
from memory_service.symbols.grammar import UNKNOWN


class Servicer(MemoryServiceServicer):
    def __init__(
        self,
        service: Service,
        edits: Edits,
        topics: Topics,
        tokenizers: Tokenizers,
        zone: ZoneInfo,
        model: str,
    ) -> None:
        self._service = service
        self._edits = edits
        self._topics = topics
        self._tokenizers = tokenizers
        self._zone = zone
        self._model = model
        self._name_pipelines = installed_pipelines()
        self._version = version("memory-service")

    def AddTurns(
        self, request: pb.AddTurnsRequest, context: ServicerContext
    ) -> pb.AddTurnsResponse:
        turn_ids, degraded = self._service.add_turns(
            requests.user(request.user_id),
            requests.turns(request),
            fields.optional_id("replace_from_turn_id", request.replace_from_turn_id),
            context.is_active if request.wait else None,
        )
        return pb.AddTurnsResponse(turn_ids=turn_ids, degraded=degraded)

    def GetContext(
        self, request: pb.GetContextRequest, context: ServicerContext
    ) -> pb.GetContextResponse:
        user = requests.user(request.user_id)
        built = self._service.context(user, requests.context(request, self._zone, self._tokenizers))
        return replies.context(built, self._service.degraded)

    def Search(self, request: pb.SearchRequest, context: ServicerContext) -> pb.SearchResponse:
        sent = paging.offset(request.page_token)
        found = self._service.search(
            requests.user(request.user_id), requests.search(request, self._zone)
        )
        hits, token = paging.page_after(sent, found, replies.hit, len(found))
        return pb.SearchResponse(hits=hits, next_page_token=token, degraded=self._service.degraded)

    def ListTurns(
        self, request: pb.ListTurnsRequest, context: ServicerContext
    ) -> pb.ListTurnsResponse:
        session_id = fields.required_id("session_id", request.session_id)
        size = paging.size(request.page_size)
        last = paging.position(request.page_token, 2**63 if request.newest_first else 0)
        memory = self._service.memory(requests.user(request.user_id))
        with memory.lock:
            entries = memory.session(session_id).entries
            if request.newest_first:
                end = bisect_left(entries, last, key=lambda entry: entry.seq)
                entries = entries[max(0, end - size - 1) : end][::-1]
            else:
                start = bisect_right(entries, last, key=lambda entry: entry.seq)
                entries = entries[start : start + size + 1]
        turns, token = paging.page(((e.seq, replies.turn(e.turn)) for e in entries), size)
        return pb.ListTurnsResponse(turns=turns, next_page_token=token)

    def ListSymbols(
        self, request: pb.ListSymbolsRequest, context: ServicerContext
    ) -> pb.ListSymbolsResponse:
        session_id = fields.optional_id("session_id", request.session_id)
        size, sent = paging.size(request.page_size), paging.offset(request.page_token)
        memory = self._service.memory(requests.user(request.user_id))
        with memory.lock:
            all_tables = (session.table.symbols for session in memory.sessions.values())
            tables = [memory.symbols(session_id)] if session_id else all_tables
            found = (symbol for table in tables for symbol in table.values())
            symbols, token = paging.page_after(sent, found, replies.symbol, size)
        return pb.ListSymbolsResponse(symbols=symbols, next_page_token=token)

    def SetSymbol(
        self, request: pb.SetSymbolRequest, context: ServicerContext
    ) -> pb.SetSymbolResponse:
        symbol = self._edits.set_symbol(
            requests.user(request.user_id),
            fields.optional_id("session_id", request.session_id),
            fields.kind(request.kind) or UNKNOWN,
            fields.pinned("value", request.value),
        )
        return pb.SetSymbolResponse(symbol=replies.symbol(symbol))

    def DeleteSymbol(
        self, request: pb.DeleteSymbolRequest, context: ServicerContext
    ) -> pb.DeleteSymbolResponse:
        user, id_ = requests.user(request.user_id), fields.required_id("id", request.id)
        return pb.DeleteSymbolResponse(deleted_count=self._edits.delete_symbol(user, id_))

    def GetProfile(
        self, request: pb.GetProfileRequest, context: ServicerContext
    ) -> pb.GetProfileResponse:
        now, until = requests.moment(request)
        size, sent = paging.size(request.page_size), paging.offset(request.page_token)
        memory = self._service.memory(requests.user(request.user_id), vectors=not sent)
        with memory.lock:
            known = memory.profile.facts(until)
            found = chain(known.current.values(), known.retired if request.include_retired else ())
            facts, token = paging.page_after(sent, found, lambda f: replies.fact(f, now), size)
            topics = [] if sent else self._topics.of(memory.index, until)
        return pb.GetProfileResponse(
            facts=facts,
            next_page_token=token,
            topics=[
                pb.Topic(name=name, question_count=n, share=share) for name, n, share in topics
            ],
            degraded=self._service.degraded,
        )

    def SetFact(self, request: pb.SetFactRequest, context: ServicerContext) -> pb.SetFactResponse:
        fact = self._edits.set_fact(
            requests.user(request.user_id),
            fields.optional_id("id", request.id),
            fields.kind(request.kind),
            fields.pinned("text", request.text),
            fields.text("subject", request.subject.strip(), LIMITS.id_bytes),
        )
        return pb.SetFactResponse(fact=replies.fact(fact, fact.entry.turn.time))

    def DeleteFact(
        self, request: pb.DeleteFactRequest, context: ServicerContext
    ) -> pb.DeleteFactResponse:
        user, id_ = requests.user(request.user_id), fields.required_id("id", request.id)
        return pb.DeleteFactResponse(deleted_count=self._edits.delete_fact(user, id_))

    def DeleteTurns(
        self, request: pb.DeleteTurnsRequest, context: ServicerContext
    ) -> pb.DeleteTurnsResponse:
        user = requests.user(request.user_id)
        session_id = fields.required_id("session_id", request.session_id)
        fields.count("turn_ids", len(request.turn_ids), LIMITS.turn_ids_per_delete)
        ids = [fields.required_id(f"turn_ids[{i}]", id_) for i, id_ in enumerate(request.turn_ids)]
        return pb.DeleteTurnsResponse(deleted_count=self._service.delete(user, session_id, ids))

    def DeleteSession(
        self, request: pb.DeleteSessionRequest, context: ServicerContext
    ) -> pb.DeleteSessionResponse:
        user = requests.user(request.user_id)
        session_id = fields.required_id("session_id", request.session_id)
        return pb.DeleteSessionResponse(deleted_count=self._service.delete(user, session_id))

    def DeleteUser(
        self, request: pb.DeleteUserRequest, context: ServicerContext
    ) -> pb.DeleteUserResponse:
        return pb.DeleteUserResponse(
            deleted_count=self._service.delete(requests.user(request.user_id))
        )

    def ListUsers(
        self, request: pb.ListUsersRequest, context: ServicerContext
    ) -> pb.ListUsersResponse:
        size, last = paging.size(request.page_size), paging.position(request.page_token, "")
        ids = self._service.user_ids(DEFAULT_TENANT, last, size + 1)
        users, token = paging.page(((id_, pb.User(user_id=id_)) for id_ in ids), size)
        return pb.ListUsersResponse(users=users, next_page_token=token)

    def ListSessions(
        self, request: pb.ListSessionsRequest, context: ServicerContext
    ) -> pb.ListSessionsResponse:
        size, last = paging.size(request.page_size), paging.position(request.page_token, 0)
        memory = self._service.memory(requests.user(request.user_id))
        with memory.lock:
            begun = sorted(
                (s.entries[0].seq, id_) for id_, s in memory.sessions.items() if s.entries
            )
            rows = (
                (at, replies.session(id_, memory.sessions[id_])) for at, id_ in begun if at > last
            )
            sessions, token = paging.page(rows, size)
        return pb.ListSessionsResponse(sessions=sessions, next_page_token=token)

    def GetInfo(self, request: pb.GetInfoRequest, context: ServicerContext) -> pb.GetInfoResponse:
        return pb.GetInfoResponse(
            version=self._version,
            storage_format=STORAGE_FORMAT,
            model=self._model,
            tokenizers=self._tokenizers.names,
            default_tokenizer=self._tokenizers.default,
            default_time_zone=self._zone.key,
            name_pipelines=self._name_pipelines,
            limits=LIMITS._asdict(),
            degraded=self._service.degraded,
        )
