"""Splits text into sentences, and into passages that the encoder can read whole.

Sizes are UTF-8 bytes, because four bytes are about one token in English and in Chinese alike.
"""

import re
from collections.abc import Iterator

Span = tuple[int, int]

PASSAGE_BYTES = 400
_END_CHARS = 1500
_TAIL_BYTES = 130  # a shorter last piece says too little alone, so it joins the one before

_SENTENCE_END = re.compile(
    r"""
    [。！？.!?\n]  # first, so that the search can skip to it
    (?: (?<=[。！？]) [。！？]*[”’」』）]*
      | (?<=\n)
      | (?<!\b(?:Mr|Ms|Dr|St|vs|No)\.)(?<!\bMrs\.)(?<!\b\w\.\w\.)(?<!\b\d\.)(?<!^\d\d\.)
        ['"”’)\]]?(?=\s)
      | (?<=\ \d\.)(?=\s+[^\sa-z\d])
    )
    """,
    re.VERBOSE | re.MULTILINE,
)
_UP_TO_LAST_BREAK = re.compile(r".{40,}[\s，、；;,]", re.DOTALL)


def byte_size(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode())


def sentences(text: str) -> Iterator[Span]:
    """Yield each sentence; one longer than a passage comes in parts, cut between words."""
    start = 0
    for boundary in _SENTENCE_END.finditer(text):
        yield from _bounded(text, start, boundary.end())
        start = boundary.end()
    yield from _bounded(text, start, len(text))


def spoken_sentences(text: str) -> Iterator[Span]:
    """A very long turn is pasted material: only its two ends are someone speaking."""
    if len(text) <= 2 * _END_CHARS:
        yield from sentences(text)
        return
    yield from list(sentences(text[:_END_CHARS]))[:-1]
    offset = len(text) - _END_CHARS
    yield from [(offset + start, offset + end) for start, end in sentences(text[offset:])][1:]


def _bounded(text: str, start: int, end: int) -> Iterator[Span]:
    while start < end:
        part = text[start : min(end, start + PASSAGE_BYTES)]
        if not part.isascii():
            part = part.encode()[:PASSAGE_BYTES].decode(errors="ignore")
        if start + len(part) < end and (broken := _UP_TO_LAST_BREAK.match(part)):
            part = broken[0]
        if kept := part.strip():
            first = start + part.index(kept[0])
            yield first, first + len(kept)
        start += len(part)


def passages(text: str) -> list[Span]:
    spans: list[Span] = []
    for start, end in sentences(text):
        if spans and end - spans[-1][0] <= PASSAGE_BYTES >= byte_size(text[spans[-1][0] : end]):
            spans[-1] = spans[-1][0], end
        else:
            spans.append((start, end))
    if len(spans) > 1 and byte_size(text[spans[-2][1] : spans[-1][1]]) < _TAIL_BYTES:
        spans[-2:] = [(spans[-2][0], spans[-1][1])]
    return spans
