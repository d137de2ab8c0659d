"""How well and how fast documents are quoted."""

import random
from collections.abc import Iterator
from statistics import mean, median
from typing import Any

from benchmarks.data import Article
from benchmarks.scale import ms
from benchmarks.server import Server
from benchmarks.systems import count_tokens, seconds
from memory.v1 import memory_pb2 as pb
from memory_service.context.lines import one_line
from memory_service.language.passages import sentences

_MIB = 2**20
_SENTENCES_PER_DOCUMENT = 240


def _put(collection: str, id_: str, text: str, wait: bool = False) -> pb.PutDocumentRequest:
    document = pb.Document(id=id_, text=text, metadata={"status": "final"})
    return pb.PutDocumentRequest(collection=collection, document=document, wait=wait)


def answer_in(server: Server, collection: str, articles: list[Article], tokens: int) -> float:
    """The share of questions whose answer is in a new user's context."""
    for article in articles:
        request = _put(collection, article.document, article.text, wait=True)
        request.document.title = article.title
        server.knowledge.PutDocument(request)
    found = []
    for question in (question for article in articles for question in article.questions):
        asked = pb.GetContextRequest(
            user_id="reader", query=question.query, collections=[collection], max_tokens=tokens
        )
        found.append(one_line(question.answer) in server.stub.GetContext(asked).text)
    return mean(found)


def answer_distilled(server: Server, articles: list[Article], share: float) -> tuple[float, float]:
    """The share of answers that survive, with the question as the instruction and with none."""

    def shrunk(article: Article, instruction: str) -> str:
        tokens = int(count_tokens(article.text) * share)
        request = pb.DistillRequest(text=article.text, instruction=instruction, max_tokens=tokens)
        return str(server.knowledge.Distill(request).text)

    asked = [(article, question) for article in articles for question in article.questions]
    return (
        mean(question.answer in shrunk(article, question.query) for article, question in asked),
        mean(question.answer in shrunk(article, "") for article, question in asked),
    )


class Library:
    """Collections of any size, made of the articles' sentences in random order."""

    def __init__(self, server: Server, articles: list[Article]) -> None:
        self._server = server
        self._sentences = [a.text[start:end] for a in articles for start, end in sentences(a.text)]
        self._queries = [question.query for a in articles for question in a.questions]
        self._rng = random.Random(0)

    def text(self, count: int) -> str:
        said = self._rng.choices(self._sentences, k=count)
        parts = (f"## Part {n}\n\n{' '.join(said[n : n + 12])}" for n in range(0, count, 12))
        return "\n\n".join(parts)

    def rows(self, largest: int) -> Iterator[tuple[str, str, str]]:
        knowledge = self._server.knowledge
        for name, size in ("tenth", largest // 10), ("whole", largest):
            while size > 0:
                request = _put(name, str(size), self.text(_SENTENCES_PER_DOCUMENT))
                size -= knowledge.PutDocument(request).passage_count
            knowledge.PutDocument(_put(name, "last", self.text(1), wait=True))
        yield from self._reads()
        yield from self._of_one_document()

    def _reads(self) -> Iterator[tuple[str, str, str]]:
        knowledge = self._server.knowledge
        no_drafts = pb.DocumentFilter(exclude={"status": "draft"})
        calls = {
            "`GetContext`, 500 tokens": lambda name, query: self._server.stub.GetContext(
                pb.GetContextRequest(user_id="r", query=query, collections=[name], max_tokens=500)
            ),
            "`SearchDocuments`, filtered": lambda name, query: knowledge.SearchDocuments(
                pb.SearchDocumentsRequest(
                    query=query, collections=[name], document_filter=no_drafts
                )
            ),
            "`ListDocuments`": lambda name, _: knowledge.ListDocuments(
                pb.ListDocumentsRequest(collection=name)
            ),
        }
        for label, call in calls.items():
            taken = [[seconds(call, n, q) for n in ("tenth", "whole")] for q in self._queries[:200]]
            small, large = map(median, zip(*taken, strict=True))
            yield label, ms(small), f"{ms(large)} ({large / small:.1f}x)"

    def _of_one_document(self) -> Iterator[tuple[str, str, str]]:
        knowledge, taken = self._server.knowledge, dict[str, list[str]]()
        for size in 4096, _MIB:
            texts = [
                self.text(size // 100).encode()[:size].decode(errors="ignore") for _ in range(5)
            ]
            named: list[dict[str, Any]] = [
                {"collection": "one", "document_id": str(n)} for n in range(len(texts))
            ]
            query = self._queries[0]
            requests: dict[str, list[Any]] = {
                "PutDocument": [_put("one", str(n), text) for n, text in enumerate(texts)],
                "GetOutline": [pb.GetOutlineRequest(**each) for each in named],
                "ReadSection": [pb.ReadSectionRequest(**each) for each in named],
                "DeleteDocument": [pb.DeleteDocumentRequest(**each) for each in named],
                "Distill": [
                    pb.DistillRequest(text=t, instruction=query, max_tokens=200) for t in texts
                ],
            }
            for method, each in requests.items():
                call = getattr(knowledge, method)
                taken.setdefault(method, []).append(ms(median(seconds(call, r) for r in each)))
        for method, (small, large) in taken.items():
            yield f"`{method}`: 4 KiB / 1 MiB", small, large
