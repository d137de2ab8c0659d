"""One user's words: which passages hold each, and which words are near in meaning or spelling."""

from array import array
from itertools import chain, groupby

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from memory_service.language.encoder import Encoder
from memory_service.language.onnx_model import Vectors
from memory_service.language.words import STOP, has_digit, stems
from memory_service.recall.column import Column

_NEAR_WORDS = 16
_LEAST_SIMILARITY = 0.3
_NEAR_WORD_CREDIT = 0.9  # a synonym never counts as much as the word itself
_STOP_WORDS = {n: sorted(words) for n, words in groupby(sorted(STOP, key=len), len)}


def idf(holders: Vectors, passages: int) -> Vectors:
    """BM25's inverse document frequency, as in Lucene."""
    return np.log1p((np.maximum(passages - holders, 0) + 0.5) / (holders + 0.5), dtype=np.float32)


class Lexicon:
    """A term is a stem. Row 0 is no passage."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._term_of_word: dict[str, int] = {}
        self._term_of_stem: dict[str, int] = {}
        self._spellings: dict[int, list[str]] = {}  # by length
        self._postings: list[array[int]] = []
        self._rows = 1
        self._vectors = Column(np.float32, encoder.word_dimensions)

    def __len__(self) -> int:
        return len(self._postings)

    def add(self, passages: list[list[str]]) -> list[int]:
        """Append passages. Returns how many terms each is the first to use."""
        self._learn([w for w in dict.fromkeys(chain(*passages)) if w not in self._term_of_word])
        term_of, postings = self._term_of_word.__getitem__, self._postings
        firsts = []
        for row, words in enumerate(passages, self._rows):
            new = 0
            for term in set(map(term_of, words)):
                new += not postings[term]
                postings[term].append(row)
            firsts.append(new)
        self._rows += len(passages)
        return firsts

    def _learn(self, words: list[str]) -> None:
        named: list[str] = []
        for word, stem in zip(words, stems(words), strict=True):
            if stem not in self._term_of_stem:
                self._term_of_stem[stem] = len(self._postings)
                self._postings.append(array("i"))
                named.append(word)
            self._term_of_word[word] = self._term_of_stem[stem]
            if word.isascii() and word.isalpha():
                self._spellings.setdefault(len(word), []).append(word)
        if named:
            self._vectors.grow(len(named), self._encoder.word_vectors(named))

    def holds(self, word: str) -> bool:
        return word in self._term_of_word or stems([word])[0] in self._term_of_stem

    def respelled(self, word: str, names: list[str]) -> str:
        """The word in use here that an unknown one most likely means, or the word itself."""
        if word in names or self._encoder.knows(word):
            return word
        edits = 1 if len(word) < 9 else 2
        lengths = range(len(word) - edits, len(word) + edits + 1)
        spelled = chain(*(by.get(n, ()) for by in (_STOP_WORDS, self._spellings) for n in lengths))
        for choices in names, list(spelled):
            close = process.extract(word, choices, scorer=OSA.distance, score_cutoff=edits)
            if close:
                # Slips spare the first letter, and swapped letters are the commonest.
                return min(
                    close, key=lambda c: (c[1], c[0][0] != word[0], sorted(c[0]) != sorted(word))
                )[0]
        return word

    def match(self, words: list[str]) -> Vectors:
        """For each word and row: 1 if the row holds the word, less for a word near in meaning."""
        rows = self._rows
        matches = np.zeros((len(words), rows), np.float32)
        if not words or not self._postings:
            return matches
        similarity = self._encoder.word_vectors(words) @ self._vectors.values.T
        credit = (similarity - _LEAST_SIMILARITY) * (_NEAR_WORD_CREDIT / (1 - _LEAST_SIMILARITY))
        for i, (word, stem) in enumerate(zip(words, stems(words), strict=True)):
            if has_digit(word):
                credit[i] = 0  # A-10243 is not nearly A-10234
            if stem in self._term_of_stem:
                credit[i, self._term_of_stem[stem]] = 1
        kept = min(_NEAR_WORDS, len(self._postings))
        least = np.partition(credit, -kept, axis=1)[:, -kept, None]
        which, terms = np.nonzero(credit >= np.maximum(least, 1e-3))
        postings = [self._postings[term] for term in terms.tolist()]
        holders = np.fromiter(map(len, postings), np.intp, len(postings))
        cells = np.frombuffer(b"".join(postings), np.int32) + (which * rows).repeat(holders)
        np.maximum.at(matches.reshape(-1), cells, credit[which, terms].repeat(holders))
        return matches
