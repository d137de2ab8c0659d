"""`memory-service import` and `export`."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import tzinfo
from functools import cache

from memory import Memory
from memory.turns import batches
from memory.v1 import memory_pb2 as pb
from memory_service.cli.remote import as_dict, connected, escaped, print_json
from memory_service.errors import CommandError
from memory_service.importing.files import Contents, Options, read_file

_DAY_FIRST = {"dmy": True, "mdy": False}


def import_files(args: Namespace) -> None:
    with connected(args) as memory:

        @cache
        def zone() -> tzinfo:
            from memory_service.language.zones import zone_named  # most files name their own

            name = args.time_zone or memory.stub.GetInfo(pb.GetInfoRequest()).default_time_zone
            return zone_named("--time-zone", name)

        if args.time_zone:
            zone()  # a mistake in it is no file's
        options = Options(args.user, args.session, zone, _DAY_FIRST.get(args.dates))
        files = [read_file(file, options) for file in args.files]
        total = sum(
            sum(map(len, f.sessions.values())) + sum(map(len, f.exported.values())) for f in files
        )
        with _progress(total) as advance:
            for contents in files:
                _send(memory, contents, args.wait, advance)
    users = {user for f in files for user in (*(user for user, _ in f.sessions), *f.exported)}
    empty = sum(contents.empty_count for contents in files)
    if args.json:
        print_json({"imported_count": total, "user_count": len(users), "empty_count": empty})
    else:
        passed_over = f" Messages without text, passed over: {empty:,}." if empty else ""
        print(f"Turns and edits imported: {total:,}. Users: {len(users):,}.{passed_over}")


def _send(memory: Memory, contents: Contents, wait: bool, advance: Callable[[int], object]) -> None:
    last_sessions = dict(contents.sessions.keys())
    for (user_id, session_id), turns in contents.sessions.items():
        for batch in batches(turns):
            is_last = last_sessions[user_id] == session_id and batch[-1] is turns[-1]
            ids = {"user_id": user_id, "session_id": session_id}
            memory.stub.AddTurns(pb.AddTurnsRequest(**ids, turns=batch, wait=wait and is_last))
            advance(len(batch))
    for user_id, records in contents.exported.items():
        for some in batches(records):
            memory.stub.ImportUser(iter([pb.ImportUserRequest(user_id=user_id, records=some)]))
            advance(len(some))


@contextmanager
def _progress(total: int) -> Iterator[Callable[[int], object]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from tqdm import tqdm

    with tqdm(total=total, unit=" turns") as bar:
        yield bar.update


def export(args: Namespace) -> None:
    """To a draft first, so that an export that fails replaces no earlier one."""
    draft = args.output and args.output.with_name(f".{args.output.name}.part")
    os.umask(0o077)
    count = 0
    try:
        with (
            connected(args) as memory,
            draft.open("w", encoding="utf-8") if draft else nullcontext(sys.stdout) as out,
        ):
            for message in memory.stub.ExportUser(pb.ExportUserRequest(user_id=args.user)):
                for record in message.records:
                    line = {"user_id": args.user} | as_dict(record, defaults=False)
                    print(escaped(json.dumps(line, ensure_ascii=False)), file=out)
                    count += 1
        if not count:
            raise CommandError("nothing is stored for this user")
        if draft:
            draft.replace(args.output)
    finally:
        if draft:
            draft.unlink(missing_ok=True)
