"""The gRPC server, with reflection and a health service that asks Redis."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from memory.v1 import memory_pb2, memory_pb2_grpc
from memory_service.rpc.address import cannot_listen
from memory_service.rpc.limits import RECEIVED_BYTES
from memory_service.rpc.servicer import Servicer
from memory_service.rpc.status import with_status

_SERVICE = memory_pb2.DESCRIPTOR.services_by_name["MemoryService"]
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
            for name in "", _SERVICE.full_name:
                self.set(name, statuses.SERVING if is_up else statuses.NOT_SERVING)


class Running(NamedTuple):
    address: str
    health: Health


@contextmanager
def serving(servicer: Servicer, is_up: Callable[[], bool], listen: str) -> Iterator[Running]:
    server = grpc.server(
        ThreadPoolExecutor(_THREADS, "rpc"),
        # Without the first, a second copy would silently share the port.
        options=[("grpc.so_reuseport", 0), ("grpc.max_receive_message_length", RECEIVED_BYTES)],
    )
    for name in _SERVICE.methods_by_name:
        setattr(servicer, name, with_status(getattr(servicer, name)))
    memory_pb2_grpc.add_MemoryServiceServicer_to_server(servicer, server)
    checks = Health(is_up)
    checks.refresh()
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    names = _SERVICE.full_name, health.SERVICE_NAME, reflection.SERVICE_NAME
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
