"""The one place where errors become status codes."""

import logging

import grpc

from memory_service import errors

logger = logging.getLogger(__name__)

_CODES: dict[type[Exception], grpc.StatusCode] = {
    errors.InvalidInputError: grpc.StatusCode.INVALID_ARGUMENT,
    errors.NotFoundError: grpc.StatusCode.NOT_FOUND,
    errors.ConflictError: grpc.StatusCode.ALREADY_EXISTS,
    errors.UnhealthyContextError: grpc.StatusCode.FAILED_PRECONDITION,
    errors.MergeUnderWayError: grpc.StatusCode.FAILED_PRECONDITION,
    errors.UnauthenticatedError: grpc.StatusCode.UNAUTHENTICATED,
    errors.OverloadedError: grpc.StatusCode.RESOURCE_EXHAUSTED,
    errors.StoreFullError: grpc.StatusCode.RESOURCE_EXHAUSTED,
    errors.DeadlineError: grpc.StatusCode.DEADLINE_EXCEEDED,
    errors.LogUnavailableError: grpc.StatusCode.UNAVAILABLE,
    grpc.RpcError: grpc.StatusCode.CANCELLED,  # from a stream whose sender has gone
}


def status_of(error: Exception, call: str) -> tuple[grpc.StatusCode, str]:
    if code := _CODES.get(type(error)):
        return code, str(error)
    logger.error("%s failed with %s", call, errors.whereabouts(error))
    return grpc.StatusCode.INTERNAL, "a fault in memory-service; see its log"
