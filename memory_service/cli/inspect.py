"""`memory-service search`, `profile` and `forget`."""

import sys
from argparse import Namespace

from memory.v1 import memory_pb2 as pb
from memory_service.cli.remote import connected, pages, print_json, safe
from memory_service.cli.tables import print_table
from memory_service.errors import CommandError


def search(args: Namespace) -> None:
    request = pb.SearchRequest(
        user_id=args.user, query=args.query, limit=args.limit, session_id=args.session
    )
    with connected(args) as memory:
        replies = list(pages(memory.stub.Search, request))
    hits = [hit for reply in replies for hit in reply.hits]
    if args.json:
        print_json({"hits": hits, "degraded": list(replies[0].degraded)})
        return
    rows = (
        (
            f"{hit.score:.2f}",
            hit.turn.time.ToJsonString()[:10],
            hit.session_id,
            hit.turn.id,
            f"{hit.turn.name or hit.turn.role}: {hit.passage}",
        )
        for hit in hits
    )
    print_table(
        ("score", "day (UTC)", "session", "turn", "passage"), rows, "This user has no turns."
    )
    if "vectors" in replies[0].degraded:
        print("Vectors are unavailable, so some turns were searched by their words alone.")


def profile(args: Namespace) -> None:
    request = pb.GetProfileRequest(user_id=args.user, include_retired=args.history)
    with connected(args) as memory:
        replies = list(pages(memory.stub.GetProfile, request))
    facts, topics = [fact for reply in replies for fact in reply.facts], list(replies[0].topics)
    if args.json:
        print_json({"facts": facts, "topics": topics})
        return
    rows = ((fact.id, fact.kind, _standing(fact), fact.subject, fact.text) for fact in facts)
    print_table(("id", "kind", "weight", "about", "fact"), rows, "No facts are known of this user.")
    if topics:
        print("Asks about:", ", ".join(f"{topic.name} {topic.share:.0%}" for topic in topics))


def _standing(fact: pb.Fact) -> str:
    if fact.HasField("retired_time"):
        return "retired"
    return "pinned" if fact.pinned else f"{fact.weight:.2f}"


def forget(args: Namespace) -> None:
    user, session = args.user, args.session
    if args.turn and session is None:
        raise CommandError("--turn needs its --session")
    with connected(args) as memory:
        reply: (
            pb.DeleteFactResponse
            | pb.DeleteTurnsResponse
            | pb.DeleteSessionResponse
            | pb.DeleteUserResponse
        )
        # Compared with None, so that an empty shell variable never widens what is deleted.
        if args.fact is not None:
            reply = memory.stub.DeleteFact(pb.DeleteFactRequest(user_id=user, id=args.fact))
        elif args.turn:
            reply = memory.stub.DeleteTurns(
                pb.DeleteTurnsRequest(user_id=user, session_id=session, turn_ids=args.turn)
            )
        elif session is not None:
            reply = memory.stub.DeleteSession(
                pb.DeleteSessionRequest(user_id=user, session_id=session)
            )
        elif args.yes or _is_confirmed(user):
            reply = memory.stub.DeleteUser(pb.DeleteUserRequest(user_id=user))
        else:
            raise CommandError("nothing was deleted; pass --yes to delete everything of this user")
    if args.json:
        print_json(reply)
    else:
        print(f"{'Turns' if args.fact is None else 'Facts'} deleted: {reply.deleted_count:,}.")


def _is_confirmed(user: str) -> bool:
    if not sys.stdin.isatty():
        return False
    print(f"Delete everything of {safe(user)}? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
