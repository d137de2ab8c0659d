"""Routes each call of the proto file to the handler of its name."""

from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any

import grpc

from memory.v1 import memory_pb2, memory_pb2_grpc
from memory_service.model import DEFAULT_TENANT
from memory_service.rpc.call import Call
from memory_service.rpc.status import as_status

SERVICES = memory_pb2.DESCRIPTOR.services_by_name


def register(server: grpc.Server, handlers: Sequence[object]) -> None:
    for service in SERVICES.values():
        servicer = SimpleNamespace()
        for name in service.methods_by_name:
            [handler] = (getattr(each, name) for each in handlers if hasattr(each, name))
            setattr(servicer, name, _unary(name, handler))
        getattr(memory_pb2_grpc, f"add_{service.name}Servicer_to_server")(servicer, server)


def _unary(name: str, handler: Callable[[Any, Call], Any]) -> Callable[..., Any]:
    def handle(request: Any, context: grpc.ServicerContext) -> Any:
        with as_status(name, context):
            return handler(request, Call(DEFAULT_TENANT, context.is_active))

    return handle
