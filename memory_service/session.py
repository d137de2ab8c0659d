"""One session's turns, and what they and its edits give: symbols, and the turns that matter."""

from bisect import bisect_left
from typing import NamedTuple

from memory_service.language.passages import byte_size
from memory_service.model import NEVER, Edit, Entry, Mention
from memory_service.symbols.table import SymbolTable

_LEAST_WEIGHT = 0.5
_LABEL_BYTES = 16


class Written(NamedTuple):
    """A language model's summary of a session, up to a turn."""

    text: str
    last: Entry


class Session:
    def __init__(self) -> None:
        self.edits: dict[int, Edit] = {}
        self.table = SymbolTable()
        self._names: dict[int, list[Mention]] = {}  # found in the background, so they come later
        self._clear()

    def _clear(self) -> None:
        self.entries: list[Entry] = []
        self.latest = -NEVER
        self.weighty: list[tuple[float, int, Entry]] = []  # weight, seq, turn
        self.marked: list[Entry] = []  # those with points
        self.written: Written | None = None
        self._offsets = [0]

    def add(self, entry: Entry) -> None:
        self._append(entry)
        self.table.add(entry)

    def _append(self, entry: Entry) -> None:
        notes = entry.notes
        self.entries.append(entry)
        self.latest = max(self.latest, entry.turn.time)
        if notes.weight >= _LEAST_WEIGHT and not entry.turn.tool_calls:
            self.weighty.append((notes.weight, entry.seq, entry))
        if notes.points:
            self.marked.append(entry)

    def add_names(self, entry: Entry, names: list[Mention]) -> None:
        self._names.setdefault(entry.seq, []).extend(names)
        self.table.add_names(entry, names)

    def rebuild(self, without: set[int]) -> None:
        """After edits were added, or to drop turns and edits by their seqs."""
        kept = [entry for entry in self.entries if entry.seq not in without]
        self._clear()
        for entry in kept:
            self._append(entry)
        for seq in without:
            self.edits.pop(seq, None)
            self._names.pop(seq, None)
        self.table = self._read(self.latest)

    def position(self, entry: Entry) -> int:
        return bisect_left(self.entries, entry.seq, key=lambda other: other.seq)

    def offset(self, entry: Entry) -> int:
        """The bytes of the turns before this one."""
        position, offsets = self.position(entry), self._offsets
        for earlier in self.entries[len(offsets) - 1 : position]:
            offsets.append(offsets[-1] + byte_size(earlier.text) + _LABEL_BYTES)
        return offsets[position]

    def symbols(self, until: int | None) -> SymbolTable:
        return self.table if until is None or until >= self.latest else self._read(until)

    def _read(self, until: int) -> SymbolTable:
        table = SymbolTable(edits=self.edits)
        for entry in self.entries:
            if entry.turn.time <= until:
                table.add(entry)
                if entry.seq in self._names:
                    table.add_names(entry, self._names[entry.seq])
        return table
