"""Our own words in a context, in each language."""

import msgspec

from memory_service.language.rules import LANGUAGES, rules


class Wording(msgspec.Struct, frozen=True, eq=False):
    today: str
    weekdays: list[str]  # strftime would follow the locale
    headings: dict[str, str]
    labels: dict[str, str]
    left_on: str
    gaps: str
    from_document: str
    same_document: str
    probe: str
    schema: str
    style: dict[str, str]


WORDINGS = {
    language: msgspec.convert(rules(language, "wording").data, Wording) for language in LANGUAGES
}
