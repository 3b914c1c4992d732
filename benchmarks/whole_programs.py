"""Runs the files of programs/ in fresh interpreters, and times each process and the loop inside it."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.cases import CUPY, OURS, PEER, PROGRAMS
from benchmarks.results import Row, summarize
from benchmarks.workspace import is_installed

_ROOT = Path(__file__).resolve().parent.parent
_MODULES = {OURS: "purecuda", PEER: "cuda.core", CUPY: "cupy"}


@dataclass(frozen=True)
class Program:
    name: str
    arguments: dict[str, str]
    """For `python -m`, by contestant. Each checks its result, and prints the seconds of its loop if it has one."""
    has_loop: bool = False
    needs: str = "cuda.core"


def three_ways(module: str) -> dict[str, str]:
    packages = {OURS: "purecuda", PEER: "cuda", CUPY: "cupy"}
    return {contestant: f"benchmarks.programs.{module} {package}" for contestant, package in packages.items()}


_NUMBA = "benchmarks.programs.numba_launches"
_PROGRAMS = (
    Program("from `python` to a checked kernel result", three_ways("first_result")),
    Program("1,000 steps of ten small kernels", three_ways("steps"), has_loop=True),
    Program(
        "a graph of 1,000 kernels, updated and replayed 100 times",
        {contestant: line for contestant, line in three_ways("graph_updates").items() if contestant != CUPY},
        has_loop=True,
    ),
    Program("10,000 Numba launches", {OURS: f"purecuda run -m {_NUMBA}", PEER: _NUMBA}, True, "numba_cuda"),
    Program(
        "`jit` with a warm cache (against only making a context)",
        {OURS: "benchmarks.programs.first_jit", PEER: "benchmarks.programs.only_a_context"},
        needs="purecuda",
    ),
)


def measure(only: str, *, runs: int) -> Iterator[Row]:
    return time_each([each for each in _PROGRAMS if only.lower() in f"{PROGRAMS} {each.name}".lower()], runs)


def time_each(chosen: list[Program], runs: int, **variables: str) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as caches:
        environment = {**os.environ, **variables, "XDG_CACHE_HOME": caches, "CUPY_CACHE_DIR": caches}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Installed packages have their bytecode.
        yield from (row for each in chosen if is_installed(each.needs) for row in _rows(each, environment, runs))


def _rows(program: Program, environment: dict[str, str], runs: int) -> list[Row]:
    processes: dict[str, list[float]] = defaultdict(list)
    loops: dict[str, list[float]] = defaultdict(list)
    failures = {}
    for run in range(runs + 1):
        for contestant, line in program.arguments.items():
            if contestant in failures or not is_installed(_MODULES[contestant]):
                continue
            command, start = [sys.executable, "-m", *line.split()], time.perf_counter()
            result = subprocess.run(command, env=environment, cwd=_ROOT, capture_output=True, text=True)
            elapsed = time.perf_counter() - start
            if result.returncode:
                failures[contestant] = f"exit status {result.returncode}: {result.stderr[-300:]}"
            elif run:  # The first run fills the caches of bytecode and kernels.
                processes[contestant].append(1e3 * elapsed)
                loops[contestant] += [1e3 * float(seconds) for seconds in result.stdout.split()]

    def row(name: str, samples: dict[str, list[float]]) -> Row:
        figures = {who: summarize(values) for who, values in samples.items() if who not in failures}
        return Row(group=PROGRAMS, name=name, unit="ms", figures=figures, failures=failures)

    rows = [row(program.name, processes)]
    if program.has_loop:
        rows.append(row(f"{program.name}: the loop alone", loops))
    return rows
