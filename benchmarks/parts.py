"""The parts of a run. Each has a process of its own, so that a crash or a hang in one loses no other."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks import compiling, driver_choice, environment, rmsnorm, startup, transfers, whole_programs
from benchmarks.cases import GROUPS, OURS, STARTUP
from benchmarks.results import Row
from benchmarks.timing import Stopwatch
from benchmarks.workspace import Workspace, is_installed

_ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Effort:
    seconds: float
    """For each statement."""
    starts: int
    """Fresh interpreters for each start-up figure."""
    runs: int
    """Of each whole program, and turns of each transfer."""
    limit: float
    """The seconds after which a part is stopped."""


EFFORTS = {"smoke": Effort(0.0, 2, 1, 300), "normal": Effort(0.15, 5, 3, 120), "long": Effort(0.5, 20, 7, 600)}


@dataclass(frozen=True)
class Run:
    effort: Effort
    only: str
    on_gpu: bool


def _statements(run: Run) -> Iterator[Row]:
    chosen = [
        (group, case)
        for group, cases in GROUPS.items()
        for case in cases
        if run.only.lower() in f"{group} {case.name}".lower() and (run.on_gpu or not case.needs_gpu)
        if all(map(is_installed, case.needs))
    ]
    if chosen:
        stopwatch = Stopwatch(Workspace(on_gpu=run.on_gpu), run.effort.seconds)
        yield from (stopwatch.measure(group, case) for group, case in chosen)


def _start_up(run: Run) -> list[Row]:
    if run.only.lower() not in STARTUP.lower():
        return []
    try:
        stand_in = driver_choice.build_stand_in()
    except FileNotFoundError as error:
        print(f"Start-up is left out, as the stand-in driver cannot be built: {error}", file=sys.stderr)
        return []
    return startup.measure(stand_in, with_peer=is_installed("cuda.core"), runs=run.effort.starts)


PARTS: dict[str, Callable[[Run], Iterable[Row]]] = {
    "transfers": lambda run: transfers.moves(run.only, runs=run.effort.runs),
    "round trip": lambda run: transfers.round_trip(run.only, runs=run.effort.runs),
    "permuting": lambda run: transfers.permutations(run.only, runs=run.effort.runs),
    "compiling": lambda run: compiling.measure(run.only, runs=min(run.effort.runs, 2)),
    "RMSNorm": lambda run: rmsnorm.measure(run.only, runs=run.effort.runs),
    "programs": lambda run: whole_programs.measure(run.only, runs=run.effort.runs),
    "statements": _statements,
    "start-up": _start_up,
}
WITHOUT_GPU = "statements", "start-up"


def run_apart(name: str, effort: str, only: str, *, on_gpu: bool) -> tuple[list[Row], dict[str, str]]:
    """A part's rows, and the versions of the rivals that it imported. If it fails, a last row says how."""
    with tempfile.TemporaryDirectory() as folder:
        path, start, failure = Path(folder, "lines"), time.perf_counter(), ""
        path.touch()
        command = [sys.executable, "-m", "benchmarks.parts", name, effort, only, str(int(on_gpu)), str(path)]
        try:
            if status := subprocess.run(command, cwd=_ROOT, timeout=EFFORTS[effort].limit).returncode:
                failure = f"exit status {status}"
        except subprocess.TimeoutExpired as error:
            failure = f"stopped after {error.timeout:.0f} s"
        # A line without its end was cut off.
        records = [json.loads(line) for line in path.read_text().split("\n")[:-1]]
    rows: list[Row] = [row for row, _ in records]
    print(f"{name}: {len(rows)} rows in {time.perf_counter() - start:.0f} s. {failure}", file=sys.stderr)
    if failure:
        rows.append(Row(group="Failed parts", name=name, unit="", figures={}, failures={OURS: failure}))
    return rows, records[-1][1] if records else {}


def _main(name: str, effort: str, only: str, on_gpu: str, path: str) -> None:
    run = Run(EFFORTS[effort], only, on_gpu == "1")
    if not run.on_gpu:
        driver_choice.choose("benchmarks", stand_in=True)
    with open(path, "a") as lines:
        for row in PARTS[name](run):
            print(json.dumps([row, environment.rivals()]), file=lines, flush=True)


if __name__ == "__main__":
    _main(*sys.argv[1:])
