"""Facts that a phrase takes for granted, even in a question: "my cat Luna", "my nut allergy"."""

from collections.abc import Iterator

from memory_service.language.words import gist
from memory_service.model import Claim
from memory_service.profile.voice import Sentence

_VALUE_WORDS = 6


def implied_claims(text: str, plain: str, sentence: Sentence) -> Iterator[Claim]:
    start, _ = sentence.span
    grammar = sentence.grammar
    if not grammar.implies.search(plain, start, sentence.earnest_until):
        return
    for phrase in grammar.implied:
        for match in phrase.pattern.finditer(plain, start, sentence.earnest_until):
            subject = match.groupdict().get("other") or ""
            if grammar.undone.search(plain[slice(*sentence.span)]) or (
                phrase.proper and not _is_name(text, match.span("value"), match.span("other"))
            ):
                continue
            value, slot = gist(match["value"], _VALUE_WORDS), phrase.slot or phrase.kind
            slot = f"{slot}:{value}" if phrase.each else slot
            yield Claim(phrase.kind, *match.span(), slot, value, subject)


def _is_name(text: str, name: tuple[int, int], relation: tuple[int, int]) -> bool:
    """Unlike the words of a title: "My Dog Ate It"."""
    return text[slice(*name)].istitle() and text[slice(*relation)].islower()
