"""Each language's rules, kept as data: one folder for a language, one YAML file for a topic.

Patterns are regular expressions over `folded` text. `<name>` stands for one of the file's `parts`,
and line breaks count for nothing.
"""

import re
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

import yaml

HAN = "\u3400-\u9fff"
CHINESE = re.compile(f"[{HAN}]")

_FOLDER = Path(__file__).parent
_PART = re.compile(r"(?<!\?P)<([a-z_]+)>")
_HAS_SCRIPT = {"en": re.compile("[a-z0-9]"), "zh": CHINESE}
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u3000\u00a0’‘İ‐‑–", "  ''I---"
)

LANGUAGES = tuple(_HAS_SCRIPT)


def folded(text: str) -> str:
    """Lower case and half width, character for character, so that spans carry over."""
    return (text if text.isascii() else text.translate(_NARROW)).lower()


def languages_of(folded_text: str) -> list[str]:
    if folded_text.isascii():
        return ["en"]
    return [language for language, script in _HAS_SCRIPT.items() if script.search(folded_text)]


class Rules(NamedTuple):
    data: dict[str, Any]

    def pattern(self, source: str) -> re.Pattern[str]:
        # ASCII, so that \b falls between a Latin word and the Chinese that touches it.
        return re.compile(self._expanded(source), re.ASCII)

    def with_parts_of(self, other: Rules) -> Rules:
        return Rules(self.data | {"parts": other.data["parts"] | self.data["parts"]})

    def _expanded(self, source: str) -> str:
        source = source.replace("\n", "")
        return _PART.sub(lambda part: f"(?:{self._expanded(self.data['parts'][part[1]])})", source)


@cache
def rules(language: str, topic: str) -> Rules:
    return Rules(yaml.load((_FOLDER / language / f"{topic}.yaml").read_bytes(), yaml.CSafeLoader))


def in_any_language(topic: str, rule: str, folded_text: str) -> re.Pattern[str]:
    """The rule as one pattern, for all the languages that the text may be in."""
    return _joined(topic, rule, ("en",) if folded_text.isascii() else LANGUAGES)


@cache
def _joined(topic: str, rule: str, languages: tuple[str, ...]) -> re.Pattern[str]:
    sources = (rules(language, topic) for language in languages)
    return re.compile("|".join(f"(?:{s.pattern(s.data[rule]).pattern})" for s in sources), re.ASCII)


def fingerprint(topic: str = "*") -> bytes:
    files = sorted(_FOLDER.glob(f"*/{topic}.yaml"))
    return blake2b(b"".join(file.read_bytes() for file in files)).digest()
