"""The one place where errors become status codes."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any

import grpc

from memory_service import errors

logger = logging.getLogger(__name__)

_CODES = {
    errors.InvalidInputError: grpc.StatusCode.INVALID_ARGUMENT,
    errors.NotFoundError: grpc.StatusCode.NOT_FOUND,
    errors.ConflictError: grpc.StatusCode.ALREADY_EXISTS,
    errors.LogUnavailableError: grpc.StatusCode.UNAVAILABLE,
}

Handler = Callable[[Any, grpc.ServicerContext], Any]


def with_status(handler: Handler) -> Handler:
    @wraps(handler)
    def handle(request: Any, context: grpc.ServicerContext) -> Any:
        try:
            return handler(request, context)
        except tuple(_CODES) as error:
            context.abort(_CODES[type(error)], str(error))
        except Exception as error:  # noqa: BLE001
            logger.error("%s failed with %s", handler.__name__, errors.whereabouts(error))
            context.abort(grpc.StatusCode.INTERNAL, "a fault in memory-service; see its log")

    return handle
