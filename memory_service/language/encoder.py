"""Turns queries and words into vectors, with a compiled model."""

from functools import partial
from pathlib import Path

import msgspec
import numpy as np
import splintr
from numpy.typing import NDArray

from memory_service import caller
from memory_service.cores import CORES
from memory_service.lane import Lane
from memory_service.language.onnx_model import OnnxModel, Vectors, unit_length

TOKENIZER_FILE = "tokenizer.json"
WORDS_FILE = "words.npy"
CARD_FILE = "card.json"


class ModelCard(msgspec.Struct, frozen=True):
    fingerprint: str  # of the original weights, so replicas agree on it
    dimensions: int
    max_tokens: int
    unrelated: float  # the cosine that this model gives to texts with nothing in common
    query_prompt: str
    passage_prompt: str

    @classmethod
    def from_folder(cls, folder: Path) -> ModelCard:
        return msgspec.json.decode((folder / CARD_FILE).read_bytes(), type=cls)


class Encoder:
    def __init__(
        self,
        folder: Path,
        card: ModelCard,
        model: OnnxModel,
        on_two_cores: OnnxModel,
        tokenizer: splintr.AnyTokenizer,
        subwords: NDArray[np.int8],
    ) -> None:
        self.folder = folder
        self.card = card
        self._model = model
        self._on_two_cores = on_two_cores
        # One core is left to whichever call runs Python, since only one can at a time.
        self._lane = Lane("encode", CORES - 1)
        self._tokenizer = tokenizer
        self._subwords = subwords
        self.word_dimensions: int = subwords.shape[1]

    @classmethod
    def from_folder(cls, folder: Path) -> Encoder:
        return cls(
            folder,
            ModelCard.from_folder(folder),
            OnnxModel.from_folder(folder),
            OnnxModel.from_folder(folder, threads=min(CORES, 2)),
            splintr.from_json(str(folder / TOKENIZER_FILE)),
            np.asarray(np.load(folder / WORDS_FILE, mmap_mode="r")),
        )

    def query_vector(self, text: str) -> Vectors:
        # Two cores save a third of the time, but do less in all than two calls side by side.
        model = self._on_two_cores if caller.in_flight() == 1 else self._model
        return self._lane.run(partial(model.vector, self._token_ids(self.card.query_prompt + text)))

    def passage_vector(self, text: str) -> Vectors:
        """On one core: passages come with writes, when the background is busy on the others."""
        return self._lane.run(partial(self._model.vector, self.passage_ids(text)))

    def passage_ids(self, text: str) -> list[int]:
        return self._token_ids(self.card.passage_prompt + text)

    def word_vectors(self, words: list[str]) -> Vectors:
        """A word is the sum of its subwords, looked up without running the model."""
        rows = [self._tokenizer.encode_raw(word) or [0] for word in words]
        sums = self._subwords[[row[0] for row in rows]].astype(np.float32)
        longer = list(range(len(rows)))
        for place in range(1, max(map(len, rows), default=0)):
            longer = [i for i in longer if len(rows[i]) > place]
            sums[longer] += self._subwords[[rows[i][place] for i in longer]]
        return unit_length(sums)

    def knows(self, word: str) -> bool:
        """Whether the word is common enough to be one token, and so is no slip of the finger."""
        return len(self._tokenizer.encode_raw(word)) == 1

    def _token_ids(self, text: str) -> list[int]:
        ids = self._tokenizer.encode(text)
        limit = self.card.max_tokens
        return ids if len(ids) <= limit else ids[: limit - 1] + ids[-1:]
