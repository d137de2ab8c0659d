"""How much a user's passage reads as a condition that must still hold much later.

Patterns alone find about half of the ways in which people put one, so the encoder has a say too.
Scores are in hundredths.
"""

from functools import cache

import numpy as np

from memory_service.language.encoder import Encoder
from memory_service.language.onnx_model import Vectors
from memory_service.language.rules import LANGUAGES, in_any_language, rules

NONE, LIKELY, CERTAIN = -100, 35, 100

_PER_CUE, _MOST_CUES = 30, 3
_RIDGE = 2.0


def by_words(plain: str) -> int:
    """`plain` is the folded text."""
    cues = set(in_any_language("conditions", "cue", plain).findall(plain))
    is_plain = in_any_language("conditions", "rule", plain).search(plain) is not None
    return CERTAIN * is_plain + _PER_CUE * min(len(cues), _MOST_CUES)


def by_meaning(vectors: Vectors, encoder: Encoder) -> Vectors:
    """From about -100 to 100; add it to `by_words`."""
    direction, bias = probe(encoder)
    return np.asarray(vectors @ direction + bias)


@cache
def probe(encoder: Encoder) -> tuple[Vectors, np.float32]:
    """Ridge regression on the examples. It is fitted at each start, so it suits any model."""
    labelled = [
        (encoder.passage_vector(text), sign * CERTAIN)
        for language in LANGUAGES
        for key, sign in (("conditions", 1), ("others", -1))
        for text in rules(language, "conditions").data[key].splitlines()
    ]
    vectors, labels = (np.array(column, np.float32) for column in zip(*labelled, strict=True))
    centred = vectors - vectors.mean(axis=0)
    gram = centred @ centred.T + _RIDGE * np.eye(len(labels), dtype=np.float32)
    direction = centred.T @ np.linalg.solve(gram, labels - labels.mean())
    return direction, labels.mean() - vectors.mean(axis=0) @ direction
