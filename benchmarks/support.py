"""How the values and secrets of hurried support chats fare."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from memory.v1 import memory_pb2 as pb
from memory.v1.memory_pb2_grpc import MemoryServiceStub
from memory_service.symbols.shapes import bare

# Model-written, without sight of the rules. Never tune on it. A line is a chat, in which
# [this] is to be kept, {this} is a secret, and <this> was withdrawn.
_CHATS = Path(__file__).with_name("support.txt")
_ROLES = {"u": "user", "a": "assistant"}
_KEPT, _SECRET, _WITHDRAWN = map(re.compile, (r"\[(.+?)]", r"{(.+?)}", r"<(.+?)>"))
_MARKS = re.compile(r"[][{}<>]")


def rows(stub: MemoryServiceStub) -> Iterator[tuple[str, str, str]]:
    outcomes: dict[str, list[bool]] = defaultdict(list)
    for n, chat in enumerate(_CHATS.read_text("utf-8").splitlines()):
        symbols, elsewhere = _remembered(stub, f"support-{n}", chat)
        for value in set(_KEPT.findall(chat)):
            outcomes["values that are symbols"].append(any(_bare(value) in s for s in symbols))
            outcomes["values that other sessions can read"].append(value in elsewhere)
        for value in set(_SECRET.findall(chat)):
            outcomes["secrets that are no symbols"].append(_bare(value) not in symbols)
            outcomes["secrets that other sessions cannot read"].append(value not in elsewhere)
        for value in set(_WITHDRAWN.findall(chat)):
            outcomes["withdrawn values that are no symbols"].append(_bare(value) not in symbols)
    for measure, each in outcomes.items():
        yield "support chats", f"{measure}, of {len(each)}", f"{mean(each):.3f}"


def _remembered(stub: MemoryServiceStub, user: str, chat: str) -> tuple[set[str], str]:
    """The chat's symbols, and all that a search for each of its turns gives."""
    said = (message.split(":", 1) for message in _MARKS.sub("", chat).split(" | "))
    turns = [pb.Turn(role=_ROLES[role], content=text.strip()) for role, text in said]
    stub.AddTurns(pb.AddTurnsRequest(user_id=user, session_id="s", turns=turns, wait=True))
    symbols = stub.ListSymbols(pb.ListSymbolsRequest(user_id=user, session_id="s")).symbols
    searches = (stub.Search(pb.SearchRequest(user_id=user, query=t.content)) for t in turns)
    found = "\n".join(hit.turn.content for search in searches for hit in search.hits)
    return {_bare(symbol.value) for symbol in symbols}, found


def _bare(value: str) -> str:
    return bare(value.lower())
