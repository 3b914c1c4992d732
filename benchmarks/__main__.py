"""Times purecuda beside its rivals and floors, prints a table, and writes results.json and chart.svg."""

from __future__ import annotations

import argparse
import json
import shlex
import sys
from pathlib import Path

from benchmarks import compiling, driver_choice, environment, startup, transfers, whole_programs
from benchmarks.cases import GROUPS, STARTUP
from benchmarks.report import render
from benchmarks.results import Results
from benchmarks.timing import Stopwatch
from benchmarks.workspace import Workspace, is_installed

# Seconds for each case, and fresh interpreters for each start-up figure and each whole program.
_EFFORTS = {"smoke": (0.0, 2, 2), "normal": (0.2, 5, 3), "long": (0.5, 20, 7)}


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--effort", choices=_EFFORTS, default="normal", help="on a GPU, about 1, 2 or 4 minutes")
    parser.add_argument("--only", default="", metavar="TEXT", help="the cases with this in their name or group")
    parser.add_argument("--stand-in", action="store_true", help="use the stand-in driver even if there is a GPU")
    parser.add_argument("--output", type=Path, default=Path("build", "benchmarks"), metavar="FOLDER")
    return parser.parse_args()


def _run(effort: str, only: str, *, on_gpu: bool) -> Results:
    seconds, runs, processes = _EFFORTS[effort]
    stopwatch = Stopwatch(Workspace(on_gpu=on_gpu), seconds)
    rows = [
        stopwatch.measure(group, case)
        for group, cases in GROUPS.items()
        for case in cases
        if only.lower() in f"{group} {case.name}".lower() and (on_gpu or not case.needs_gpu)
        if all(map(is_installed, case.needs))
    ]
    if on_gpu:
        rows[:0] = transfers.measure(only, runs=processes) + whole_programs.measure(only, runs=processes)
        rows += compiling.measure(only)
    if only.lower() in STARTUP.lower():
        try:
            stand_in = driver_choice.build_stand_in()
        except FileNotFoundError as error:
            print(f"Start-up is left out, as the stand-in driver cannot be built: {error}", file=sys.stderr)
        else:
            rows += startup.measure(stand_in, with_peer=is_installed("cuda.core"), runs=runs)
    command = shlex.join(["python", "-m", "benchmarks", "--effort", effort, *(["--only", only] if only else [])])
    return Results(command=command, stand_in=not on_gpu, environment=environment.describe(on_gpu=on_gpu), rows=rows)


def main() -> int:
    arguments = _parse_arguments()
    driver_choice.choose("benchmarks", stand_in=arguments.stand_in)
    arguments.output.mkdir(parents=True, exist_ok=True)
    results = _run(arguments.effort, arguments.only, on_gpu=not arguments.stand_in)
    if not results["rows"]:
        sys.exit(f"No case that can run here has {arguments.only!r} in its name or group.")

    print(render(results))
    (arguments.output / "results.json").write_text(json.dumps(results, indent=1) + "\n")
    if is_installed("matplotlib"):
        from benchmarks.chart import draw

        draw(results, arguments.output / "chart.svg")
        print(f"Wrote results.json and chart.svg to {arguments.output}.")
    else:
        print(f"Wrote results.json to {arguments.output}. The chart needs matplotlib.")
    return any(row["failures"] for row in results["rows"])


if __name__ == "__main__":
    sys.exit(main())
