"""Compiles a sentence-transformers model to int8 ONNX: `python -m ... MODEL FOLDER`."""

import logging
import shutil
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from hashlib import blake2b
from pathlib import Path

import msgspec
import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.fusion_options import FusionOptions
from onnxruntime.transformers.optimizer import optimize_model
from sentence_transformers import SentenceTransformer
from tqdm import tqdm
from transformers import PreTrainedModel

from memory_service.cores import CORES
from memory_service.language.encoder import (
    CARD_FILE,
    TOKENIZER_FILE,
    WORDS_FILE,
    Encoder,
    ModelCard,
)
from memory_service.language.onnx_model import MODEL_FILE, OnnxModel

_WORD_DIMENSIONS = 128
_SUBWORDS_PER_RUN = 128
_LEAST_COSINE = 0.95
_PROBES = (
    "My ferry leaves at 07:40, so I cannot stay for breakfast.",
    "我的猫叫豆包。",
    "How is compound interest worked out?",
    "The compiler rejects this line.",
    "She plays the cello in an orchestra.",
    "Basalt forms when lava cools quickly.",
)


class _Pooled(torch.nn.Module):
    def __init__(self, model: SentenceTransformer) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        features = self.model({"input_ids": ids, "attention_mask": torch.ones_like(ids)})
        pooled: torch.Tensor = features["sentence_embedding"]
        return pooled


def compile_model(name: str, folder: Path) -> None:
    draft = folder.with_name(folder.name + ".draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()

    _say(f"[1/3] Loading {name} (downloaded on first use)")
    exportable = {"attn_implementation": "eager", "dtype": torch.float32}
    model = SentenceTransformer(name, device="cpu", model_kwargs=exportable)
    tokenizer = model.tokenizer.backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.save(str(draft / TOKENIZER_FILE))
    (draft / CARD_FILE).write_bytes(msgspec.json.encode(_card(model)))

    _say("[2/3] Compiling it to int8 ONNX")
    _export(model, draft)

    table = _subword_table(
        OnnxModel.from_folder(draft), tokenizer.encode("").ids, len(model.tokenizer)
    )
    np.save(draft / WORDS_FILE, table)

    encoder = Encoder.from_folder(draft)
    expected = np.asarray(model.encode_query(list(_PROBES), normalize_embeddings=True))
    cosine = min(encoder.query_vector(t) @ v for t, v in zip(_PROBES, expected, strict=True))
    if cosine < _LEAST_COSINE:
        raise ValueError(f"its int8 vectors stray from the original's (cosine {cosine:.2f})")
    draft.rename(folder)


def _card(model: SentenceTransformer) -> ModelCard:
    weights = blake2b(digest_size=8)
    for tensor in model.state_dict().values():
        weights.update(tensor.float().contiguous().numpy().data)
    prompts = model.prompts
    passage_prompt = prompts.get("document") or prompts.get("passage") or ""
    weights.update(passage_prompt.encode())
    probes = np.asarray(model.encode_document(list(_PROBES), normalize_embeddings=True))
    cosines = (probes @ probes.T)[np.triu_indices(len(probes), 1)]
    return ModelCard(
        fingerprint=weights.hexdigest(),
        dimensions=probes.shape[1],
        unrelated=max(0.0, round(float(cosines.mean()), 2)),
        max_tokens=min(model.max_seq_length or 512, 512),
        query_prompt=prompts.get("query") or "",
        passage_prompt=passage_prompt,
    )


def _export(model: SentenceTransformer, folder: Path) -> None:
    full = folder / "float"
    full.mkdir()
    example = torch.tensor([model.tokenizer(_PROBES[0])["input_ids"]] * 2)
    torch.onnx.export(
        _Pooled(model).eval(),
        (example,),
        str(full / MODEL_FILE),
        input_names=["ids"],
        output_names=["vectors"],
        dynamic_axes={"ids": {0: "texts", 1: "tokens"}, "vectors": {0: "texts"}},
        opset_version=17,
        dynamo=False,
    )
    # Fuses each layer's attention into one kernel; a model that it does not know stays as it is.
    fusions = FusionOptions("bert")
    fusions.enable_embed_layer_norm = fusions.enable_skip_layer_norm = False
    config = next(
        module.config for module in model.modules() if isinstance(module, PreTrainedModel)
    )
    sizes = config.num_attention_heads, config.hidden_size
    fused = optimize_model(str(full / MODEL_FILE), "bert", *sizes, fusions, opt_level=0)
    fused.save_model_to_file(str(full / MODEL_FILE))
    quantize_dynamic(
        full / MODEL_FILE,
        folder / MODEL_FILE,
        per_channel=True,
        reduce_range=True,  # full-range weights overflow on x86 processors without VNNI
        weight_type=QuantType.QInt8,
        extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        use_external_data_format=True,  # mapped, so only the rows in use take memory
    )
    shutil.rmtree(full)


def _subword_table(model: OnnxModel, frame: list[int], size: int) -> NDArray[np.int8]:
    """Each subword's vector as a text of its own, centred and reduced to its main directions."""
    rows = np.insert(np.tile(frame, (size, 1)), min(1, len(frame)), np.arange(size), axis=1)
    runs = np.array_split(rows, max(1, size // _SUBWORDS_PER_RUN))
    with ThreadPoolExecutor(CORES) as pool:
        done = pool.map(model.pooled, runs)
        bar = tqdm(done, "[3/3] Embedding its vocabulary", len(runs), mininterval=2)
        table = np.vstack(list(bar))
    table -= table.mean(axis=0)
    directions = np.linalg.eigh(table.T @ table)[1][:, -_WORD_DIMENSIONS:]
    table = table @ directions
    scaled = table * (127 / np.quantile(np.abs(table[::16]), 0.9999))
    return np.asarray(scaled.round().clip(-127, 127), np.int8)


def _say(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


if __name__ == "__main__":
    # The exporters warn of things that only this file's authors can act on.
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    try:
        compile_model(sys.argv[1], Path(sys.argv[2]))
    except (OSError, ValueError) as error:
        sys.exit(f"{sys.argv[1]}: {str(error).splitlines()[0]}")
