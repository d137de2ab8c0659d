"""MemPalace's own searcher: a user is a wing, and a turn is a drawer."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from chromadb.utils.embedding_functions import ONNXMiniLM_L6_V2
from huggingface_hub import snapshot_download


class MemPalace:
    def __init__(self, folder: Path) -> None:
        from mempalace import miner, palace, searcher

        self._miner, self._searcher = miner, searcher
        self._path = str(folder / "palace")
        self._drawers = palace.get_collection(self._path)

    def add(self, user: str, turns: list[dict[str, str]]) -> None:
        # It keeps one result for each source file, so each turn is a file of its own.
        places = [(user, "chat", f"{user}/{turn['id']}", 0) for turn in turns]
        self._drawers.upsert(
            documents=[turn["line"] for turn in turns],
            ids=[self._miner.make_drawer_id_from_chunk(*place) for place in places],
            metadatas=[
                self._miner._build_drawer_metadata(*place, "benchmark", turn["line"], None)
                | {"authored_at": turn["time"]}
                for place, turn in zip(places, turns, strict=True)
            ],
        )

    def search(self, user: str, query: str, count: int) -> list[str]:
        reply = self._searcher.search_memories(query, self._path, user, n_results=count)
        return [result["source_path"].removeprefix(f"{user}/") for result in reply["results"]]


@contextmanager
def opened(folder: Path) -> Iterator[MemPalace]:
    settings = {"CONFIG_DIR": str(folder), "EMBEDDING_MODEL": "minilm", "EMBEDDING_DEVICE": "cpu"}
    os.environ.update({f"MEMPALACE_{name}": value for name, value in settings.items()})
    # The same model as Chroma's default, from the hub that the other systems use.
    patterns = ["*.json", "vocab.txt", "onnx/model.onnx"]
    model = folder / "onnx"
    shutil.copytree(snapshot_download("Xenova/all-MiniLM-L6-v2", allow_patterns=patterns), model)
    (model / "onnx" / "model.onnx").rename(model / "model.onnx")
    ONNXMiniLM_L6_V2.DOWNLOAD_PATH = folder
    yield MemPalace(folder)
