"""`memory-service context`: what a model would be given, and why."""

from argparse import Namespace

from rich.text import Text

from memory.v1 import memory_pb2 as pb
from memory_service.cli.remote import connected, print_json, safe
from memory_service.cli.tables import console, print_table

_BAR = 40
_TIERS = {
    pb.SOURCE_FACT: ("profile", "magenta"),
    pb.SOURCE_SUMMARY: ("summary", "yellow"),
    pb.SOURCE_RECALLED_TURN: ("recalled", "green"),
    pb.SOURCE_DOCUMENT: ("documents", "cyan"),
    pb.SOURCE_SYMBOL: ("symbols", "red"),
    pb.SOURCE_RECENT_TURN: ("window", "blue"),
}


def context(args: Namespace) -> None:
    request = pb.GetContextRequest(
        user_id=args.user,
        session_id=args.session,
        query=args.query,
        max_tokens=args.max_tokens,
        policy=args.policy,
        collections=args.collection,
        required_entities=args.require,
    )
    with connected(args) as memory:
        reply = memory.stub.GetContext(request)
    if args.json:
        print_json(reply)
        return
    _draw_budget(reply)
    rows = ((_TIERS[i.source][0], _why(i), str(i.token_count), i.text) for i in reply.items)
    print_table(("tier", "why", "tokens", "text"), rows, "The context holds no memory.")
    print(f"\nHealth: {reply.health.score} of 100")
    for advice in reply.health.advice:
        print(f"- {safe(advice)}")
    for label, names in ("Missing", reply.health.missing_entities), ("Degraded", reply.degraded):
        if names:
            print(f"- {label}: {safe(', '.join(names))}")


def _draw_budget(reply: pb.GetContextResponse) -> None:
    out, budget = console(), reply.max_tokens
    used = {tier.source: tier for tier in reply.health.tiers}
    bars = [(*_TIERS[s], used[s].token_count, used[s].dropped_count) for s in _TIERS if s in used]
    bars.append(("headings, rules", "white", reply.token_count - sum(bar[2] for bar in bars), 0))
    out.print(f"{reply.token_count:,} of {budget:,} tokens")
    for name, colour, tokens, dropped in bars:
        filled = min(_BAR, -(-_BAR * max(tokens, 0) // budget))
        bar = ("█" * filled, colour), ("·" * (_BAR - filled), "dim")
        out.print(
            Text.assemble(
                f"{name:16}", *bar, f"{tokens:7,}", f"  {dropped:,} left out" * bool(dropped)
            )
        )
    out.print()


def _why(item: pb.Item) -> str:
    reason = pb.Reason.Name(item.reason).removeprefix("REASON_").lower().replace("_", " ")
    return f"{reason} {item.score:.2f}" if item.reason == pb.REASON_RELEVANT else reason
