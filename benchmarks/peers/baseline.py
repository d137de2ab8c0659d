"""What people write first: sentence-transformers, and a Chroma query filtered to the user."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import chromadb
from sentence_transformers import SentenceTransformer

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


class Baseline:
    def __init__(self, folder: Path) -> None:
        self._model = SentenceTransformer(MODEL, device="cpu")
        client = chromadb.PersistentClient(folder)
        self._turns = client.create_collection(
            "turns", configuration={"hnsw": {"space": "cosine"}}, embedding_function=None
        )

    def add(self, user: str, turns: list[dict[str, str]]) -> None:
        lines = [turn["line"] for turn in turns]
        self._turns.add(
            ids=[f"{user}/{turn['id']}" for turn in turns],
            embeddings=self._model.encode(lines),
            documents=lines,
            metadatas=[{"user": user} for _ in turns],
        )

    def search(self, user: str, query: str, count: int) -> list[str]:
        found = self._turns.query(
            self._model.encode([query]), n_results=count, where={"user": user}
        )
        return [id_.removeprefix(f"{user}/") for id_ in found["ids"][0]]

    def encode(self, texts: list[str]) -> None:
        self._model.encode(texts)


def opened(folder: Path) -> AbstractContextManager[Baseline]:
    return nullcontext(Baseline(folder))
