"""The child process that embeds passages and holds Chroma: `python -m ... SOCKET MODEL STORE`.

Chroma's writes hold the GIL, so in the service they would stall every call.
"""

import gc
import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, Listener
from pathlib import Path

import numpy as np

from memory_service.cores import CORES
from memory_service.errors import whereabouts
from memory_service.language.encoder import ModelCard
from memory_service.language.names import Name, NameFinder
from memory_service.language.onnx_model import OnnxModel, Vectors
from memory_service.stores.chroma import Chroma
from memory_service.stores.folder import REPLACE_MARK
from memory_service.telemetry.logs import start_logging
from memory_service.vectors.client import CHROMA_URL_VARIABLE

_MOST_THREADS = 4
_WATCH_SECONDS = 0.25


def _yield_to_reads() -> None:
    if sys.platform == "linux":  # elsewhere this would slow the whole process, fetches included
        os.nice(10)


class Worker:
    def __init__(self, model_folder: Path, chroma_folder: Path, chroma_url: str) -> None:
        self._model_folder = model_folder
        self._chroma_folder = chroma_folder
        self._chroma_url = chroma_url
        self._chroma: Chroma | None = None
        self._model: OnnxModel | None = None
        self._replace_mark = chroma_folder.with_name(REPLACE_MARK)
        self._has_tried = False
        self._finder = NameFinder()
        self._opening = threading.Lock()
        self._pool = ThreadPoolExecutor(min(CORES, _MOST_THREADS), initializer=_yield_to_reads)

    def space(self) -> str:
        """Open Chroma. Done on request, so that a failure reaches the service as a reply."""
        fingerprint = ModelCard.from_folder(self._model_folder).fingerprint
        with self._opening:
            if self._chroma_url:
                self._chroma = Chroma.from_url(self._chroma_url, fingerprint)
            elif self._chroma is None:
                with self._suspecting():
                    self._chroma = Chroma.from_folder(self._chroma_folder, fingerprint)
            self._model = self._model or OnnxModel.from_folder(self._model_folder)
            return self._chroma.space

    def embed(
        self, ids: list[str], token_ids: list[list[int]], texts: list[str]
    ) -> tuple[Vectors, list[list[Name]]]:
        """Store the passages' vectors, and find the names in the texts."""
        chroma, model = self._opened()
        names = self._pool.submit(self._finder.names, texts)
        vectors = np.stack(list(self._pool.map(model.vector, token_ids)))
        with self._suspecting():
            chroma.add(ids, vectors)
        if error := names.exception():  # one odd text must not block everybody's vectors
            logging.error("finding names failed with %s", whereabouts(error))
            return vectors, [[] for _ in texts]
        return vectors, names.result()

    def get(self, ids: list[str]) -> tuple[list[str], Vectors]:
        chroma, _ = self._opened()
        with self._suspecting():
            return chroma.get(ids)

    def delete(self, ids: list[str]) -> None:
        chroma, _ = self._opened()
        with self._suspecting():
            chroma.delete(ids)

    def answer(self, connection: Connection) -> None:
        with connection, suppress(EOFError, OSError):
            while True:
                method, args = connection.recv()
                try:
                    reply = None, getattr(self, method)(*args)
                except Exception as error:  # noqa: BLE001 (raised again in the service)
                    reply = f"{type(error).__name__}: {error}", None  # type: ignore[assignment]
                connection.send(reply)

    def exit_between_writes(self) -> None:
        self._opening.acquire()
        if self._chroma and not self._chroma_url:
            self._chroma.writing.acquire()
        os._exit(0)

    def watch_for_replacement(self) -> None:
        """Chroma keeps a folder open for the life of its process, so the next one replaces it."""
        while not self._chroma_url:
            time.sleep(_WATCH_SECONDS)
            with self._opening:
                is_marked = self._has_tried and self._replace_mark.exists()
            if is_marked:
                self.exit_between_writes()

    @contextmanager
    def _suspecting(self) -> Iterator[None]:
        """Nothing but damage makes an embedded Chroma fail. Its panics are no Exception."""
        self._has_tried = True
        try:
            yield
        except BaseException as error:
            if not self._chroma_url:
                self._replace_mark.touch()
            raise OSError(f"{type(error).__name__}: {error}") from error

    def _opened(self) -> tuple[Chroma, OnnxModel]:
        if self._chroma is None or self._model is None:
            raise ConnectionError("the process was restarted")
        return self._chroma, self._model


def main(socket: Path, model_folder: Path, chroma_folder: Path) -> None:
    start_logging()
    worker = Worker(model_folder, chroma_folder, os.environ[CHROMA_URL_VARIABLE])
    signal.signal(signal.SIGTERM, lambda *_: worker.exit_between_writes())
    sys.setswitchinterval(0.0005)  # spaCy holds the GIL, and must not keep the others waiting
    gc.freeze()
    gc.set_threshold(50_000)  # Chroma returns each vector as a list, which collections would walk
    threading.Thread(target=worker.watch_for_replacement, daemon=True).start()
    socket.unlink(missing_ok=True)
    with Listener(str(socket), "AF_UNIX", backlog=64) as listener:
        while True:
            threading.Thread(target=worker.answer, args=[listener.accept()], daemon=True).start()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
