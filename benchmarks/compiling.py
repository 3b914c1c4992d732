"""Times the compilation of edited kernels beside CuPy's, which is what these rows' ratios are of."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.cases import COMPILING, CUPY, OURS
from benchmarks.results import Row, summarize
from benchmarks.workspace import is_installed

_ROOT = Path(__file__).resolve().parent.parent
_KERNELS = {"cub": "CUB", "groups": "cooperative groups", "bf16": "`cuda_bf16.h`"}
_PACKAGES = {OURS: "purecuda", CUPY: "cupy"}


def _run(kernel: str, contestant: str) -> list[float] | str:
    """The seconds that programs/editing.py printed, or why it failed."""
    with tempfile.TemporaryDirectory() as caches:
        environment = {**os.environ, "PURECUDA_CACHE_DIR": caches, "CUPY_CACHE_DIR": caches}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Installed packages have their bytecode.
        command = [sys.executable, "-m", "benchmarks.programs.editing", _PACKAGES[contestant], kernel]
        result = subprocess.run(command, env=environment, cwd=_ROOT, capture_output=True, text=True)
    if result.returncode:
        return f"exit status {result.returncode}: {result.stderr[-300:]}"
    return list(map(float, result.stdout.split()))


def measure(only: str, *, runs: int) -> list[Row]:
    kernels = [key for key, name in _KERNELS.items() if only.lower() in f"{COMPILING} {name}".lower()]
    jobs = [(kernel, contestant) for kernel in kernels for contestant in _PACKAGES if is_installed("cupy")] * runs
    # A compilation keeps one core busy, so a large machine runs several, with cores to spare.
    with ThreadPoolExecutor(max(1, (os.cpu_count() or 1) // 4)) as pool:
        outcomes = list(zip(jobs, pool.map(lambda job: _run(*job), jobs), strict=True))

    def row(kernel: str, name: str, part: slice, unit: str) -> Row:
        samples: dict[str, list[float]] = {}
        failures = {}
        for (each, contestant), outcome in outcomes:
            if each == kernel and isinstance(outcome, str):
                failures[contestant] = outcome
            elif each == kernel:
                samples.setdefault(contestant, []).extend(
                    float(seconds) * (1e3 if unit == "ms" else 1e9) for seconds in outcome[part]
                )
        figures = {who: summarize(values) for who, values in samples.items() if who not in failures}
        return Row(group=COMPILING, name=name, unit=unit, figures=figures, failures=failures)

    rows = []
    for kernel in kernels if jobs else ():
        name = _KERNELS[kernel]
        rows += [
            row(kernel, f"a kernel with {name}: the first compilation", slice(0, 1), "ms"),
            row(kernel, f"a kernel with {name}: the second, which precompiles", slice(1, 2), "ms"),
            row(kernel, f"a kernel with {name}: each later one", slice(2, -1), "ms"),
        ]
        if kernel == "bf16":
            rows.append(row(kernel, "making that kernel again from its text, and launching it", slice(-1, None), "ns"))
    return rows
