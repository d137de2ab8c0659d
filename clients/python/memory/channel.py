"""Channels that bring deadlines, retries and a key to every call."""

import json
import os
from collections.abc import Callable
from typing import Any, NamedTuple

import grpc

DEFAULT_ADDRESS = "127.0.0.1:50051"
ADDRESS_VARIABLE, KEY_VARIABLE = "MEMORY_SERVICE_ADDRESS", "MEMORY_SERVICE_KEY"
LONG_SECONDS = 600

_LONG_CALLS = {
    "MemoryService": ("AddTurns", "ExportUser", "ImportUser", "MergeUser"),
    "KnowledgeService": ("PutDocument", "Distill"),
}
# Every call is safe to repeat, AddTurns as long as its turns have ids.
_RETRIES = {
    "maxAttempts": 5,
    "initialBackoff": "0.2s",
    "maxBackoff": "2s",
    "backoffMultiplier": 2,
    "retryableStatusCodes": ["UNAVAILABLE", "RESOURCE_EXHAUSTED"],
}
_MIB = 2**20


class Tls(NamedTuple):
    """The contents of PEM files. Without `ca`, the system's roots are trusted."""

    ca: bytes | None = None
    key: bytes | None = None
    certificate: bytes | None = None


def open_channel(library: Any, address: str, tls: Tls | None, seconds: float) -> Any:
    """`library` is `grpc` or `grpc.aio`."""
    long = [
        {"service": f"memory.v1.{service}", "method": method}
        for service, methods in _LONG_CALLS.items()
        for method in methods
    ]
    limits: list[tuple[list[dict[str, str]], float]] = [
        ([{}], seconds),
        (long, max(seconds, LONG_SECONDS)),
    ]
    methods = [
        {"name": names, "timeout": f"{limit:.3f}s", "retryPolicy": _RETRIES}
        for names, limit in limits
    ]
    options = [
        ("grpc.service_config", json.dumps({"methodConfig": methods})),
        ("grpc.per_rpc_retry_buffer_size", 20 * _MIB),
        ("grpc.max_receive_message_length", 64 * _MIB),
        # gRPC would wait up to two minutes before it looks for a restarted sidecar.
        ("grpc.initial_reconnect_backoff_ms", 100),
        ("grpc.max_reconnect_backoff_ms", 1000),
    ]
    address = address or os.environ.get(ADDRESS_VARIABLE) or DEFAULT_ADDRESS
    if tls is None:
        return library.insecure_channel(address, options)
    return library.secure_channel(address, grpc.ssl_channel_credentials(*tls), options)


def with_key[Stub](stub: Stub, key: str) -> Stub:
    """gRPC's call credentials would work only with TLS."""
    if key := (key or os.environ.get(KEY_VARIABLE, "")).strip():
        for name, method in vars(stub).items():
            setattr(stub, name, _sending(method, ("authorization", f"Bearer {key}")))
    return stub


def _sending(method: Callable[..., Any], pair: tuple[str, str]) -> Callable[..., Any]:
    def call(request: object, *, metadata: Any = None, **options: Any) -> Any:
        return method(request, metadata=(pair, *(metadata or ())), **options)

    return call
