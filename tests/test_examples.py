"""Every example checks its own results, so a clean exit is a pass."""

import importlib.util
import re
import shutil
import subprocess
import sys

import pytest

from tests.manual import EXAMPLES
from tests.support import CACHE_HOME, environment

SANITIZER = shutil.which("compute-sanitizer") or shutil.which("/usr/local/cuda/bin/compute-sanitizer")


def run_example(example, tmp_path, *under):
    for package in re.findall(r"^import (cupy|jax|torch)\b", example.read_text(encoding="utf-8"), re.MULTILINE):
        if not importlib.util.find_spec(package):
            pytest.skip(f"needs {package}")
    env = environment({CACHE_HOME: tmp_path})
    result = subprocess.run([*under, sys.executable, example], env=env, capture_output=True, text=True, timeout=300)
    if under and "Device not supported" in result.stdout:
        pytest.skip("compute-sanitizer does not support this device")
    assert result.returncode == 0 and "Traceback" not in result.stderr, result.stdout[:5000] + result.stderr
    if re.search(r"^skipped: ", result.stdout, re.MULTILINE):
        pytest.skip(result.stdout)
    return result.stdout


@pytest.mark.gpu
@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_example(example, tmp_path):
    assert run_example(example, tmp_path)


def runs_a_frameworks_compiler(example):
    return bool(re.search(r"torch\.compile\(|jax\.jit\(", example.read_text(encoding="utf-8")))


@pytest.mark.gpu
@pytest.mark.skipif(not SANITIZER, reason="needs compute-sanitizer")
@pytest.mark.parametrize(
    "example",
    [
        pytest.param(path, id=path.stem, marks=[pytest.mark.slow] * runs_a_frameworks_compiler(path))
        for path in EXAMPLES
        if path.stem != "system_smi"
    ],
)
def test_example_under_compute_sanitizer(example, tmp_path):
    """system_smi uses NVML alone, and the sanitizer fails a program that makes no CUDA call."""
    options = ["--error-exitcode", "1"]
    if runs_a_frameworks_compiler(example):  # Calls that fail inside the framework are not ours to mend.
        options += ["--report-api-errors", "no"]
    assert "ERROR SUMMARY: 0 errors" in run_example(example, tmp_path, SANITIZER, *options)
