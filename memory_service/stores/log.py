"""Each user's and collection's log in Redis: the only record, from which every tier is derived."""

import heapq
import secrets
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple, Protocol

import msgspec
from msgspec.structs import replace

from memory_service.errors import ConflictError, NotFoundError
from memory_service.language.spoken import spoken_text
from memory_service.model import Document, Edit, Entry, Mention, Notes, Turn, User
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
                notes = self._analyst.notes(turn)
                record = _encode(replace(turn, id=turn_id))
                args += turn_id, digest, len(notes.passages), record, self._stamped(notes)
            elif digests[turn_id] != digest:
                raise _conflict(position)

        session = keys.digest(turns[0].session_id.encode())
        epoch = secrets.token_hex(8)
        outcome, *detail = self._redis.script("append", user, epoch, session, replace_from, *args)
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
        scope, digest = (
            keys.digest(document.id.encode()),
            keys.digest(_encode(replace(document, time=0))),
        )
        record = len(notes.passages), _encode(document), self._stamped(notes)
        epoch, seq = self._redis.script(
            "put", collection, secrets.token_hex(8), scope, digest, *record
        )
        return Appended([], epoch.decode(), seq), len(notes.passages)

    def edit(self, user: User, edits: Sequence[Edit]) -> None:
        """Store edits of one session. An erasure takes the pin of its target out of the log."""
        args: list[str | bytes] = []
        for edit in edits:
            pin, erasure = (f"{action} {edit.tier} {edit.target}" for action in ("pin", "erase"))
            args += (pin, "", _encode(edit)) if edit.text else (erasure, pin, _encode(edit))
        session = keys.digest(edits[0].session_id.encode())
        self._redis.script("edit", user, secrets.token_hex(8), session, *args)

    def delete(self, user: User, session_id: str = "", turn_ids: Sequence[str] = ()) -> int:
        """Delete these turns; with no ids, the session; with no session, the user."""
        scope = [keys.digest(session_id.encode()), *dict.fromkeys(turn_ids)] if session_id else []
        return int(self._redis.script("delete", user, *scope))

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
