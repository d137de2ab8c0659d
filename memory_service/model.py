"""The records that the tiers share. Times are nanoseconds since 1970."""

from enum import IntEnum
from hashlib import blake2b
from typing import Literal, NamedTuple

from msgspec import Struct

Role = Literal["user", "assistant", "system", "tool"]

SECOND = 10**9
DAY = 86_400 * SECOND
DEFAULT_TENANT = "default"
KIND = r"^[a-z][a-z0-9_]{0,39}$"  # of a symbol or fact


class User(NamedTuple):
    tenant: str
    id: str


class ToolCall(Struct, frozen=True, gc=False):
    id: str
    name: str
    arguments: str


class Turn(Struct, frozen=True, gc=False, omit_defaults=True, tag="turn"):
    """A record of the log. Its field names are the stored format."""

    session_id: str
    id: str
    role: Role
    content: str
    time: int
    name: str = ""
    time_zone: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str = ""
    provider_json: str = ""
    metadata: dict[str, str] = {}
    session_only: bool = False


class Passage(Struct, frozen=True, gc=False, array_like=True):
    start: int
    end: int
    words: str  # joined by spaces
    traits: int  # bits of language.traits.Trait
    first_day: int = 0  # the days that it speaks of, as ordinals
    last_day: int = 0


class Stance(IntEnum):
    STATES = 0
    CORRECTS = 1  # "sorry, I meant ..."
    MAY_CORRECT = 2  # "sorry, ...": a correction if it is much like an earlier value
    DENIES = 3  # "not ..."


class Mention(Struct, frozen=True, gc=False, array_like=True):
    """An exact value in a turn."""

    kind: str
    start: int
    end: int
    meaning: str = ""  # of a date: the day or days, as in ISO 8601
    stance: Stance = Stance.STATES


class Claim(Struct, frozen=True, gc=False, array_like=True):
    """A turn's statement of a fact. Of the claims on one subject and slot, the latest holds."""

    kind: str
    start: int
    end: int
    slot: str
    value: str
    subject: str = ""
    ends: bool = False  # "I no longer ...": the value stops holding
    only_replaces: bool = False  # too vague to count unless the slot has a value


class Notes(Struct, frozen=True, gc=False, array_like=True):
    """What the rules find in one turn. Spans index its spoken text. Can be rebuilt."""

    passages: tuple[Passage, ...]
    mentions: tuple[Mention, ...]
    asks_for: tuple[str, ...]  # kinds of symbol that the turn asks the other side for
    claims: tuple[Claim, ...]


class Entry(Struct, frozen=True, gc=False, eq=False):
    """A turn as the tiers read it."""

    seq: int  # its place in the user's log; never reused within an epoch
    turn: Turn
    text: str  # see language.spoken
    notes: Notes

    def passage_text(self, n: int) -> str:
        passage = self.notes.passages[n]
        return self.text[passage.start : passage.end]


class Edit(Struct, frozen=True, gc=False, omit_defaults=True, tag="edit"):
    """A record of the log that pins a symbol or fact or, without a text, erases one."""

    tier: Literal["symbol", "fact"]
    target: str  # the id of the symbol or fact
    time: int
    session_id: str = ""
    kind: str = ""
    text: str = ""
    key: str = ""  # a symbol's canonical value, or a fact's slot
    subject: str = ""

    def as_entry(self) -> Entry:
        """Stands in for the turn that a pin did not come from."""
        turn = Turn(self.session_id, "", "system", self.text, self.time)
        return Entry(0, turn, self.text, Notes((), (), (), ()))


def public_id(key: str) -> str:
    return blake2b(key.encode(), digest_size=8).hexdigest()


_PASSAGE_BITS = 16


def passage_key(seq: int, passage: int = 0) -> int:
    """A number that orders all the passages of a user."""
    return seq << _PASSAGE_BITS | passage


def seq_of(key: int) -> int:
    return key >> _PASSAGE_BITS
