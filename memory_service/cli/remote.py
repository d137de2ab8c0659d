"""What the commands that talk to a running service share."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

import grpc
from google.protobuf.json_format import MessageToJson
from google.protobuf.message import Message

from memory.v1.memory_pb2_grpc import MemoryServiceStub
from memory_service.errors import CommandError

SECONDS = 60


@contextmanager
def connected(args: Namespace) -> Iterator[MemoryServiceStub]:
    try:
        with grpc.insecure_channel(args.address) as channel:
            yield MemoryServiceStub(channel)
    except grpc.RpcError as error:
        details = str(error.details())
        if error.code() is grpc.StatusCode.UNAVAILABLE and not details.startswith("Redis"):
            details = f"no service answers at {args.address}; start one, or pass --address"
        raise CommandError(details) from error


def print_json(message: Message) -> None:
    print(
        MessageToJson(
            message, preserving_proto_field_name=True, always_print_fields_with_no_presence=True
        )
    )
