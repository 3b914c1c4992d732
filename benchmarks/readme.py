"""The README's table: a few rows of a run, each as a multiple of the rivals' time."""

from __future__ import annotations

import statistics

from benchmarks.cases import CUPY, OURS, PEER
from benchmarks.results import Results, Row, broad_ratios, ratio

# What the README calls each row, and its name in a run.
HEADLINES = {
    "1 GiB from NumPy to the GPU": "1 GiB from NumPy, `copy_from`",
    "1 GiB back into a new array": "1 GiB into a new array",
    "1 KiB from NumPy to the GPU": "1 KiB from NumPy, `copy_from`",
    "recompiling an edited kernel that uses CUB": "a kernel with CUB: each later one",
    "its first compilation": "a kernel with CUB: the first compilation",
    "a process that loads 1 GiB, runs a kernel and reads it back": "",
    "a process that compiles a kernel and checks its result": "from `python` to a checked kernel result",
    "a process with 1,000 steps of ten small kernels": "1,000 steps of ten small kernels",
    "the loop of that process": "1,000 steps of ten small kernels: the loop alone",
    "a process that updates and replays a graph": "a graph of 1,000 kernels, updated and replayed 100 times",
    "a process with 10,000 Numba launches": "10,000 Numba launches",
}


def table(results: Results) -> str:
    rows, broad = {row["name"]: row for row in results["rows"]}, broad_ratios(results)
    lines = [_line(label, rows[name or label]) for label, name in HEADLINES.items() if (name or label) in rows]
    if broad:
        mean, worst = statistics.geometric_mean(broad.values()), max(broad, key=broad.__getitem__)
        lines.append(f"| {len(broad)} everyday statements, geometric mean | | | {mean:.2f} |")
        lines.append(_line(f"the worst of them, {worst}", rows[worst]))
    header = f"| On an {results['environment']['GPU']} | purecuda | Over CuPy's | Over NVIDIA's packages' |"
    return "\n".join([header, "|---|--:|--:|--:|", *lines]) + "\n"


def _line(label: str, row: Row) -> str:
    ratios = ("" if (value := ratio(row, base=base)) is None else f"{value:.2f} " for base in (CUPY, PEER))
    return f"| {label} | {_duration(row)} |" + "".join(f" {text}|" for text in ratios)


def _duration(row: Row) -> str:
    if OURS not in row["figures"]:
        return "failed"
    value, unit = row["figures"][OURS]["value"], row["unit"]
    if unit == "ns":
        value, unit = value / 1000, "µs"
    return f"{value:,.{int(value < 10)}f} {unit}"
