"""Tells words from handles and codes, by how a tokenizer's vocabulary spells them."""

import re

from memory_service.language.tokens import Tokenizer

# Large enough to hold every everyday word whole, and loaded by default anyway.
TOKENIZER = "o200k_base"

_LETTERS = re.compile(r"[a-z]+")
_ENDING = re.compile(r"(?:e?s|e?d|ing|ly)$")


class Vocabulary:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self._count = tokenizer.count

    def is_unusual(self, folded_value: str) -> bool:
        """Whether some of its letters spell no everyday word."""
        return any(
            self._count(f" {word}") > 1 and self._count(f" {_ENDING.sub('', word)}") > 1
            for word in _LETTERS.findall(folded_value)
        )

    def is_random(self, folded_word: str) -> bool:
        """Whether it falls into pieces of about two letters, as no language's words do."""
        return 5 * self._count(f" {folded_word}") >= 2 * len(folded_word)
