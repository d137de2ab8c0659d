"""One session's symbols: its turns' mentions, read in order."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice

from msgspec.structs import replace
from rapidfuzz.distance import OSA

from memory_service.language.passages import Span
from memory_service.language.rules import folded
from memory_service.model import Edit, Entry, Mention, Stance, public_id
from memory_service.symbols import shapes
from memory_service.symbols.dialogue import Dialogue
from memory_service.symbols.doubts import Doubts
from memory_service.symbols.hidden import Hidden
from memory_service.symbols.kinds import DESCRIPTIVE, SECRET, TENTATIVE, UNKNOWN
from memory_service.symbols.secrets import whole_word

_CORRECTABLE = 20  # a correction looks this many symbols back


def symbol_id(session_id: str, key: str) -> str:
    return public_id(f"{session_id}\n{key}")


@dataclass(slots=True, eq=False)
class Symbol:
    key: str
    kind: str
    value: str
    meaning: str
    origin: Entry
    span: Span  # in the origin
    sources: list[Entry] = field(default_factory=list)
    pinned: bool = False

    @classmethod
    def from_pin(cls, pin: Edit) -> Symbol:
        return cls(pin.key, pin.kind, pin.text, "", pin.as_entry(), (0, len(pin.text)), [], True)

    @property
    def id(self) -> str:
        return symbol_id(self.origin.turn.session_id, self.key)

    @property
    def identifies(self) -> bool:
        return self.pinned or self.kind not in DESCRIPTIVE


class SymbolTable:
    def __init__(self, entries: Iterable[Entry] = (), edits: Mapping[int, Edit] = {}) -> None:
        self.symbols = {pin.key: Symbol.from_pin(pin) for pin in edits.values() if pin.text}
        # May name kinds whose symbols are gone.
        self.kinds = {symbol.kind for symbol in self.symbols.values()}
        self._erased_at = {edit.target: seq for seq, edit in edits.items() if not edit.text}
        self._retired: set[str] = set()
        self._dialogue = Dialogue()
        self.hidden = Hidden(Doubts(self._dialogue))
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        dialogue, hidden, mentions = self._dialogue, self.hidden, entry.notes.mentions
        kinds = [dialogue.kind_of(entry, mention) for mention in mentions]
        likely_secrets = hidden.doubts.weigh(entry, kinds, self._has_known_kind)
        for mention, kind in zip(mentions, kinds, strict=True):
            span = mention.start, mention.end
            value = entry.text[slice(*span)]
            is_secret = kind == SECRET or mention in likely_secrets
            if mention.kind == SECRET or (kind and value in hidden.secrets):
                self._hide(entry, span)
            elif is_secret and not self._has_known_kind(value):
                self._hide(entry, whole_word(entry.text, span))
            elif kind in DESCRIPTIVE:
                self._add(entry, mention)
            elif kind and kind != SECRET:
                stance = dialogue.stance_of(entry, mention)
                self._add(entry, replace(mention, kind=kind, stance=stance))
        dialogue.end_turn(entry)

    def add_names(self, entry: Entry, names: Iterable[Mention]) -> None:
        taken = [(m.start, m.end) for m in entry.notes.mentions if m.kind not in TENTATIVE]
        taken += self.hidden.spans_in(entry)
        for name in names:
            if not any(start < name.end and name.start < end for start, end in taken):
                self._add(entry, name)

    def _symbol_of(self, value: str) -> Symbol | None:
        return self.symbols.get(shapes.canonical(UNKNOWN, folded(value)))

    def _has_known_kind(self, value: str) -> bool:
        symbol = self._symbol_of(value)
        return symbol is not None and symbol.identifies and symbol.kind != UNKNOWN

    def _hide(self, entry: Entry, span: Span) -> None:
        self.hidden.add_secret(entry, span)
        if symbol := self._symbol_of(entry.text[slice(*span)]):
            self._retire(symbol)

    def _add(self, entry: Entry, mention: Mention) -> None:
        kind, value = mention.kind, entry.text[mention.start : mention.end]
        key = mention.meaning or shapes.canonical(kind, folded(value))
        role = entry.turn.role
        if role == "system" or (key in self._retired and role != "user"):
            return
        if self._erased_at and entry.seq < self._erased_at.get(
            symbol_id(entry.turn.session_id, key), 0
        ):
            return
        if mention.stance == Stance.DENIES:
            if key in self.symbols:
                self._retire(self.symbols[key], entry)
            return
        if key not in self.symbols:
            if mention.stance != Stance.STATES and (
                old := self._corrected(entry, mention, kind, key)
            ):
                kind = old.kind if kind == UNKNOWN else kind
                self._retire(old)
            span = mention.start, mention.end
            self.symbols[key] = Symbol(key, kind, value, mention.meaning, entry, span)
        symbol = self.symbols[key]
        if symbol.kind == UNKNOWN:
            symbol.kind = kind
        if symbol.kind == "phone" and len(value) > len(symbol.value) and not symbol.pinned:
            # Its fullest spelling shows the area code, and is the one that forms insist on.
            symbol.value, symbol.origin, symbol.span = value, entry, (mention.start, mention.end)
        self.kinds.add(symbol.kind)
        if entry not in symbol.sources[-1:]:
            symbol.sources.append(entry)

    def _corrected(self, entry: Entry, mention: Mention, kind: str, key: str) -> Symbol | None:
        """The symbol that this one replaces. In doubt none: a wrong guess loses an order number."""
        rivals = [
            symbol
            for symbol in islice(reversed(self.symbols.values()), _CORRECTABLE)
            if symbol.origin.turn.role == entry.turn.role
            and (symbol.kind == kind or UNKNOWN in (kind, symbol.kind))
            and (symbol.kind in DESCRIPTIVE) == (kind in DESCRIPTIVE)
        ]
        if kind not in DESCRIPTIVE:
            nearest = min(rivals, key=lambda s: OSA.distance(s.key, key), default=None)
            if nearest and shapes.is_typo_of(nearest.key, key):
                return nearest
        # A value that the turn itself denies is the one replaced, and so is no other.
        denies = any(other.stance == Stance.DENIES for other in entry.notes.mentions)
        if mention.stance != Stance.CORRECTS or denies:
            return None
        alike = (s for s in rivals if s.kind == kind != UNKNOWN or shapes.are_alike(s.key, key))
        return next(alike, None)

    def _retire(self, symbol: Symbol, denier: Entry | None = None) -> None:
        if symbol.pinned:
            return
        del self.symbols[symbol.key]
        self._retired.add(symbol.key)
        # In "it is B, not A", B is what A was.
        latest = next(reversed(self.symbols.values()), None)
        if latest and latest.origin is denier and latest.kind == UNKNOWN:
            latest.kind = symbol.kind
