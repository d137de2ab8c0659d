"""Exporting, importing and merging users."""

from collections.abc import Iterable, Iterator

from memory.v1 import memory_pb2 as pb
from memory_service.errors import InvalidInputError
from memory_service.limits import LIMITS, PAGE_BYTES
from memory_service.model import Edit, Turn, User
from memory_service.rpc import replies, requests
from memory_service.rpc.call import Call
from memory_service.snapshots.keeper import Snapshots
from memory_service.transfer import Transfer


class TransferHandlers:
    def __init__(self, transfer: Transfer, snapshots: Snapshots) -> None:
        self._snapshots = snapshots
        self._transfer = transfer

    def ExportUser(
        self, request: pb.ExportUserRequest, call: Call
    ) -> Iterator[pb.ExportUserResponse]:
        return _in_messages(self._transfer.export(call.user(request.user_id)))

    def ImportUser(
        self, stream: Iterator[pb.ImportUserRequest], call: Call
    ) -> pb.ImportUserResponse:
        user: User | None = None
        count = 0
        for request in stream:
            user = user or call.user(request.user_id)
            if request.user_id not in ("", user.id):
                raise InvalidInputError(
                    "user_id differs from the first message's; use one stream each"
                )
            self._transfer.restore(user, requests.records(request))
            count += len(request.records)
        return pb.ImportUserResponse(record_count=count)

    def MergeUser(self, request: pb.MergeUserRequest, call: Call) -> pb.MergeUserResponse:
        visitor = call.user(request.from_user_id, "from_user_id")
        moved = self._transfer.merge(visitor, call.user(request.user_id))
        self._snapshots.wipe(visitor)
        return pb.MergeUserResponse(moved_count=moved)


def _in_messages(records: Iterable[Turn | Edit]) -> Iterator[pb.ExportUserResponse]:
    """Each can be sent back as it is."""
    message, size = pb.ExportUserResponse(), 0
    for record in map(replies.record, records):
        size += record.ByteSize()
        if message.records and (size > PAGE_BYTES or len(message.records) == LIMITS.turns_per_call):
            yield message
            message, size = pb.ExportUserResponse(), record.ByteSize()
        message.records.append(record)
    if message.records:
        yield message
