"""Reading and correcting symbols and the profile."""

from itertools import chain

from memory.v1 import memory_pb2 as pb
from memory_service.edits import Edits
from memory_service.limits import LIMITS
from memory_service.profile.topics import Topics
from memory_service.rpc import fields, paging, replies, requests
from memory_service.rpc.call import Call
from memory_service.rpc.shared import Shared
from memory_service.service import Service
from memory_service.symbols.kinds import UNKNOWN


class TierHandlers:
    def __init__(self, service: Service, edits: Edits, topics: Topics, shared: Shared) -> None:
        self._service = service
        self._edits = edits
        self._topics = topics
        self._shared = shared

    def ListSymbols(self, request: pb.ListSymbolsRequest, call: Call) -> pb.ListSymbolsResponse:
        session_id = fields.optional_id("session_id", request.session_id)
        size, sent = paging.size(request.page_size), paging.offset(request.page_token)
        memory = self._service.memory(call.user(request.user_id))
        with memory.lock:
            all_tables = (session.table.symbols for session in memory.sessions.values())
            tables = [memory.symbols(session_id)] if session_id else all_tables
            found = (symbol for table in tables for symbol in table.values())
            symbols, token = paging.page_after(sent, found, replies.symbol, size)
        return pb.ListSymbolsResponse(symbols=symbols, next_page_token=token)

    def SetSymbol(self, request: pb.SetSymbolRequest, call: Call) -> pb.SetSymbolResponse:
        symbol = self._edits.set_symbol(
            call.user(request.user_id),
            fields.optional_id("session_id", request.session_id),
            fields.kind(request.kind) or UNKNOWN,
            fields.pinned("value", request.value),
        )
        return pb.SetSymbolResponse(symbol=replies.symbol(symbol))

    def DeleteSymbol(self, request: pb.DeleteSymbolRequest, call: Call) -> pb.DeleteSymbolResponse:
        user, id_ = call.user(request.user_id), fields.required_id("id", request.id)
        return pb.DeleteSymbolResponse(deleted_count=self._edits.delete_symbol(user, id_))

    def GetProfile(self, request: pb.GetProfileRequest, call: Call) -> pb.GetProfileResponse:
        now, until = requests.moment(request)
        decay = self._shared.policies.get(request.policy).decay
        size, sent = paging.size(request.page_size), paging.offset(request.page_token)
        memory = self._service.memory(call.user(request.user_id), vectors=not sent)
        with memory.lock:
            known = memory.profile.facts(until)
            found = chain(known.current.values(), known.retired if request.include_retired else ())
            facts, token = paging.page_after(
                sent, found, lambda f: replies.fact(f, f.weight(now, decay)), size
            )
            topics = [] if sent else self._topics.of(memory.index, until)
        return pb.GetProfileResponse(
            facts=facts,
            next_page_token=token,
            topics=[
                pb.Topic(name=name, question_count=n, share=share) for name, n, share in topics
            ],
            degraded=self._shared.degraded(),
        )

    def SetFact(self, request: pb.SetFactRequest, call: Call) -> pb.SetFactResponse:
        fact = self._edits.set_fact(
            call.user(request.user_id),
            fields.optional_id("id", request.id),
            fields.kind(request.kind),
            fields.pinned("text", request.text),
            fields.text("subject", request.subject.strip(), LIMITS.id_bytes),
        )
        return pb.SetFactResponse(fact=replies.fact(fact, 1.0))

    def DeleteFact(self, request: pb.DeleteFactRequest, call: Call) -> pb.DeleteFactResponse:
        user, id_ = call.user(request.user_id), fields.required_id("id", request.id)
        return pb.DeleteFactResponse(deleted_count=self._edits.delete_fact(user, id_))
