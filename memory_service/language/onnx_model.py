"""Runs a compiled model."""

from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import ArrayLike, NDArray

Vectors = NDArray[np.float32]

MODEL_FILE = "model.onnx"


def unit_length(vectors: Vectors) -> Vectors:
    lengths = np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)


class OnnxModel:
    def __init__(self, session: onnxruntime.InferenceSession) -> None:
        self._session = session

    @classmethod
    def from_folder(cls, folder: Path, threads: int = 1) -> OnnxModel:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Threads wait for each other by spinning, which must end with the run.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        return cls(
            onnxruntime.InferenceSession(
                folder / MODEL_FILE,
                options,
                providers=["CPUExecutionProvider"],
                # On a CPU the fused kernel is slower than the two that it replaces.
                disabled_optimizers=["SkipLayerNormFusion"],
            )
        )

    def pooled(self, rows_of_equal_length: ArrayLike) -> Vectors:
        ids = np.asarray(rows_of_equal_length, np.int64)
        vectors: Vectors = self._session.run(None, {"ids": ids})[0]
        return vectors

    def vector(self, token_ids: list[int]) -> Vectors:
        # One text at a time: with int8, a vector would depend on the rest of its batch.
        return unit_length(self.pooled([token_ids])[0])
