"""What the judge makes of the sentences of one turn."""

from memory_service.language.judge import Judge

_JUDGED_PER_TURN = 3
_IDLE = 0.9
# Amid this much other talk a remark is less often a fact, so the judge must be surer.
_AROUND_CHARS, _LEAST_IN_PASSING, _IDLE_IN_PASSING = 100, 0.85, 0.5


class Verdicts:
    def __init__(self, judge: Judge, turn_chars: int) -> None:
        self._judge, self._turn_chars = judge, turn_chars
        self._judged: dict[str, dict[str, float]] = {}

    def reads_as(self, said: str, kind: str, slot: str, least: float) -> bool:
        if self.is_in_passing(said) and slot != "allergy":
            least = max(least, _LEAST_IN_PASSING)
        return self._chances(said).get(kind, 0) >= least

    def is_idle(self, said: str) -> bool:
        return self._chances(said).get("none", 0) >= _IDLE

    def may_be_fact(self, said: str) -> bool:
        return self._chances(said).get("none", 0) < _IDLE_IN_PASSING

    def is_in_passing(self, said: str) -> bool:
        return self._turn_chars - len(said) > _AROUND_CHARS

    def _chances(self, said: str) -> dict[str, float]:
        """Nothing, once the turn has had its share of the encoder's time."""
        if said not in self._judged and len(self._judged) < _JUDGED_PER_TURN:
            self._judged[said] = self._judge.chances(said)
        return self._judged.get(said, {})
