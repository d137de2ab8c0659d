"""The share of a user's questions by topic, judged from the vectors that recall already has."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from memory_service.language.encoder import Encoder
from memory_service.language.onnx_model import Vectors
from memory_service.language.rules import rules
from memory_service.language.traits import Trait
from memory_service.recall.index import USER_ROLE, PassageIndex

_OTHER = "other"
_LATEST_QUESTIONS = 1000
_LEAST_SIMILARITY = 0.2


class Topic(NamedTuple):
    name: str
    questions: int
    share: float


class Topics:
    def __init__(self, names: list[str], vectors: Vectors, unrelated: float) -> None:
        self._names = [*names, _OTHER]
        self._vectors = vectors
        self._least = unrelated + _LEAST_SIMILARITY * (1 - unrelated)

    @classmethod
    def from_rules(cls, encoder: Encoder) -> Topics:
        # English examples serve every language that the encoder reads.
        examples: dict[str, list[str]] = rules("en", "topics").data
        names = [name for name, texts in examples.items() for _ in texts]
        vectors = [encoder.passage_vector(text) for texts in examples.values() for text in texts]
        return cls(names, np.array(vectors), encoder.card.unrelated)

    def of(self, index: PassageIndex, until: int | None) -> list[Topic]:
        """The commonest first."""
        is_question = (index["traits"] & Trait.QUESTION != 0) & (index["role"] == USER_ROLE)
        rows = np.flatnonzero(is_question & index["embedded"] & index.visible("", until))
        similarity = index["vector"][rows[-_LATEST_QUESTIONS:]] @ self._vectors.T
        chosen = np.pad(similarity, ((0, 0), (0, 1)), constant_values=self._least).argmax(axis=1)
        counts = Counter(self._names[example] for example in chosen.tolist())
        return [Topic(name, n, n / len(chosen)) for name, n in counts.most_common()]
