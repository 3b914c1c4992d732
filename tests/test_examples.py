"""Every example checks its own results, so a clean exit is a pass."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, environment, run_python

EXAMPLES = sorted((ROOT / "examples").glob("*.py"))
SANITIZER = shutil.which("compute-sanitizer") or shutil.which("/usr/local/cuda/bin/compute-sanitizer")

# What a user's editor must accept, besides the examples.
USES = """
from pathlib import Path

import numpy as np

import purecuda
from purecuda.core import LegacyPinnedMemoryResource, Linker, ObjectCode, Program
from purecuda.core.utils import FileStreamProgramCache

with FileStreamProgramCache(Path("cache")) as cache, Program("", "c++", options={"arch": "sm_90"}) as program:
    code: ObjectCode = program.compile("cubin", cache=cache)
linked: ObjectCode = Linker(code, options={"arch": "sm_90", "debug": True}).link("cubin")
kernel = purecuda.jit(Path("a.cu"), name="k", std="c++20", define_macro=["A"])
kernel[(1, 2), 32, None, 100](1, linked.get_global("x"))
signature: str = kernel.signature
array = np.from_dlpack(LegacyPinnedMemoryResource().allocate(8))
"""


def run_example(example, tmp_path, *under):
    for package in re.findall(r"^import (cupy|torch)\b", example.read_text(encoding="utf-8"), re.MULTILINE):
        if not importlib.util.find_spec(package):
            pytest.skip(f"needs {package}")
    env = environment({"XDG_CACHE_HOME": tmp_path})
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


@pytest.mark.gpu
@pytest.mark.skipif(not SANITIZER, reason="needs compute-sanitizer")
@pytest.mark.parametrize(
    "example", [path for path in EXAMPLES if path.stem != "system_smi"], ids=lambda path: path.stem
)
def test_example_under_compute_sanitizer(example, tmp_path):
    """system_smi uses NVML alone, and the sanitizer fails a program that makes no CUDA call."""
    assert "ERROR SUMMARY: 0 errors" in run_example(example, tmp_path, SANITIZER, "--error-exitcode", "1")


@pytest.mark.slow
@pytest.mark.parametrize("checker", ["mypy", "pyright"])
def test_the_examples_pass_a_type_checker(checker, tmp_path):
    pytest.importorskip(checker)
    for example in EXAMPLES:
        shutil.copy(example, tmp_path)
    (tmp_path / "uses.py").write_text(USES)
    (tmp_path / "pyrightconfig.json").write_text('{"reportMissingImports": false}')  # PyTorch and CuPy may be absent.
    options = ["--config-file", ROOT / "pyproject.toml"] if checker == "mypy" else ["--pythonpath", sys.executable]
    # Not from the checkout, where the checkers would prefer the generated sources to their stubs.
    code = f"import os, runpy, sys; os.chdir(sys.argv.pop(1)); runpy.run_module({checker!r}, run_name='__main__')"
    path = os.pathsep.join(map(str, [ROOT / "stubs", ROOT]))
    result = run_python(code, args=[tmp_path, *options, "."], env={"PYTHONPATH": path}, timeout=900)
    assert re.search(r"^(Success|0 errors)", result.stdout, re.MULTILINE)
