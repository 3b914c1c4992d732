"""One chart of a run: each contestant's time as a multiple of the rival's."""

from __future__ import annotations

from pathlib import Path

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator

from benchmarks.cases import BARE, CUPY, OURS, TECHNIQUES, TEXTBOOK, C
from benchmarks.results import Results, ratio

_MARKERS = {TEXTBOOK: ("x", "#b2182b"), CUPY: ("^", "#7b3294"), BARE: ("o", "#222222"), C: ("s", "#999999")}
_WIN, _LOSS = "#4393c3", "#f4a259"


def draw(results: Results, path: Path) -> None:
    base = None if any(ratio(row) for row in results["rows"]) else BARE
    rows = [row for row in results["rows"] if row["group"] != TECHNIQUES and ratio(row, base=base)]
    figure = Figure(figsize=(9, 1.6 + 0.19 * len(rows)), layout="constrained")
    axes = figure.subplots()

    for line, row in enumerate(rows):
        value = ratio(row, base=base) or 1
        axes.barh(line, value - 1, left=1, height=0.7, color=_WIN if value <= 1 else _LOSS)
        axes.text(1.01, line, f"{value:.2f}", transform=axes.get_yaxis_transform(), va="center", fontsize=9)
        if line and row["group"] != rows[line - 1]["group"]:
            axes.axhline(line - 0.5, color="#888888", linewidth=0.8)
    for contestant, (marker, color) in _MARKERS.items():
        points = {line: point for line, row in enumerate(rows) if (point := ratio(row, contestant, base))}
        if points:
            axes.plot(list(points.values()), list(points), marker, color=color, markersize=4, label=contestant)

    ticks = [0.03, 0.1, 0.3, 1, 3, 10]
    axes.set_xscale("log")
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.xaxis.set_minor_locator(NullLocator())
    axes.set_yticks(range(len(rows)), [row["name"].replace("`", "") for row in rows], fontsize=8)
    axes.set_ylim(len(rows) - 0.5, -0.5 - (not rows))
    axes.axvline(1, color="black", linewidth=1)
    axes.grid(color="#eeeeee")
    axes.set_axisbelow(True)
    axes.set_xlabel(f"time over {base or 'the rival'}'s (left is better; bars and figures are {OURS})")
    axes.set_title("stand-in driver, no GPU" if results["stand_in"] else results["environment"]["GPU"])
    if axes.get_legend_handles_labels()[0]:
        figure.legend(loc="outside lower center", ncols=len(_MARKERS), frameon=False)
    # Text stays text and the file has no date or random ids, so the same run gives the same small file.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": OURS}):
        figure.savefig(path, metadata={"Date": None})
