"""One session's symbols: its turns' mentions, read in order."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice

from rapidfuzz.distance import OSA

from memory_service.language.passages import Span
from memory_service.language.rules import folded
from memory_service.model import Edit, Entry, Mention, Stance, public_id
from memory_service.symbols import shapes
from memory_service.symbols.kinds import (
    BARE_ANSWER,
    CARD_LIKE,
    CODE_LIKE,
    DESCRIPTIVE,
    HANDLE_LIKE,
    PHONE_LIKE,
    PIN,
    SECRET,
    UNKNOWN,
    is_a_code,
)

_QUESTION_LASTS_TURNS = 6
_WEAK_ANSWER_TURNS = 3  # for a value that is one only because it was asked for
_CORRECTABLE = 20  # a correction looks this many symbols back
_ECHOED_SECRETS = 64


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
    def from_pin(cls, pin: Edit) -> "Symbol":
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
        self.has_secrets = False
        self._retired: set[str] = set()
        self._secrets: dict[int, list[Span]] = {}
        self._secret_values: set[str] = set()
        self._asked: list[str] = []
        self._asker = ""
        self._turns_since_asked = 0
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        self._turns_since_asked += 1
        if self._asked and entry.turn.role != self._asker:
            given = {mention.kind for mention in entry.notes.mentions}
            self._asked = [kind for kind in self._asked if kind not in given or kind == SECRET]
        for mention in entry.notes.mentions:
            self._add(entry, mention)
        if entry.notes.asks_for:
            self._asked, self._asker = list(entry.notes.asks_for), entry.turn.role
            self._turns_since_asked = 0

    def add_names(self, entry: Entry, names: Iterable[Mention]) -> None:
        taken = [(m.start, m.end) for m in entry.notes.mentions] + self.secrets_in(entry)
        for name in names:
            if not any(start < name.end and name.start < end for start, end in taken):
                self._add(entry, name)

    def secrets_in(self, entry: Entry) -> list[Span]:
        """Where the turn holds a secret, or repeats one that another turn gave away."""
        spans = list(self._secrets.get(entry.seq, ()))
        for value in self._secret_values:
            start = entry.text.find(value)
            while start >= 0:
                spans.append((start, start + len(value)))
                start = entry.text.find(value, start + len(value))
        return sorted(spans)

    def secret_values_in(self, entry: Entry) -> list[str]:
        return [entry.text[start:end] for start, end in self.secrets_in(entry)]

    def _add(self, entry: Entry, mention: Mention) -> None:
        value = entry.text[mention.start : mention.end]
        plain = folded(value)
        kind = self._kind(entry, mention, plain)
        key = mention.meaning or shapes.canonical(kind, plain)
        if kind == SECRET or (kind and value in self._secret_values):
            self.has_secrets = True
            self._secrets.setdefault(entry.seq, []).append((mention.start, mention.end))
            if len(value) >= 4 and len(self._secret_values) < _ECHOED_SECRETS:
                self._secret_values.add(value)
            if key in self.symbols:
                self._retire(self.symbols[key])
            return
        role = entry.turn.role
        if not kind or role == "system" or (key in self._retired and role != "user"):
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
        self.kinds.add(symbol.kind)
        if entry not in symbol.sources[-1:]:
            symbol.sources.append(entry)

    def _kind(self, entry: Entry, mention: Mention, plain: str) -> str:
        """The mention's own kind, or the one that the other side has just asked for."""
        is_answer = self._turns_since_asked <= _QUESTION_LASTS_TURNS and (
            entry.turn.role != self._asker
        )
        asked = self._asked if is_answer else []
        kind = mention.kind
        if kind == HANDLE_LIKE:
            return next((k for k in ("username", SECRET) if k in asked), "")
        if kind in (UNKNOWN, BARE_ANSWER, CARD_LIKE, CODE_LIKE, PHONE_LIKE):
            fitting = [SECRET if k == PIN else k for k in asked if shapes.can_be(k, plain)]
            is_weak = kind in (BARE_ANSWER, CODE_LIKE)
            if is_weak and not any(map(str.isdigit, plain)):
                is_word = entry.text[mention.start : mention.end].istitle()  # "Great!"
                fitting = [
                    k
                    for k in fitting
                    if k == SECRET
                    or (k == "username" and not is_word)
                    or (kind == CODE_LIKE and is_a_code(k))
                ]
            if kind == BARE_ANSWER and self._turns_since_asked > _WEAK_ANSWER_TURNS:
                fitting = []
            if kind == CARD_LIKE and (SECRET in fitting or fitting in ([], [UNKNOWN])):
                fitting = [SECRET]
            if not fitting and is_weak:
                return UNKNOWN if mention.stance == Stance.CORRECTS and plain.isdigit() else ""
            if kind == PHONE_LIKE and fitting in ([], [UNKNOWN]):
                fitting = ["phone"]
            # A kind with a shape of its own is the better guess, and accounts seldom lack letters.
            unlikely = "account_id" if plain.isdigit() else "order_id"
            kind = min(
                fitting,
                key=lambda k: (k == SECRET, shapes.can_be(k, ""), k == unlikely),
                default=kind,
            )
            if kind in asked:
                asked.remove(kind)
        return kind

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
            if nearest and OSA.distance(nearest.key, key) <= min(2, len(key) // 3):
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
