"""Programs written for NVIDIA's packages run unchanged on a real GPU, in a process that also uses PyTorch."""

import importlib.util
import os
from pathlib import Path

import pytest

from tests.support import environment, run_python

pytestmark = [
    pytest.mark.gpu,
    pytest.mark.skipif(importlib.util.find_spec("torch") is None, reason="needs PyTorch"),
]

EXPECTED = {
    "today.py": ["kernel 1498500.0", "buffer 7000", "copy 2997.0", "failure cudaErrorInvalidDevice 4.0"],
    "year_2024.py": ["clock True True", "context 501500.0", "graph 2 0 2000.0"],
}
# Watches from outside, so that the programs hold nothing that concerns purecuda.
WATCHER = r"""
import atexit, re, sys
files = lambda: [str(getattr(module, "__file__", "")) for module in list(sys.modules.values())]
atexit.register(lambda: print(sum(bool(re.search(r"[/\\]cuda[/\\].*\.(so|pyd)$", file)) for file in files())))
"""


def output_and_nvidia_extensions(folder, *command, program):
    (folder / "sitecustomize.py").write_text(WATCHER)
    env = {"PYTHONPATH": os.pathsep.join([str(folder), environment()["PYTHONPATH"]])}
    *lines, mapped = run_python(
        args=[*command, Path(__file__).parent / "programs" / program], env=env
    ).stdout.splitlines()
    return lines, int(mapped)


@pytest.mark.parametrize("program", EXPECTED)
def test_it_runs_with_none_of_nvidias_extension_modules(program, tmp_path):
    assert output_and_nvidia_extensions(tmp_path, "-m", "purecuda", "run", program=program) == (EXPECTED[program], 0)


def test_todays_program_prints_the_same_on_nvidias_packages(tmp_path):
    pytest.importorskip("cuda.core")
    lines, extensions = output_and_nvidia_extensions(tmp_path, program="today.py")
    assert lines == EXPECTED["today.py"]
    assert extensions > 0
