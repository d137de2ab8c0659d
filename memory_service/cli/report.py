"""`memory-service report`."""

from argparse import Namespace

from memory.v1 import memory_pb2 as pb
from memory_service.cli.remote import connected, print_json
from memory_service.cli.tables import print_table


def report(args: Namespace) -> None:
    with connected(args) as memory:
        reply = memory.stub.GetReport(pb.GetReportRequest(days=args.days))
    if args.json:
        print_json(reply)
        return
    header = "policy", "contexts", "mean tokens", "mean health", "good", "bad"
    print_table(
        header, map(_row, reply.policies), f"No context left a snapshot in {args.days} days."
    )
    for each in reply.policies:
        for signal in each.suspect_signals:
            bad, good = (getattr(group.mean_signals, signal) for group in (each.bad, each.good))
            print(f"{each.policy}: {signal} goes with bad answers ({bad:.2f}, against {good:.2f})")
        if each.bad.context_count and not each.suspect_signals:
            print(f"{each.policy}: no health signal clearly goes with bad answers")


def _row(each: pb.PolicyReport) -> list[str]:
    means = each.all.context_count, each.all.mean_tokens, each.all.mean_score
    ratings = each.good.context_count, each.bad.context_count
    return [each.policy, *(f"{number:,.0f}" for number in (*means, *ratings))]
