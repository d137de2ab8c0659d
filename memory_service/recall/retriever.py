"""From a query's text to a ranking of one user's passages."""

from collections.abc import Sequence
from datetime import tzinfo

import numpy as np

from memory_service.caller import Stage
from memory_service.language.encoder import Encoder
from memory_service.model import Entry
from memory_service.recall.index import Mask, PassageIndex, Rows
from memory_service.recall.query import Query, continued, expanded, read_query
from memory_service.recall.ranker import CANDIDATES, Ranker, Ranking
from memory_service.recall.signals import Evidence

# Up to this many passages that the background has not reached are embedded on the spot.
_EMBEDDED_ON_READ = 4


class Retriever:
    def __init__(self, encoder: Encoder, ranker: Ranker) -> None:
        self._encoder = encoder
        self._ranker = ranker

    def read(self, text: str, now: int, zone: tzinfo, indexes: Sequence[PassageIndex]) -> Query:
        with Stage("encode"):
            return read_query(text, now, zone, indexes, self._encoder)

    def expanding(self, query: Query, answer: str) -> Query:
        return expanded(query, answer, self._encoder)

    def following(self, query: Query, index: PassageIndex, turns: Sequence[Entry]) -> Query:
        """Hold the index's lock."""
        said = [entry for entry in turns if entry.notes.passages]
        if not said:
            return query
        self.embed(index, rows := np.array([index.rows_of(entry).start for entry in said]))
        passages = [entry.notes.passages[0] for entry in said]
        return continued(query, passages, index["vector"][rows].sum(axis=0))

    def weigh(self, index: PassageIndex, query: Query, visible: Mask, eligible: Mask) -> Evidence:
        """The eligible rows may be ranked; the other visible ones count as their surroundings."""
        waiting = np.flatnonzero(eligible > index["embedded"])
        if len(waiting) <= _EMBEDDED_ON_READ:
            self.embed(index, waiting)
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

    def embed(self, index: PassageIndex, rows: Rows) -> None:
        """Make now those of the rows' vectors that the background has not."""
        if len(rows := rows[~index["embedded"][rows]]):
            texts = (entry.embedded_text(n) for entry, n in map(index.passage, rows.tolist()))
            index.set_vectors(rows, np.stack([*map(self._encoder.passage_vector, texts)]))
