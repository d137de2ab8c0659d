"""Draws evidence against budget."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from matplotlib.figure import Figure


def draw(evidence: Mapping[str, Sequence[float]], budgets: Sequence[int], file: Path) -> None:
    """The first system is drawn boldest."""
    figure = Figure(figsize=(7, 3.6), dpi=110, layout="constrained")
    axes = figure.subplots()
    for place, (name, shares) in enumerate(evidence.items()):
        axes.plot(budgets, shares, marker="o", label=name, linewidth=1.3 if place else 2.8)
    axes.set(xscale="log", ylim=(0, 1), xlabel="token budget", ylabel="evidence in the context")
    axes.set_title("LoCoMo, without a language model", loc="left")
    axes.set_xticks(budgets, [f"{budget:,}" for budget in budgets])
    axes.minorticks_off()
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(file)
