"""Runs a task again and again in a thread of its own."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from memory_service.errors import MemoryServiceError, whereabouts

logger = logging.getLogger(__name__)

_STOP_SECONDS = 5


@contextmanager
def every(seconds: float, name: str, task: Callable[[], object]) -> Iterator[None]:
    """It runs once more when it is stopped."""
    stopping = threading.Event()

    def run() -> None:
        is_last, has_failed = False, False
        while not is_last:
            is_last = stopping.wait(seconds)
            try:
                task()
                has_failed = False
            except MemoryServiceError as error:
                if not has_failed:
                    logger.warning("%s failed: %s", name, error)
                has_failed = True
            except Exception as error:  # noqa: BLE001 (this thread must outlive any fault)
                logger.error("%s failed with %s", name, whereabouts(error))

    thread = threading.Thread(target=run, name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(_STOP_SECONDS)
