"""Whether a turn states a value, denies it, or puts it in the place of another."""

from msgspec.structs import replace

from memory_service.model import Mention, Stance
from memory_service.symbols.kinds import CARD_LIKE, NO_IDENTIFIER, SECRET
from memory_service.symbols.reading import MOST_PER_TURN, Reading

_REACH, _DENIAL_REACH = 80, 16


def with_stances(reading: Reading) -> list[Mention]:
    """The turn's values in order. Past the limit, only its secrets."""
    found = sorted(reading.found, key=lambda mention: mention.start)
    is_single = reading.is_short and sum(m.kind not in NO_IDENTIFIER for m in found) == 1
    kept: list[Mention] = []
    since = 0  # "sorry, 61048 and 61049" excuses the first alone
    for mention in found:
        if mention.kind in (SECRET, CARD_LIKE) or len(kept) < MOST_PER_TURN:
            before = reading.plain[max(since, mention.start - _REACH) : mention.start]
            kept.append(replace(mention, stance=_stance(reading, before, is_single)))
            if mention.kind not in NO_IDENTIFIER:
                since = mention.end
    return kept


def _stance(reading: Reading, before: str, is_single: bool) -> Stance:
    grammar = reading.grammar
    if grammar.denies.search(before[-_DENIAL_REACH:]):
        return Stance.DENIES
    around = reading.plain if is_single else before
    if grammar.adds.search(before):
        return Stance.STATES
    if grammar.corrects.search(before):
        return Stance.CORRECTS
    is_excused = grammar.apologises.search(around) and not grammar.adds.search(around)
    return Stance.MAY_CORRECT if is_excused else Stance.STATES
