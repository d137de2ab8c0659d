"""Admits each call of the proto file, and routes it to the handler of its name."""

from collections.abc import Callable, Iterator, Sequence
from types import SimpleNamespace
from typing import Any

import grpc

from memory.v1 import memory_pb2, memory_pb2_grpc
from memory_service import caller
from memory_service.errors import OverloadedError
from memory_service.rpc.access import Keys
from memory_service.rpc.call import Call
from memory_service.rpc.status import status_of
from memory_service.telemetry.observer import Finished, Observer

SERVICES = memory_pb2.DESCRIPTOR.services_by_name

_Handler = Callable[[Any, Call], Any]


class Dispatcher:
    def __init__(
        self, handlers: Sequence[object], keys: Keys, max_calls: int, observers: Sequence[Observer]
    ) -> None:
        self.max_calls = max_calls
        self._handlers = handlers
        self._keys = keys
        self._observers = observers
        self._places = [None] * max_calls  # pop and append are atomic, so it needs no lock

    def register(self, server: grpc.Server) -> None:
        for service in SERVICES.values():
            servicer = SimpleNamespace()
            for method in service.methods:
                name = method.name
                [handler] = (getattr(each, name) for each in self._handlers if hasattr(each, name))
                wrap = self._streaming if method.server_streaming else self._unary
                setattr(servicer, name, wrap(f"{service.full_name}/{name}", handler))
            getattr(memory_pb2_grpc, f"add_{service.name}Servicer_to_server")(servicer, server)

    def _unary(self, name: str, handler: _Handler) -> Callable[..., Any]:
        def handle(request: Any, context: grpc.ServicerContext) -> Any:
            finished = Finished(name, caller.Caller(context), context.invocation_metadata())
            try:
                finished.reply = self._serve(handler, request, finished)
            except Exception as error:  # noqa: BLE001
                code, message = status_of(error, name)
                finished.code = code.name
                context.abort(code, message)
            finally:
                for observe in self._observers:
                    observe(finished)
            return finished.reply

        return handle

    def _streaming(self, name: str, handler: _Handler) -> Callable[..., Any]:
        start = self._unary(name, handler)

        def handle(request: Any, context: grpc.ServicerContext) -> Iterator[Any]:
            replies = start(request, context)
            # A slow reader keeps this thread, and so a place. gRPC may drop this generator at any
            # yield, so the place comes back when the call ends.
            try:
                self._take_place()
            except OverloadedError as error:
                context.abort(*status_of(error, name))
            if not context.add_callback(self._free_place):
                self._free_place()
            yield from replies

        return handle

    def _serve(self, handler: _Handler, request: Any, finished: Finished) -> Any:
        call = Call(self._keys.tenant_of(finished.metadata))
        self._take_place()
        try:
            with finished.caller:
                return handler(request, call)
        finally:
            self._free_place()

    def _take_place(self) -> None:
        try:
            self._places.pop()
        except IndexError:
            raise OverloadedError(
                f"{self.max_calls} calls are in flight; repeat it shortly"
            ) from None

    def _free_place(self) -> None:
        self._places.append(None)
