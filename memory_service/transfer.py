"""Moves whole logs: out, in, and from one user to another."""

from collections.abc import Iterable
from itertools import groupby

from msgspec.structs import replace

from memory_service import caller
from memory_service.edits import Edits
from memory_service.errors import ConflictError, InvalidInputError, MergeUnderWayError
from memory_service.model import Edit, Turn, User, public_id
from memory_service.service import Service
from memory_service.stores.log import Log

_TURNS_PER_STEP = 500
_KEPT_ID_CHARS = 100  # with the suffix, within the limit on an id


class Transfer:
    def __init__(self, log: Log, service: Service, edits: Edits) -> None:
        self._log = log
        self._service = service
        self._edits = edits

    def export(self, user: User) -> Iterable[Turn | Edit]:
        return self._log.records(user).by_seq.values()

    def restore(self, user: User, records: Iterable[Turn | Edit], renaming: bool = False) -> None:
        """Append the records in order. Those that the user has already are passed over."""
        for (kind, _), run in groupby(records, lambda record: (type(record), record.session_id)):
            alike = list(run)
            if kind is Edit:
                self._edits.restore(user, [edit for edit in alike if isinstance(edit, Edit)])
                continue
            turns = [turn for turn in alike if isinstance(turn, Turn)]
            for start in range(0, len(turns), _TURNS_PER_STEP):
                self._append(user, turns[start : start + _TURNS_PER_STEP], renaming)

    def merge(self, visitor: User, account: User) -> int:
        """Copy first, and delete only what was copied, so that a crash at any point loses nothing
        and a repeat finishes the work. Returns the number of turns moved."""
        if visitor == account:
            raise InvalidInputError("from_user_id is user_id; name two users")
        moved = 0
        while (records := self._log.records(visitor)).by_seq:
            caller.check()
            if not self._log.begin_merge(visitor, account):
                raise MergeUnderWayError(
                    "user_id is itself being merged into another user; repeat that call first"
                )
            self.restore(account, records.by_seq.values(), renaming=True)
            moved += self._service.remove(visitor, records, list(records.by_seq))
        return moved

    def _append(self, user: User, turns: list[Turn], renaming: bool) -> None:
        try:
            self._service.add_turns(user, turns)
        except ConflictError:
            if not renaming:
                raise ConflictError(
                    "the user has a turn with one of these ids and other content; import into a "
                    "new user, then call MergeUser"
                ) from None
            if len(turns) > 1:
                for turn in turns:
                    self._append(user, [turn], renaming)
                return
            # The same on a repeat, so that the turn is not doubled.
            [turn] = turns
            new_id = (
                f"{turn.id[:_KEPT_ID_CHARS]}~{public_id(f'{turn.id} {turn.time} {turn.content}')}"
            )
            self._service.add_turns(user, [replace(turn, id=new_id)])
