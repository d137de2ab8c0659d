"""What matters in a turn: the sentences that a summary may quote, and the turn's weight."""

import re
from collections.abc import Iterator

from memory_service.language.conditions import CERTAIN
from memory_service.language.passages import Span, spoken_sentences
from memory_service.language.rules import in_any_language
from memory_service.language.words import gist
from memory_service.model import Point, PointKind, Role

_KINDS: dict[Role, tuple[PointKind, ...]] = {
    "user": ("pending",),
    "assistant": ("confirmed", "pending"),
}
_QUESTION = re.compile(r".*(?:\?|吗)\W*", re.DOTALL)
_NAME = re.compile(r"[a-z,] [A-Z][a-z]")
_POINTS_PER_TURN = 8
_EDGE_CHARS = 150
_GIST_WORDS = 24
PLEASANTRY_CHARS = 80
_WEIGHED_CHARS = 1500

_RULE, _FEELING, _ENTITY, _MOST_ENTITIES = 1.0, 1.2, 0.3, 3
_OF_ASSISTANT = 0.6
_SHORT_TURN_CHARS = 200


def points(plain: str, role: Role) -> list[Point]:
    """`plain` is the folded text."""
    found: dict[Span, Point] = {}
    for kind in _KINDS.get(role, ()):
        for span in _sentences_with(in_any_language("points", kind, plain), plain):
            sentence = plain[slice(*span)]
            # A long answer explains. What the assistant itself did or will do opens or closes it.
            is_body = role == "assistant" and _EDGE_CHARS < span[0] < len(plain) - 2 * _EDGE_CHARS
            if span not in found and not is_body and not _QUESTION.fullmatch(sentence):
                found[span] = Point(kind, *span, gist(sentence, _GIST_WORDS))
    return [found[span] for span in sorted(found)[:_POINTS_PER_TURN]]


def _sentences_with(pattern: re.Pattern[str], plain: str) -> Iterator[Span]:
    if len(plain) > _WEIGHED_CHARS or pattern.search(plain):  # most turns end here
        yield from (span for span in spoken_sentences(plain) if pattern.search(plain[slice(*span)]))


def weight(text: str, plain: str, role: Role, condition: int, entities: int) -> float:
    """How much the turn gives for its length. Small talk is near 0, and one directive is 1."""
    if role not in _KINDS:
        return 0
    entities += len(_NAME.findall(text, 0, _WEIGHED_CHARS))
    total = _ENTITY * min(entities, _MOST_ENTITIES)
    if role == "user":
        total += _RULE * (condition >= CERTAIN)
        feelings = in_any_language("points", "feeling", plain).findall(plain, 0, _WEIGHED_CHARS)
        total += _FEELING * min(len(feelings), 2) ** 0.5
    else:
        total *= _OF_ASSISTANT
    return float(total / max(1, len(text) / _SHORT_TURN_CHARS) ** 0.5)


def is_request(plain: str) -> bool:
    return in_any_language("points", "request", plain).search(plain) is not None


def is_pleasantry(plain: str) -> bool:
    pattern = in_any_language("points", "pleasantry", plain)
    return len(plain) <= PLEASANTRY_CHARS and pattern.fullmatch(plain) is not None
