"""One session's turns, and the symbols that they and its edits give."""

from memory_service.model import Edit, Entry, Mention
from memory_service.symbols.table import SymbolTable


class Session:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.edits: dict[int, Edit] = {}
        self.table = SymbolTable()
        self._names: dict[int, list[Mention]] = {}  # found in the background, so they come later
        self._latest = -(2**63)

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.table.add(entry)
        self._latest = max(self._latest, entry.turn.time)

    def add_names(self, entry: Entry, names: list[Mention]) -> None:
        self._names.setdefault(entry.seq, []).extend(names)
        self.table.add_names(entry, names)

    def rebuild(self, without: set[int]) -> None:
        """After edits were added, or to drop turns and edits by their seqs."""
        self.entries = [entry for entry in self.entries if entry.seq not in without]
        for seq in without:
            self.edits.pop(seq, None)
            self._names.pop(seq, None)
        self.table = self._read(self._latest)

    def symbols(self, until: int | None) -> SymbolTable:
        return self.table if until is None or until >= self._latest else self._read(until)

    def _read(self, until: int) -> SymbolTable:
        table = SymbolTable(edits=self.edits)
        for entry in self.entries:
            if entry.turn.time <= until:
                table.add(entry)
                if entry.seq in self._names:
                    table.add_names(entry, self._names[entry.seq])
        return table
