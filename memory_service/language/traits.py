"""Coarse marks of how a text speaks, which the ranker weighs."""

from enum import IntEnum

from memory_service.language.rules import LANGUAGES, languages_of, rules


class Trait(IntEnum):
    FIRST_PERSON = 1
    SECOND_PERSON = 2
    QUESTION = 4
    TIME = 8
    ASKS_WHEN = 16
    FOLLOW_UP = 32
    NEGATION = 64
    STATES_FACT = 128  # set by the profile's rules


OF_PASSAGES = Trait.QUESTION, Trait.TIME, Trait.NEGATION
OF_QUERIES = Trait.FIRST_PERSON, Trait.SECOND_PERSON, Trait.ASKS_WHEN, Trait.FOLLOW_UP

_PATTERNS = {
    (language, trait): source.pattern(source.data["traits"][trait.name.lower()])
    for language in LANGUAGES
    for source in [rules(language, "words")]
    for trait in OF_PASSAGES + OF_QUERIES
}


def traits_of(folded_text: str, wanted: tuple[Trait, ...]) -> int:
    bits = 0
    for language in languages_of(folded_text):
        for trait in wanted:
            if _PATTERNS[language, trait].search(folded_text):
                bits |= trait
    return bits
