"""Writes the ranker's weights, and prints how they do on chats that they were not fitted on."""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

import msgspec
import numpy as np

from benchmarks.data import DataError
from benchmarks.fit.cases import FOLDS, cases
from benchmarks.fit.examples import Example, examples
from benchmarks.fit.train import fit_gate, fit_linear, fit_network, lists, matrix
from memory_service.policy import Policy
from memory_service.recall.ranker import (
    CANDIDATES,
    GATE_ROWS,
    WEIGHTS_FILE,
    Ranker,
    Weights,
    candidates,
)

_SEEDS = 3


def fit_broad(training: list[Example], without: Sequence[str]) -> dict[str, float]:
    answerable = [example for example in training if example.wanted]
    names = sorted({name for e in answerable for name in e.evidence.broad} - set(without))
    data = lists(
        (e, rows, matrix(e.evidence.broad, names, len(e.visible))[rows])
        for e in answerable
        for rows in [np.flatnonzero(e.visible)]
    )
    return dict(zip(names, fit_linear(data), strict=True))


def fit(training: list[Example], without: Sequence[str] = (), seeds: int = _SEEDS) -> Weights:
    broad = fit_broad(training, without)
    picked = []
    for example in training:
        rows, scores = candidates(example.evidence.broad, broad, example.visible, CANDIDATES)
        picked.append((example, rows, example.evidence.close(rows, scores)))
    names = sorted({name for _, _, close in picked for name in close} - set(without))
    data = lists(
        (e, rows, matrix(close, names, len(rows))) for e, rows, close in picked if e.wanted
    )
    layer, bias, out = fit_network(data, seeds)
    weights = Weights(broad, dict(zip(names, layer, strict=True)), bias, out, {}, 0)

    ranker = Ranker(weights)
    gates = [
        e.evidence.gate(rows, close, np.argsort(-ranker.scores(close, len(rows)))[:GATE_ROWS])
        for e, rows, close in picked
    ]
    gate, gate_bias = fit_gate([[*g.values()] for g in gates], [bool(e.wanted) for e in training])
    return msgspec.structs.replace(
        weights, gate=dict(zip(gates[0], gate, strict=True)), gate_bias=gate_bias
    )


def held_out(everything: list[Example], without: Sequence[str], seeds: int) -> dict[str, float]:
    """Recall@10 of each group, the mean log rank of wanted turns, and how the cut-off does."""
    results = defaultdict(list)
    for fold in range(FOLDS):
        ranker = Ranker(fit([e for e in everything if e.fold != fold], without, seeds))
        for example in (e for e in everything if e.fold == fold):
            rows, relevance = ranker.rank(example.evidence, example.visible)
            turns = list(dict.fromkeys(example.turn_of_row[rows].tolist()))
            kept = set(example.turn_of_row[rows[relevance >= Policy().least_relevance]].tolist())
            if not example.wanted:
                results["unrelated: at most 3 kept"].append(float(len(kept) <= 3))
                continue
            ranks = [turns.index(t) if t in turns else CANDIDATES for t in example.wanted]
            results[example.group].append(mean(rank < 10 for rank in ranks))
            results["log rank"].append(float(np.log1p(ranks).mean()))
            lost = (
                rank < 20 and t not in kept for t, rank in zip(example.wanted, ranks, strict=True)
            )
            results["cut off"].append(mean(lost))
    return {name: mean(values) for name, values in sorted(results.items())}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fit", description=__doc__)
    parser.add_argument("folder", type=Path, help="the data to fit on")
    parser.add_argument("--ablate", action="store_true", help="also fit without each signal")
    parser.add_argument(
        "--cache", type=Path, default=Path(".tools/vectors"), help="keeps vectors between runs"
    )
    args = parser.parse_args()
    try:
        everything = list(examples(cases(args.folder), args.cache))
    except DataError as error:
        sys.exit(str(error))

    weights = fit(everything)
    rounded = json.loads(msgspec.json.encode(weights), parse_float=lambda x: round(float(x), 4))
    WEIGHTS_FILE.write_bytes(
        msgspec.json.format(msgspec.json.encode(rounded), indent=0).replace(b'], "', b'],\n"')
        + b"\n"
    )

    full = held_out(everything, (), 1 if args.ablate else _SEEDS)
    print("| without |", " | ".join(full), "|\n|" + " --- |" * (len(full) + 1))
    for signal in ["nothing", *(weights.close if args.ablate else ())]:
        result = held_out(everything, [signal], 1) if signal in weights.close else full
        print(
            f"| {signal} |",
            " | ".join(f"{value:.3f}" for value in result.values()),
            "|",
            flush=True,
        )


if __name__ == "__main__":
    main()
