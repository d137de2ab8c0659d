"""`make demo`: one support chat, as a model gets it from a plain window and from us."""

import argparse
import re
import tempfile
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from benchmarks.server import Server
from benchmarks.systems import count_tokens, stamp
from memory import Memory
from memory.v1 import memory_pb2 as pb

BUDGET = 220
QUERY = "Fine, send a replacement. Is the praline box all right for me?"
NEEDED = {"the order number": "55120987", "the allergy": "allergic to hazelnuts"}
LAST_MONTH = ["Before I order: I'm allergic to hazelnuts.", "Thank you, I have noted that."]
OPENING = ["The gift box from order 55120987 arrived crushed.", "I am sorry! Let me look into it."]
CHATTER = [
    "It was raining hard when the van came.",
    "That cannot have helped.",
    "The driver seemed to be in a hurry.",
    "December is their busiest month.",
    "The ribbon was lovely, though.",
    "I will tell the packing team.",
    "Does your shop open on Sundays?",
    "It does, from ten to four.",
    "Good to know.",
    "The system is slow today, one moment.",
]


def turns(texts: list[str], time: datetime) -> list[pb.Turn]:
    roles = cycle(["user", "assistant"])
    return [pb.Turn(role=next(roles), content=text, time=stamp(time)) for text in texts]


def plain_window(said: list[pb.Turn]) -> str:
    lines: list[str] = []
    for turn in reversed(said):
        longer = [f"{turn.role}: {turn.content}", *lines]
        if count_tokens("\n".join(longer)) > BUDGET:
            break
        lines = longer
    return "\n".join(lines)


def side_by_side(prompts: dict[str, str]) -> Table:
    table = Table(title=f'user: "{QUERY}"', show_footer=True, expand=True)
    for name, prompt in prompts.items():
        verdicts = (
            Text(f"has {what}", "bold green")
            if words in prompt
            else Text(f"lost {what}", "bold red")
            for what, words in NEEDED.items()
        )
        table.add_column(
            f"{name}: {count_tokens(prompt)} tokens", Text("\n").join(verdicts), ratio=1
        )
    cells = [Text(prompt) for prompt in prompts.values()]
    for cell in cells:
        cell.highlight_words(NEEDED.values(), "bold green")
    table.add_row(*cells)
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--picture", type=Path, help="also draw it in this SVG file")
    picture, now = parser.parse_args().picture, datetime.now(UTC)
    today = turns([*OPENING, *islice(cycle(CHATTER), 80)], now)
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home)) as server,
        Memory(server.address) as memory,
    ):
        memory.chat("ana", "last-month").add(turns(LAST_MONTH, now - timedelta(35)))
        chat = memory.chat("ana", "today")
        chat.add(today, wait=True)
        context = chat.context(QUERY, max_tokens=BUDGET).text

    console = Console(record=True, width=120 if picture else None)
    console.print(
        f"A chat of {len(today)} turns, and one from five weeks ago, in {BUDGET} tokens.\n",
        highlight=False,
    )
    console.print(side_by_side({"a plain window": plain_window(today), "memory-service": context}))
    if picture:  # without the web fonts that it would fetch
        drawn = console.export_svg(title="make demo")
        picture.write_text(re.sub(r"\s*@font-face {.*?}", "", drawn, flags=re.DOTALL))


if __name__ == "__main__":
    main()
