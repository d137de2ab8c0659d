"""Reads one document step by step."""

from collections.abc import Iterator
from typing import NamedTuple

from memory_service.errors import InvalidInputError, NotFoundError
from memory_service.language.passages import PASSAGE_BYTES, Span, sentences
from memory_service.language.shorten import MOST_CHARS_PER_TOKEN, opening
from memory_service.language.tokens import Tokenizer
from memory_service.model import PREAMBLE, Document


class Section(NamedTuple):
    id: str
    title: str
    start: int
    body: int
    end: int  # after its subsections


def sections(document: Document) -> Iterator[Section]:
    headings, size = document.headings, len(document.text)
    if first := headings[0].start if headings else size:
        yield Section(PREAMBLE, "", 0, 0, first)
    for place, heading in enumerate(headings):
        later = (headings[n] for n in range(place + 1, len(headings)))
        end = next((other.start for other in later if other.parent < place), size)
        yield Section(heading.id, heading.title, heading.start, heading.body, end)


def first_sentence(document: Document, section: Section) -> str:
    head = document.text[section.body : min(section.end, section.body + PASSAGE_BYTES)]
    if (heading := document.heading_at(section.body)) and heading.start == section.body:
        return ""
    return head[slice(*next(sentences(head), (0, 0)))]


def span_of(document: Document, section_id: str) -> Span:
    if not section_id:
        return 0, len(document.text)
    for section in sections(document):
        if section.id == section_id:
            return section.start, section.end
    raise NotFoundError("section_id names no section of this document; GetOutline shows the ids")


def read(document: Document, span: Span, tokens: int, tokenizer: Tokenizer) -> tuple[str, int]:
    """As much of the span as fits, and where the rest starts, which may be the span's end."""
    start, end = span
    rest = document.text[start : min(end, start + tokens * MOST_CHARS_PER_TOKEN + 1)]
    part = opening(rest, tokens, tokenizer)
    if rest.strip() and not part.strip():
        raise InvalidInputError(f"max_tokens is {tokens}, too few for the next word; raise it")
    start += len(part)
    while start < end and document.text[start].isspace():
        start += 1
    return part, start
