"""Decides by meaning what a pattern cannot: "I am a plumber" is a role, "I am a mess" is not."""

from collections.abc import Iterable, Mapping

import numpy as np

from memory_service.language.encoder import Encoder
from memory_service.language.onnx_model import Vectors

_NONE = "none"
_NEIGHBOURS = 2
# A false constraint would be in every context, so it needs more likeness.
_LEAST_SIMILARITY = {"constraint": 0.42}
_LEAST_SIMILARITY_ELSE = 0.35


class Judge:
    def __init__(self, encoder: Encoder, examples: dict[str, Vectors]) -> None:
        self._encoder = encoder
        self._examples = examples

    @classmethod
    def from_examples(cls, encoder: Encoder, sets: Iterable[Mapping[str, list[str]]]) -> "Judge":
        vectors: dict[str, list[Vectors]] = {}
        for examples in sets:
            for kind, texts in examples.items():
                vectors.setdefault(kind, []).extend(map(encoder.passage_vector, texts))
        return cls(encoder, {kind: np.stack(rows) for kind, rows in vectors.items()})

    def kind_of(self, clause: str, kinds: Iterable[str]) -> str:
        """One of `kinds`, or nothing."""
        vector = self._encoder.passage_vector(clause)
        likeness = {
            kind: float(np.sort(self._examples[kind] @ vector)[-_NEIGHBOURS:].mean())
            for kind in (_NONE, *kinds)
        }
        best = max(likeness, key=likeness.__getitem__)
        least = _LEAST_SIMILARITY.get(best, _LEAST_SIMILARITY_ELSE)
        return best if best != _NONE and likeness[best] >= least else ""
