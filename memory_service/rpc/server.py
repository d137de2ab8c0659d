"""The gRPC server, with reflection and a health service that asks Redis."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from memory_service.limits import RECEIVED_BYTES
from memory_service.rpc.address import UNIX, addresses, cannot_listen, socket_path
from memory_service.rpc.dispatch import SERVICES, Dispatcher

_NAMES = [service.full_name for service in SERVICES.values()]
_SPARE_THREADS = 16  # for refusals and health checks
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
    dispatcher: Dispatcher,
    is_up: Callable[[], bool],
    listen: str,
    credentials: grpc.ServerCredentials | None,
) -> Iterator[Running]:
    server = grpc.server(
        ThreadPoolExecutor(dispatcher.max_calls + _SPARE_THREADS, "rpc"),
        # Without the first, a second copy would silently share the port.
        options=[("grpc.so_reuseport", 0), ("grpc.max_receive_message_length", RECEIVED_BYTES)],
    )
    dispatcher.register(server)
    checks = Health(is_up)
    checks.refresh()
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    names = *_NAMES, health.SERVICE_NAME, reflection.SERVICE_NAME
    reflection.enable_server_reflection(names, server)
    bound = [_bind(server, address, credentials) for address in addresses(listen)]
    server.start()
    try:
        yield Running(",".join(bound), checks)
    finally:
        checks.enter_graceful_shutdown()
        server.stop(_DRAIN_SECONDS).wait()


def _bind(server: grpc.Server, address: str, credentials: grpc.ServerCredentials | None) -> str:
    try:
        if address.startswith(UNIX):
            server.add_insecure_port(address)
            socket_path(address).chmod(0o660)  # the backend may be another user of the same group
            return address
        port = (
            server.add_secure_port(address, credentials)
            if credentials
            else server.add_insecure_port(address)
        )
    except RuntimeError as error:
        raise cannot_listen(address, "it is in use, or not allowed") from error
    return f"{address.rpartition(':')[0]}:{port}"
