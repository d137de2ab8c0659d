"""Facts that a phrase takes for granted, even in a question: "my cat Luna", "my nut allergy"."""

from collections.abc import Iterator

from memory_service.language.words import gist
from memory_service.model import Claim
from memory_service.profile.grammar import VALUE_WORDS
from memory_service.profile.voice import Sentence


def implied_claims(text: str, plain: str, sentence: Sentence) -> Iterator[Claim]:
    start, end = sentence.span
    grammar = sentence.grammar
    if not grammar.implies.search(plain, start, sentence.earnest_until):
        return
    for rule in grammar.implied:
        found = [
            match
            for match in rule.pattern.finditer(plain, start, sentence.earnest_until)
            if not rule.proper or _is_name(text, match.span("value"), match.span("other"))
        ]
        if found and rule.unless and rule.unless.search(plain, start, end):
            continue
        for match in found:
            value, slot = gist(match["value"], VALUE_WORDS), rule.slot or rule.kind
            slot = f"{slot}:{value}" if rule.each else slot
            yield Claim(rule.kind, *match.span(), slot, value, match.groupdict().get("other") or "")


def _is_name(text: str, name: tuple[int, int], relation: tuple[int, int]) -> bool:
    """Unlike the words of a title: "My Dog Ate It"."""
    return text[slice(*name)].istitle() and text[slice(*relation)].islower()
