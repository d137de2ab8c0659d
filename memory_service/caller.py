"""The call that this thread is serving: whether its caller still waits, and where its time goes.
Outside a call, there is no deadline and nothing is noted."""

import time
from contextvars import ContextVar
from typing import Protocol

from memory_service.errors import DeadlineError


class Waiting(Protocol):
    def is_active(self) -> bool: ...
    def time_remaining(self) -> float | None: ...


class Caller:
    def __init__(self, waiting: Waiting) -> None:
        self.waiting = waiting
        self.start = time.time_ns()
        self.stages: list[tuple[str, int, int]] = []  # name, start, end

    def __enter__(self) -> None:
        self._token = _current.set(self)
        _in_flight.add(self)

    def __exit__(self, *_: object) -> None:
        _in_flight.remove(self)
        _current.reset(self._token)


_current: ContextVar[Caller | None] = ContextVar("caller", default=None)
_in_flight: set[Caller] = set()


def in_flight() -> int:
    """The calls that the process is serving, this one among them; 0 outside a call."""
    return len(_in_flight) if _current.get() else 0


def check() -> None:
    """Stop work that nobody waits for."""
    if (caller := _current.get()) and not (caller.waiting.is_active() and seconds_left(1)):
        raise DeadlineError("the deadline passed, or the call was cancelled")


def seconds_left(most: float) -> float:
    left = caller.waiting.time_remaining() if (caller := _current.get()) else None
    return most if left is None else min(left, most)


class Stage:
    """Times a part of the call, for metrics and traces."""

    __slots__ = ("_name", "_start")

    def __init__(self, name: str) -> None:
        self._name = name

    def __enter__(self) -> None:
        self._start = time.time_ns()

    def __exit__(self, *_: object) -> None:
        if caller := _current.get():
            caller.stages.append((self._name, self._start, time.time_ns()))
