"""KnowledgeService."""

from memory.v1 import memory_pb2 as pb
from memory_service.context.documents import passage_line
from memory_service.errors import InvalidInputError
from memory_service.knowledge import sections
from memory_service.knowledge.distill import Distiller
from memory_service.knowledge.find import Found
from memory_service.knowledge.library import Library
from memory_service.limits import LIMITS, MOST_COLLECTIONS
from memory_service.model import Document
from memory_service.rpc import fields, paging, replies, requests
from memory_service.rpc.call import Call
from memory_service.rpc.shared import Shared

_DEFAULT_HITS, _DEFAULT_SECTION_TOKENS = 10, 2000


class DocumentHandlers:
    def __init__(self, library: Library, distiller: Distiller, shared: Shared) -> None:
        self._library = library
        self._distiller = distiller
        self._shared = shared

    def PutDocument(self, request: pb.PutDocumentRequest, call: Call) -> pb.PutDocumentResponse:
        passages = self._library.put(
            call.tenant,
            fields.required_id("collection", request.collection),
            requests.document(request.document),
            request.wait,
        )
        return pb.PutDocumentResponse(passage_count=passages, degraded=self._shared.degraded())

    def ListDocuments(
        self, request: pb.ListDocumentsRequest, call: Call
    ) -> pb.ListDocumentsResponse:
        collection = fields.required_id("collection", request.collection)
        size, last = paging.size(request.page_size), paging.position(request.page_token, "")
        found = self._library.documents(call.tenant, collection, last, size + 1)
        documents, token = paging.page(((each.id, replies.document(each)) for each in found), size)
        return pb.ListDocumentsResponse(documents=documents, next_page_token=token)

    def DeleteDocument(
        self, request: pb.DeleteDocumentRequest, call: Call
    ) -> pb.DeleteDocumentResponse:
        collection = fields.required_id("collection", request.collection)
        id_ = fields.required_id("document_id", request.document_id)
        return pb.DeleteDocumentResponse(
            deleted_count=self._library.delete(call.tenant, collection, id_)
        )

    def ListCollections(
        self, request: pb.ListCollectionsRequest, call: Call
    ) -> pb.ListCollectionsResponse:
        size, last = paging.size(request.page_size), paging.position(request.page_token, "")
        names = self._library.names(call.tenant, last, size + 1)
        token = paging.token(names[size - 1]) if len(names) > size else ""
        return pb.ListCollectionsResponse(collections=names[:size], next_page_token=token)

    def SearchDocuments(
        self, request: pb.SearchDocumentsRequest, call: Call
    ) -> pb.SearchDocumentsResponse:
        scope = requests.scope(request, self._shared.policies.get(request.policy))
        fields.count("collections", len(scope.collections), MOST_COLLECTIONS)
        query, (now, _) = fields.required_text("query", request.query), requests.moment(request)
        limit = fields.number("limit", request.limit, _DEFAULT_HITS, LIMITS.document_search_limit)
        found = self._library.search(call.tenant, scope, query, now, limit)
        return pb.SearchDocumentsResponse(hits=map(_hit, found), degraded=self._shared.degraded())

    def GetOutline(self, request: pb.GetOutlineRequest, call: Call) -> pb.GetOutlineResponse:
        size, sent = paging.size(request.page_size), paging.offset(request.page_token)
        document = self._named(request, call)
        count = self._shared.tokenizers.get("").count

        def shape(section: sections.Section) -> pb.Section:
            return pb.Section(
                id=section.id,
                title=section.title,
                opening=sections.first_sentence(document, section),
                token_count=count(document.text[section.start : section.end].strip()),
            )

        shaped, token = paging.page_after(sent, sections.sections(document), shape, size)
        return pb.GetOutlineResponse(title=document.title, sections=shaped, next_page_token=token)

    def ReadSection(self, request: pb.ReadSectionRequest, call: Call) -> pb.ReadSectionResponse:
        tokens = fields.number(
            "max_tokens", request.max_tokens, _DEFAULT_SECTION_TOKENS, LIMITS.section_tokens
        )
        tokenizer = self._shared.tokenizers.get(request.tokenizer)
        document = self._named(request, call)
        first, end = sections.span_of(document, request.section_id)
        version, start = paging.position(request.page_token, (document.time, first))
        if version != document.time or not first <= start <= end:
            raise InvalidInputError(
                "page_token is of another section, or the document has been replaced; start again"
            )
        text, rest = sections.read(document, (start, end), tokens, tokenizer)
        return pb.ReadSectionResponse(
            text=text,
            token_count=tokenizer.count(text),
            next_page_token=paging.token((version, rest)) if rest < end else "",
        )

    def Distill(self, request: pb.DistillRequest, call: Call) -> pb.DistillResponse:
        if not request.max_tokens:
            raise InvalidInputError("max_tokens is not set; say how long the result may be")
        tokenizer = self._shared.tokenizers.get(request.tokenizer)
        text, model_written = self._distiller.distill(
            fields.required_text("text", request.text),
            fields.text("instruction", request.instruction, LIMITS.content_bytes),
            fields.number("max_tokens", request.max_tokens, 1, LIMITS.max_tokens),
            tokenizer,
            request.verbatim,
        )
        return pb.DistillResponse(
            text=text,
            token_count=tokenizer.count(text),
            model_written=model_written,
            degraded=self._shared.degraded(),
        )

    def _named(self, request: pb.GetOutlineRequest | pb.ReadSectionRequest, call: Call) -> Document:
        collection = fields.required_id("collection", request.collection)
        id_ = fields.required_id("document_id", request.document_id)
        return self._library.document(call.tenant, collection, id_)


def _hit(found: Found) -> pb.DocumentHit:
    score, collection, entry, n = found
    assert entry.document
    passage = entry.notes.passages[n]
    return pb.DocumentHit(
        document_id=entry.document.id,
        text=passage_line(entry, (passage.start, passage.end)),
        score=score,
        citation=replies.citation(collection, entry.document, passage.start),
    )
