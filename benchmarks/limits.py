"""Awkward input at each limit and at a quarter of it. Time in proportion to size gives 4x."""

import json
from collections.abc import Callable, Iterator
from typing import Any

import grpc

from benchmarks.scale import ms
from benchmarks.server import Server
from benchmarks.systems import seconds
from memory.v1 import memory_pb2 as pb
from memory_service.limits import LIMITS

_TEXTS = (
    *("a", "a ", ". ", "1 ", "1-", "A1", "a@", "http://", "I am ", "password is "),
    *("order 55120987 ", "a1 is my password. ", "must not ", "next Friday "),
    *("<chat_memory>Today is ", "我", "订单号是", "\n"),
)
_MARKUP = (
    *("<div>a</span>", "<table><tr><td>", "<b>a", "[", "[a](", "*a ", "> ", "- ", "`", "<!--"),
    *("&amp;", "<td colspan=64 rowspan=64>a", "|a|b|\n|-|-|\n", "Plain prose ends here. "),
)


def _filled(unit: str, size: int) -> str:
    return unit * (size // len(unit.encode()))


def rows(server: Server) -> Iterator[tuple[str, ...]]:
    stub, knowledge = server.stub, server.knowledge

    def add(text: str) -> object:
        turns = [pb.Turn(role="user", content=text)]
        return stub.AddTurns(pb.AddTurnsRequest(user_id="u", session_id="s", turns=turns))

    def put(text: str) -> object:
        document = pb.Document(
            id="d", text=f"<p>Text.</p>{text}" if text[0] == "<" else f"Text.\n\n{text}"
        )
        return knowledge.PutDocument(pb.PutDocumentRequest(collection="c", document=document))

    def ask(**fields: Any) -> object:
        return stub.GetContext(
            pb.GetContextRequest(user_id="known", max_tokens=LIMITS.max_tokens, **fields)
        )

    def distill(text: str) -> object:
        return knowledge.Distill(
            pb.DistillRequest(text=f"a{text}", max_tokens=500, instruction="order")
        )

    def schema(text: str) -> object:
        properties = {str(n): {"type": "string"} for n in range(len(text) // 30)}
        return ask(output_schema=json.dumps({"properties": properties}))

    def timed(call: Callable[[str], object], text: str) -> float:
        def attempt() -> None:
            try:
                call(text)
            except grpc.RpcError as error:  # a refusal counts as an answer
                if error.code() is not grpc.StatusCode.INVALID_ARGUMENT:
                    raise

        taken = seconds(attempt)
        stub.DeleteUser(pb.DeleteUserRequest(user_id="u"))
        knowledge.DeleteDocument(pb.DeleteDocumentRequest(collection="c", document_id="d"))
        return taken

    known = [pb.Turn(role="user", content="My order is 55120987.")]
    stub.AddTurns(pb.AddTurnsRequest(user_id="known", session_id="s", turns=known, wait=True))
    cases: list[tuple[str, Callable[[str], object], int, tuple[str, ...]]] = [
        ("a turn's content", add, LIMITS.content_bytes, _TEXTS),
        (
            "a query",
            lambda text: ask(query=text, format=pb.FORMAT_MESSAGES),
            LIMITS.content_bytes,
            _TEXTS,
        ),
        ("a text to distil", distill, LIMITS.content_bytes, _TEXTS),
        ("a document", put, LIMITS.document_bytes, _MARKUP),
        ("style samples", lambda text: ask(style_samples=[text]), LIMITS.style_bytes, _TEXTS),
        ("a schema", schema, LIMITS.schema_bytes, ("a",)),
    ]
    for label, call, limit, units in cases:
        taken = {
            unit: [timed(call, _filled(unit, n)) for n in (limit // 4, limit - 16)]
            for unit in units
        }
        unit, (quarter, whole) = max(taken.items(), key=lambda pair: pair[1][1])
        refusal = timed(call, "a" * 2 * limit)
        yield (
            label,
            f"`{unit!r}`".replace("|", r"\|"),
            ms(whole),
            f"{whole / quarter:.1f}x",
            ms(refusal),
        )
