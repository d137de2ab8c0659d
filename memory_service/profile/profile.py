"""Keeps a user's facts current as turns come and go."""

from collections import Counter

from memory_service.model import NEVER, Edit, Entry
from memory_service.profile.facts import Facts, Quote


class Profile:
    def __init__(self, quote: Quote) -> None:
        self._quote = quote
        self._claiming: dict[int, Entry] = {}
        self._edits: dict[int, Edit] = {}
        self._speakers: Counter[str] = Counter()
        self._latest = -NEVER
        self._facts: Facts | None = None

    def add(self, entry: Entry) -> None:
        self._count_speaker(entry, 1)
        if not (entry.notes.claims or entry.notes.sets_scene):
            return
        self._claiming[entry.seq] = entry
        if self._facts and entry.turn.time >= self._latest:
            self._facts.add(entry)
        else:
            self._facts = None
        self._latest = max(self._latest, entry.turn.time)

    def remove(self, entry: Entry) -> None:
        self._count_speaker(entry, -1)
        if self._claiming.pop(entry.seq, None):
            self._facts = None

    def edit(self, seq: int, edit: Edit | None) -> None:
        """Take an edit, or with None drop the one at this seq."""
        self._facts = None
        if edit is None:
            del self._edits[seq]
        else:
            self._edits[seq] = edit
            self._latest = max(self._latest, edit.time)

    def facts(self, until: int | None) -> Facts:
        if until is not None and until < self._latest:
            return self._read(until)
        self._facts = self._facts or self._read(self._latest)
        return self._facts

    def _read(self, until: int) -> Facts:
        erased_at = {edit.target: seq for seq, edit in self._edits.items() if not edit.text}
        facts = Facts(len(self._speakers) > 1, erased_at, self._quote)
        said: list[tuple[int, Entry | Edit]] = [(e.turn.time, e) for e in self._claiming.values()]
        said += [(edit.time, edit) for edit in self._edits.values() if edit.text]
        for time, record in sorted(said, key=lambda pair: pair[0]):
            if time > until:
                break
            if isinstance(record, Edit):
                facts.pin(record)
            else:
                facts.add(record)
        return facts

    def _count_speaker(self, entry: Entry, change: int) -> None:
        if entry.turn.role == "user" and (name := entry.turn.name):
            before = len(self._speakers)
            self._speakers[name] += change
            if not self._speakers[name]:
                del self._speakers[name]
            if len(self._speakers) != before:
                self._facts = None
