"""What the ranker knows of a passage. Serving and fitting both call this code.

Broad signals are cheap and cover every passage; they pick the candidates. Close signals cover
only the candidates. Gate signals say whether anything bears on the query at all.
"""

import math
from itertools import compress

import numpy as np

from memory_service.language.onnx_model import Vectors
from memory_service.language.traits import Trait
from memory_service.model import DAY, SECOND
from memory_service.recall.index import USER_ROLE, Mask, PassageIndex, Rows
from memory_service.recall.lexicon import idf
from memory_service.recall.query import Query

Signals = dict[str, Vectors]

# What cosines look like in general. They stand in while a user has too few passages to tell.
_PRIOR_PASSAGES, _PRIOR_MEAN, _PRIOR_VARIANCE = 20, 0.08, 0.015


class Evidence:
    """One query held against the visible rows of one index."""

    def __init__(self, index: PassageIndex, query: Query, visible: Mask, unrelated: float) -> None:
        self._index, self._query = index, query
        self._count = int(np.count_nonzero(visible))
        shown = visible.astype(np.float32)

        self._matches = index.lexicon.match(query.words)
        self._matches *= shown
        self._best_matches = self._matches.max(axis=1)
        holders = np.einsum("ij,ij->i", self._matches, self._matches)
        self._idf = idf(holders, self._count + _PRIOR_PASSAGES) * query.weights
        self._shares = self._idf / max(float(self._idf.sum()), 1e-6)
        self._coverage = self._shares @ self._matches

        self.cosine = index["vector"] @ (query.vector / (1 - unrelated))
        self.cosine -= unrelated / (1 - unrelated)
        waiting = index.unembedded()
        if waiting.any():  # words are the best guess at the missing vector's cosine
            self.cosine[waiting] = _PRIOR_MEAN + 0.55 * self._coverage[waiting]
        self.cosine *= shown

        self.broad = self._broad(shown)

    def known_words(self) -> set[str]:
        """The query's words that some visible passage holds."""
        return set(compress(self._query.words, (self._best_matches == 1).tolist()))

    def _broad(self, shown: Vectors) -> Signals:
        index, query = self._index, self._query
        total = self._count + _PRIOR_PASSAGES
        mean = (float(self.cosine.sum()) + _PRIOR_PASSAGES * _PRIOR_MEAN) / total
        squares = float(self.cosine @ self.cosine) + _PRIOR_PASSAGES * (
            _PRIOR_VARIANCE + _PRIOR_MEAN**2
        )
        meaning = (self.cosine - mean) * shown / math.sqrt(squares / total - mean**2)
        words = self._coverage / max(float(self._coverage.max()), 0.2)
        self._match = words + 0.2 * meaning
        signals = {
            "meaning": meaning,
            "words": words,
            "turn_before": self._match.take(index["before"]),
            "turn_after": self._match.take(index["after"]),
            "by_user": (index["role"] == USER_ROLE).astype(np.float32),
        }
        if query.speakers:
            signals["speaker"] = (index["speaker"] == query.speakers[0]).astype(np.float32) - 1
            for other in query.speakers[1:]:
                signals["speaker"][index["speaker"] == other] = -0.3
        if query.dates:
            signals["date"] = self._nearness_in_time()
        return signals

    def _nearness_in_time(self) -> Vectors:
        """1 within a date of the query. It falls more slowly after: people tell of days past."""
        seconds = self._index["time"] // SECOND
        gaps = [
            np.maximum(days.start // SECOND - seconds, (seconds - days.end // SECOND) // 3 + 1)
            for days in self._query.dates
        ]
        days_off = (np.min(gaps, axis=0) / (DAY // SECOND)).astype(np.float32)
        return np.asarray(np.where(days_off <= 0, 1, 0.7 / (1 + np.abs(days_off) / 2)), np.float32)

    def close(self, rows: Rows, broad_scores: Vectors) -> Signals:
        """`broad_scores` are those of `rows`."""
        index, query = self._index, self._query
        before, after = index["before"][rows], index["after"][rows]
        two_before, two_after = index["before"][before], index["after"][after]
        window = self._matches.take(np.stack([rows, before, after, two_before, two_after]), axis=1)
        traits = index["traits"][rows]
        signals = {name: values[rows] for name, values in self.broad.items()}
        by_user = signals["by_user"]

        sessions = index["session"][rows]
        best_of_session = np.full(len(index.sessions) + 1, -np.inf, np.float32)
        np.maximum.at(best_of_session, sessions, broad_scores)
        centre = index.vector_sum.astype(np.float32) / (len(index) + _PRIOR_PASSAGES)
        most_idf = math.log1p(2 * (self._count + _PRIOR_PASSAGES))

        signals |= {
            "exact_words": self._idf @ (window[:, 0] == 1) / most_idf,
            "words_nearby": self._shares @ window.max(axis=1, initial=0),
            "answers": signals["turn_before"] * _has(index["traits"][before], Trait.QUESTION),
            "session": best_of_session[sessions] - broad_scores.max(),
            "commonplace": index["vector"][rows] @ centre,
            "new_words": np.log1p(index["new_words"][rows]),
            "opens_session": (before == 0) + (two_before == 0).astype(np.float32),
            "coverage": self._coverage[rows],
            "length": np.log1p(index["length"][rows]),
            "question": _has(traits, Trait.QUESTION),
            "states_fact": _has(traits, Trait.STATES_FACT),
        }
        if query.traits & Trait.SECOND_PERSON:
            signals["asks_assistant"] = 1 - by_user
        if query.traits & Trait.ASKS_WHEN:
            signals["tells_when"] = _has(traits, Trait.TIME) - 0.5
        if query.dates:
            first, last = index["first_day"][rows], index["last_day"][rows]
            overlaps = [
                (first <= days.last)
                & (last >= days.first)
                & (last - first < days.last - days.first + 31)
                for days in query.dates
            ]
            signals["date_spoken_of"] = np.any(overlaps, axis=0).astype(np.float32)
        return signals

    def gate(self, rows: Rows, close: Signals, best: Rows) -> dict[str, float]:
        """`best` are the places in `rows` of the few best candidates."""
        cosines = self.cosine[rows[best]]
        return {
            "cosine": float(cosines.max()),
            "coverage": float(self._coverage[rows[best]].max()),
            "exact_words": float(close["exact_words"][best].max()),
            "states_fact": float((close["states_fact"][best] * cosines).max()),
            "meaning": float(close["meaning"][best].max()),
            "known_words": float(self._shares @ self._best_matches),
            "words_nearby": float(close["words_nearby"][best].max()),
            "personal": float(bool(self._query.traits & Trait.FIRST_PERSON)),
            "date": float(close["date"][best].max()) if "date" in close else 0,
            "speaker": float("speaker" in close),
            "passages": math.log1p(self._count),
        }


def _has(traits: np.ndarray, trait: Trait) -> Vectors:
    return np.asarray(traits & trait.value != 0, np.float32)
