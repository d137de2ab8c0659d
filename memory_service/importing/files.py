"""Reads and checks a whole file, so that a mistake is found before anything is sent."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import tzinfo
from fnmatch import fnmatch
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from memory.turns import turns_of
from memory.v1 import memory_pb2 as pb
from memory_service.errors import CommandError, InvalidInputError
from memory_service.importing.chats import chat_rows, json_values
from memory_service.importing.rows import Row, RowError
from memory_service.importing.table import table_rows
from memory_service.importing.times import day_comes_first, moment
from memory_service.limits import LIMITS
from memory_service.rpc import fields


class Options(NamedTuple):
    user_id: str
    session_id: str
    zone: Callable[[], tzinfo]  # for times that name none
    day_first: bool | None


class Contents(NamedTuple):
    sessions: dict[tuple[str, str], list[pb.Turn]]  # by user and session
    exported: dict[str, list[pb.Record]]  # by user
    empty_count: int = 0


def read_file(file: Path, options: Options) -> Contents:
    try:
        text = _text(file)
        if not text.strip():
            raise RowError("", "it is empty")
        kind = file.suffix.lower()
        if kind in (".csv", ".tsv") or not ("json" in kind or text.lstrip().startswith(("{", "["))):
            return _of_rows(list(table_rows(text)), options)
        values = list(json_values(text))
        if (
            isinstance(first := values[0][1], dict)
            and first.keys() & {"turn", "edit"}
            and "role" not in first
        ):
            return Contents({}, _of_export(values, options))
        return _of_rows(list(chat_rows(values)), options)
    except RowError as error:
        raise CommandError(f"{file}: {error}") from None


def _text(file: Path) -> str:
    with file.open("rb") as stream:
        start = stream.read(4)
        data = _conversations_in(file) if start == b"PK\3\4" else start + stream.read()
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise RowError(f"line {line}", "not UTF-8; save the file as UTF-8") from None


def _conversations_in(file: Path) -> bytes:
    import zipfile  # here, as below, since most runs would wait for it in vain

    try:
        with zipfile.ZipFile(file) as archive:
            names = [n for n in archive.namelist() if fnmatch(Path(n).name, "conversations*.json")]
            if names:
                return b"\n".join(map(archive.read, sorted(names)))
    except zipfile.BadZipFile:
        raise RowError("", "the archive is damaged or cut short; download it again") from None
    raise RowError("", "it is an archive or workbook, and not ChatGPT's export; save it as CSV")


def _owner(where: str, named: Any, options: Options, owners: set[str]) -> str:
    owners.add(named := "" if named is None else str(named).strip())
    if options.user_id and len(owners - {""}) > 1:
        raise RowError(where, "the file holds several users, whom --user would mix; leave it out")
    if not (options.user_id or named):
        raise RowError(where, "no user_id; add it, or pass --user")
    return options.user_id or named


def _of_export(values: list[tuple[str, Any]], options: Options) -> dict[str, list[pb.Record]]:
    from google.protobuf.json_format import ParseDict, ParseError

    exported: dict[str, list[pb.Record]] = {}
    owners: set[str] = set()
    for where, value in values:
        try:
            user_id = _owner(where, value.pop("user_id", None), options, owners)
            exported.setdefault(user_id, []).append(ParseDict(value, pb.Record()))
        except ParseError, AttributeError, TypeError:
            raise RowError(where, "not a record as `memory-service export` writes it") from None
    return exported


def _of_rows(rows: list[Row], options: Options) -> Contents:
    if not rows:
        raise RowError("", "it holds no messages")
    times = [_spelled_time(row.fields) for row in rows]
    day_first = day_comes_first(times) if options.day_first is None else options.day_first
    sessions: dict[tuple[str, str | int], list[pb.Turn]] = {}
    owners: set[str] = set()
    empty_count = 0
    for row, time in zip(rows, times, strict=True):
        user_id = _owner(row.where, row.fields.get("user_id"), options, owners)
        try:
            session, turns = _session(row, options), _turns(row.fields)
            for turn in turns if time else ():
                turn.time.FromDatetime(moment(time, options.zone, day_first))
        except (InvalidInputError, ValueError) as error:
            raise RowError(row.where, str(error)) from None
        except TypeError, KeyError, AttributeError:
            raise RowError(
                row.where, "content or tool_calls is not as OpenAI's API has it"
            ) from None
        empty_count += not turns
        if turns:
            sessions.setdefault((user_id, session), []).extend(turns)
    return Contents(dict(_with_ids(sessions)), {}, empty_count)


def _spelled_time(given: dict[str, Any]) -> str:
    date, time = (str(given.get(name) or "").strip() for name in ("date", "time"))
    return f"{date} {time}".strip() if len(time) < len("2026-03-09 12") or not date else time


def _session(row: Row, options: Options) -> str | int:
    named = row.fields.get("session_id")
    if named is None:
        return options.session_id or row.conversation
    return fields.required_id("session_id", str(named).strip())


def _turns(given: dict[str, Any]) -> list[pb.Turn]:
    message = given | {"role": fields.role("role", str(given.get("role")))}
    if isinstance(given.get("content"), int | float):
        message["content"] = str(given["content"])
    if isinstance(calls := given.get("tool_calls"), str):  # in a cell
        message["tool_calls"] = json.loads(calls or "[]")
    turns = turns_of(message)
    for n, turn in enumerate(turns):
        fields.text("content", turn.content, LIMITS.content_bytes, "split it into several messages")
        if given.get("id") not in (None, ""):
            turn.id = f"{given['id']}:{n}" if n else str(given["id"])
    return turns


def _with_ids(
    sessions: dict[tuple[str, str | int], list[pb.Turn]],
) -> Iterator[tuple[tuple[str, str], list[pb.Turn]]]:
    """Missing ids come from the content, so that the file, even renamed or grown, can be imported
    again without doubling anything."""
    for (user_id, session), turns in sessions.items():
        seen: Counter[str] = Counter()
        for turn in turns:
            if not turn.id:
                digest = blake2b(
                    turn.SerializeToString(deterministic=True), digest_size=8
                ).hexdigest()
                seen[digest] += 1
                turn.id = f"{digest}-{seen[digest]}"
        if isinstance(session, int):
            opening = next((turn for turn in turns if turn.role != "system"), turns[0])
            session = (
                f"import-{blake2b(opening.content.encode(), digest_size=4).hexdigest()}-{session}"
            )
        yield (user_id, session), turns
