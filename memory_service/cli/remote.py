"""What the commands that talk to a running service share."""

import json
import re
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import grpc
from google.protobuf.message import Message

from memory import Memory, Tls
from memory.channel import KEY_VARIABLE
from memory_service.errors import CommandError

_SECONDS = 60
# Control characters, and those that reverse the direction of text.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@contextmanager
def connected(args: Namespace) -> Iterator[Memory]:
    files = args.ca, args.cert_key, args.cert
    tls = Tls(*(file and file.read_bytes() for file in files)) if args.tls or any(files) else None
    try:
        with Memory(args.address, tls=tls, timeout=_SECONDS) as memory:
            yield memory
    except grpc.RpcError as error:
        details = str(error.details())
        if error.code() is grpc.StatusCode.UNAVAILABLE and not details.startswith("Redis"):
            details = f"no service answers at {args.address}; start one, or check --address and TLS"
        elif error.code() is grpc.StatusCode.UNAUTHENTICATED:
            details = f"{details.partition(';')[0]}; set {KEY_VARIABLE}"
        raise CommandError(safe(details)) from error


def pages(method: Callable[[Any], Any], request: Any) -> Iterator[Any]:
    while True:
        yield (page := method(request))
        if not page.next_page_token:
            return
        request.page_token = page.next_page_token


def safe(text: str) -> str:
    """On one line, and with nothing that a terminal would obey."""
    return escaped(" ".join(text.split()))


def escaped(text: str) -> str:
    """Within JSON, the value stays the same."""
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def as_dict(message: Message, defaults: bool = True) -> dict[str, Any]:
    from google.protobuf.json_format import MessageToDict  # slow to import

    return MessageToDict(message, defaults, preserving_proto_field_name=True)


def print_json(value: object) -> None:
    print(escaped(json.dumps(value, default=as_dict, ensure_ascii=False, indent=2)))
