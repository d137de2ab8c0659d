"""The one place where errors become status codes."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import grpc

from memory_service import errors

logger = logging.getLogger(__name__)

_CODES = {
    errors.InvalidInputError: grpc.StatusCode.INVALID_ARGUMENT,
    errors.NotFoundError: grpc.StatusCode.NOT_FOUND,
    errors.ConflictError: grpc.StatusCode.ALREADY_EXISTS,
    errors.UnhealthyContextError: grpc.StatusCode.FAILED_PRECONDITION,
    errors.LogUnavailableError: grpc.StatusCode.UNAVAILABLE,
}


@contextmanager
def as_status(name: str, context: grpc.ServicerContext) -> Iterator[None]:
    try:
        yield
    except tuple(_CODES) as error:
        context.abort(_CODES[type(error)], str(error))
    except Exception as error:  # noqa: BLE001
        logger.error("%s failed with %s", name, errors.whereabouts(error))
        context.abort(grpc.StatusCode.INTERNAL, "a fault in memory-service; see its log")
