"""The named speakers of a user's turns, and which of them a query names."""

from memory_service.language.rules import folded
from memory_service.language.words import content_words
from memory_service.model import Turn


class Speakers:
    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._by_first_word: dict[str, list[tuple[int, set[str]]]] = {}
        self._unspaced: dict[str, int] = {}  # Chinese names, which a segmenter may split
        self.words: list[str] = []

    def number(self, turn: Turn) -> int:
        """0 for a turn without a speaker. A tool's name is not a speaker's."""
        if not turn.name or turn.role not in ("user", "assistant"):
            return 0
        if turn.name not in self._numbers:
            number = self._numbers[turn.name] = len(self._numbers) + 1
            words = content_words(turn.name) or [folded(turn.name)]
            if max(turn.name) >= "\u3400":
                self._unspaced[folded(turn.name)] = number
            else:
                # A person goes by their first name; "Support Bot" does not go by "support".
                needed = set(words[:1] if turn.role == "user" else words)
                self._by_first_word.setdefault(words[0], []).append((number, needed))
                self.words.append(words[0])
        return self._numbers[turn.name]

    def named_in(self, folded_text: str, words: list[str]) -> dict[int, str]:
        """Each named speaker's number and the name used, in order of mention."""
        named = {n: name for name, n in list(self._unspaced.items()) if name in folded_text}
        for word in words:
            for number, needed in self._by_first_word.get(word, ()):
                if needed.issubset(words):
                    named[number] = word
        return dict(sorted(named.items(), key=lambda pair: folded_text.find(pair[1])))
