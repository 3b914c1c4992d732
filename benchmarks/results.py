"""The shape of a run's JSON, and the figures that follow from it."""

from __future__ import annotations

import statistics
from typing import TypedDict

from benchmarks.cases import BROAD, OURS, PEER, RIVALS


class Figure(TypedDict):
    value: float
    """The median; for start-up, the best run."""
    spread: float
    """The interquartile range over the median."""
    samples: int


class Row(TypedDict):
    group: str
    name: str
    unit: str
    figures: dict[str, Figure]
    failures: dict[str, str]


class Results(TypedDict):
    command: str
    stand_in: bool
    environment: dict[str, str]
    rows: list[Row]


def summarize(samples: list[float], *, best: bool = False) -> Figure:
    lower, median, upper = statistics.quantiles(samples, n=4, method="inclusive") if samples[1:] else samples * 3
    value = min(samples) if best else median
    return Figure(value=round(value, 2), spread=round((upper - lower) / median, 3), samples=len(samples))


def ratio(row: Row, contestant: str = OURS, base: str | None = None) -> float | None:
    base = base or RIVALS.get(row["group"], PEER)
    figures = row["figures"]
    return figures[contestant]["value"] / figures[base]["value"] if {contestant, base} <= set(figures) else None


def broad_ratios(results: Results) -> dict[str, float]:
    """Those of the everyday statements, by name."""
    rows = (row for row in results["rows"] if row["group"] in BROAD)
    return {row["name"]: value for row in rows if (value := ratio(row)) is not None}
