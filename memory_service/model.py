"""The records that the tiers share. Times are nanoseconds since 1970."""

from bisect import bisect_right
from enum import IntEnum
from hashlib import blake2b
from typing import Literal, NamedTuple

from msgspec import Struct

Role = Literal["user", "assistant", "system", "tool"]

PointKind = Literal["confirmed", "pending"]

SECOND = 10**9
DAY = 86_400 * SECOND
DEFAULT_TENANT = "default"
NEVER = 2**63 - 1
PREAMBLE = "0"  # the id of the section before a document's first heading


class User(NamedTuple):
    """The owner of a log."""

    tenant: str
    id: str


def collection_log(tenant: str, name: str) -> User:
    """No tenant's name has a plus sign, so a collection is never taken for a user."""
    return User(f"{tenant}+documents", name)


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


class Heading(Struct, frozen=True, gc=False, array_like=True):
    id: str  # its number in the outline
    title: str
    parent: int  # a place among the document's headings, or -1
    start: int  # of its line
    body: int


class Document(Struct, frozen=True, gc=False, omit_defaults=True, tag="document"):
    """A record of a collection's log."""

    id: str
    title: str
    text: str
    time: int  # when it was put
    url: str = ""
    metadata: dict[str, str] = {}
    effective: int = -NEVER
    expiry: int = NEVER
    headings: tuple[Heading, ...] = ()

    def as_turn(self) -> Turn:
        """How the index sees it: a session of its own, told by the assistant once in effect."""
        return Turn(self.id, "", "assistant", "", self.effective, metadata=self.metadata)

    def heading_at(self, position: int) -> Heading | None:
        place = bisect_right(self.headings, position, key=lambda heading: heading.start)
        return self.headings[place - 1] if place else None

    def titles_above(self, position: int) -> list[str]:
        """The outermost first, without one that only repeats the document's title."""
        titles, heading = [], self.heading_at(position)
        while heading:
            titles.append(heading.title)
            heading = self.headings[heading.parent] if heading.parent >= 0 else None
        return [title for title in reversed(titles) if title != self.title]


class Passage(Struct, frozen=True, gc=False, array_like=True):
    start: int
    end: int
    words: str  # joined by spaces
    traits: int  # bits of language.traits.Trait
    condition: int = 0  # see language.conditions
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


class Point(Struct, frozen=True, gc=False, array_like=True):
    """A sentence that a summary may quote."""

    kind: PointKind
    start: int
    end: int
    gist: str  # its stems


class Notes(Struct, frozen=True, gc=False, array_like=True):
    """What the rules find in one turn. Spans index its spoken text. Can be rebuilt."""

    passages: tuple[Passage, ...]
    mentions: tuple[Mention, ...] = ()
    asks_for: tuple[str, ...] = ()  # kinds of symbol that the turn asks the other side for
    speaks_of: tuple[str, ...] = ()  # those that it names without giving one
    claims: tuple[Claim, ...] = ()
    points: tuple[Point, ...] = ()
    weight: float = 0  # see language.points
    sets_scene: bool = False  # its session's next turns are role-play, or text to be worked on


class Entry(Struct, frozen=True, gc=False, eq=False):
    """A turn or a document as the tiers read it."""

    seq: int  # its place in the user's log; never reused within an epoch
    turn: Turn
    text: str  # see language.spoken
    notes: Notes
    document: Document | None = None

    def passage_text(self, n: int) -> str:
        passage = self.notes.passages[n]
        return self.text[passage.start : passage.end]

    def embedded_text(self, n: int) -> str:
        """A document's passage often leaves its subject to the heading."""
        titles = self.document and self.document.titles_above(self.notes.passages[n].start)
        return f"{titles[-1]}: {self.passage_text(n)}" if titles else self.passage_text(n)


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
        return Entry(0, turn, self.text, Notes(()))


def public_id(key: str) -> str:
    return blake2b(key.encode(), digest_size=8).hexdigest()


_PASSAGE_BITS = 16


def passage_key(seq: int, passage: int = 0) -> int:
    """A number that orders all the passages of a user."""
    return seq << _PASSAGE_BITS | passage


def seq_of(key: int) -> int:
    return key >> _PASSAGE_BITS
