"""mem0 on embedded Qdrant, with its language model's extraction switched off."""

import os
from contextlib import AbstractContextManager, closing
from pathlib import Path


class Mem0:
    def __init__(self, folder: Path) -> None:
        os.environ["MEM0_DIR"] = str(folder)  # read on import
        import fastembed
        import mem0
        from spacy.lang.en.stop_words import STOP_WORDS

        qdrant = {"path": str(folder / "vectors"), "on_disk": True, "embedding_model_dims": 384}
        parts = {
            "vector_store": ("qdrant", qdrant),
            "embedder": ("huggingface", {"model": "sentence-transformers/all-MiniLM-L6-v2"}),
            "llm": ("openai", {"api_key": "none", "openai_base_url": "none://"}),  # never called
        }
        config = {part: {"provider": name, "config": c} for part, (name, c) in parts.items()}
        self._memory = mem0.Memory.from_config(config | {"history_db_path": str(folder / "db")})
        # Its BM25 "model" is a list of stop words to download; spaCy's list stands in for it.
        self._memory.vector_store._bm25_encoder = fastembed.SparseTextEmbedding(
            "Qdrant/bm25", stopwords=STOP_WORDS, specific_model_path=str(folder)
        )

    def add(self, user: str, turns: list[dict[str, str]]) -> None:
        for turn in turns:
            labels = {"created_at": turn["time"], "turn_id": turn["id"]}
            self._memory.add(turn["line"], infer=False, user_id=user, metadata=labels)

    def search(self, user: str, query: str, count: int) -> list[str]:
        reply = self._memory.search(query, top_k=count, threshold=0, filters={"user_id": user})
        return [result["metadata"]["turn_id"] for result in reply["results"]]

    def close(self) -> None:
        self._memory.vector_store.client.close()


def opened(folder: Path) -> AbstractContextManager[Mem0]:
    return closing(Mem0(folder))
