"""Scores passages from their signals, with the weights that benchmarks/fit.py makes."""

import math
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from memory_service.language.onnx_model import Vectors
from memory_service.recall.index import Mask, Rows
from memory_service.recall.signals import Evidence, Signals

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
CANDIDATES = 128
GATE_ROWS = 5

SOFTENING = 4  # relevance falls by a factor of e for this many logits below the best


class Weights(msgspec.Struct, frozen=True):
    """A signal that a query does not have counts as 0."""

    broad: dict[str, float]
    # A network of one hidden layer. For each signal: its direct weight, then one for each unit.
    close: dict[str, list[float]]
    hidden_bias: list[float]
    hidden_out: list[float]
    gate: dict[str, float]
    gate_bias: float


class Ranking(NamedTuple):
    """Best first."""

    rows: Rows
    relevance: Vectors  # from 0 to 1


def candidates(
    broad: Signals, weights: dict[str, float], eligible: Mask, count: int
) -> tuple[Rows, Vectors]:
    scores = np.zeros(len(eligible), np.float32)
    for name, values in broad.items():
        scores += weights.get(name, 0) * values
    rows = np.flatnonzero(eligible)
    if len(rows) > count:
        rows = rows[np.argpartition(scores[rows], -count)[-count:]]
    return rows, scores[rows]


class Ranker:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._place = {name: place for place, name in enumerate(weights.close)}
        self._layer = np.array(list(weights.close.values()), np.float32).T
        self._bias = np.array(weights.hidden_bias, np.float32)[:, None]
        self._out = np.array(weights.hidden_out, np.float32)

    @classmethod
    def from_file(cls, file: Path = WEIGHTS_FILE) -> Ranker:
        return cls(msgspec.json.decode(file.read_bytes(), type=Weights))

    def rank(self, evidence: Evidence, eligible: Mask, count: int = CANDIDATES) -> Ranking:
        rows, broad_scores = candidates(evidence.broad, self._weights.broad, eligible, count)
        if not len(rows):
            return Ranking(rows, broad_scores)
        close = evidence.close(rows, broad_scores)
        scores = self.scores(close, len(rows))
        order = np.lexsort((-rows, -scores))  # of equals, the later first
        gate = evidence.gate(rows, close, order[:GATE_ROWS])
        logit = self._weights.gate_bias + sum(w * gate[n] for n, w in self._weights.gate.items())
        bears = (1 + math.tanh(logit / 2)) / 2
        return Ranking(rows[order], bears * np.exp((scores[order] - scores.max()) / SOFTENING))

    def scores(self, close: Signals, count: int) -> Vectors:
        inputs = np.zeros((len(self._place), count), np.float32)
        for name, place in self._place.items():
            if name in close:
                inputs[place] = close[name]
        sums = self._layer @ inputs
        scores: Vectors = sums[0] + self._out @ np.maximum(sums[1:] + self._bias, 0)
        return scores
