"""Contexts, and the record of them."""

from memory.v1 import memory_pb2 as pb
from memory_service.context.engine import Engine
from memory_service.errors import InvalidInputError
from memory_service.rpc import context_replies, fields, paging
from memory_service.rpc.call import Call
from memory_service.rpc.context_request import context_request
from memory_service.rpc.shared import Shared
from memory_service.snapshots.keeper import Snapshots
from memory_service.snapshots.report import MOST_DAYS

_RATINGS = {number: name for name, number in context_replies.RATINGS.items()}
_REPORT_DAYS = 7


class ContextHandlers:
    def __init__(self, engine: Engine, snapshots: Snapshots, shared: Shared) -> None:
        self._engine = engine
        self._snapshots = snapshots
        self._shared = shared

    def GetContext(self, request: pb.GetContextRequest, call: Call) -> pb.GetContextResponse:
        user = call.user(request.user_id)
        context = self._engine.context(user, context_request(request, self._shared))
        snapshot_id = self._snapshots.note(user, context)
        return context_replies.context(context, snapshot_id, self._shared.degraded())

    def GetSnapshot(self, request: pb.GetSnapshotRequest, call: Call) -> pb.GetSnapshotResponse:
        user, sent = call.user(request.user_id), paging.offset(request.page_token)
        rated = self._snapshots.get(user, fields.required_id("snapshot_id", request.snapshot_id))
        shaped = context_replies.seen_items(self._snapshots.items(user, rated.snapshot))
        items, token = paging.page_after(sent, shaped, lambda item: item, paging.UNLIMITED)
        return pb.GetSnapshotResponse(
            snapshot=context_replies.snapshot(rated), items=items, next_page_token=token
        )

    def ListSnapshots(
        self, request: pb.ListSnapshotsRequest, call: Call
    ) -> pb.ListSnapshotsResponse:
        session_id = fields.optional_id("session_id", request.session_id)
        size, last = paging.size(request.page_size), paging.position(request.page_token, "~")
        rows = (
            (rated.snapshot.id, context_replies.snapshot(rated))
            for rated in self._snapshots.newest_first(call.user(request.user_id))
            if rated.snapshot.id < last and session_id in ("", rated.snapshot.session_id)
        )
        snapshots, token = paging.page(rows, size)
        return pb.ListSnapshotsResponse(snapshots=snapshots, next_page_token=token)

    def RateContext(self, request: pb.RateContextRequest, call: Call) -> pb.RateContextResponse:
        user = call.user(request.user_id)
        id_ = fields.required_id("snapshot_id", request.snapshot_id)
        if request.rating not in _RATINGS:
            raise InvalidInputError("rating is not set; use RATING_GOOD or RATING_BAD")
        self._snapshots.rate(user, id_, _RATINGS[request.rating])
        return pb.RateContextResponse()

    def GetReport(self, request: pb.GetReportRequest, call: Call) -> pb.GetReportResponse:
        days = fields.number("days", request.days, _REPORT_DAYS, MOST_DAYS)
        reports = self._snapshots.report(call.tenant, days)
        return pb.GetReportResponse(policies=map(context_replies.policy_report, reports))
