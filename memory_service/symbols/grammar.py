"""The symbol rules of every language that a text is written in, as one set of patterns."""

import re
from functools import cache

from memory_service.language.rules import rules

SECRET = "secret"
UNKNOWN = "identifier"

_VALUES_BY_NATURE = (SECRET, UNKNOWN, "username", "phone", "email", "postcode", "booking_reference")


class Grammar:
    def __init__(self, languages: tuple[str, ...]) -> None:
        self._sources = [rules(language, "symbols") for language in languages]
        self.shapes = [
            (kind, source.pattern(shape))
            for source in self._sources
            for kind, shape in source.data["shapes"].items()
        ]
        self._cue_kinds = [kind for source in self._sources for kind in source.data["cues"]]
        self.cue = re.compile(
            "|".join(
                "{}(?:{}){}".format(
                    source.data["cue_edges"][0],
                    "|".join(
                        f"({source.pattern(c).pattern})" for c in source.data["cues"].values()
                    ),
                    source.data["cue_edges"][1],
                )
                for source in self._sources
            ),
            re.ASCII,
        )
        self._naming = self._any("naming")
        self.link = self._any("link")
        self.firm_link = self._any("firm_link")
        self.word_link = self._any("word_link")
        self.list_link = self._any("list_link")
        self.not_identifier = self._any("not_identifier")
        self.unit = self._any("unit")
        self.not_value = self._any("not_value")
        self.not_date = self._any("not_date")
        self.asking = self._any("asking")
        self.corrects = self._any("corrects")
        self.apologises = self._any("apologises")
        self.adds = self._any("adds")
        self.denies = self._any("denies")
        self.secrets = self._any("secrets")

    def kind_of(self, cue: re.Match[str]) -> str:
        return str(self._cue_kinds[(cue.lastindex or 1) - 1])

    def names_value(self, cue: re.Match[str]) -> bool:
        """True of "ticket number" and "phone"; false of a ticket that someone would like."""
        return self.kind_of(cue) in _VALUES_BY_NATURE or bool(
            self._naming.match(cue.string, cue.end())
        )

    def cued_kinds(self, folded_text: str) -> set[str]:
        return set(map(self.kind_of, self.cue.finditer(folded_text))) - {UNKNOWN}

    def named_kinds(self, folded_text: str) -> list[str]:
        cues = filter(self.names_value, self.cue.finditer(folded_text))
        kinds = dict.fromkeys(map(self.kind_of, cues))
        return [kind for kind in kinds if kind != UNKNOWN or len(kinds) == 1]

    def _any(self, rule: str) -> re.Pattern[str]:
        patterns = (source.pattern(source.data[rule]).pattern for source in self._sources)
        return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.ASCII)


_grammar = cache(Grammar)


def grammar_for(folded_text: str) -> Grammar:
    # Identifiers are written in Latin letters in any language.
    return _grammar(("en",) if folded_text.isascii() else ("en", "zh"))
