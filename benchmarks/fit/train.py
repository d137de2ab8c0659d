"""Fits the three parts of the ranker, each with a likelihood loss and weight decay."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from benchmarks.fit.examples import Example
from memory_service.recall.index import Rows
from memory_service.recall.signals import Signals

# What one question counts for: the small set of long chats most, derived questions least.
_GROUP_WEIGHTS = {"locomo": 1.0, "longmemeval": 3.0, "prefeval": 1.0}
_DERIVED_WEIGHT = 0.2
_HIDDEN_UNITS = 12
_DIRECT_DECAY, _HIDDEN_DECAY = 0.002, 0.012
_MISSED_CONTEXT_COST = 3  # against a context of noise


class Lists(NamedTuple):
    """Many questions' candidates, laid end to end."""

    signals: Tensor  # candidates x signals
    question: Tensor  # of each candidate
    positives: Tensor  # places of the candidates that are part of a wanted turn
    wanted: Tensor  # for each positive, the number of its (question, turn) pair
    weights: Tensor  # of each pair


def matrix(signals: Signals, names: Sequence[str], count: int) -> NDArray[np.float32]:
    return np.stack([signals.get(name, np.zeros(count, np.float32)) for name in names], axis=1)


def lists(questions: Iterable[tuple[Example, Rows, NDArray[np.float32]]]) -> Lists:
    matrices, numbers, positives, wanted, weights = [], [], [], [], list[float]()
    offset = 0
    for number, (example, rows, signals) in enumerate(questions):
        for turn in example.wanted:
            if len(places := np.flatnonzero(example.turn_of_row[rows] == turn)):
                positives += (offset + places).tolist()
                wanted += [len(weights)] * len(places)
                weights.append(
                    _GROUP_WEIGHTS.get(example.group, _DERIVED_WEIGHT) / len(example.wanted)
                )
        matrices.append(signals)
        numbers += [number] * len(rows)
        offset += len(rows)
    return Lists(
        torch.tensor(np.vstack(matrices)), *map(torch.tensor, (numbers, positives, wanted, weights))
    )


def _softmax_loss(scores: Tensor, data: Lists) -> Tensor:
    odds = scores.clamp(-60, 60).exp()
    totals = torch.zeros(int(data.question[-1]) + 1).index_add(0, data.question, odds)
    shares = odds[data.positives] / totals[data.question[data.positives]]
    of_turn = torch.zeros(len(data.weights)).index_add(0, data.wanted, shares)
    return -((of_turn + 1e-9).log() @ data.weights) / data.weights.sum()


def _minimise(loss: Callable[[], Tensor], parameters: list[Tensor], steps: int) -> None:
    optimiser = torch.optim.Adam([p.requires_grad_() for p in parameters], 0.05)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, steps)
    for _ in range(steps):
        optimiser.zero_grad()
        loss().backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()


def _standardised(inputs: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    mean, spread = inputs.mean(0), inputs.std(0) + 1e-6
    return (inputs - mean) / spread, mean, spread


def fit_linear(data: Lists) -> list[float]:
    inputs, _, spread = _standardised(data.signals)
    direct = torch.zeros(inputs.shape[1])
    _minimise(
        lambda: _softmax_loss(inputs @ direct, data) + _DIRECT_DECAY * direct @ direct, [direct], 80
    )
    return (direct / spread).tolist()


def fit_network(data: Lists, seeds: int) -> tuple[list[list[float]], list[float], list[float]]:
    """The mean of several small networks, as one wider one; see ranker.Weights."""
    inputs, mean, spread = _standardised(data.signals)
    directs, layers, biases, outs = zip(
        *(_network(inputs, data, s) for s in range(seeds)), strict=True
    )
    layer, out = torch.cat(layers, 1) / spread[:, None], torch.cat(outs) / seeds
    bias = torch.cat(biases) - mean @ layer
    used = out.abs() * seeds > 0.02  # decay switches some units off
    direct = torch.stack(directs).mean(0) / spread
    rows = torch.cat([direct[:, None], layer[:, used]], 1)
    return rows.tolist(), bias[used].tolist(), out[used].tolist()


def _network(inputs: Tensor, data: Lists, seed: int) -> list[Tensor]:
    torch.manual_seed(seed)
    direct, bias = torch.zeros(inputs.shape[1]), torch.zeros(_HIDDEN_UNITS)
    layer, out = 0.1 * torch.randn(len(direct), _HIDDEN_UNITS), 0.1 * torch.randn(_HIDDEN_UNITS)

    def loss() -> Tensor:
        scores = inputs @ direct + torch.relu(inputs @ layer + bias) @ out
        decay = _DIRECT_DECAY * direct @ direct + _HIDDEN_DECAY * (layer.square().sum() + out @ out)
        return _softmax_loss(scores, data) + decay

    _minimise(loss, parameters := [direct, layer, bias, out], 150)
    return parameters


def fit_gate(signals: list[list[float]], bears: list[bool]) -> tuple[list[float], float]:
    inputs, mean, spread = _standardised(torch.tensor(signals))
    truth = torch.tensor(bears).float()
    cost = _MISSED_CONTEXT_COST * (1 - truth).sum() / truth.sum()
    direct, bias = torch.zeros(inputs.shape[1]), torch.zeros(1)

    def loss() -> Tensor:
        error = torch.nn.functional.binary_cross_entropy_with_logits(
            inputs @ direct + bias, truth, pos_weight=cost
        )
        return error + _DIRECT_DECAY / 10 * direct @ direct

    _minimise(loss, [direct, bias], 400)
    return (direct / spread).tolist(), float((bias - mean @ (direct / spread)).detach())
