"""`memory-service report`."""

from argparse import Namespace

from rich import box
from rich.table import Table

from memory.v1 import memory_pb2 as pb
from memory_service.cli.remote import connected, console, print_json


def report(args: Namespace) -> None:
    with connected(args) as memory:
        reply = memory.stub.GetReport(
            pb.GetReportRequest(days=args.days),
        )
    if args.json:
        print_json(reply)
    elif reply.policies:
        _show(reply)
    else:
        print(f"No context left a snapshot in the last {args.days} days.")


def _show(reply: pb.GetReportResponse) -> None:
    table = Table("policy", box=box.SIMPLE_HEAD, show_edge=False)
    for name in "contexts", "mean tokens", "mean health", "good", "bad":
        table.add_column(name, justify="right")
    for each in reply.policies:
        means = each.all.context_count, each.all.mean_tokens, each.all.mean_score
        ratings = each.good.context_count, each.bad.context_count
        table.add_row(each.policy, *(f"{number:,.0f}" for number in (*means, *ratings)))
    console().print(table)
    for each in reply.policies:
        for signal in each.suspect_signals:
            bad, good = (getattr(group.mean_signals, signal) for group in (each.bad, each.good))
            print(f"{each.policy}: {signal} goes with bad answers ({bad:.2f}, against {good:.2f})")
        if each.bad.context_count and not each.suspect_signals:
            print(f"{each.policy}: no health signal clearly goes with bad answers")
