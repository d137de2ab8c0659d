"""What a value's own characters say about it. Values are folded text."""

import re

from rapidfuzz.distance import OSA

_CARD_DIGITS = 15  # the fewest; a key is longer still

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_CARD_PREFIX = re.compile(r"(?:3[47]\d{13}|(?:4|5[1-5]|2[2-7]|35|6[0245])\d{14,18})")
_RESIDENT_ID = re.compile(r"[1-8]\d{5}(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d{4}[\dx]")
_CHINESE_MOBILE = re.compile(r"1[3-9]\d{9}")
_TRUNK_CALL = re.compile(r"0[1-9]\d{9}")
_KIND_SHAPES = {
    "phone": re.compile(r"\d{5,15}"),
    "pin": re.compile(r"\d{3,8}"),
    "one_time_code": re.compile(r"(?!19|20[0-3])\d{4}|\d{6}"),
    "card": re.compile(rf"{_CARD_PREFIX.pattern}|\d{{16}}"),
    "flight": re.compile(r"(?:[a-z]{2,3}|[a-z]\d|\d[a-z])?\d{1,4}[a-z]?"),
    "train": re.compile(r"[a-z]{0,3}\d{1,5}"),
    "postcode": re.compile(r"\d{4,6}|\d{9}|[a-z][a-z\d]{4,6}"),
    "username": re.compile(r"[^\W\d]\w*"),
    "email": re.compile(r"(?!)"),  # its shape is known, so a cue adds nothing
}
_INITIAL = re.compile(r"(?:[a-z]{3,}[._][a-z]|[a-z][._][a-z]{3,})\d*")
_HANDLE = re.compile(r"[a-z]+(?:[._]+[a-z]+)+\d*|[a-z]+_\d+")
_PLAIN_ID = re.compile(
    r"(?:\d[ ./-]?){10,15}|[A-Z]{1,5}[ ./-]?\d[\d ./-]*[A-Z]{0,3}|"
    r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{40}"
)
_KEY = re.compile(r"(?!\w{8}-\w{4}-\w{4}-)(?=.*[a-z])(?=(?:.*?\d[A-Za-z]){3})[\w.-]{20,}")
_GROUPED_AS_CARD = re.compile(r"[3-6]\d{3}([ -])\d{4}\1\d{4}\1\d{4}")
_KEEP_PUNCTUATION = ("email", "url", "amount", "version", "time", "ip_address", "username")


def bare(value: str) -> str:
    return _NOT_ALPHANUMERIC.sub("", value)


def canonical(kind: str, value: str) -> str:
    """Equal for the ways in which one value is typed."""
    if kind in _KEEP_PUNCTUATION or _HANDLE.fullmatch(value):
        return "".join(value.split()).replace(",", "")
    return bare(value)


def can_be(kind: str, value: str) -> bool:
    shape = _KIND_SHAPES.get(kind)
    return shape is None or shape.fullmatch(bare(value)) is not None


def are_alike(one: str, other: str) -> bool:
    """Whether two canonical values could be of one kind."""
    return abs(len(one) - len(other)) <= 1 and one.isdigit() == other.isdigit()


def is_typo_of(one: str, other: str) -> bool:
    return OSA.distance(one, other) <= min(2, len(other) // 3)


def are_variants(one: str, other: str) -> bool:
    """Whether two canonical values could be two tries at one secret."""
    return is_typo_of(one, other) or (len(one) == len(other) and (one + other).isdigit())


def is_plain_id(typed: str) -> bool:
    """Long numbers, capitals before a number, UUIDs and commits' hashes: no password looks so."""
    return _PLAIN_ID.fullmatch(typed) is not None


def could_be_secret(typed: str) -> bool:
    is_word = typed.isalpha() and typed.isupper()
    return typed.isascii() and not (
        len(typed) < 4 or is_year(typed) or is_word or is_plain_id(typed)
    )


def is_key_like(typed: str) -> bool:
    """Long and random, and no UUID."""
    return _KEY.fullmatch(typed) is not None


def is_suspect(typed: str) -> bool:
    """Whether it may be a secret though nobody spoke of one. A commit's hash has no capitals."""
    if len(typed) < _CARD_DIGITS:
        return False
    return (is_key_like(typed) and not typed.islower()) or has_card_checksum(typed)


def is_year(value: str) -> bool:
    return len(value) == 4 and value.isdigit() and "1900" <= value < "2040"


def has_initial(value: str) -> bool:
    """As the handle "lena.v" has."""
    return _INITIAL.fullmatch(value) is not None


def stands_alone(value: str) -> bool:
    """Whether it looks like an identifier even without a cue."""
    characters = bare(value)
    digits = sum(map(str.isdigit, characters))
    if digits == len(characters):
        return digits >= 6
    return len(characters) >= 5 and (digits >= 2 or len(characters) >= 7)


def is_dialled(value: str, chinese: bool) -> bool:
    """A phone number written without any separators."""
    return bool(_TRUNK_CALL.fullmatch(value) or (chinese and _CHINESE_MOBILE.fullmatch(value)))


def is_card_or_resident_id(value: str) -> bool:
    if _RESIDENT_ID.fullmatch(bare(value)) or _GROUPED_AS_CARD.fullmatch(value):
        return True
    # Few cards start with a 2, and many order numbers start with the year.
    return has_card_checksum(value) and not (value.isdigit() and value[0] == "2")


def has_card_checksum(value: str) -> bool:
    number = bare(value)
    if not _CARD_PREFIX.fullmatch(number) or not value[:4].isdigit():  # 552-5835933-3448549
        return False
    luhn = (sum(divmod(int(d) * (1 + i % 2), 10)) for i, d in enumerate(reversed(number)))
    return sum(luhn) % 10 == 0
