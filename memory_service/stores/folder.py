"""The data folder and its locks."""

import fcntl
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from memory_service.errors import FolderInUseError, SetupError, StoreFullError

CHROMA, DIRTY_MARK, REPLACE_MARK = "chroma", "chroma.dirty", "chroma.replace"

_LEFTOVER_SECONDS = 30
_RESERVED_MIB = 64


class DataFolder(NamedTuple):
    path: Path
    stores_lock: int  # a descriptor for the embedded stores to inherit

    def check_room(self) -> None:
        """Valkey exits when a write fails, so writes stop while there is still room for deletes."""
        if shutil.disk_usage(self.path).free < _RESERVED_MIB * 2**20:
            raise StoreFullError(
                f"the data folder's disk has under {_RESERVED_MIB} MiB free; make room"
            )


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
            raise FolderInUseError(
                f"{path} is in use by another memory-service; stop it, or choose another --data-dir"
            )
        yield DataFolder(path, stores)


@contextmanager
def sockets(folder: DataFolder) -> Iterator[Path]:
    """A private folder. It is not in the data folder or TMPDIR, because a socket's path must stay
    near 100 bytes. It is named for the lock, so that one left by `kill -9` can be removed."""
    lock = os.fstat(folder.stores_lock)
    prefix = f"memory-service-{lock.st_dev}-{lock.st_ino}-"
    for left in Path("/tmp").glob(f"{prefix}*"):
        shutil.rmtree(left, ignore_errors=True)
    with tempfile.TemporaryDirectory("", prefix, "/tmp") as name:
        yield Path(name)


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
