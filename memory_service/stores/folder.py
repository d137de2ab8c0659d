"""The data folder and its locks."""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from memory_service.errors import SetupError

_LEFTOVER_SECONDS = 30


class DataFolder(NamedTuple):
    path: Path
    stores_lock: int  # a descriptor for the embedded stores to inherit


@contextmanager
def claim(path: Path) -> Iterator[DataFolder]:
    """Hold the folder against other copies.

    There are two locks. The service alone holds the first, so a second copy fails at once. Its
    children share the second, so a start after `kill -9` waits until they have closed their files.
    """
    path = path.expanduser().resolve()
    with ExitStack() as stack:
        try:
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
            service, stores = (
                os.open(path / name, os.O_CREAT | os.O_RDWR, 0o600)
                for name in ("service.lock", "stores.lock")
            )
        except OSError as error:
            raise SetupError(
                f"cannot keep data in {path} ({error.strerror}); choose another --data-dir"
            ) from error
        stack.callback(os.close, service)
        stack.callback(os.close, stores)
        if not (_lock(service, 0.3) and _lock(stores, _LEFTOVER_SECONDS)):
            raise SetupError(
                f"{path} is in use by another memory-service; stop it, or choose another --data-dir"
            )
        yield DataFolder(path, stores)


def _lock(descriptor: int, seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            time.sleep(0.02)
        else:
            return True
    return False
