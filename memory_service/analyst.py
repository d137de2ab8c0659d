"""Runs every tier's rules over a turn or document, once, when it is written."""

import re
from collections.abc import Sequence
from datetime import tzinfo
from hashlib import blake2b
from itertools import chain
from zoneinfo import ZoneInfo

from memory_service.knowledge.document import passage_spans
from memory_service.language import conditions, rules
from memory_service.language.dates import day_of, periods
from memory_service.language.encoder import Encoder
from memory_service.language.passages import passages
from memory_service.language.points import is_pleasantry, points, weight
from memory_service.language.spoken import spoken_text
from memory_service.language.tokens import Tokenizers
from memory_service.language.traits import OF_PASSAGES, Trait, traits_of
from memory_service.language.words import content_words
from memory_service.model import Claim, Document, Notes, Passage, Turn
from memory_service.profile.extract import ClaimFinder
from memory_service.profile.voice import sets_scene
from memory_service.symbols.extract import secret_spans, values_in
from memory_service.symbols.kinds import TENTATIVE
from memory_service.symbols.vocabulary import TOKENIZER, Vocabulary

# Raise this when code changes what notes hold. Stored notes are then made again as they are read.
_CODE_VERSION = 10


class Analyst:
    def __init__(
        self,
        vocabulary: Vocabulary,
        finder: ClaimFinder,
        zone: tzinfo,
        patterns: Sequence[tuple[str, re.Pattern[str]]],
        version: bytes,
    ) -> None:
        self._vocabulary = vocabulary
        self._finder = finder
        self._zone = zone
        self._patterns = patterns
        self.version = version

    @classmethod
    def from_rules(
        cls,
        encoder: Encoder,
        tokenizers: Tokenizers,
        zone: tzinfo,
        patterns: Sequence[tuple[str, re.Pattern[str]]] = (),
    ) -> Analyst:
        sources = [(kind, pattern.pattern) for kind, pattern in patterns]
        inputs = _CODE_VERSION, rules.fingerprint(), encoder.card.fingerprint, str(zone), sources
        version = blake2b(repr(inputs).encode(), digest_size=6).digest()
        vocabulary = Vocabulary(tokenizers.get(TOKENIZER))
        return cls(vocabulary, ClaimFinder.from_rules(encoder), zone, patterns, version)

    def notes(self, turn: Turn) -> Notes:
        text = spoken_text(turn)
        plain = rules.folded(text)
        today = day_of(turn.time, ZoneInfo(turn.time_zone) if turn.time_zone else self._zone)
        spans = passages(text)
        dates = [periods(plain, span, today, past=False) for span in spans]
        found = values_in(text, plain, [*chain(*dates)], self._patterns, self._vocabulary)

        claims: list[Claim] = []
        if turn.role == "user" and not turn.session_only:
            claims = self._finder.claims(text, plain, secret_spans(found.mentions))

        noted = []
        for (start, end), spoken_of in zip(spans, dates, strict=True):
            part = plain[start:end]
            traits = traits_of(part, OF_PASSAGES)
            if any(start <= claim.start < end for claim in claims):
                traits |= Trait.STATES_FACT
            days = (
                (spoken_of[0].first.toordinal(), spoken_of[0].last.toordinal()) if spoken_of else ()
            )
            condition = 0
            if turn.role == "user":
                condition = conditions.NONE if is_pleasantry(part) else conditions.by_words(part)
            noted.append(
                Passage(start, end, " ".join(content_words(part)), traits, condition, *days)
            )
        firmest = max((passage.condition for passage in noted), default=0)
        said = points(plain, turn.role)
        values = sum(mention.kind not in TENTATIVE for mention in found.mentions)
        matters = weight(text, plain, turn.role, firmest, values)
        is_scene = turn.role == "user" and sets_scene(plain)
        return Notes(tuple(noted), *found, tuple(claims), tuple(said), matters, is_scene)

    def document_notes(self, document: Document) -> Notes:
        noted = []
        for start, end in passage_spans(document):
            part = rules.folded(document.text[start:end])
            words = content_words(" ".join([part, document.title, *document.titles_above(start)]))
            noted.append(Passage(start, end, " ".join(words), traits_of(part, OF_PASSAGES)))
        return Notes(tuple(noted))
