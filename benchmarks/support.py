"""How the values and secrets of hurried support chats fare."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from memory.v1 import memory_pb2 as pb
from memory.v1.memory_pb2_grpc import MemoryServiceStub
from memory_service.symbols.shapes import bare

# Model-written, without sight of the rules. Never tune on it.
_CHATS = Path(__file__).with_name("support.txt")
_ROLES = {"u": "user", "a": "assistant"}
_MARKED = r"\[(.+?)]", r"{(.+?)}", r"<(.+?)>"
_MARKS = re.compile(r"[][{}<>]")


class MarkedChat(NamedTuple):
    turns: list[tuple[str, str]]  # role and text
    kept: set[str]
    secrets: set[str]
    withdrawn: set[str]


def read_chats(file: Path) -> Iterator[MarkedChat]:
    """A line is a chat, in which [this] is to be kept, {this} is a secret, <this> was withdrawn."""
    for line in file.read_text("utf-8").splitlines():
        said = (message.split(":", 1) for message in _MARKS.sub("", line).split(" | "))
        turns = [(_ROLES[role], text.strip()) for role, text in said]
        yield MarkedChat(turns, *(set(re.findall(marked, line)) for marked in _MARKED))


def rows(stub: MemoryServiceStub) -> Iterator[tuple[str, str, str]]:
    outcomes: dict[str, list[bool]] = defaultdict(list)
    for n, chat in enumerate(read_chats(_CHATS)):
        symbols, elsewhere = _remembered(stub, f"support-{n}", chat)
        for value in chat.kept:
            outcomes["values that are symbols"].append(any(_bare(value) in s for s in symbols))
            outcomes["values that other sessions can read"].append(value in elsewhere)
        for value in chat.secrets:
            outcomes["secrets that are no symbols"].append(_bare(value) not in symbols)
            outcomes["secrets that other sessions cannot read"].append(value not in elsewhere)
        for value in chat.withdrawn:
            outcomes["withdrawn values that are no symbols"].append(_bare(value) not in symbols)
    for measure, each in outcomes.items():
        yield "support chats", f"{measure}, of {len(each)}", f"{mean(each):.3f}"


def _remembered(stub: MemoryServiceStub, user: str, chat: MarkedChat) -> tuple[set[str], str]:
    """The chat's symbols, and all that a search for each of its turns gives."""
    turns = [pb.Turn(role=role, content=text) for role, text in chat.turns]
    stub.AddTurns(pb.AddTurnsRequest(user_id=user, session_id="s", turns=turns, wait=True))
    symbols = stub.ListSymbols(pb.ListSymbolsRequest(user_id=user, session_id="s")).symbols
    searches = (stub.Search(pb.SearchRequest(user_id=user, query=t.content)) for t in turns)
    found = "\n".join(hit.turn.content for search in searches for hit in search.hits)
    return {_bare(symbol.value) for symbol in symbols}, found


def _bare(value: str) -> str:
    return bare(value.lower())
