"""Says what kind of fact a sentence reads as, where a pattern cannot: "I am a plumber" is a role,
and "I am a mess" is none. It is a logistic regression on the sentence's vector and words."""

import re
from itertools import pairwise
from zlib import crc32

import numpy as np

from memory_service.language.encoder import Encoder
from memory_service.language.onnx_model import Vectors
from memory_service.language.prepare import judge_file
from memory_service.language.rules import HAN, folded

WORD_BUCKETS = 2**16

_WORDS_LENGTH = 2  # of all their values together, against the vector's 1
_WORD = re.compile(rf"[a-z']+|\d+|[{HAN}]")


def word_features(sentence: str) -> tuple[list[int], float]:
    """The buckets of its words and pairs of words, and the value that each has. They tell what a
    vector blurs: who speaks, of when, and whether it is denied."""
    words = _WORD.findall(folded(sentence))
    grams = {*words, *map(" ".join, pairwise(["^", *words, "$"]))}
    return sorted(crc32(gram.encode()) % WORD_BUCKETS for gram in grams), _WORDS_LENGTH / len(
        grams
    ) ** 0.5


class Judge:
    def __init__(self, encoder: Encoder, kinds: list[str], weights: Vectors, bias: Vectors) -> None:
        self._encoder = encoder
        self._kinds = kinds
        self._of_words, self._of_vector = weights[:WORD_BUCKETS], weights[WORD_BUCKETS:]
        self._bias = bias

    @classmethod
    def from_encoder(cls, encoder: Encoder) -> Judge:
        with np.load(judge_file(encoder.folder)) as fitted:
            return cls(encoder, fitted["kinds"].tolist(), fitted["weights"], fitted["bias"])

    def chances(self, sentence: str) -> dict[str, float]:
        buckets, value = word_features(sentence)
        logits = self._encoder.passage_vector(sentence) @ self._of_vector + self._bias
        odds = np.exp(logits + value * self._of_words[buckets].sum(axis=0))
        return dict(zip(self._kinds, (odds / odds.sum()).tolist(), strict=True))
