"""From a query's text to a ranking of one user's passages."""

import os
from datetime import tzinfo

import numpy as np

from memory_service.language.encoder import Encoder
from memory_service.recall.index import Mask, PassageIndex, Rows
from memory_service.recall.query import Query, continued, read_query
from memory_service.recall.ranker import CANDIDATES, Ranker, Ranking
from memory_service.recall.signals import Evidence
from memory_service.turnstile import Turnstile

# Up to this many passages that the background has not reached are embedded on the spot.
_EMBEDDED_ON_READ = 4


class Retriever:
    def __init__(self, encoder: Encoder, ranker: Ranker) -> None:
        self._encoder = encoder
        self._ranker = ranker
        # One core is left to whichever call runs Python, since only one can at a time.
        self._encoding = Turnstile((os.cpu_count() or 1) - 1)

    def read(self, text: str, now: int, zone: tzinfo, index: PassageIndex) -> Query:
        with self._encoding.passing():
            return read_query(text, now, zone, index, self._encoder)

    def following(self, query: Query, index: PassageIndex, last_rows: Rows) -> Query:
        self._embed(index, last_rows[~index["embedded"][last_rows]])
        return continued(query, index, last_rows)

    def weigh(self, index: PassageIndex, query: Query, visible: Mask, eligible: Mask) -> Evidence:
        """The eligible rows may be ranked; the other visible ones count as their surroundings."""
        waiting = np.flatnonzero(eligible > index["embedded"])
        if len(waiting) <= _EMBEDDED_ON_READ:
            self._embed(index, waiting)
        return Evidence(index, query, visible, self._encoder.card.unrelated)

    def rank(self, evidence: Evidence, eligible: Mask, wanted: int) -> Ranking:
        return self._ranker.rank(evidence, eligible, max(CANDIDATES, wanted))

    def rank_distinct(
        self, index: PassageIndex, evidence: Evidence, eligible: Mask, wanted: int
    ) -> Ranking:
        """As `rank`, but what was said over and over does not crowd out the rest."""
        ranking = self.rank(evidence, eligible, wanted)
        wordings = index["wording"][ranking.rows]
        if len(wordings) < CANDIDATES or len(set(wordings.tolist())) > len(wordings) // 2:
            return ranking
        rows = np.concatenate([ranking.rows, np.flatnonzero(eligible)[::-1]])
        distinct = np.zeros_like(eligible)
        distinct[rows[np.unique(index["wording"][rows], return_index=True)[1]]] = True
        return self.rank(evidence, distinct, wanted)

    def _embed(self, index: PassageIndex, rows: Rows) -> None:
        if len(rows):
            texts = (entry.passage_text(n) for entry, n in map(index.passage, rows.tolist()))
            index.set_vectors(rows, [self._encoder.passage_vector(text) for text in texts])
