"""Values that hold a digit: ids, codes and the numbers that are secrets."""

import re
from dataclasses import dataclass

from memory_service.language.words import has_digit
from memory_service.model import Mention
from memory_service.symbols import shapes
from memory_service.symbols.kinds import BARE_ANSWER, CARD, CARD_LIKE, PHONE_LIKE, SECRET, UNKNOWN
from memory_service.symbols.reading import Reading

_SERVICES = ("flight", "train")
_SHORT_KINDS = (*_SERVICES, UNKNOWN)
_HASHED_DIGITS = 4  # "#1" is a rank
_UNROUNDED_DIGITS = 8  # an answer so long is an id, however many zeros it ends in
_SPACED_DIGITS = 6  # "715 302" may be a code, or two sizes
_FIRST_GROUP_CHARS = 7  # a longer value is whole

_WITH_DIGIT = re.compile(
    r"(?<![a-z0-9])(?:"
    r"\d{4}(?: \d{4}){2,6} \d\d?(?! ?[\w-]|[.,:/]\d)|"  # grouped, as parcels, cards and phones are
    r"(?:\d{3} \d{3}|\d\d \d\d \d\d|\d{5} \d{5}|\d(?: \d){5}|\d\d \d{6} \d{6} \d)"
    r"(?! ?\d|[\w-]|[.,:/]\d)|"
    r"(?:0\d|\d{3,4})(?:[ -]\d{3,6}){2,6}(?![\w-])|"
    r"(?=[a-z_./-]{0,40}\d)[a-z0-9]{1,80}(?:[-_./][a-z0-9]{1,40}){0,8}(?![a-z0-9]))",
    re.ASCII,
)
_MORE_GROUPS = re.compile(
    r"(?: (?=[A-Z]{0,3}\d)[A-Z0-9]{2,6}(?![\w:.,/-]?\w)){1,6}(?: \d{7,8}\b| \d(?! ?\w|\S\d))?",
    re.ASCII,
)
_PREFIX = re.compile(r"(?<![A-Za-z0-9])(?<![A-Z]{2} )[A-Z]{2,3} $")
_AFTER_PREFIX = re.compile(r"(?!\d+00$)\d{3}[\d -]*[a-z]?")
_SUFFIXED = re.compile(r"\d{4,}-[A-Z]{1,3}")  # unlike "5-star"
_MODEL = re.compile(r"[A-Z]\d{3}|\d[A-Z]\d\d")
_POSTAL = re.compile(r", [a-z]{2} \d{5}")  # "Newark, NJ 07102"


def take_numbered(reading: Reading) -> None:
    grammar, plain = reading.grammar, reading.plain
    previous: Mention | None = None
    for match in _WITH_DIGIT.finditer(reading.without(("email", "phone"))):
        start, end = match.span()
        if not reading.is_free(start, end) or not has_digit(match[0]):
            continue
        if glued := grammar.glued_naming.match(plain, start, end):
            start = glued.end()
        start, kind, link = _announced(reading, start, end)
        if previous and _goes_on_list(reading, previous, start, end):
            kind, link = previous.kind, "#"
        if link is not None and end - start <= _FIRST_GROUP_CHARS:
            groups = _MORE_GROUPS.match(reading.text, end)
            if groups and not grammar.unit.match(plain, groups.end()):
                end = groups.end()
        spelled = plain[start:end], reading.text[start:end]
        if kind := _Candidate(reading, start, end, *spelled, kind, link).kind():
            reading.take(kind, start, end)
            previous = Mention(kind, start, end)


def _announced(reading: Reading, start: int, end: int) -> tuple[int, str, str | None]:
    """Where the value starts with any prefix, its cue's kind, and their link if they have one."""
    grammar, plain = reading.grammar, reading.plain
    kind, link = reading.cue_of(start, end)
    if link is not None:
        return start, kind, link
    if end - start >= _HASHED_DIGITS and plain[max(0, start - 2) : start] == " #":
        return start, kind or UNKNOWN, "#"
    prefix = _PREFIX.search(reading.text, max(0, start - 4), start)  # as in "BA 287"
    if prefix and kind != SECRET:
        cued, linked = reading.cue_of(prefix.start(), end)
        is_evident = (
            reading.is_short
            and _AFTER_PREFIX.fullmatch(plain, start, end)
            and not shapes.is_year(plain[start:end])
            and not _POSTAL.fullmatch(plain, max(0, prefix.start() - 2), end)
            and not grammar.not_prefix.match(plain, prefix.start())
            and not grammar.unit.match(plain, end)
        )
        if linked is not None or cued in _SERVICES or is_evident:
            return prefix.start(), cued or UNKNOWN, "#"
    return start, kind, link


def _goes_on_list(reading: Reading, previous: Mention, start: int, end: int) -> bool:
    return (
        previous.kind not in (CARD_LIKE, BARE_ANSWER)
        and abs((previous.end - previous.start) - (end - start)) <= 1
        and reading.grammar.list_link.fullmatch(reading.plain, previous.end, start) is not None
    )


@dataclass(slots=True)
class _Candidate:
    reading: Reading
    start: int
    end: int
    value: str  # folded
    typed: str
    cued: str
    link: str | None

    def kind(self) -> str:
        """Nothing, if it is no identifier."""
        value, cued, grammar = self.value, self.cued, self.reading.grammar
        if self._is_quantity():
            return ""
        if cued == SECRET and self._is_secret():
            return SECRET
        if (self.link is None or cued in (UNKNOWN, "invoice_id")) and self._is_card_like():
            return CARD_LIKE
        if cued in ("", UNKNOWN) and shapes.is_dialled(value, chinese=grammar.is_chinese):
            return PHONE_LIKE
        is_odd = bool(grammar.not_identifier.fullmatch(value)) and not _SUFFIXED.fullmatch(
            self.typed
        )
        fits = cued not in ("", SECRET) and shapes.can_be(cued, value)
        if fits and self.link is not None and self._is_named_by(self.link, is_odd):
            return cued
        if is_odd:
            return BARE_ANSWER if value.isdigit() and len(value) >= _UNROUNDED_DIGITS else ""
        if self._needs_no_cue() or (fits and cued in _SERVICES and value[0].isalpha()):
            return cued if fits else UNKNOWN
        least_digits = 3 if self.reading.is_short else 4
        return BARE_ANSWER if shapes.bare(value).isdigit() and len(value) >= least_digits else ""

    def _is_quantity(self) -> bool:
        grammar = self.reading.grammar
        most_digits = 3 if self.link and grammar.naming.match(self.link) else 6
        return (
            len(self.value) <= most_digits
            and shapes.bare(self.value).isdigit()
            and grammar.unit.match(self.reading.plain, self.end) is not None
        )

    def _is_secret(self) -> bool:
        """Far from its cue, an order number is not the password unless it is said to be."""
        reading, length = self.reading, len(shapes.bare(self.value))
        if self.link is not None:
            return length >= 3
        is_said = reading.grammar.firm_link.search(reading.plain, self.start - 4, self.start)
        return length >= 4 and bool(is_said or shapes.could_be_secret(self.typed))

    def _is_card_like(self) -> bool:
        reading = self.reading
        return shapes.is_card_or_resident_id(self.value) or (
            shapes.can_be(CARD, self.value)
            and reading.grammar.talk[CARD].search(reading.around(self.end)) is not None
        )

    def _is_named_by(self, link: str, is_odd: bool) -> bool:
        """The firmer the link to its cue, the less a value must look like one."""
        value, characters = self.value, shapes.bare(self.value)
        is_firm = self.reading.grammar.firm_link.search(link)
        is_loose_number = not is_firm and characters.isdigit()
        least = 1 if "#" in link else 3 + (is_loose_number and self.cued not in _SHORT_KINDS)
        if len(characters) < least or (shapes.is_year(value) and not is_firm):
            return False
        is_key = value[0].isalpha() and self.typed.isupper()  # SUP-12
        return not is_odd or is_key or len(value) > (5 if is_firm or self.cued == "phone" else 8)

    def _needs_no_cue(self) -> bool:
        if " " in self.value and len(shapes.bare(self.value)) <= _SPACED_DIGITS:
            return False
        is_model = self.reading.is_short and _MODEL.fullmatch(self.typed) is not None
        return is_model or shapes.stands_alone(self.value)
