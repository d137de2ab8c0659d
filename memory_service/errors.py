"""Every expected failure. A message is one line that names the cure and quotes no turn."""

import traceback


class MemoryServiceError(Exception):
    pass


class InvalidInputError(MemoryServiceError):
    pass


class NotFoundError(MemoryServiceError):
    pass


class ConflictError(MemoryServiceError):
    """A turn id is taken by other content."""


class UnhealthyContextError(MemoryServiceError):
    """The policy refuses a context this poor."""


class MergeUnderWayError(MemoryServiceError):
    pass


class UnauthenticatedError(MemoryServiceError):
    pass


class OverloadedError(MemoryServiceError):
    pass


class DeadlineError(MemoryServiceError):
    pass


class StoreFullError(MemoryServiceError):
    """Reads and deletes still work."""


class LogUnavailableError(MemoryServiceError):
    """Redis did not answer, or refused the command."""


class VectorsUnavailableError(MemoryServiceError):
    """The encoder's process or Chroma failed. Words still answer."""


class SetupError(MemoryServiceError):
    """The service cannot start as configured."""


class FolderInUseError(SetupError):
    pass


class CommandError(MemoryServiceError):
    """A command cannot do what it was asked."""


def whereabouts(error: BaseException) -> str:
    """An unexpected error for the log: its type and place, but not its message, which may quote
    a turn."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"
