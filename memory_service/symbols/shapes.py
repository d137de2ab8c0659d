"""What a value's own characters say about it. Values are folded text."""

import re

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_CARD_PREFIX = re.compile(r"(?:3[47]\d{13}|(?:4|5[1-5]|2[2-7]|35|6[0245])\d{14,18})")
_RESIDENT_ID = re.compile(r"[1-8]\d{5}(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d{4}[\dx]")
_CHINESE_MOBILE = re.compile(r"1[3-9]\d{9}")
_TRUNK_CALL = re.compile(r"0[1-9]\d{9}")
_KIND_SHAPES = {
    "phone": re.compile(r"\d{5,15}"),
    "pin": re.compile(r"\d{3,8}"),
    "flight": re.compile(r"(?:[a-z]{2,3}|[a-z]\d|\d[a-z])?\d{1,4}[a-z]?"),
    "train": re.compile(r"[a-z]{0,3}\d{1,5}"),
    "postcode": re.compile(r"\d{4,6}|\d{9}|[a-z][a-z\d]{4,6}"),
    "username": re.compile(r"[a-z]\w*"),
    "email": re.compile(r"(?!)"),  # its shape is known, so a cue adds nothing
}
_KEEP_PUNCTUATION = ("email", "url", "amount", "version", "time", "ip_address", "username")


def bare(value: str) -> str:
    return _NOT_ALPHANUMERIC.sub("", value)


def canonical(kind: str, value: str) -> str:
    """Equal for the ways in which one value is typed."""
    return "".join(value.split()).replace(",", "") if kind in _KEEP_PUNCTUATION else bare(value)


def can_be(kind: str, value: str) -> bool:
    shape = _KIND_SHAPES.get(kind)
    return shape is None or shape.fullmatch(bare(value)) is not None


def are_alike(one: str, other: str) -> bool:
    """Whether two canonical values could be of one kind."""
    return abs(len(one) - len(other)) <= 1 and one.isdigit() == other.isdigit()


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
    number = bare(value)
    if _RESIDENT_ID.fullmatch(number):
        return True
    if not _CARD_PREFIX.fullmatch(number) or not value[:4].isdigit():  # 552-5835933-3448549
        return False
    luhn = (sum(divmod(int(d) * (1 + i % 2), 10)) for i, d in enumerate(reversed(number)))
    return sum(luhn) % 10 == 0
