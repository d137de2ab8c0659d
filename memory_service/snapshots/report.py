"""Sums over contexts, by day and policy. They name no user, and outlive the snapshots."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import asdict

from memory_service.context.health import Signals
from memory_service.snapshots.record import Snapshot

MOST_DAYS = 90
GROUPS = ALL, GOOD, BAD = "all", "good", "bad"

_SIGNALS = Signals.__struct_fields__
_LEAST_RATINGS = 3


class Group(NamedTuple):
    contexts: int
    tokens: float
    score: float
    signals: Signals
    errors: dict[str, float]  # the variance of each signal's mean


class PolicyReport(NamedTuple):
    policy: str
    groups: dict[str, Group]
    suspects: list[str]


def add_sums(sums: dict[str, float], snapshot: Snapshot, group: str, sign: int = 1) -> None:
    signals = asdict(snapshot.health.signals)
    values = {"count": 1, "tokens": snapshot.token_count, "score": snapshot.health.score, **signals}
    if group != ALL:
        values |= {f"{name}^2": value**2 for name, value in signals.items()}
    for name, value in values.items():
        field = f"{group} {name} {snapshot.policy}"
        sums[field] = sums.get(field, 0) + sign * value


def report(days: Iterable[Mapping[str, float]]) -> list[PolicyReport]:
    totals: Counter[str] = Counter()
    for sums in days:
        totals.update(sums)
    reports = []
    for policy in sorted({field.split(" ", 2)[2] for field in totals}):
        groups = {group: _group(totals, group, policy) for group in GROUPS}
        reports.append(PolicyReport(policy, groups, _suspects(groups[GOOD], groups[BAD])))
    return reports


def _group(totals: Mapping[str, float], group: str, policy: str) -> Group:
    count = round(totals[f"{group} count {policy}"])

    def mean(name: str) -> float:
        return totals[f"{group} {name} {policy}"] / count if count else 0

    errors = {s: max(mean(f"{s}^2") - mean(s) ** 2, 0) / max(count - 1, 1) for s in _SIGNALS}
    return Group(count, mean("tokens"), mean("score"), Signals(*map(mean, _SIGNALS)), errors)


def _suspects(good: Group, bad: Group) -> list[str]:
    """By Welch's t. The floor on the error keeps a trifling difference from counting."""
    if min(good.contexts, bad.contexts) < _LEAST_RATINGS:
        return []
    t = {
        name: (getattr(bad.signals, name) - getattr(good.signals, name))
        / max(math.sqrt(good.errors[name] + bad.errors[name]), 0.005)
        for name in _SIGNALS
    }
    return sorted((name for name in _SIGNALS if t[name] > 2), key=lambda name: -t[name])
