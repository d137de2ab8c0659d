"""What one session's turns hold that no other session may see."""

import re

from memory_service.language.passages import Span
from memory_service.model import Entry
from memory_service.symbols.doubts import Doubts
from memory_service.symbols.secrets import whole_word

_ECHOED_SECRETS = 64
_ECHOED_CHARS = 4  # a shorter one would be found everywhere
_GOES_ON = re.compile(r"[a-z]{2}")  # as "admin" does in "administrator"


class Hidden:
    def __init__(self, doubts: Doubts) -> None:
        self._spans: dict[int, list[Span]] = {}
        self.secrets: set[str] = set()
        self.doubts = doubts  # these stay their session's symbols

    def __bool__(self) -> bool:
        return bool(self._spans or self.doubts.values)

    def add_secret(self, entry: Entry, span: Span) -> None:
        self._spans.setdefault(entry.seq, []).append(span)
        value = entry.text[slice(*span)]
        if len(value) >= _ECHOED_CHARS and len(self.secrets) < _ECHOED_SECRETS:
            self.secrets.add(value)

    def secrets_in(self, entry: Entry) -> list[Span]:
        """Where the turn holds a secret, or repeats one that another turn gave away."""
        spans = list(self._spans.get(entry.seq, ()))
        for value in self.secrets:
            start = entry.text.find(value)
            while start >= 0:
                end = start + len(value)
                if not (value.isalpha() and _GOES_ON.match(entry.text, end)):
                    spans.append((start, end))
                start = entry.text.find(value, end)
        return spans

    def spans_in(self, entry: Entry) -> list[Span]:
        """Those of its secrets and doubtful values, in order."""
        doubtful = [
            whole_word(entry.text, (mention.start, mention.end))
            for mention in (entry.notes.mentions if self.doubts.values else ())
            if entry.text[mention.start : mention.end] in self.doubts.values
        ]
        return sorted(self.secrets_in(entry) + doubtful)

    def values_in(self, entry: Entry) -> list[str]:
        return [entry.text[start:end] for start, end in self.spans_in(entry)]
