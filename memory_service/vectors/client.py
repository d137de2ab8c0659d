"""The service's side of the worker process."""

import logging
import signal
import sys
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import Client, Connection
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from memory_service.errors import SetupError, VectorsUnavailableError
from memory_service.language.names import Name
from memory_service.language.onnx_model import Vectors
from memory_service.stores.child import Child
from memory_service.stores.folder import CHROMA, REPLACE_MARK, DataFolder

logger = logging.getLogger(__name__)

# Not an argument: a URL may hold a password, and arguments are public.
CHROMA_URL_VARIABLE = "MEMORY_SERVICE_CHROMA_URL"

_CRASHES = signal.SIGSEGV, signal.SIGBUS, signal.SIGABRT
_RECENT_VECTORS = 2048
_FETCHED_ASIDE = 64
_IDS_PER_FETCH = 2000
_FETCH_SECONDS = 5
_WORK_SECONDS = 60

Batch = tuple[NDArray[np.intp], Vectors]  # places in the list of ids, and their vectors


class VectorStore:
    def __init__(self, socket: Path, worker: Child, is_external: bool) -> None:
        self._is_external = is_external
        self._socket = socket
        self._worker = worker
        self._idle: list[Connection] = []
        # A chat reads a vector right after it is made; this saves the trip to Chroma.
        self._recent: OrderedDict[str, Vectors] = OrderedDict()
        self._recent_lock = threading.Lock()
        self._fetchers = ThreadPoolExecutor(8, "fetch")
        self._deaths_seen = 0
        self.space = ""
        self.failing = True

    def open_at_start(self) -> None:
        while not self._socket.exists() and not self._worker.deaths:
            time.sleep(0.01)
        try:
            self.open()
        except VectorsUnavailableError as error:
            if self._is_external:
                raise SetupError(f"cannot open Chroma ({error}); check --chroma-url") from error
            logger.error("vectors are unavailable, so words alone answer: %s", error)

    @property
    def needs_opening(self) -> bool:
        return self.failing or self._worker.deaths != self._deaths_seen

    def open(self) -> None:
        self.close()
        self._deaths_seen = self._worker.deaths
        self.space = self._call("space")
        self.failing = False

    def embed(
        self, ids: list[str], token_ids: list[list[int]], texts: list[str]
    ) -> list[list[Name]]:
        """Returns the names in each text."""
        vectors, names = self._call("embed", ids, token_ids, texts)
        with self._recent_lock:
            self._recent.update(zip(ids, vectors, strict=True))
            while len(self._recent) > _RECENT_VECTORS:
                self._recent.popitem(last=False)
        return list(names)

    def start_fetch(self, ids: list[str]) -> Callable[[], list[Batch]]:
        """Returns a function that waits for the vectors. Unknown ids are left out."""
        if len(ids) < _FETCHED_ASIDE:
            return partial(self._fetch, ids)
        return self._fetchers.submit(self._fetch, ids).result

    def _fetch(self, ids: list[str]) -> list[Batch]:
        with self._recent_lock:
            recent = {id_: self._recent[id_] for id_ in ids if id_ in self._recent}
        found = [(list(recent), np.array(list(recent.values())))]
        stored = [id_ for id_ in ids if id_ not in recent]
        for start in range(0, len(stored), _IDS_PER_FETCH):
            if self.failing:
                raise VectorsUnavailableError("waiting for Chroma to come back")
            found.append(
                self._call("get", stored[start : start + _IDS_PER_FETCH], seconds=_FETCH_SECONDS)
            )
        place = {id_: n for n, id_ in enumerate(ids)}
        return [
            (np.array([place[id_] for id_ in some]), vectors) for some, vectors in found if some
        ]

    def delete(self, ids: list[str]) -> None:
        with self._recent_lock:
            for id_ in ids:
                self._recent.pop(id_, None)
        self._call("delete", ids)

    def close(self) -> None:
        idle, self._idle = self._idle, []
        for connection in idle:
            connection.close()

    def _call(self, method: str, *args: object, seconds: float = _WORK_SECONDS) -> Any:
        try:
            with self._connection() as connection:
                connection.send((method, args))
                if not connection.poll(seconds):
                    raise TimeoutError(f"no answer in {seconds} s")
                failure, result = connection.recv()
        except (OSError, EOFError) as error:
            failure = f"the encoder's process failed: {error!r}"
        if failure:
            if not self.failing:
                logger.error("vectors are unavailable, so words alone answer: %s", failure)
            self.failing = True
            raise VectorsUnavailableError(failure)
        return result

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        try:
            connection = self._idle.pop()
        except IndexError:
            connection = Client(str(self._socket), "AF_UNIX")
        try:
            yield connection
        except BaseException:
            connection.close()
            raise
        self._idle.append(connection)


@contextmanager
def vector_store(
    folder: DataFolder, socket: Path, model_folder: Path, chroma_url: str
) -> Iterator[VectorStore]:
    """Start the worker. It imports in the background until `open_at_start` is called."""
    paths = socket, model_folder, folder.path / CHROMA
    command = [sys.executable, "-P", "-m", "memory_service.vectors.worker", *map(str, paths)]
    variables = {CHROMA_URL_VARIABLE: chroma_url}

    def on_death(code: int) -> None:
        if -code in _CRASHES and not chroma_url:  # as a damaged index makes it
            (folder.path / REPLACE_MARK).touch()

    with Child(
        "the encoder's process", command, folder.path, folder.stores_lock, variables, on_death
    ) as child:
        store = VectorStore(socket, child, bool(chroma_url))
        try:
            yield store
        finally:
            store.close()
