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

from memory_service.stores.folder import DIRTY_MARK, REPLACE_MARK

logger = logging.getLogger(__name__)

_PREFIX = "memory-turns-"


def _server(url: str) -> ClientAPI:
    return chromadb.HttpClient(url, settings=Settings(anonymized_telemetry=False))


def drop_collections(url: str) -> None:
    client = _server(url)
    for collection in client.list_collections():
        if collection.name.startswith(_PREFIX):
            client.delete_collection(collection.name)


class Chroma:
    def __init__(self, client: ClientAPI, fingerprint: str, dirty_mark: Path | None) -> None:
        self._collection = client.get_or_create_collection(
            _PREFIX + fingerprint,
            # The collection is only read by id, so a good graph would be wasted work. But with
            # fewer neighbours, Chroma 1.5 crashes as it reuses the places of deleted vectors.
            configuration={"hnsw": {"ef_construction": 16, "max_neighbors": 16, "num_threads": 1}},
            embedding_function=None,
        )
        self._all_models = [c for c in client.list_collections() if c.name.startswith(_PREFIX)]
        self._batch = client.get_max_batch_size()
        self._dirty_mark = dirty_mark
        self.writing = threading.Lock()

    @classmethod
    def from_url(cls, url: str, fingerprint: str) -> Chroma:
        return cls(_server(url), fingerprint, None)

    @classmethod
    def from_folder(cls, folder: Path, fingerprint: str) -> Chroma:
        """Open the folder, or replace it if a write to it was cut short or it is marked for that.

        A damaged folder may still open, and then crash, fill the disk or return wrong vectors.
        """
        dirty, replace = folder.with_name(DIRTY_MARK), folder.with_name(REPLACE_MARK)
        if (dirty.exists() or replace.exists()) and folder.exists():
            cause = "was not closed cleanly" if dirty.exists() else "is being replaced"
            logger.warning("Chroma %s; its vectors are being made again", cause)
            shutil.rmtree(folder)
        replace.unlink(missing_ok=True)
        dirty.touch()
        client = chromadb.PersistentClient(folder, Settings(anonymized_telemetry=False))
        folder.chmod(0o700)
        chroma = cls(client, fingerprint, dirty)
        chroma.get(["none"])  # the first read replays Chroma's own log into its index files
        dirty.unlink()
        return chroma

    @property
    def space(self) -> str:
        """Changes with the model, and whenever the collection is made anew."""
        return self._collection.id.hex

    def add(self, ids: list[str], vectors: NDArray[np.float32]) -> None:
        # Overwriting is Chroma's least safe path, so what another replica has stored is left alone.
        # But once Redis has been restored from a backup, an id can stand for another turn.
        known = self._collection.get(ids, include=[])["ids"]
        stored = dict(zip(*self.get(known), strict=True)) if known else {}
        new = [
            n for n, id_ in enumerate(ids) if id_ not in stored or stored[id_] @ vectors[n] < 0.99
        ]
        if new:
            with self._write():
                self._collection.upsert([ids[n] for n in new], vectors[new])

    def delete(self, ids: list[str]) -> None:
        with self._write():
            for collection in self._all_models:
                for start in range(0, len(ids), self._batch):
                    collection.delete(ids[start : start + self._batch])

    def get(self, ids: list[str]) -> tuple[list[str], NDArray[np.float32]]:
        """The ids that were found, in Chroma's order, and their vectors."""
        found = self._collection.get(ids, include=["embeddings"])
        vectors = np.asarray(found["embeddings"], np.float32)
        if len(vectors) and not np.allclose(np.einsum("ij,ij->i", vectors, vectors), 1, atol=0.01):
            raise ValueError("Chroma returned damaged vectors; run `memory-service reindex`")
        return found["ids"], vectors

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
