"""Lets calls through a busy stretch of code a few at a time."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_PATIENCE_SECONDS = 0.05


class Turnstile:
    """More threads than cores only slow each other down. This is for speed and not for safety:
    a call that has waited long enough goes ahead, so that one slow call holds up no others."""

    def __init__(self, places: int) -> None:
        self._places = threading.Semaphore(places) if places > 1 else threading.Lock()

    @contextmanager
    def passing(self) -> Iterator[None]:
        has_place = self._places.acquire(timeout=_PATIENCE_SECONDS)
        try:
            yield
        finally:
            if has_place:
                self._places.release()
