"""A context as references and hashes. The structs are a stored format."""

import secrets
import zlib
from hashlib import sha256

import msgspec
from msgspec import Struct

from memory_service.context.engine import Context
from memory_service.context.health import Health
from memory_service.context.request import SOURCES, Piece, Reason, Source


class Reference(Struct, frozen=True, gc=False, array_like=True):
    source: Source
    reason: Reason
    collection: str  # empty for the user's own log
    seq: int  # 0 for a pin, which its time names
    start: int
    end: int
    session_id: str  # or the document's id
    turn_id: str
    time: int
    score: float
    token_count: int
    truncated: bool


class Snapshot(Struct, frozen=True):
    id: str
    session_id: str
    policy: str
    max_tokens: int
    token_count: int
    health: Health
    output_hash: bytes
    query_hash: bytes
    epochs: dict[str, str]
    packed: bytes  # the references, which a listing need not read

    @property
    def time(self) -> int:
        return time_of(self.id)

    def references(self) -> list[Reference]:
        return msgspec.msgpack.decode(zlib.decompress(self.packed), type=list[Reference])


def first_id(time: int) -> str:
    """Ids sort by time."""
    return f"{time:016x}"


def new_id(time: int) -> str:
    return first_id(time) + secrets.token_hex(4)


def time_of(snapshot_id: str) -> int:
    return int(snapshot_id[:16], 16)


def snapshot_of(id_: str, context: Context) -> Snapshot:
    request, prompt = context.request, context.prompt
    references = [_reference(piece) for piece in prompt.pieces if piece.text]
    return Snapshot(
        id_,
        request.session_id,
        request.policy_name,
        request.max_tokens,
        prompt.token_count,
        context.health,
        sha256(prompt.output.encode()).digest(),
        sha256(request.query.encode()).digest(),
        context.epochs,
        zlib.compress(msgspec.msgpack.encode(references), 1),
    )


def _reference(piece: Piece) -> Reference:
    entry = piece.entry
    turn = entry.turn
    return Reference(
        SOURCES[piece.section],
        piece.reason,
        piece.collection,
        entry.seq,
        *piece.span,
        turn.session_id,
        turn.id,
        (entry.document or turn).time,
        piece.score,
        piece.tokens,
        piece.truncated,
    )
