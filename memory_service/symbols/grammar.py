"""The symbol rules of every language that a text is written in, as one set of patterns."""

import re
from functools import cache

from memory_service.language.passages import sentences
from memory_service.language.rules import Rules, languages_of, rules
from memory_service.symbols.kinds import (
    CARD,
    MERE_TALK,
    ONE_TIME_CODE,
    PIN,
    SECRET,
    UNKNOWN,
    USERNAME,
)

_MAYBE_SECRET = "maybe_secret"
_NUMERIC_SECRETS = (_MAYBE_SECRET, PIN, CARD)
_LACKING_CHARS = 40
_CLAUSE_BREAK = re.compile(r"[,;?!]|\. ")
_VALUES_BY_NATURE = (
    SECRET,
    PIN,
    CARD,
    UNKNOWN,
    USERNAME,
    "phone",
    "email",
    "postcode",
    "booking_reference",
)


class Grammar:
    def __init__(self, languages: tuple[str, ...]) -> None:
        self._sources = [rules(language, "symbols") for language in languages]
        self.is_chinese = "zh" in languages
        self.shapes = [
            (kind, source.pattern(shape))
            for source in self._sources
            for kind, shape in source.data["shapes"].items()
        ]
        self._cues = dict(map(_cue_pattern, self._sources))
        self.naming = self._any("naming")
        self.glued_naming = self._any("glued_naming")
        self.link = self._any("link")
        self.firm_link = self._any("firm_link")
        self.word_link = self._any("word_link")
        self.label_link = self._any("label_link")
        self.label_end = self._any("label_end")
        self._owner_link = self._any("owner_link")
        self._lacking = self._any("lacking")
        self._recalling = self._any("recalling")
        self.tried = self._any("tried")
        self.list_link = self._any("list_link")
        self.lone_word = self._any("lone_word")
        self.phrase = self._any("phrase")
        self.answer = self._any("answer")
        self.answer_end = self._any("answer_end")
        self.not_prefix = self._any("not_prefix")
        self.not_identifier = self._any("not_identifier")
        self.unit = self._any("unit")
        self.not_value = self._any("not_value")
        self.not_date = self._any("not_date")
        self._asking = self._any("asking")
        self._terse_question = self._any("terse_question")
        self._bare_request = self._any("bare_request")
        self._about_secret = self._any("about_secret")
        self._wanted_secret = self._any("wanted_secret")
        self.corrects = self._any("corrects")
        self.apologises = self._any("apologises")
        self.adds = self._any("adds")
        self.denies = self._any("denies")
        self.secrets = self._any("secrets")
        self.talk = {
            kind: self._any(f"talk_of_{kind}") for kind in (CARD, ONE_TIME_CODE, *MERE_TALK)
        }

    def cues_in(self, folded_text: str) -> list[re.Match[str]]:
        cues = [cue for pattern in self._cues for cue in pattern.finditer(folded_text)]
        return sorted(cues, key=re.Match.end) if len(self._cues) > 1 else cues

    def kind_of(self, cue: re.Match[str]) -> str:
        kind = self._listed_under(cue)
        return SECRET if kind in _NUMERIC_SECRETS else kind

    def is_card(self, cue: re.Match[str]) -> bool:
        return self._listed_under(cue) == CARD

    def names_value(self, cue: re.Match[str]) -> bool:
        """True of "ticket number" and "phone"; false of a ticket that someone would like."""
        is_named = self.naming.match(cue.string, cue.end())
        return bool(is_named) or self._listed_under(cue) in _VALUES_BY_NATURE

    def may_name_a_word(self, cue: re.Match[str]) -> bool:
        """A password may be "sunflower"; in "a credit card to earn miles", "earn" is no secret."""
        return self._listed_under(cue) not in _NUMERIC_SECRETS

    def leads_elsewhere(self, cue: re.Match[str], between: str) -> bool:
        """Whether what follows a secret's cue is not the secret: "I forgot my password. 5512"."""
        if self._owner_link.search(between):
            return True
        lacks = self._lacking.search(cue.string, max(0, cue.start() - _LACKING_CHARS), cue.start())
        return bool(lacks and between.strip() and not self._recalling.search(between))

    def _listed_under(self, cue: re.Match[str]) -> str:
        return self._cues[cue.re][(cue.lastindex or 1) - 1]

    def cued_kinds(self, folded_text: str) -> set[str]:
        return set(map(self.kind_of, self.cues_in(folded_text))) - {UNKNOWN}

    def asked_kinds(self, folded_text: str) -> list[str]:
        asking = " ".join(
            sentence
            for start, end in sentences(folded_text)
            if self._asks(sentence := folded_text[start:end])
        )
        is_terse = self._terse_question.fullmatch(asking)
        kinds = dict.fromkeys(
            listed if (listed := self._listed_under(cue)) in (PIN, CARD) else self.kind_of(cue)
            for clause in _CLAUSE_BREAK.split(asking)
            for cue in self.cues_in(clause)
            if self.names_value(cue) or (is_terse and self._listed_under(cue) != _MAYBE_SECRET)
            if self.kind_of(cue) != SECRET or self._asks_for_secret(clause)
        )
        return [kind for kind in kinds if kind != UNKNOWN or len(kinds) == 1]

    def spoken_kinds(self, folded_text: str, cues: list[re.Match[str]]) -> list[str]:
        """Mere talk of a secret makes one only of a value that looks like a one-time code."""
        named = (self._listed_under(cue) for cue in cues if self.names_value(cue))
        as_code = dict.fromkeys((SECRET, PIN, _MAYBE_SECRET), ONE_TIME_CODE)
        kinds = [as_code.get(kind, kind) for kind in named if kind != UNKNOWN]
        kinds += (kind for kind, talk in self.talk.items() if talk.search(folded_text))
        return list(dict.fromkeys(kinds))

    def _asks(self, sentence: str) -> bool:
        if self._asking.search(sentence):
            return True
        return any(
            self._bare_request.fullmatch(sentence, 0, cue.start())
            and self.label_end.fullmatch(sentence, cue.end())
            for cue in self.cues_in(sentence)[-1:]
        )

    def _asks_for_secret(self, clause: str) -> bool:
        return bool(self._wanted_secret.search(clause)) or not self._about_secret.search(clause)

    def _any(self, rule: str) -> re.Pattern[str]:
        patterns = (source.pattern(source.data[rule]).pattern for source in self._sources)
        return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.ASCII)


def _cue_pattern(source: Rules) -> tuple[re.Pattern[str], list[str]]:
    """One pattern, in which an empty group marks each kind."""
    opening, closing = source.data["cue_edges"]
    groups = "|".join(f"(?:{cue})()" for cue in source.data["cues"].values())
    return source.pattern(f"{opening}(?:{groups}){closing}"), list(source.data["cues"])


_grammar = cache(Grammar)


def grammar_for(folded_text: str) -> Grammar:
    # Identifiers are written in Latin letters in any language.
    return _grammar(tuple(dict.fromkeys(["en", *languages_of(folded_text)])))
