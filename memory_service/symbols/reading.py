"""A turn being searched for values: its cue words, and the stretches that are taken."""

import re
from bisect import bisect_right

from memory_service.model import Mention
from memory_service.symbols.grammar import grammar_for
from memory_service.symbols.kinds import SECRET, UNKNOWN
from memory_service.symbols.vocabulary import Vocabulary

MOST_PER_TURN = 1000
SHORT_CHARS = 160
_CUE_REACH = 60
_CUE_REACH_CHINESE = 24
_FAR_REACHING = ("order_id", "flight", "train")  # as in "my order, which I think is ..."
_LONG_NUMBER = re.compile(r"(?:\d[ -]?){12}")
_SENTENCE_BREAK = re.compile(r"[!?。\n]|[a-z]{2}\. ")


class Reading:
    def __init__(self, text: str, plain: str, vocabulary: Vocabulary) -> None:
        self.text, self.plain, self.vocabulary = text, plain, vocabulary
        # Values are handed over in short turns, so less proof is needed there.
        self.is_short = len(text) <= SHORT_CHARS
        self.grammar = grammar_for(plain)
        self.cues = self.grammar.cues_in(plain)
        self._cue_ends = [cue.end() for cue in self.cues]
        self.found: list[Mention] = []
        self._taken = bytearray(len(text))

    def is_free(self, start: int, end: int) -> bool:
        return self._taken.find(1, start, end) < 0

    def take(self, kind: str, start: int, end: int, meaning: str = "") -> None:
        if self.is_free(start, end):
            self._taken[start:end] = b"\1" * (end - start)
            self.found.append(Mention(kind, start, end, meaning))

    def without(self, kinds: tuple[str, ...]) -> str:
        """The folded text with the values of these kinds blanked out."""
        parts: list[str] = []
        position = 0
        for start, end in sorted((m.start, m.end) for m in self.found if m.kind in kinds):
            parts += self.plain[position:start], "\0" * (end - start)
            position = end
        return "".join([*parts, self.plain[position:]])

    def around(self, position: int) -> str:
        return self.plain[max(0, position - SHORT_CHARS) : position + _CUE_REACH]

    def cue_of(self, start: int, end: int) -> tuple[str, str | None]:
        """The kind that a cue gives to this value, and their link if nothing else parts them."""
        kind, link = self._cue_before(start)
        after = bisect_right(self._cue_ends, end)
        if link is None and after < len(self.cues) and self.labelled_end(self.cues[after]) == end:
            return self.grammar.kind_of(self.cues[after]), "#"
        return kind, link

    def labelled_end(self, cue: re.Match[str]) -> int | None:
        """Where the value ends that a cue names afterwards, as in "4521 is my order number"."""
        grammar = self.grammar
        link = grammar.label_link.search(self.plain, max(0, cue.start() - 16), cue.start())
        return link.start() if link and grammar.label_end.match(self.plain, cue.end()) else None

    def _is_tried(self, cue: re.Match[str], between: str) -> bool:
        """As in "My password fails. I typed hunter22"."""
        ends = (tried.end() for tried in self.grammar.tried.finditer(between))
        return self.grammar.kind_of(cue) == SECRET and len(between) in ends

    def _cue_before(self, start: int) -> tuple[str, str | None]:
        """The kind that the nearest cue announces, and their link if nothing else parts them."""
        reach = (
            _CUE_REACH if self.plain[max(0, start - 9) : start].isascii() else _CUE_REACH_CHINESE
        )
        last = bisect_right(self._cue_ends, start)
        kind, link = "", None
        for cue in reversed(self.cues[max(0, last - 3) : last]):
            between = self.plain[cue.end() : start]
            is_linked = len(between) <= reach and self.grammar.link.fullmatch(between)
            if not is_linked and (
                len(between) > reach
                or (_SENTENCE_BREAK.search(between) and not self._is_tried(cue, between))
                or not self.is_free(cue.end(), start)
            ):
                break
            # In "order reference number", the first word says the most.
            cued = self.grammar.kind_of(cue)
            if self.grammar.is_card(cue) and not _LONG_NUMBER.match(self.plain, start):
                cued = "account_id"  # a library's or a clinic's card
            carries = cued in _FAR_REACHING or self.grammar.names_value(cue)
            if cued == SECRET and self.grammar.leads_elsewhere(cue, between):
                break
            if is_linked or (carries and kind in ("", UNKNOWN)):
                kind = cued
            link = between if is_linked else link
        return kind, link
