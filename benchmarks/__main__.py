"""Times purecuda beside its rivals and floors, prints tables, and writes results.json and chart.svg."""

from __future__ import annotations

import argparse
import json
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks import driver_choice, environment
from benchmarks.parts import EFFORTS, PARTS, WITHOUT_GPU, run_apart
from benchmarks.report import render
from benchmarks.results import Results
from benchmarks.workspace import is_installed


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    efforts = "on a GPU, about 1, 3 or 6 minutes; smoke runs the parts side by side, so its figures mean little"
    parser.add_argument("--effort", choices=EFFORTS, default="normal", help=efforts)
    parser.add_argument("--only", default="", metavar="TEXT", help="the cases with this in their name or group")
    parser.add_argument("--stand-in", action="store_true", help="use the stand-in driver even if there is a GPU")
    parser.add_argument("--output", type=Path, default=Path("build", "benchmarks"), metavar="FOLDER")
    return parser.parse_args()


def _run(effort: str, only: str, path: Path, *, on_gpu: bool) -> Results:
    """The file is written again after each part."""
    command = shlex.join(["python", "-m", "benchmarks", "--effort", effort, *(["--only", only] if only else [])])
    results = Results(command=command, stand_in=not on_gpu, environment=environment.describe(on_gpu=on_gpu), rows=[])

    with ThreadPoolExecutor(len(PARTS)) as pool:
        each = pool.map if effort == "smoke" else map
        for rows, rivals in each(
            lambda name: run_apart(name, effort, only, on_gpu=on_gpu), PARTS if on_gpu else WITHOUT_GPU
        ):
            if rows:
                results["rows"] += rows
                results["environment"] |= rivals
                draft = path.with_suffix(".new")
                draft.write_text(json.dumps(results, indent=1) + "\n")
                draft.replace(path)
    return results


def main() -> int:
    arguments = _parse_arguments()
    driver_choice.choose("benchmarks", stand_in=arguments.stand_in)
    arguments.output.mkdir(parents=True, exist_ok=True)
    results = _run(arguments.effort, arguments.only, arguments.output / "results.json", on_gpu=not arguments.stand_in)
    if not results["rows"]:
        sys.exit(f"No case that can run here has {arguments.only!r} in its name or group.")

    print(render(results))
    if is_installed("matplotlib"):
        from benchmarks.chart import draw

        draw(results, arguments.output / "chart.svg")
        print(f"Wrote results.json and chart.svg to {arguments.output}.")
    else:
        print(f"Wrote results.json to {arguments.output}. The chart needs matplotlib.")
    return any(row["failures"] for row in results["rows"])


if __name__ == "__main__":
    sys.exit(main())
