"""Published clients run unchanged under the alias. `nox -s clients` installs them, and then none may be skipped."""

import importlib.metadata
import os
from pathlib import Path

import pytest

from tests.clients import numba_suite
from tests.support import run_python

pytestmark = pytest.mark.slow

PROGRAMS = {
    "numba_lto": ["numba-cuda"],
    "compute": ["cuda-cccl"],
    "nvmath_lto": ["nvmath-python"],
    "rmm_buffer": ["rmm-cu13", "rmm-cu12"],
}
RUN = """
import runpy, sys
from tests.clients.numba_plugin import nvidias_modules
runpy.run_path(sys.argv[1], run_name="__main__")
assert nvidias_modules() == []
"""


def require(*alternatives):
    if not any(list(importlib.metadata.distributions(name=name)) for name in alternatives):
        give_up = pytest.fail if "PURECUDA_TEST_CLIENTS" in os.environ else pytest.skip
        give_up(f"{alternatives[0]} is not installed")


@pytest.mark.parametrize(
    ("program", "where"),
    [
        *((program, "host") for program in PROGRAMS if program != "compute"),  # That one links to the real driver.
        *(pytest.param(program, "gpu", marks=pytest.mark.gpu) for program in PROGRAMS),
    ],
)
def test_a_client_does_its_work_with_none_of_nvidias_modules_loaded(program, where):
    require(*PROGRAMS[program])
    path = Path(__file__).with_name("programs") / f"{program}.py"
    run_python(args=["-m", "purecuda", "run", "-c", RUN, path, where], timeout=300)


@pytest.mark.parametrize(
    "folders", [["nocuda"], pytest.param(numba_suite.FOLDERS, marks=[pytest.mark.gpu, pytest.mark.exclusive])]
)
def test_numbas_own_suite_passes_99_in_100_of_what_it_passes_on_the_peer(folders, tmp_path):
    for package in "numba-cuda", "filecheck", "cuda-bindings":
        require(package)
    ours, peer = (numba_suite.run(side, tmp_path / side, folders) for side in ("ours", "peer"))
    passed, lost = numba_suite.compare(ours, peer)
    assert passed and len(lost) <= passed / 100, lost
