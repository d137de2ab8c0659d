"""Settles the kind of a bare value by what the turns before it asked for or spoke of."""

from dataclasses import dataclass

from memory_service.language.rules import folded
from memory_service.language.words import has_digit
from memory_service.model import Entry, Mention, Stance
from memory_service.symbols import shapes
from memory_service.symbols.kinds import (
    ACCESS,
    BARE_ANSWER,
    CARD_LIKE,
    CODE_LIKE,
    DESCRIPTIVE,
    HANDLE_LIKE,
    MERE_TALK,
    ONE_TIME_CODE,
    PHONE_LIKE,
    PIN,
    REJECTION,
    RETRACTION,
    SECRET,
    SECRETS,
    TENTATIVE,
    UNKNOWN,
    USERNAME,
    WORD_LIKE,
    is_a_code,
)
from memory_service.symbols.reading import SHORT_CHARS

_LASTS_TURNS = 6
_LASTS_BRIEFLY = 3  # where a wrong guess is likely, or would hide a value
_BESIDE_CHARS = 16  # a value with no more around it is all that its turn says
_ID_CHARS = 4  # a shorter number in a sentence is at most a card's code
_PHONE_DIGITS = 7  # a shorter one needs its cue beside it
_GUARDED_TOPICS = frozenset({SECRET, PIN, ONE_TIME_CODE, ACCESS})
_IF_UNASKED = {UNKNOWN: UNKNOWN, CARD_LIKE: SECRET, PHONE_LIKE: "phone"}


@dataclass(slots=True, eq=False)
class _Topic:
    kind: str
    role: str
    turn: int
    is_asked: bool


class Dialogue:
    def __init__(self) -> None:
        self._turn = 0
        self._topics: list[_Topic] = []
        self._last_secret, self._secret_turn = "", 0
        self._value_turns: dict[str, int] = {}  # in which each role last gave a value

    def kind_of(self, entry: Entry, mention: Mention) -> str:
        """What a value of the current turn is: nothing, if it turns out to be a mere word."""
        value = folded(entry.text[mention.start : mention.end])
        kind = mention.kind
        if kind in TENTATIVE or kind in _IF_UNASKED:
            kind = self._settled(entry, mention, value)
        elif kind != SECRET:  # a question may have asked for two of those
            self._topics = [topic for topic in self._topics if topic.kind != kind]
        if kind and kind not in DESCRIPTIVE:
            self._value_turns[entry.turn.role] = self._turn
        if kind == SECRET:
            self._last_secret, self._secret_turn = shapes.bare(value), self._turn
        return kind

    def stance_of(self, entry: Entry, mention: Mention) -> Stance:
        """The first value after "that was the wrong one", or after "I cannot find it"."""
        for topic in self._topics:
            awaited = RETRACTION if topic.role == entry.turn.role else REJECTION
            if topic.kind == awaited and self._turn - topic.turn < _LASTS_BRIEFLY:
                self._topics.remove(topic)
                if mention.stance in (Stance.STATES, Stance.MAY_CORRECT):
                    return Stance.CORRECTS if awaited == RETRACTION else Stance.MAY_CORRECT
                break
        return mention.stance

    def is_about_secrets(self, entry: Entry) -> bool:
        """Whether the current turn, or one just before, speaks of passwords, codes or keys."""
        recent = (t.kind for t in self._topics if self._turn - t.turn <= _LASTS_BRIEFLY)
        return not _GUARDED_TOPICS.isdisjoint([*entry.notes.speaks_of, *recent])

    def end_turn(self, entry: Entry) -> None:
        notes, role = entry.notes, entry.turn.role
        if self._topics or notes.asks_for or notes.speaks_of:
            may_retract = self._turn - self._value_turns.get(role, -_LASTS_TURNS) < _LASTS_BRIEFLY
            spoken_of = (kind for kind in notes.speaks_of if kind != RETRACTION or may_retract)
            self._topics = [
                *(topic for topic in self._topics if self._turn - topic.turn < _LASTS_TURNS),
                *(_Topic(kind, role, self._turn, True) for kind in notes.asks_for),
                *(_Topic(kind, role, self._turn, False) for kind in spoken_of),
            ]
        self._turn += 1

    def _settled(self, entry: Entry, mention: Mention, value: str) -> str:
        found = mention.kind
        # A kind with a shape of its own is the better guess, and accounts seldom lack letters.
        unlikely = "account_id" if value.isdigit() else "order_id"
        topic = min(
            (topic for topic in self._topics if self._may_answer(topic, entry, mention, value)),
            key=lambda t: (
                t.kind == UNKNOWN,
                not t.is_asked,
                -t.turn,
                (t.kind in SECRETS) != (found == CARD_LIKE),
                shapes.can_be(t.kind, ""),
                t.kind == unlikely,
            ),
            default=None,
        )
        if not (topic and topic.is_asked) and self._is_another_try(entry, found, value):
            return SECRET
        typed = entry.text[mention.start : mention.end]
        if not topic and shapes.is_key_like(typed) and self.is_about_secrets(entry):
            return SECRET
        if topic:
            self._topics = [other for other in self._topics if other.kind != topic.kind]
            return SECRET if topic.kind in SECRETS else topic.kind
        if found == BARE_ANSWER and mention.stance == Stance.CORRECTS and value.isdigit():
            return UNKNOWN
        return _IF_UNASKED.get(found, "")

    def _may_answer(self, topic: _Topic, entry: Entry, mention: Mention, value: str) -> bool:
        found = mention.kind
        if topic.kind in MERE_TALK or (topic.is_asked and topic.role == entry.turn.role):
            return False
        is_brief = (
            found == BARE_ANSWER
            or topic.kind == UNKNOWN
            or (topic.kind in SECRETS and not topic.is_asked)
        )
        if is_brief and self._turn - topic.turn > _LASTS_BRIEFLY:
            return False
        if not value.isascii() and self._turn - topic.turn > 1:  # any short Chinese turn
            return False
        is_tiny = found == BARE_ANSWER and len(value) < _ID_CHARS
        if is_tiny and topic.kind not in SECRETS and len(entry.text) > _ID_CHARS:
            return False
        if topic.kind == SECRET and found == UNKNOWN and len(entry.notes.mentions) > 1:
            # An id may come with the password.
            return shapes.could_be_secret(entry.text[mention.start : mention.end])
        is_likely = topic.is_asked or _follows_talk(topic.kind, entry, found, value)
        return is_likely and _fits(topic.kind, found, value)

    def _is_another_try(self, entry: Entry, found: str, value: str) -> bool:
        """As after "that PIN is wrong"."""
        return (
            bool(self._last_secret)
            and self._turn - self._secret_turn <= _LASTS_BRIEFLY
            and found != PHONE_LIKE
            and (found != BARE_ANSWER or is_alone(entry, value))
            and shapes.are_variants(self._last_secret, shapes.bare(value))
        )


def is_alone(entry: Entry, value: str) -> bool:
    return len(entry.text) <= len(value) + _BESIDE_CHARS


def _follows_talk(spoken_of: str, entry: Entry, found: str, value: str) -> bool:
    """Whether a value that nobody asked for may be of the kind that was spoken of."""
    if is_alone(entry, value):
        return found != CARD_LIKE
    if len(entry.text) > SHORT_CHARS:
        return False
    if spoken_of == USERNAME:  # a user's odd word is more often a typo
        return found in (UNKNOWN, HANDLE_LIKE) or entry.turn.role == "assistant"
    return spoken_of in SECRETS and found == UNKNOWN


def _fits(asked: str, found: str, value: str) -> bool:
    if "@" in value[1:]:
        return asked in ("email", SECRET)
    if not shapes.can_be(asked, value) or (
        asked == "phone" and len(shapes.bare(value)) < _PHONE_DIGITS
    ):
        return False
    if found == CARD_LIKE:
        return asked != UNKNOWN
    if found == PHONE_LIKE:
        return asked != UNKNOWN and asked not in SECRETS
    if found == HANDLE_LIKE:
        return asked in (SECRET, USERNAME, "account_id")
    if found == WORD_LIKE:
        return asked in (SECRET, USERNAME)
    if found == UNKNOWN or has_digit(value):
        return True
    return asked == SECRET or (found == CODE_LIKE and (asked == USERNAME or is_a_code(asked)))
