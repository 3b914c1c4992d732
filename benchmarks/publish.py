"""`python -m benchmarks.publish results.json` makes a run the one that docs/performance.md shows."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from benchmarks.report import render
from benchmarks.results import Results

DOCS = Path(__file__).resolve().parent.parent / "docs"
_BEGIN, _END = "<!-- results: written by python -m benchmarks.publish -->\n", "<!-- end of results -->\n"


def page_with(results: Results) -> str:
    before, rest = (DOCS / "performance.md").read_text(encoding="utf-8").split(_BEGIN)
    return f"{before}{_BEGIN}\n{render(results)}\n{_END}{rest.split(_END)[1]}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.publish", description=__doc__)
    parser.add_argument("results", type=Path, help="the JSON that python -m benchmarks wrote")
    try:
        data = parser.parse_args().results.read_bytes()
        results: Results = json.loads(data)
        unfit = results["stand_in"] or any(row["failures"] for row in results["rows"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        parser.error(f"cannot read the results of a benchmark run: {error!r}")
    if unfit:
        parser.error("only a run on a real GPU, with no failed case, is published")

    from benchmarks.chart import draw

    draw(results, DOCS / "performance.svg")
    (DOCS / "performance.md").write_text(page_with(results), encoding="utf-8")
    (DOCS / "performance.json").write_bytes(data)


if __name__ == "__main__":
    main()
