"""Which of a session's values may be secrets, though no rule says so."""

from collections import deque
from collections.abc import Callable, Sequence

from memory_service.model import Entry, Mention
from memory_service.symbols import shapes, suspicion
from memory_service.symbols.dialogue import Dialogue
from memory_service.symbols.kinds import UNKNOWN

# In log odds. The second is high because a wrong guess takes an id from its own session.
LEAST_DOUBTFUL, LEAST_SECRET = -1.2, 1.5

_WEIGHED_PER_TURN = 8
_NO_KIND = ("", UNKNOWN)


class Doubts:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self.values: set[str] = set()
        self._before: deque[Entry] = deque(maxlen=suspicion.TURNS_BEFORE)
        self._odds_before: deque[dict[str, float]] = deque(maxlen=suspicion.TURNS_AFTER)

    def weigh(
        self, entry: Entry, kinds: Sequence[str], has_known_kind: Callable[[str], bool]
    ) -> list[Mention]:
        """Takes the session's next turn, and gives those of its values that are all but surely
        secrets. `kinds` has one for each of its mentions."""
        if suspicion.warns(entry):
            warning = suspicion.log_odds({suspicion.WARNED: 1})
            for earlier in self._odds_before:
                likely = (v for v, odds in earlier.items() if odds + warning >= LEAST_DOUBTFUL)
                self.values.update(value for value in likely if not has_known_kind(value))
        # Tools give ids by the thousand, and the classifier knows only talk.
        is_of_tool = entry.turn.tool_calls or entry.turn.role == "tool"
        most = 0 if is_of_tool and not self._dialogue.is_about_secrets(entry) else _WEIGHED_PER_TURN
        secrets: list[Mention] = []
        odds_of: dict[str, float] = {}
        for mention, kind in zip(entry.notes.mentions, kinds, strict=True):
            value = entry.text[mention.start : mention.end]
            if kind not in _NO_KIND:
                self.values.discard(value)
            is_doubtful = kind in _NO_KIND and shapes.is_suspect(value)
            if len(odds_of) < most and suspicion.is_weighed(entry, mention, kind):
                features = suspicion.features(entry, mention, kind, self._before)
                odds = odds_of[value] = suspicion.log_odds(features)
                is_doubtful |= odds >= LEAST_DOUBTFUL
                if odds >= LEAST_SECRET and kind in _NO_KIND and not value.isalpha():
                    secrets.append(mention)
            if is_doubtful and not has_known_kind(value):
                self.values.add(value)
        self._before.append(entry)
        self._odds_before.append(odds_of)
        return secrets
