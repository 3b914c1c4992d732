"""A run as Markdown, aligned so that it reads in a terminal too."""

from __future__ import annotations

import statistics

from benchmarks.cases import BROAD, CONTESTANTS, JIT, OURS, PEER, RIVALS, TECHNIQUES, WITHOUT
from benchmarks.results import Results, Row, broad_ratios, ratio

STAND_IN_NOTICE = "No GPU was used: these figures come from the stand-in driver and show the Python side only."


def render(results: Results) -> str:
    facts = "; ".join(f"{name}: {value}" for name, value in results["environment"].items())
    failures = [
        f"- FAILED {row['name']}, {contestant}: {message}"
        for row in results["rows"]
        for contestant, message in row["failures"].items()
    ]
    groups = dict.fromkeys(row["group"] for row in results["rows"] if row["group"] != TECHNIQUES)
    parts = [
        STAND_IN_NOTICE if results["stand_in"] else "",
        f"Measured with `{results['command']}`. {facts}.",
        *(_comparison(results, group) for group in groups),
        _techniques(results),
        "\n".join(failures),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _table(header: list[str], body: list[list[str]]) -> str:
    rows = [cells + [""] * (len(header) - len(cells)) for cells in (header, *body)]
    first, *widths = (max(3, *map(len, column)) for column in zip(*rows, strict=True))
    rows.insert(1, ["-" * first, *("-" * (width - 1) + ":" for width in widths)])
    return "\n".join(
        "| " + " | ".join([name.ljust(first), *map(str.rjust, cells, widths)]) + " |" for name, *cells in rows
    )


def _figure(row: Row, contestant: str) -> str:
    if contestant not in row["figures"]:
        return "failed" if contestant in row["failures"] else ""
    figure, unit = row["figures"][contestant], row["unit"]
    text = f"{figure['value']:,.{int(unit != 'ns')}f} {unit}"
    return f"{text} ±{figure['spread'] / 2:.0%}" if contestant in (OURS, RIVALS.get(row["group"], PEER)) else text


def _comparison(results: Results, group: str) -> str:
    """A table with a column for each contestant of the group."""
    rows, rival = [row for row in results["rows"] if row["group"] == group], RIVALS.get(group, PEER)
    present = [contestant for row in rows for contestant in (*row["figures"], *row["failures"])]
    columns = [
        contestant for contestant in dict.fromkeys([OURS, rival, *CONTESTANTS, *present]) if contestant in present
    ]
    body = [
        [
            row["name"],
            "" if (value := ratio(row)) is None else f"{value:.2f}",
            *(_figure(row, each) for each in columns),
        ]
        for row in rows
    ]
    if group == BROAD[-1] and (measured := list(broad_ratios(results).values())):
        mean = statistics.geometric_mean(measured)
        body.append([f"**geometric mean of the {len(measured)} statements of both tables**", f"{mean:.2f}"])
    titles = {PEER: "the rival"} if group == JIT else {}
    header = ["Case", f"Ratio to {titles.get(rival, rival)}", *(titles.get(each, each) for each in columns)]
    return f"### {group}\n\n{_table(header, body)}"


def _techniques(results: Results) -> str:
    lines = [
        f"- {row['name']}: {row['figures'][OURS]['value']:,.0f} ns against {row['figures'][WITHOUT]['value']:,.0f}."
        for row in results["rows"]
        if ratio(row, base=WITHOUT)
    ]
    return "### What three techniques save\n\n" + "\n".join(lines) if lines else ""
