"""Measures quality and speed through gRPC, beside other systems, and prints Markdown tables."""

import argparse
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks import (
    calls,
    chart,
    documents,
    facts,
    limits,
    operations,
    quality,
    sessions,
    support,
)
from benchmarks.clients import Clients
from benchmarks.data import Chat, DataError, read_articles, read_set
from benchmarks.scale import Scale, ms
from benchmarks.server import Server, new_server
from benchmarks.systems import MemoryService, System, Timed, Window, peer

_PARTS = ("compare", "sets", "scale", "documents", "clients", "limits", "sizing", "soak")
_PEERS = ("mem0", "mempalace", "hindsight")
_BUDGETS = (250, 500, 1000, 2000, 4000)
_OURS = "memory-service"
_TIMED_TURNS, _TIMED_ROUNDS, _TIMED_QUESTIONS = 200, 4, 240


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n| {' | '.join(header)} |\n|{' --- |' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def compare(chats: list[Chat], pythons: dict[str, str], picture: Path | None) -> None:
    with ExitStack() as stack:
        timed: dict[str, Timed] = {_OURS: MemoryService(stack.enter_context(new_server()).stub)}
        timed |= {name: stack.enter_context(peer(name, path)) for name, path in pythons.items()}
        systems: dict[str, System] = {**timed, "recent turns": Window()}
        for name, system in systems.items():
            print(f"Loading {name}", file=sys.stderr)
            for chat in chats:
                system.load(chat)

        # Timed first, while every query is new, and in rounds, so that drift hits all alike.
        asked = [(chat, question) for chat in chats for question in chat.questions]
        asked = asked[:: max(1, len(asked) // _TIMED_QUESTIONS)]
        reads: dict[str, list[float]] = {name: [] for name in timed}
        for round_ in range(_TIMED_ROUNDS):
            for name, each in timed.items():
                reads[name] += [each.time_read(*pair) for pair in asked[round_::_TIMED_ROUNDS]]
        evidence = {name: quality.evidence_in(s, chats, _BUDGETS) for name, s in systems.items()}
        recall = {name: quality.recall_at_ten(system, chats) for name, system in systems.items()}
        turns = chats[0].turns[:_TIMED_TURNS]
        adds = {name: [timed[name].time_add("new", t) for t in turns] for name in reversed(timed)}

    def against_ours(times: dict[str, list[float]], name: str) -> str:
        if name not in times:
            return ""
        ratio = median(times[name]) / median(times[_OURS])
        return ms(median(times[name])) + (f" ({ratio:.1f}x)" if name != _OURS else "")

    table(
        ["LoCoMo", "Recall@10", *(f"in {n:,}" for n in _BUDGETS), "read p50", "add p50"],
        (
            [name, *(f"{x:.3f}" for x in (recall[name], *evidence[name]))]
            + [against_ours(times, name) for times in (reads, adds)]
            for name in systems
        ),
    )
    if picture:
        chart.draw(evidence, _BUDGETS, picture)


def of_each_set(source: Path, service: MemoryService) -> Iterator[tuple[str, str, str]]:
    for name, budget in ("locomo", 1000), ("longmemeval", 1000), ("prefeval", 300):
        if chats := read_set(source, name):
            for chat in chats:
                service.load(chat)
            for variant, asked in (
                ("", chats),
                (", a typo in each query", quality.with_typos(chats)),
            ):
                recall = quality.recall_at_ten(service, asked)
                [evidence] = quality.evidence_in(service, asked, [budget])
                yield (
                    name + variant,
                    f"Recall@10 / evidence in {budget:,}",
                    f"{recall:.3f} / {evidence:.3f}",
                )
    for name in "abcd", "multiwoz", "crosswoz":
        if chats := read_set(source, name):
            yield name, "symbols kept", f"{quality.symbols_kept(service, chats):.3f}"
    if chats := read_set(source, "abcd"):
        kept = " / ".join(f"{share:.3f}" for share in sessions.survival(service, chats))
        yield "abcd, made long", "identifiers / opening request / conditions in 1,200", kept
    yield from facts.rows(service.stub)
    yield from support.rows(service.stub)


def of_each_language(source: Path, server: Server) -> Iterator[tuple[str, str, str]]:
    for language in "en", "zh":
        if articles := read_articles(source, language):
            name = f"xquad-{language}"
            yield name, "answer in 500", f"{documents.answer_in(server, name, articles, 500):.3f}"
            kept = " / ".join(f"{x:.3f}" for x in documents.answer_distilled(server, articles, 0.2))
            yield name, "answer in a fifth, by `Distill` with / without the question", kept


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("data", type=Path, help="locomo10.json, or a folder of data sets")
    parser.add_argument("--only", choices=_PARTS, action="append", help="run only this part")
    parser.add_argument(
        "--peer",
        action="append",
        default=[],
        metavar="NAME=PYTHON",
        help=f"also run one of {', '.join(_PEERS)}",
    )
    parser.add_argument("--chart", type=Path, help="draw evidence against budget in this file")
    parser.add_argument(
        "--largest",
        type=int,
        default=100_000,
        help="turns of the largest user, and passages of the largest collection",
    )
    args = parser.parse_args()
    pythons = dict(named.partition("=")[::2] for named in args.peer)
    if not (set(pythons) <= set(_PEERS) and all(pythons.values())):
        parser.error(f"--peer takes NAME=PYTHON, where NAME is one of {', '.join(_PEERS)}")
    parts = args.only or _PARTS
    if not (chats := read_set(args.data, "locomo")):
        raise DataError(f"{args.data} holds no LoCoMo conversations")

    if "compare" in parts:
        compare(chats, {"baseline": sys.executable} | pythons, args.chart)
    if "sets" in parts:
        with new_server() as server:
            table(["set", "measure", ""], of_each_set(args.data, MemoryService(server.stub)))
    if "scale" in parts:
        with new_server() as server, peer("baseline", sys.executable) as baseline:
            table(["", ""], Scale(server, chats).rows(baseline, args.largest))
            rows = calls.rows(MemoryService(server.stub), chats, "largest")
            table(["call, p50", "600 turns", f"{args.largest:,} turns"], rows)
    if "documents" in parts and (articles := read_articles(args.data, "en")):
        with new_server() as server:
            table(["set", "measure", ""], of_each_language(args.data, server))
            sizes = (f"{size:,} passages" for size in (args.largest // 10, args.largest))
            table(["call, p50", *sizes], documents.Library(server, articles).rows(args.largest))
    if "clients" in parts:
        with new_server() as server:
            table(["p50", "bare stubs", "client"], Clients(server, chats).rows())
    if "limits" in parts:
        with new_server() as server:
            header = (
                "input",
                "slowest filling",
                "at the limit",
                "against a quarter",
                "refused at twice",
            )
            table(header, limits.rows(server))
    if "sizing" in parts:
        with tempfile.TemporaryDirectory() as home:
            table(["", ""], operations.sizing(Path(home), chats, args.largest // 10))
    if "soak" in parts:
        with tempfile.TemporaryDirectory() as home:
            table(["", ""], operations.soak(Path(home), minutes=10))


if __name__ == "__main__":
    try:
        main()
    except DataError as error:
        sys.exit(str(error))
