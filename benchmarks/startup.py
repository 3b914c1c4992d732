"""Import and first call in fresh interpreters, on the stand-in driver so that `cuInit` costs nothing."""

from __future__ import annotations

import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from benchmarks.cases import OURS, PEER, STARTUP
from benchmarks.results import Row, summarize

_ROOT = Path(__file__).resolve().parent.parent
_PROGRAMS = {
    "driver": "from {package}.bindings import driver; assert not driver.cuInit(0)[0]",
    "core": "from {package}.core import Device; assert Device().compute_capability",
}
_PROBE = """
import os, time

def resident():
    with open("/proc/self/statm", "rb") as file:
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")

before, start = resident(), time.perf_counter()
{program}
print(1e3 * (time.perf_counter() - start), (resident() - before) / 2**20)
"""
_ROWS = (
    ("import `driver` + `cuInit`", "driver", "ms"),
    ("import core + first call", "core", "ms"),
    ("resident memory that this adds", "core", "MiB"),
)


def measure(stand_in: Path, *, with_peer: bool, runs: int) -> list[Row]:
    search_path = os.pathsep.join(filter(None, [str(stand_in.parent), os.environ.get("LD_LIBRARY_PATH")]))
    environment = {**os.environ, "PURECUDA_LIBCUDA": str(stand_in), "LD_LIBRARY_PATH": search_path}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # installed packages have their bytecode
    packages = {OURS: "purecuda", PEER: "cuda"} if with_peer else {OURS: "purecuda"}
    samples: dict[tuple[str, str], dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    failures: dict[str, dict[str, str]] = defaultdict(dict)

    for run in range(runs + 1):
        for layer, program in _PROGRAMS.items():
            for contestant, package in packages.items():
                command = [sys.executable, "-c", _PROBE.format(program=program.format(package=package))]
                result = subprocess.run(command, env=environment, cwd=_ROOT, capture_output=True, text=True)
                if result.returncode:
                    failures[layer][contestant] = f"exit status {result.returncode}: {result.stderr[-300:]}"
                elif run:  # the first run compiles the bytecode
                    for unit, value in zip(("ms", "MiB"), result.stdout.split(), strict=True):
                        samples[layer, unit][contestant].append(float(value))

    return [
        Row(
            group=STARTUP,
            name=name,
            unit=unit,
            figures={who: summarize(values, best=True) for who, values in samples[layer, unit].items()},
            failures=failures[layer],
        )
        for name, layer, unit in _ROWS
    ]
