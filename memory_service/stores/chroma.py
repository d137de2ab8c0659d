"""Vectors in Chroma, under opaque ids and with no text."""

import logging
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import chromadb
import numpy as np
from chromadb.api import ClientAPI
from chromadb.config import Settings
from numpy.typing import NDArray

logger = logging.getLogger(__name__)

_PREFIX = "memory-turns-"


class Chroma:
    def __init__(self, client: ClientAPI, fingerprint: str, dirty_mark: Path | None) -> None:
        self._collection = client.get_or_create_collection(
            _PREFIX + fingerprint,
            # The collection is only read by id, so a good graph would be wasted work.
            configuration={"hnsw": {"ef_construction": 4, "max_neighbors": 2, "num_threads": 1}},
            embedding_function=None,
        )
        self._all_models = [c for c in client.list_collections() if c.name.startswith(_PREFIX)]
        self._batch = client.get_max_batch_size()
        self._dirty_mark = dirty_mark
        self.writing = threading.Lock()

    @classmethod
    def from_url(cls, url: str, fingerprint: str) -> "Chroma":
        client = chromadb.HttpClient(url, settings=Settings(anonymized_telemetry=False))
        return cls(client, fingerprint, None)

    @classmethod
    def from_folder(cls, folder: Path, fingerprint: str) -> "Chroma":
        """Open the folder, or replace it if a write to it was cut short.

        Such a folder still opens, and then crashes, fills the disk or returns wrong vectors.
        """
        mark = folder.with_suffix(".dirty")
        if mark.exists() and folder.exists():
            logger.warning("Chroma was not closed cleanly; its vectors are being made again")
            shutil.rmtree(folder)
        mark.touch()
        client = chromadb.PersistentClient(folder, Settings(anonymized_telemetry=False))
        chroma = cls(client, fingerprint, mark)
        chroma.get(["none"])  # the first read replays Chroma's own log into its index files
        mark.unlink()
        return chroma

    @property
    def space(self) -> str:
        """Changes with the model, and whenever the collection is made anew."""
        return self._collection.id.hex

    def add(self, ids: list[str], vectors: NDArray[np.float32]) -> None:
        with self._write():
            self._collection.add(ids, vectors)

    def delete(self, ids: list[str]) -> None:
        with self._write():
            for collection in self._all_models:
                for start in range(0, len(ids), self._batch):
                    collection.delete(ids[start : start + self._batch])

    def get(self, ids: list[str]) -> tuple[list[str], NDArray[np.float32]]:
        """The ids that were found, in Chroma's order, and their vectors."""
        found = self._collection.get(ids, include=["embeddings"])
        return found["ids"], np.asarray(found["embeddings"], np.float32)

    @contextmanager
    def _write(self) -> Iterator[None]:
        with self.writing:
            if self._dirty_mark is None:
                yield
                return
            # After a failed write the mark stays, whatever succeeds later.
            damaged = self._dirty_mark.exists()
            self._dirty_mark.touch()
            yield
            if not damaged:
                self._dirty_mark.unlink()
