"""Pins and erasures: how a backend or a person corrects what the tiers derived."""

import time

from memory_service.analyst import Analyst
from memory_service.cache import MemoryCache
from memory_service.errors import InvalidInputError, NotFoundError
from memory_service.language.rules import folded
from memory_service.model import Edit, Notes, Turn, User, public_id
from memory_service.profile.facts import Fact, fact_id
from memory_service.stores.log import Log
from memory_service.symbols.extract import secret_spans
from memory_service.symbols.shapes import canonical
from memory_service.symbols.table import Symbol, symbol_id

# Of these kinds a subject may have many facts; of any other, a new one replaces the old.
_MANY = ("preference", "constraint", "instruction", "note")


class Edits:
    def __init__(self, log: Log, cache: MemoryCache, analyst: Analyst) -> None:
        self._log = log
        self._cache = cache
        self._analyst = analyst

    def set_symbol(self, user: User, session_id: str, kind: str, value: str) -> Symbol:
        self._check_symbol("value", kind, value)
        key = canonical(kind, folded(value)) or value
        pin = Edit(
            "symbol", symbol_id(session_id, key), time.time_ns(), session_id, kind, value, key
        )
        self._log.edit(user, [pin])
        return Symbol.from_pin(pin)

    def delete_symbol(self, user: User, id_: str) -> int:
        memory = self._cache.get(user)
        with memory.lock:
            symbols = (s for each in memory.sessions.values() for s in each.table.symbols.values())
            found = next((symbol for symbol in symbols if symbol.id == id_), None)
        if found:
            self._erase(user, Edit("symbol", id_, time.time_ns(), found.origin.turn.session_id))
        return int(found is not None)

    def set_fact(self, user: User, replaced_id: str, kind: str, text: str, subject: str) -> Fact:
        edits = []
        if replaced_id:
            replaced = self._fact(user, replaced_id)
            if replaced is None:
                raise NotFoundError("id names no fact of this user; GetProfile shows the ids")
            kind, subject = kind or replaced.claim.kind, subject or replaced.subject
            edits.append(Edit("fact", replaced_id, time.time_ns()))
        kind = kind or "note"
        # In the slot that saying it would fill, so that it overrules what was said of the same.
        slots = [claim.slot for claim in self._notes("text", text).claims if claim.kind == kind]
        own_slot = f"{kind}:{public_id(folded(text))}" if kind in _MANY else kind
        slot = slots[0] if len(slots) == 1 else own_slot
        pin = Edit("fact", fact_id(subject, slot), time.time_ns(), "", kind, text, slot, subject)
        self._log.edit(user, [*edits, pin])
        return Fact.from_pin(pin)

    def delete_fact(self, user: User, id_: str) -> int:
        exists = self._fact(user, id_) is not None
        if exists:
            self._erase(user, Edit("fact", id_, time.time_ns()))
        return int(exists)

    def restore(self, user: User, edits: list[Edit]) -> None:
        """Exported edits of one session."""
        for pin in (edit for edit in edits if edit.text):
            if pin.tier == "symbol":
                self._check_symbol("edit.text", pin.kind, pin.text)
                target = symbol_id(pin.session_id, pin.key)
            else:
                self._notes("edit.text", pin.text)
                target = fact_id(pin.subject, pin.key)
            if pin.target != target:  # such a pin could never be deleted
                raise InvalidInputError(
                    "edit.target does not fit its key; send what ExportUser gave"
                )
        self._log.edit(user, edits, overwrite=False)

    def _check_symbol(self, field: str, kind: str, value: str) -> None:
        self._notes(field, f"{kind.replace('_', ' ')}: {value}")

    def _erase(self, user: User, erasure: Edit) -> None:
        self._log.edit(user, [erasure])
        self._cache.forget_deleted(user)

    def _fact(self, user: User, id_: str) -> Fact | None:
        memory = self._cache.get(user)
        with memory.lock:
            facts = memory.profile.facts(None)
            return facts.current.get(id_) or next((f for f in facts.retired if f.id == id_), None)

    def _notes(self, field: str, text: str) -> Notes:
        notes = self._analyst.notes(Turn("", "", "user", text, time.time_ns()))
        if secret_spans(notes.mentions):
            raise InvalidInputError(
                f"{field} looks like a secret, which would ride into every prompt; leave it out"
            )
        return notes
