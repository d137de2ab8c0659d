"""`memory-service health`, for a container's health check."""

from argparse import Namespace
from typing import Any

from grpc_health.v1 import health_pb2, health_pb2_grpc

from memory_service.cli.remote import connected, print_json
from memory_service.errors import CommandError

_SECONDS = 5


def health(args: Namespace) -> None:
    with connected(args) as memory:
        stub: Any = health_pb2_grpc.HealthStub(memory.channel)
        reply = stub.Check(health_pb2.HealthCheckRequest(), timeout=_SECONDS)
    if args.json:
        print_json(reply)
    if reply.status != reply.SERVING:
        raise CommandError("the service is stopping, or cannot reach Redis")
