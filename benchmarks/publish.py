"""`python -m benchmarks.publish results.json` makes a run the one that docs/performance.md and the README show."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from benchmarks import readme
from benchmarks.report import render
from benchmarks.results import Results

ROOT = Path(__file__).resolve().parent.parent
_BEGIN, _END = "<!-- results: written by python -m benchmarks.publish -->\n", "<!-- end of results -->\n"


def pages_with(results: Results) -> dict[Path, str]:
    pages = {}
    for name, text in ("docs/performance.md", render(results)), ("README.md", readme.table(results)):
        before, rest = (ROOT / name).read_text(encoding="utf-8").split(_BEGIN)
        pages[ROOT / name] = f"{before}{_BEGIN}\n{text}\n{_END}{rest.split(_END)[1]}"
    return pages


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.publish", description=__doc__)
    parser.add_argument("results", type=Path, help="the JSON that python -m benchmarks wrote")
    parser.add_argument("--with-failures", action="store_true", help="accept failed cases, which the page then lists")
    arguments = parser.parse_args()
    try:
        data = arguments.results.read_bytes()
        results: Results = json.loads(data)
        is_real, failed = not results["stand_in"], [row["name"] for row in results["rows"] if row["failures"]]
    except (OSError, ValueError, KeyError, TypeError) as error:
        parser.error(f"cannot read the results of a benchmark run: {error!r}")
    if not is_real:
        parser.error("only a run on a real GPU is published")
    if failed and not arguments.with_failures:
        parser.error(f"these cases failed: {'; '.join(failed)}. Run them again, or pass --with-failures")

    from benchmarks.chart import draw

    pages = pages_with(results)
    draw(results, ROOT / "docs" / "performance.svg")
    for path, text in pages.items():
        path.write_text(text, encoding="utf-8")
    (ROOT / "docs" / "performance.json").write_bytes(data)


if __name__ == "__main__":
    main()
