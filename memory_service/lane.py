"""A few threads that do one kind of work for all calls, in the order of arrival."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import partial

from memory_service import caller

_PATIENCE_SECONDS = 0.05


class Lane:
    """More threads than cores only slow each other down, and a thread that stays busy stays on
    its core and keeps its caches. This is for speed and not for safety: a call that has waited
    long enough does the work itself, so that one slow call holds up no others."""

    def __init__(self, name: str, threads: int) -> None:
        self._pool = ThreadPoolExecutor(max(threads, 1), name)

    def run[Result](self, work: Callable[[], Result]) -> Result:
        if caller.in_flight() < 2:
            return work()
        queued = self._pool.submit(partial(copy_context().run, work))
        with suppress(TimeoutError):
            queued.exception(_PATIENCE_SECONDS)
        return work() if queued.cancel() else queued.result()
