"""Adding, finding, listing and deleting turns."""

from bisect import bisect_left, bisect_right

from memory.v1 import memory_pb2 as pb
from memory_service.limits import LIMITS
from memory_service.rpc import fields, paging, replies, requests
from memory_service.rpc.call import Call
from memory_service.rpc.shared import Shared
from memory_service.service import Service
from memory_service.snapshots.keeper import Snapshots


class TurnHandlers:
    def __init__(self, service: Service, snapshots: Snapshots, shared: Shared) -> None:
        self._service = service
        self._snapshots = snapshots
        self._shared = shared

    def AddTurns(self, request: pb.AddTurnsRequest, call: Call) -> pb.AddTurnsResponse:
        turn_ids = self._service.add_turns(
            call.user(request.user_id),
            requests.turns(request),
            fields.optional_id("replace_from_turn_id", request.replace_from_turn_id),
            request.wait,
        )
        return pb.AddTurnsResponse(turn_ids=turn_ids, degraded=self._shared.degraded())

    def Search(self, request: pb.SearchRequest, call: Call) -> pb.SearchResponse:
        sent = paging.offset(request.page_token)
        found = self._service.search(
            call.user(request.user_id),
            requests.search(request, self._shared.zone(request.time_zone)),
        )
        hits, token = paging.page_after(sent, found, replies.hit, paging.UNLIMITED)
        return pb.SearchResponse(hits=hits, next_page_token=token, degraded=self._shared.degraded())

    def ListTurns(self, request: pb.ListTurnsRequest, call: Call) -> pb.ListTurnsResponse:
        session_id = fields.required_id("session_id", request.session_id)
        size = paging.size(request.page_size)
        last = paging.position(request.page_token, 2**63 if request.newest_first else 0)
        memory = self._service.memory(call.user(request.user_id))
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

    def DeleteTurns(self, request: pb.DeleteTurnsRequest, call: Call) -> pb.DeleteTurnsResponse:
        user = call.user(request.user_id)
        session_id = fields.required_id("session_id", request.session_id)
        fields.count("turn_ids", len(request.turn_ids), LIMITS.turn_ids_per_delete)
        ids = fields.ids("turn_ids", request.turn_ids, LIMITS.turn_ids_per_delete)
        return pb.DeleteTurnsResponse(deleted_count=self._service.delete(user, session_id, ids))

    def DeleteSession(
        self, request: pb.DeleteSessionRequest, call: Call
    ) -> pb.DeleteSessionResponse:
        user = call.user(request.user_id)
        session_id = fields.required_id("session_id", request.session_id)
        return pb.DeleteSessionResponse(deleted_count=self._service.delete(user, session_id))

    def DeleteUser(self, request: pb.DeleteUserRequest, call: Call) -> pb.DeleteUserResponse:
        user = call.user(request.user_id)
        self._snapshots.wipe(user)
        return pb.DeleteUserResponse(deleted_count=self._service.delete(user))

    def ListUsers(self, request: pb.ListUsersRequest, call: Call) -> pb.ListUsersResponse:
        size, last = paging.size(request.page_size), paging.position(request.page_token, "")
        ids = self._service.user_ids(call.tenant, last, size + 1)
        users, token = paging.page(((id_, pb.User(user_id=id_)) for id_ in ids), size)
        return pb.ListUsersResponse(users=users, next_page_token=token)

    def ListSessions(self, request: pb.ListSessionsRequest, call: Call) -> pb.ListSessionsResponse:
        size, last = paging.size(request.page_size), paging.position(request.page_token, 0)
        memory = self._service.memory(call.user(request.user_id))
        with memory.lock:
            begun = sorted(
                (s.entries[0].seq, id_) for id_, s in memory.sessions.items() if s.entries
            )
            rows = (
                (at, replies.session(id_, memory.sessions[id_])) for at, id_ in begun if at > last
            )
            sessions, token = paging.page(rows, size)
        return pb.ListSessionsResponse(sessions=sessions, next_page_token=token)
