"""Every expected failure. A message is one line that names the cure and quotes no turn."""


class MemoryServiceError(Exception):
    pass


class InvalidInputError(MemoryServiceError):
    pass


class NotFoundError(MemoryServiceError):
    pass


class ConflictError(MemoryServiceError):
    """A turn id is taken by other content."""


class LogUnavailableError(MemoryServiceError):
    """Redis did not answer, or refused the command."""


class VectorsUnavailableError(MemoryServiceError):
    """The encoder's process or Chroma failed. Words still answer."""


class SetupError(MemoryServiceError):
    """The service cannot start as configured."""
