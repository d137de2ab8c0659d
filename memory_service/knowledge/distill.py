"""Shrinks a text to its own sentences that give the most for their tokens."""

import heapq
import math
from collections import Counter
from itertools import chain
from typing import NamedTuple

import numpy as np

from memory_service.language.encoder import Encoder
from memory_service.language.passages import Span, sentences
from memory_service.language.rules import folded
from memory_service.language.shorten import opening
from memory_service.language.tokens import Tokenizer
from memory_service.language.traits import Trait, traits_of
from memory_service.language.words import content_words, has_digit, stems
from memory_service.llm.writer import Writer
from memory_service.recall.lexicon import Lexicon, idf

_NUMBER_WEIGHT, _DATE_WEIGHT = 3.0, 3.0
_SENTENCE_TOKENS = 4  # added to each cost, or fragments would always win
_NEIGHBOUR_SHARE = 0.25
_INSTRUCTION_WORDS, _INSTRUCTION_CHARS = 32, 2000
_MODEL_INPUT_TOKENS = 4000


class Distilled(NamedTuple):
    text: str
    model_written: bool = False


class Distiller:
    def __init__(self, encoder: Encoder, writer: Writer | None) -> None:
        self._encoder = encoder
        self._writer = writer

    def distill(
        self, text: str, instruction: str, tokens: int, tokenizer: Tokenizer, verbatim: bool
    ) -> Distilled:
        if self._writer and not verbatim and tokenizer.count(text) > tokens:
            source = self._chosen(
                text, instruction, max(_MODEL_INPUT_TOKENS, 3 * tokens), tokenizer
            )
            if written := self._writer.distill(source, instruction, tokens):
                return Distilled(self._chosen(written, instruction, tokens, tokenizer), True)
        return Distilled(self._chosen(text, instruction, tokens, tokenizer))

    def _chosen(self, text: str, instruction: str, tokens: int, tokenizer: Tokenizer) -> str:
        if tokenizer.count(text) <= tokens:
            return text
        # Equal sentences are read once.
        spans = {text[start:end]: (start, end) for start, end in reversed([*sentences(text)])}
        if not (said := sorted(spans, key=spans.__getitem__)):
            return ""
        words = [content_words(sentence) for sentence in said]
        costs = [tokenizer.count(sentence) + 1 for sentence in said]
        relevance = self._relevance(words, instruction)
        order = _by_gain(_news(said, words), costs, relevance, tokens + 1)
        while order:
            result = _joined(text, sorted(spans[said[n]] for n in order))
            if (over := tokenizer.count(result) - tokens) <= 0:
                return result
            while order and over > 0:
                over -= costs[order.pop()]
        return opening(said[int(np.argmax(relevance)) if relevance else 0], tokens, tokenizer)

    def _relevance(self, words: list[list[str]], instruction: str) -> list[float] | None:
        """As turns are matched: by words, and by words near in meaning."""
        asked = content_words(instruction[:_INSTRUCTION_CHARS])[:_INSTRUCTION_WORDS]
        if not asked:
            return None
        lexicon = Lexicon(self._encoder)
        lexicon.add(words)
        matches = lexicon.match(asked)[:, 1:]
        own = idf((matches**2).sum(axis=1), len(words)) @ matches
        if not own.any():
            return None
        # "He" and "it" lean on the sentence before.
        near = np.maximum(np.append(own[1:], 0), np.append(0, own[:-1]))
        scores: list[float] = ((own + _NEIGHBOUR_SHARE * near) / own.max()).tolist()
        return scores


def _news(said: list[str], words: list[list[str]]) -> list[dict[str, float]]:
    """What each sentence tells, with a weight for each thing: more if it is rare, or a number."""
    distinct = list(set(chain(*words)))
    stem_of = dict(zip(distinct, stems(distinct), strict=True))
    terms = [{stem_of[word] for word in each} for each in words]
    weights = {
        term: math.log1p(len(said) / holders) * (_NUMBER_WEIGHT if has_digit(term) else 1)
        for term, holders in Counter(chain(*terms)).items()
    }
    news = []
    for sentence, own in zip(said, terms, strict=True):
        traits = traits_of(folded(sentence), (Trait.NEGATION, Trait.TIME))
        # A denial is no repeat of what it denies.
        sign = "-" * bool(traits & Trait.NEGATION)
        factor = _DATE_WEIGHT if traits & Trait.TIME else 1
        news.append({sign + term: weights[term] * factor**0.5 for term in own})
    return news


def _by_gain(
    news: list[dict[str, float]], costs: list[int], relevance: list[float] | None, room: int
) -> list[int]:
    """Greedily, the sentences that fit. One that tells nothing new is a repeat, and is dropped."""
    told: set[str] = set()

    def gain(n: int) -> float:
        new = sum([weight for term, weight in news[n].items() if term not in told])
        density = new / (costs[n] + _SENTENCE_TOKENS)
        return relevance[n] + density / 1000 if relevance and new else density

    queue = [(-gain(n), n) for n in range(len(news))]
    heapq.heapify(queue)
    chosen = []
    while queue:
        _, n = heapq.heappop(queue)
        if costs[n] > room or not (now := gain(n)):
            continue
        if queue and now < -queue[0][0]:  # gains only fall, so the others' are upper bounds
            heapq.heappush(queue, (-now, n))
            continue
        chosen.append(n)
        told.update(news[n])
        room -= costs[n]
    return chosen


def _joined(text: str, spans: list[Span]) -> str:
    parts: list[str] = []
    for (start, end), following in zip(spans, [*spans[1:], None], strict=True):
        between = text[end : following[0]] if following else ""
        parts += text[start:end], "\n" if "\n" in between else " " * bool(between)
    return "".join(parts)
