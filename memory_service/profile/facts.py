"""A user's facts: their turns' claims, read in the order in which they were said."""

from dataclasses import dataclass, field

from memory_service.model import DAY, Claim, Entry

# These are replaced, but never fade.
LASTING = frozenset({"name", "language", "constraint", "instruction"})

_FULL_WEIGHT_DAYS = 7
_HALF_WEIGHT_DAYS = 30


@dataclass(slots=True, eq=False)
class Fact:
    key: str
    claim: Claim  # its latest wording
    subject: str
    sources: list[Entry] = field(default_factory=list)
    retired_at: int | None = None

    @property
    def entry(self) -> Entry:
        return self.sources[-1]

    @property
    def text(self) -> str:
        return self.entry.text[self.claim.start : self.claim.end]

    def weight(self, now: int) -> float:
        days_fading = (now - self.entry.turn.time) / DAY - _FULL_WEIGHT_DAYS
        if self.claim.kind in LASTING or days_fading <= 0:
            return 1.0
        # A hyperbola: people forget fast at first, and then ever more slowly.
        return 1 / (1 + days_fading / (_HALF_WEIGHT_DAYS - _FULL_WEIGHT_DAYS))


class Facts:
    """Takes entries in the order of their times."""

    def __init__(self, several_speakers: bool) -> None:
        self._several_speakers = several_speakers
        self.current: dict[str, Fact] = {}
        self.standing: dict[str, Fact] = {}  # the current ones that bear on any query
        self.retired: list[Fact] = []

    def add(self, entry: Entry) -> None:
        for claim in entry.notes.claims:
            self._add(entry, claim)

    def _add(self, entry: Entry, claim: Claim) -> None:
        subject, key = self._subject_and_key(entry, claim)
        fact = self.current.get(key)
        is_same = fact is not None and fact.claim.value == claim.value
        if claim.ends:
            if fact and set(fact.claim.value.split()) & set(claim.value.split()):
                self._retire(fact, entry)
        elif fact and is_same:
            fact.claim = claim
            if fact.entry is not entry:
                fact.sources.append(entry)
        elif fact or not claim.only_replaces:
            if fact:
                self._retire(fact, entry)
            self.current[key] = Fact(key, claim, subject, [entry])
            if not claim.subject and (
                claim.kind in LASTING or not (subject or claim.kind == "preference")
            ):
                self.standing[key] = self.current[key]

    def last_stated_in(self, entry: Entry) -> list[Fact]:
        facts = (self.current.get(self._subject_and_key(entry, c)[1]) for c in entry.notes.claims)
        return [fact for fact in facts if fact and fact.entry is entry]

    def _subject_and_key(self, entry: Entry, claim: Claim) -> tuple[str, str]:
        subject = claim.subject
        if self._several_speakers and (speaker := entry.turn.name):
            subject = f"{speaker}'s {subject}" if subject else speaker
        return subject, f"{subject}\n{claim.slot}"

    def _retire(self, fact: Fact, by: Entry) -> None:
        fact.retired_at = by.turn.time
        self.standing.pop(fact.key, None)
        self.retired.append(self.current.pop(fact.key))
