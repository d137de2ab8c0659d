"""The gRPC server, with reflection and a health service that asks Redis."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from memory_service.rpc.address import cannot_listen
from memory_service.rpc.dispatch import SERVICES, register
from memory_service.rpc.limits import RECEIVED_BYTES

_NAMES = [service.full_name for service in SERVICES.values()]
_THREADS = 64  # most are idle or waiting for vectors; Redis's pool has room for all of them
_DRAIN_SECONDS = 20


class Health(health.HealthServicer):
    def __init__(self, is_up: Callable[[], bool]) -> None:
        super().__init__()
        self._is_up = is_up
        self._was_up: bool | None = None

    def Check(
        self, request: health_pb2.HealthCheckRequest, context: grpc.ServicerContext
    ) -> health_pb2.HealthCheckResponse:
        self.refresh()
        return super().Check(request, context)

    def refresh(self) -> None:
        is_up = self._is_up()
        if is_up != self._was_up:
            self._was_up = is_up
            statuses = health_pb2.HealthCheckResponse
            for name in "", *_NAMES:
                self.set(name, statuses.SERVING if is_up else statuses.NOT_SERVING)


class Running(NamedTuple):
    address: str
    health: Health


@contextmanager
def serving(
    handlers: Sequence[object], is_up: Callable[[], bool], listen: str
) -> Iterator[Running]:
    server = grpc.server(
        ThreadPoolExecutor(_THREADS, "rpc"),
        # Without the first, a second copy would silently share the port.
        options=[("grpc.so_reuseport", 0), ("grpc.max_receive_message_length", RECEIVED_BYTES)],
    )
    register(server, handlers)
    checks = Health(is_up)
    checks.refresh()
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    names = *_NAMES, health.SERVICE_NAME, reflection.SERVICE_NAME
    reflection.enable_server_reflection(names, server)
    try:
        port = server.add_insecure_port(listen)
    except RuntimeError as error:
        raise cannot_listen(listen, "the address is in use") from error
    server.start()
    try:
        yield Running(f"{listen.rpartition(':')[0]}:{port}", checks)
    finally:
        checks.enter_graceful_shutdown()
        server.stop(_DRAIN_SECONDS).wait()
