"""Fits the judge to a compiled model: `python -m ... FILE`, where FILE is in the model's folder."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from memory_service.cores import CORES
from memory_service.language.encoder import Encoder
from memory_service.language.judge import WORD_BUCKETS, word_features
from memory_service.language.rules import LANGUAGES, rules

_DECAY = 0.1


def fit_judge(file: Path) -> None:
    labelled = [
        (kind, sentence)
        for language in LANGUAGES
        for kind, lines in rules(language, "examples").data.items()
        for sentence in lines.splitlines()
    ]
    kinds, sentences = zip(*labelled, strict=True)
    with ThreadPoolExecutor(CORES) as pool:
        done = pool.map(Encoder.from_folder(file.parent).passage_vector, sentences)
        vectors = np.stack(list(tqdm(done, "Learning to tell facts", len(kinds), mininterval=2)))
    words = sparse.dok_array((len(sentences), WORD_BUCKETS))
    for row, (buckets, value) in enumerate(map(word_features, sentences)):
        for bucket in buckets:
            words[row, bucket] += value
    fitted = LogisticRegression(alpha=_DECAY, max_iter=300)
    fitted.fit(sparse.hstack([words, vectors], "csr"), kinds)

    draft = file.with_name("draft.npz")
    weights = np.ascontiguousarray(fitted.coef_.T, np.float32)
    np.savez(draft, kinds=fitted.classes_, weights=weights, bias=fitted.intercept_)
    draft.rename(file)


if __name__ == "__main__":
    fit_judge(Path(sys.argv[1]))
