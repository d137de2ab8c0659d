"""A user's facts: their turns' claims, read in the order in which they were said."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from memory_service.language.passages import Span
from memory_service.model import DAY, Claim, Edit, Entry, public_id
from memory_service.policy import Decay

# These are replaced, but never fade.
LASTING = frozenset({"name", "language", "constraint", "instruction"})

_SCENE_TURNS = 40  # a role-play seldom says that it is over

# Gives a part of a turn as other sessions may read it.
Quote = Callable[[Entry, Span], str]


def fact_id(subject: str, slot: str) -> str:
    return public_id(f"{subject}\n{slot}")


def holds_in_doubt(claim: Claim) -> bool:
    """Where it is unclear who speaks, a wrong allergy does less harm than a lost one."""
    return claim.kind == "constraint" and not claim.ends


@dataclass(slots=True, eq=False)
class Fact:
    id: str
    claim: Claim  # its latest wording
    subject: str
    sources: list[Entry]
    quote: Quote
    pinned: bool = False
    retired_at: int | None = None

    @classmethod
    def from_pin(cls, pin: Edit) -> Fact:
        entry = pin.as_entry()
        claim = Claim(pin.kind, 0, len(entry.text), pin.key, pin.text)
        return cls(pin.target, claim, pin.subject, [entry], lambda *_: entry.text, pinned=True)

    @property
    def entry(self) -> Entry:
        return self.sources[-1]

    @property
    def text(self) -> str:
        return self.quote(self.entry, (self.claim.start, self.claim.end))

    @property
    def lasts(self) -> bool:
        return self.pinned or self.claim.kind in LASTING

    def weight(self, now: int, decay: Decay) -> float:
        days_fading = (now - self.entry.turn.time) / DAY - decay.full_days
        if self.lasts or days_fading <= 0:
            return 1.0
        # A hyperbola: people forget fast at first, and then ever more slowly.
        return 1 / (1 + days_fading / (decay.half_days - decay.full_days))

    def has_faded(self, now: int, decay: Decay) -> bool:
        return self.weight(now, decay) < decay.faded_below


class Facts:
    """Takes entries and pins in the order of their times."""

    def __init__(self, several_speakers: bool, erased_at: Mapping[str, int], quote: Quote) -> None:
        self._quote = quote
        self._several_speakers = several_speakers
        self._erased_at = erased_at  # for a fact's id, the seq before which its claims are void
        self._scenes: dict[str, int] = {}  # the seq at which a session last began a role-play
        self.current: dict[str, Fact] = {}
        self.standing: dict[str, Fact] = {}  # the current ones that bear on any query
        self.retired: list[Fact] = []
        self.erased: list[tuple[Entry, Claim]] = []

    def add(self, entry: Entry) -> None:
        session_id = entry.turn.session_id
        scene = self._scenes.get(session_id)
        is_in_scene = scene is not None and 0 < entry.seq - scene <= _SCENE_TURNS
        for claim in entry.notes.claims:
            if holds_in_doubt(claim) or not is_in_scene:
                self._add(entry, claim)
        if entry.notes.sets_scene:
            self._scenes[session_id] = entry.seq

    def pin(self, pin: Edit) -> None:
        if pin.target in self.current:
            self._retire(self.current[pin.target], pin.time)
        self.current[pin.target] = self.standing[pin.target] = Fact.from_pin(pin)

    def last_stated_in(self, entry: Entry) -> list[Fact]:
        ids = (fact_id(self._subject(entry, claim), claim.slot) for claim in entry.notes.claims)
        return [fact for id_ in ids if (fact := self.current.get(id_)) and fact.entry is entry]

    def _add(self, entry: Entry, claim: Claim) -> None:
        subject = self._subject(entry, claim)
        id_ = fact_id(subject, claim.slot)
        fact = self.current.get(id_)
        if entry.seq < self._erased_at.get(id_, 0):
            self.erased.append((entry, claim))
        elif fact and fact.pinned:
            return
        elif claim.ends:
            if fact and set(fact.claim.value.split()) & set(claim.value.split()):
                self._retire(fact, entry.turn.time)
        elif fact and fact.claim.value == claim.value:
            fact.claim = claim
            if fact.entry is not entry:
                fact.sources.append(entry)
        elif fact or not claim.only_replaces:
            if fact:
                self._retire(fact, entry.turn.time)
            fact = self.current[id_] = Fact(id_, claim, subject, [entry], self._quote)
            is_own_attribute = not subject and claim.kind != "preference"
            if is_own_attribute or (fact.lasts and not claim.subject):
                self.standing[id_] = fact

    def _subject(self, entry: Entry, claim: Claim) -> str:
        if self._several_speakers and (speaker := entry.turn.name):
            return f"{speaker}'s {claim.subject}" if claim.subject else speaker
        return claim.subject

    def _retire(self, fact: Fact, time: int) -> None:
        fact.retired_at = time
        self.standing.pop(fact.id, None)
        self.retired.append(self.current.pop(fact.id))
