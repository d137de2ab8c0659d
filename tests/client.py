"""Short ways to talk to a running service as one user."""

import subprocess
from contextlib import contextmanager
from datetime import datetime
from functools import cache

import grpc
import pytest
import splintr

from benchmarks.server import COMMAND
from benchmarks.stores import eventually as eventually
from memory.v1 import memory_pb2 as pb

SMALL_TALK = [
    "The weather has turned cold this week.",
    "True, the mornings are frosty now.",
    "Did you follow the tennis final?",
    "It went to five sets, apparently.",
    "Traffic on the ring road was slow again.",
    "Roadworks tend to do that.",
    "The bakery on the corner has a new owner.",
    "Let us hope the bread stays the same.",
    "Someone was playing the trumpet in the park.",
    "That can brighten an afternoon.",
]

vocabulary = cache(splintr.Tokenizer.from_pretrained)


def count(text, name="o200k_base"):
    """Tokens, by a tokenizer that the tests load by themselves."""
    return len(vocabulary(name).encode_ordinary(text)) if text else 0


def turn(content, role="user", at=None, **fields):
    if at:
        fields["time"] = datetime.fromisoformat(at)
    return pb.Turn(content=content, role=role, **fields)


def small_talk(turns, **fields):
    return [
        turn(SMALL_TALK[n % len(SMALL_TALK)], ("user", "assistant")[n % 2], **fields)
        for n in range(turns)
    ]


def tool_call(*ids, content="", name="lookup", arguments='{"city": "Graz"}', **fields):
    calls = [pb.ToolCall(id=id_, name=name, arguments=arguments) for id_ in ids]
    return turn(content, "assistant", tool_calls=calls, **fields)


def texts(context, source):
    return [item.text for item in context.items if item.source == source]


def output(context):
    """All that a model would read."""
    calls = (call.arguments for message in context.messages for call in message.tool_calls)
    return "\n".join([context.text, *(message.content for message in context.messages), *calls])


@contextmanager
def refused(code, *words):
    with pytest.raises(grpc.RpcError) as raised:
        yield
    assert raised.value.code() == grpc.StatusCode[code]
    for word in words:
        assert word in raised.value.details()


class User:
    def __init__(self, server, user_id):
        self.server = server
        self.id = user_id

    def call(self, method, **fields):
        if at := fields.pop("at", None):
            fields["time"] = datetime.fromisoformat(at)
        request = getattr(pb, f"{method}Request")(user_id=self.id, **fields)
        return getattr(self.server.stub, method)(request, timeout=120)

    def add(self, *turns, session="s", wait=True, **fields):
        turns = [turn(t) if isinstance(t, str) else t for t in turns]
        reply = self.call("AddTurns", session_id=session, turns=turns, wait=wait, **fields)
        return list(reply.turn_ids)

    def context(self, query, session="new", **fields):
        return self.call("GetContext", session_id=session, query=query, **fields)

    def messages(self, query, session="s", **fields):
        return self.context(query, session, format=pb.FORMAT_MESSAGES, **fields)

    def search(self, query, **fields):
        return [hit.turn.content for hit in self.call("Search", query=query, **fields).hits]

    def pages(self, method, **fields):
        token = ""
        while True:
            page = self.call(method, page_token=token, **fields)
            yield page
            if not (token := page.next_page_token):
                return

    def turns(self, session="s", **fields):
        pages = self.pages("ListTurns", session_id=session, **{"page_size": 1000} | fields)
        return [turn for page in pages for turn in page.turns]

    def contents(self, session="s"):
        return [turn.content for turn in self.turns(session)]

    def symbols(self, session="s"):
        pages = self.pages("ListSymbols", session_id=session)
        return [(symbol.kind, symbol.value) for page in pages for symbol in page.symbols]

    def export(self):
        return [record for message in self.call("ExportUser") for record in message.records]

    def facts(self, **fields):
        return [fact for page in self.pages("GetProfile", **fields) for fact in page.facts]


class Collection:
    def __init__(self, server, name):
        self.server = server
        self.name = name

    def call(self, method, **fields):
        where = (
            {"collections": [self.name]}
            if method == "SearchDocuments"
            else {"collection": self.name}
        )
        request = getattr(pb, f"{method}Request")(**where | fields)
        return getattr(self.server.knowledge, method)(request, timeout=120)

    def put(self, id_, text, wait=True, **fields):
        return self.call(
            "PutDocument", document=pb.Document(id=id_, text=text, **fields), wait=wait
        )

    def search(self, query, **fields):
        return list(self.call("SearchDocuments", query=query, **fields).hits)

    def found_in(self, query, **fields):
        return list(dict.fromkeys(hit.document_id for hit in self.search(query, **fields)))


def command(*args, **options):
    """Runs `memory-service` with these arguments."""
    return subprocess.run(
        [COMMAND[0], *map(str, args)], capture_output=True, text=True, timeout=120, **options
    )


def failure(*flags):
    """The one line with which `serve` refuses to start."""
    result = command("serve", "--listen", "127.0.0.1:0", *flags)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    return line


def full_history(user):
    """Every kind of record, with every field in use."""
    labels = {"name": "Ana", "time_zone": "Asia/Shanghai", "metadata": {"via": "app"}}
    user.add("I am allergic to sesame.", turn("I live in Porto.", at="2025-01-01T08:00Z", **labels))
    user.add(
        "我的猫叫豆包", turn("NUL\0 🙂", session_only=True), turn("Gone.", id="gone"), session="二"
    )
    user.add(
        "Orders 55120987 and 77340012 are late.",
        tool_call("c", provider_json='{"signature": "x"}'),
        turn("In transit.", "tool", tool_call_id="c"),
    )
    user.call("DeleteTurns", session_id="二", turn_ids=["gone"])
    user.call("SetFact", kind="plan", text="Team")
    user.call("SetSymbol", value="locker 12")
    user.call("DeleteFact", id=next(fact.id for fact in user.facts() if fact.kind == "city"))
    symbols = user.call("ListSymbols", session_id="s").symbols
    user.call("DeleteSymbol", id=next(each.id for each in symbols if each.value == "77340012"))
