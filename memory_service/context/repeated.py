"""Notices that the query has been asked before, and shows the turn that answered it."""

import numpy as np

from memory_service.context.draft import Draft
from memory_service.context.lines import quotation
from memory_service.context.request import Reason, Section
from memory_service.language.points import is_request
from memory_service.language.rules import folded, in_any_language
from memory_service.language.traits import Trait, traits_of
from memory_service.language.words import content_words, entities, has_digit, stems
from memory_service.memory import UserMemory
from memory_service.model import Entry
from memory_service.recall.index import USER_ROLE, Mask, quoted_span
from memory_service.recall.query import Query
from memory_service.recall.retriever import Retriever
from memory_service.recall.signals import Evidence

_CANDIDATE_COSINE, _CANDIDATES = 0.55, 6
# The more of their words two questions share, the less alike their vectors need to be.
_COSINE_ALONE, _COSINE_WITH_SAME_WORDS = 0.93, 0.75
_ANSWER_WITHIN = 40
_SHARE = 0.25


def add_asked_before(
    draft: Draft,
    memory: UserMemory,
    query: Query,
    evidence: Evidence,
    allowed: Mask,
    retriever: Retriever,
) -> None:
    index = memory.index
    rows = np.flatnonzero(evidence.cosine > _CANDIDATE_COSINE)
    if not len(rows) or not query.words or query.is_follow_up:
        return
    rows = rows[allowed[rows] & (index["role"][rows] == USER_ROLE)]
    rows = rows[np.lexsort((-rows, -evidence.cosine[rows].round(2)))[:_CANDIDATES]]
    retriever.embed(index, rows)
    for row in sorted(rows.tolist(), reverse=True):
        question, n = index.passage(row)
        is_same = _asks_the_same(query, question, n, float(index["vector"][row] @ query.vector))
        answer = is_same and _answer(memory, question)
        if answer and allowed[index.rows_of(answer).start]:
            draft.findings.asked_before = question, answer
            _show(draft, memory, (question, n), answer)
            return


def _asks_the_same(query: Query, earlier: Entry, n: int, cosine: float) -> bool:
    if cosine < _COSINE_WITH_SAME_WORDS:
        return False
    now, then = folded(query.text), folded(earlier.passage_text(n))
    words = set(stems(query.literal_words)), set(stems(earlier.notes.passages[n].words.split()))
    differing = words[0] ^ words[1]
    shared = 1 - len(differing) / len(words[0] | words[1])
    names = entities(f"{query.text}\n{earlier.passage_text(n)}")
    kinds = [set(in_any_language("words", "question_word", t).findall(t)) for t in (now, then)]
    traits = [traits_of(text, (Trait.NEGATION, Trait.QUESTION)) for text in (now, then)]
    return (
        cosine >= _COSINE_ALONE - shared * (_COSINE_ALONE - _COSINE_WITH_SAME_WORDS)
        and bool((traits[0] | traits[1]) & Trait.QUESTION or any(kinds) or is_request(now))
        # The encoder hardly tells one order, city or question word from another.
        and not any(map(has_digit, differing))
        and differing.isdisjoint(stems(content_words(" ".join(names))))
        and (kinds[0] == kinds[1] or not all(kinds))
        and not (traits[0] ^ traits[1]) & Trait.NEGATION
    )


def _answer(memory: UserMemory, question: Entry) -> Entry | None:
    session = memory.sessions[question.turn.session_id]
    after = session.position(question) + 1
    for entry in session.entries[after : after + _ANSWER_WITHIN]:
        turn = entry.turn
        if turn.role == "user":
            break
        if turn.role == "assistant" and entry.notes.passages and not turn.tool_calls:
            return entry
    return None


def _show(draft: Draft, memory: UserMemory, question: tuple[Entry, int], answer: Entry) -> None:
    request, keep = draft.request, draft.keeping(_SHARE)
    spans = [(question[0], quoted_span(*question))]
    if not draft.quotes(answer, span := quoted_span(answer, 0)):
        spans.append((answer, span))
    texts = (memory.quote(entry, span, request.session_id) for entry, span in spans)
    pieces = [
        quotation(Section.ASKED_BEFORE, Reason.ASKED_BEFORE, *place, text, request)
        for place, text in zip(spans, texts, strict=True)
    ]
    draft.add(pieces, keep)
