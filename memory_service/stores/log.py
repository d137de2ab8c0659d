"""Each user's and collection's log in Redis: the only record, from which every tier is derived."""

import heapq
import secrets
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, Protocol

import msgspec
from msgspec.structs import replace

from memory_service import caller
from memory_service.errors import ConflictError, NotFoundError, StoreFullError
from memory_service.language.spoken import spoken_text
from memory_service.model import SECOND, Document, Edit, Entry, Mention, Notes, Turn, User
from memory_service.stores import keys
from memory_service.stores.connection import Connection

_PAGE_TURNS = 2000
_encode = msgspec.msgpack.Encoder(order="deterministic").encode
_decode_record = msgspec.msgpack.Decoder(Turn | Document | Edit).decode
_decode_notes = msgspec.msgpack.Decoder(Notes).decode


class Analyst(Protocol):
    version: bytes

    def notes(self, turn: Turn) -> Notes: ...
    def document_notes(self, document: Document) -> Notes: ...


class Cursor(NamedTuple):
    """How far a reader has come. The epoch is new each time a user is made again."""

    epoch: str = ""
    seq: int = 0
    removals: int = 0
    named: int = 0  # the passage key from which names are new


class Changes(NamedTuple):
    cursor: Cursor
    more: bool
    restart: bool  # the reader must forget what it has; the entries begin the log
    removed: list[int]
    entries: list[Entry]
    edits: dict[int, Edit]  # by seq
    names: list[tuple[int, list[Mention]]]  # by passage key
    embedded: int  # every passage with a lower key has its vector


class Appended(NamedTuple):
    turn_ids: list[str]
    epoch: str
    last_seq: int


class Records(NamedTuple):
    """A user's whole log as it was at one moment."""

    cursor: Cursor
    by_seq: dict[int, Turn | Edit]  # in order


class Log:
    def __init__(self, connection: Connection, analyst: Analyst) -> None:
        self._redis = connection
        self._analyst = analyst

    def append(self, user: User, turns: Sequence[Turn], replace_from: str = "") -> Appended:
        """Store turns of one session, giving an id to those that have none."""
        ids: list[str] = []
        digests: dict[str, str] = {}
        args: list[str | bytes | int] = []
        for position, turn in enumerate(turns):
            digest = keys.digest(_encode(replace(turn, id="", time=0)))
            ids.append(turn_id := turn.id or _new_id(replace_from, position, digest))
            if turn_id not in digests:
                digests[turn_id] = digest
                caller.check()
                notes = self._analyst.notes(turn)
                record = _encode(replace(turn, id=turn_id))
                args += turn_id, digest, len(notes.passages), record, self._stamped(notes)
            elif digests[turn_id] != digest:
                raise _conflict(position)

        session = keys.digest(turns[0].session_id.encode())
        epoch = secrets.token_hex(8)
        oldest = min(turn.time for turn in turns) // SECOND
        caller.check()
        with caller.Stage("commit"):
            outcome, *detail = self._redis.script(
                "append", user, epoch, session, replace_from, oldest, *args
            )
        if outcome == b"conflict":
            raise _conflict(ids.index(list(digests)[detail[0]]))
        if outcome == b"missing":
            raise NotFoundError(
                "replace_from_turn_id names no turn of this session; ListTurns shows the ids"
            )
        return Appended(ids, detail[0].decode(), detail[1])

    def put(self, collection: User, document: Document) -> tuple[Appended, int]:
        """Store or replace a document. Also returns its number of passages."""
        notes = self._analyst.document_notes(document)
        caller.check()
        scope = keys.digest(document.id.encode())
        digest = keys.digest(_encode(replace(document, time=0)))
        record = len(notes.passages), _encode(document), self._stamped(notes)
        epoch, seq = self._redis.script(
            "put", collection, secrets.token_hex(8), scope, digest, *record
        )
        return Appended([], epoch.decode(), seq), len(notes.passages)

    def edit(self, user: User, edits: Sequence[Edit], overwrite: bool = True) -> None:
        """Store edits of one session. If they overwrite, each replaces its like, and an erasure
        takes the pin of its target out of the log."""
        args: list[str | bytes] = []
        for edit in edits:
            args += _edit_id(edit), "" if edit.text else _edit_id(edit, "pin"), _encode(edit)
        session = keys.digest(edits[0].session_id.encode())
        self._redis.script("edit", user, secrets.token_hex(8), session, int(overwrite), *args)

    def delete(self, user: User, session_id: str = "", turn_ids: Sequence[str] = ()) -> int:
        """Delete these turns; with no ids, the session; with no session, the user."""
        scope = [keys.digest(session_id.encode()), *dict.fromkeys(turn_ids)] if session_id else []
        return int(self._redis.script("delete", user, *scope))

    def records(self, user: User) -> Records:
        changes = self.changes(user, "", Cursor())
        found: dict[int, Turn | Edit] = {entry.seq: entry.turn for entry in changes.entries}
        found |= changes.edits
        kept = sorted(found.keys() - changes.removed)
        return Records(changes.cursor, {seq: found[seq] for seq in kept})

    def remove(self, user: User, records: Records, seqs: Sequence[int]) -> int:
        """Returns the number of turns among those that were still there."""
        count = 0
        for start in range(0, len(seqs), _PAGE_TURNS):
            args: list[str | int] = []
            for seq in seqs[start : start + _PAGE_TURNS]:
                record = records.by_seq[seq]
                id_ = record.id if isinstance(record, Turn) else _edit_id(record)
                args += (
                    int(isinstance(record, Turn)),
                    keys.digest(record.session_id.encode()),
                    id_,
                    seq,
                )
            count += self._redis.script("take", user, records.cursor.epoch, *args)
        return count

    def begin_merge(self, visitor: User, account: User) -> bool:
        """False if the account is itself being merged away: two merges in a circle would each
        find the other's copies in place, and delete the originals."""
        self._redis.script("merging", visitor, 1)
        if is_circular := self._redis.command("HEXISTS", keys.of_user(account, "head"), "merging"):
            self._redis.script("merging", visitor, 0)
        return not is_circular

    def with_turns_before(self, time: int) -> list[User]:
        """Some of those users; others follow once these are dealt with."""
        buckets = self._redis.in_each_bucket(
            "ZRANGEBYSCORE", "oldest", "-inf", f"({time // SECOND}", "LIMIT", 0, 50
        )
        return [keys.user_of(member) for members in buckets for member in members]

    def set_oldest(self, user: User, records: Records, time: int | None) -> None:
        epoch, seq, *_ = records.cursor
        self._redis.script("oldest", user, epoch, seq, "" if time is None else time // SECOND)

    def changes(self, user: User, space: str, since: Cursor) -> Changes:
        """All that changed since the cursor."""
        changes = self._read(user, space, _PAGE_TURNS, since)
        while changes.more:
            page = self._read(user, space, _PAGE_TURNS, changes.cursor)
            if page.restart:
                changes = page
                continue
            changes.removed.extend(page.removed)
            changes.entries.extend(page.entries)
            changes.edits.update(page.edits)
            changes.names.extend(page.names)
            changes = changes._replace(cursor=page.cursor, more=page.more, embedded=page.embedded)
        return changes

    def unembedded(self, user: User, space: str, most_turns: int) -> Changes:
        return self._read(user, space, most_turns)

    def ids_after(self, last: User, limit: int) -> list[str]:
        """The next owners of a log in the same tenant."""
        first = "(" + keys.member(last)
        end = f"({last.tenant}0"  # "0" follows "/"
        buckets = self._redis.in_each_bucket("ZRANGEBYLEX", "users", first, end, "LIMIT", 0, limit)
        return [keys.user_of(member).id for member in islice(heapq.merge(*buckets), limit)]

    def _read(
        self, user: User, space: str, most_turns: int, since: Cursor | None = None
    ) -> Changes:
        reply = self._redis.script("read", user, space, most_turns, *(since or ()))
        epoch, seq, removals, last, embedded, restart, removed, page, named = reply
        version = self._analyst.version
        entries: list[Entry] = []
        edits: dict[int, Edit] = {}
        renoted: list[int | bytes] = []
        for at, stored, noted in zip(page[::3], page[1::3], page[2::3], strict=True):
            record = _decode_record(stored)
            if isinstance(record, Edit):
                edits[at] = record
                continue
            if noted.startswith(version):
                notes = _decode_notes(noted[len(version) :])
            else:
                notes = self._notes(record)
                renoted += at, self._stamped(notes)
            entries.append(
                Entry(at, record, spoken_text(record), notes)
                if isinstance(record, Turn)
                else Entry(at, record.as_turn(), record.text, notes, record)
            )
        if renoted:
            with suppress(StoreFullError):  # they are made again on the next read
                self._redis.script("renote", user, epoch, *renoted)
        names = [*map(_names, named)]
        names_from = names[-1][0] + 1 if names else since.named if since and not restart else 0
        cursor = Cursor(epoch.decode(), seq, removals, names_from)
        return Changes(
            cursor, seq < last, bool(restart), [*map(int, removed)], entries, edits, names, embedded
        )

    def _notes(self, record: Turn | Document) -> Notes:
        analyst = self._analyst
        return analyst.notes(record) if isinstance(record, Turn) else analyst.document_notes(record)

    def _stamped(self, notes: Notes) -> bytes:
        return self._analyst.version + _encode(notes)


def _edit_id(edit: Edit, action: str = "") -> str:
    return f"{action or ('pin' if edit.text else 'erase')} {edit.tier} {edit.target}"


def _names(stored: bytes) -> tuple[int, list[Mention]]:
    key, *names = stored.decode().split()
    spans = (name.split(":") for name in names)
    return int(key), [Mention(kind, int(start), int(end)) for kind, start, end in spans]


def _new_id(replace_from: str, position: int, digest: str) -> str:
    # A repeated replacement finds its target gone, so only equal ids can show that it is a repeat.
    if replace_from:
        return keys.digest(f"{position}:{digest}:{replace_from}".encode())[:20]
    return secrets.token_hex(10)


def _conflict(position: int) -> ConflictError:
    return ConflictError(
        f"turns[{position}].id is taken by a turn with other content; use a new id, "
        "or replace_from_turn_id to change that turn"
    )
