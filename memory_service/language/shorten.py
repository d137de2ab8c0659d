"""Cuts a text to a number of tokens."""

from bisect import bisect_right
from collections.abc import Sequence

from memory_service.language.passages import Span, sentences
from memory_service.language.tokens import Tokenizer
from memory_service.model import Entry

# No ordinary text has more, so a longer one is over budget without being counted.
MOST_CHARS_PER_TOKEN = 16
MOST_BYTES_PER_TOKEN = 7  # a longer passage is passed over without being counted
LEAST_TOKENS = 6  # of a line that says anything


def opening(text: str, tokens: int, tokenizer: Tokenizer) -> str:
    """The text's first sentences; its first words if no sentence fits."""
    head = text[: max(tokens, 0) * MOST_CHARS_PER_TOKEN]

    def longest(ends: Sequence[int]) -> str:
        fitting = bisect_right(ends, tokens, key=lambda end: tokenizer.count(head[:end]))
        return head[: ends[fitting - 1]] if fitting else ""

    ends = [end for _, end in sentences(head) if end < len(head) or len(head) == len(text)]
    if whole_sentences := longest(ends):
        return whole_sentences
    characters = longest(range(1, (ends[0] if ends else len(head)) + 1))
    return characters.rpartition(" ")[0] or characters


def best_sentence(entry: Entry, n: int, query_words: list[str]) -> Span:
    """Of this passage."""
    offset, text = entry.notes.passages[n].start, entry.passage_text(n)
    start, end = max(
        sentences(text), key=lambda s: sum(word in text[slice(*s)].lower() for word in query_words)
    )
    return offset + start, offset + end


def fair_shares(needs: list[int], total: int) -> list[int]:
    """Divide the total so that small needs are met and large ones are cut alike."""
    shares = [0] * len(needs)
    for left, i in zip(
        range(len(needs), 0, -1), sorted(range(len(needs)), key=needs.__getitem__), strict=True
    ):
        shares[i] = min(needs[i], total // left)
        total -= shares[i]
    return shares
