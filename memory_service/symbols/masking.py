"""Masks secrets before turns are stored, for operators who choose that."""

from collections.abc import Sequence
from itertools import takewhile

from memory_service.language.spoken import spoken_text
from memory_service.model import Entry, Turn
from memory_service.stores.log import Analyst
from memory_service.symbols.secrets import turn_without
from memory_service.symbols.table import SymbolTable

TURNS_BEFORE = 1100  # past a whole repeated call, to the question that may have asked for a secret


def masked_turns(turns: Sequence[Turn], earlier: list[Entry], analyst: Analyst) -> list[Turn]:
    # A retry must be masked as the first try was, so its own stored turns are not read.
    ids = {turn.id for turn in turns}
    table = SymbolTable(takewhile(lambda entry: entry.turn.id not in ids, earlier))
    entries = [
        Entry(-n, turn, spoken_text(turn), analyst.notes(turn)) for n, turn in enumerate(turns)
    ]
    for entry in entries:
        table.add(entry)
    # Doubtful values are stored: masking an order number here would lose it for good.
    return [
        turn_without(entry.turn, [entry.text[a:b] for a, b in table.hidden.secrets_in(entry)])
        for entry in entries
    ]
