"""The documents' part of a context."""

from memory_service.context.draft import Draft
from memory_service.context.lines import line_tokens, one_line
from memory_service.context.render import place_line
from memory_service.context.request import Piece, Reason, Section
from memory_service.knowledge.find import Found
from memory_service.language.passages import Span
from memory_service.language.shorten import LEAST_TOKENS, MOST_BYTES_PER_TOKEN, best_sentence
from memory_service.model import Entry


class DocumentTier:
    def __init__(self, draft: Draft, found: list[Found], query_words: list[str]) -> None:
        self._draft = draft
        self._query_words = query_words
        self._ranks: dict[Entry, int] = {}  # documents stand in the order of their best passages
        # What several documents say in the same words is quoted once.
        distinct: dict[str, Found] = {}
        for each in found:
            distinct.setdefault(each.entry.passage_text(each.passage), each)
        self.waiting = list(distinct.values())

    def add(self, keep: int) -> None:
        """May be called again, when other tiers have left room."""
        self.waiting = [found for found in self.waiting if not self._take(found, max(keep, 0))]

    def _take(self, found: Found, keep: int) -> bool:
        entry, room = found.entry, self._draft.left - keep
        passage = entry.notes.passages[found.passage]
        is_first = not self._ranks
        if room < LEAST_TOKENS or not (
            is_first or passage.end - passage.start <= room * MOST_BYTES_PER_TOKEN
        ):
            return False
        # Rather a part of the best passage than the whole of a worse one.
        return self._quote(found, (passage.start, passage.end), keep, cut=False) or (
            is_first
            and self._quote(
                found, best_sentence(entry, found.passage, self._query_words), keep, True
            )
        )

    def _quote(self, found: Found, span: Span, keep: int, cut: bool) -> bool:
        entry, request = found.entry, self._draft.request
        assert entry.document
        text = passage_line(entry, span)
        rank = self._ranks.get(entry, len(self._ranks))
        sizes = request.tokenizer.count(text), text, line_tokens("[9]", text, request)
        place = (rank, span[0]), place_line(entry.document, span[0], request, again=False)
        piece = Piece(Section.DOCUMENTS, Reason.RELEVANT, entry, span, text, *sizes, *place)
        piece.score, piece.truncated, piece.collection = found.score, cut, found.collection
        if is_added := self._draft.add([piece], keep):
            self._ranks[entry] = rank
        return is_added


def passage_line(entry: Entry, span: Span) -> str:
    """Rows and list items must stay apart on one line."""
    *lines, last = entry.text[slice(*span)].split("\n")
    return one_line(" ".join([*(line + ";" * line[-1:].isalnum() for line in lines), last]))
