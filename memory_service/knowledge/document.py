"""A document's cleaned text, its sections and its passages."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from memory_service.errors import InvalidInputError
from memory_service.knowledge.markup import read_markup
from memory_service.language.passages import Span, passages
from memory_service.language.spoken import defused
from memory_service.model import Document, Heading

_MOST_PASSAGES = 50_000
_TITLE_CHARS = 200
_PROSE_CHARS = 200


def cleaned(sent: Document) -> Document:
    page = read_markup(sent.text)
    headings: list[Heading] = []
    lines: list[str] = []
    start = 0
    path: list[tuple[int, int, int]] = []  # of the open headings: level, place, number
    for text, level in page.lines:
        if level and len(text) <= _TITLE_CHARS:
            number = 1
            while path and path[-1][0] >= level:
                number = path.pop()[2] + 1
            parent = path[-1][1] if path else -1
            section_id = f"{headings[parent].id}.{number}" if path else str(number)
            path.append((level, len(headings), number))
            title, text = defused(text), f"{'#' * len(path)} {text}"
            headings.append(Heading(section_id, title, parent, start, start + len(text) + 1))
        lines.append(text)
        start += len(text) + 1
    if not lines:
        raise InvalidInputError("document.text has no text beside markup and boilerplate")
    tops = [heading.title for heading in headings if heading.parent < 0]
    title = sent.title or page.title[:_TITLE_CHARS] or (tops[0] if len(tops) == 1 else sent.id)
    return replace(sent, title=title, text=defused("\n".join(lines)), headings=tuple(headings))


def passage_spans(document: Document) -> list[Span]:
    spans = list(islice(_of_sections(document), _MOST_PASSAGES + 1))
    if len(spans) > _MOST_PASSAGES:
        raise InvalidInputError(
            f"document.text has over {_MOST_PASSAGES:,} passages; split it into several documents"
        )
    return spans


def _of_sections(document: Document) -> Iterator[Span]:
    """No passage runs from one section into the next."""
    text, headings = document.text, document.headings
    yield from _of_body(text, 0, headings[0].start if headings else len(text))
    for place, heading in enumerate(headings):
        following = headings[place + 1] if place + 1 < len(headings) else None
        end = following.start if following else len(text)
        if heading.body < end:
            yield from _of_body(text, heading.body, end)
        elif not (following and following.parent == place):  # else it would never be found
            yield heading.body - 1 - len(heading.title), heading.body - 1


def _of_body(text: str, start: int, end: int) -> Iterator[Span]:
    """A paragraph of prose ends a passage; short lines, such as a list's, share one."""
    at = start
    while at < end:
        stop = text.find("\n", at, end) + 1 or end
        if stop - at >= _PROSE_CHARS or stop == end:
            yield from ((start + a, start + b) for a, b in passages(text[start:stop]))
            start = stop
        at = stop
