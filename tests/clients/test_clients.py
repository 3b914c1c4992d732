"""Published clients run unchanged under the alias. `nox -s clients` installs them, and then none may be skipped."""

import importlib.metadata
import json
import os
import sysconfig
from pathlib import Path

import pytest

from tests.clients import names, numba_suite
from tests.support import run_python

pytestmark = pytest.mark.slow

PROGRAMS = {
    "numba_lto": ["numba-cuda"],
    "compute": ["cuda-cccl"],
    "cute_kernel": ["nvidia-cutlass-dsl"],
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


def test_every_name_that_the_clients_sources_use_is_served(tmp_path):
    for package in "numba-cuda", "nvmath-python", "cuda-core":
        require(package)
    used = names.used_under(Path(sysconfig.get_path("purelib")))
    assert len(used) > 200 and "cuda.bindings._internal._fast_enum" in used
    (tmp_path / "used.json").write_text(json.dumps(list(used)))
    program = ["-m", "tests.clients.names", tmp_path / "used.json"]
    theirs, ours = (json.loads(run_python(args=[*way, *program]).stdout) for way in ([], ["-m", "purecuda", "run"]))
    assert {name: used[name] for name in ours if name not in theirs} == {}


def test_the_survey_follows_imports_to_the_names_behind_them():
    source = """
import cuda.core._gone as gone, numpy
from cuda.bindings import driver as d
def f(): return d.CUresult.SUCCESS, gone.x, numpy.sum, __import__("cuda.core._late")
"""
    found = (
        "bindings.driver bindings.driver.CUresult bindings.driver.CUresult.SUCCESS core._gone core._gone.x core._late"
    )
    assert names.used_in(source) == {f"cuda.{name}" for name in found.split()}
    assert names.resolves("cuda.pathfinder.load_nvidia_dynamic_lib") and not names.resolves("cuda.pathfinder.gone")


@pytest.mark.parametrize(
    "folders", [["nocuda"], pytest.param(numba_suite.FOLDERS, marks=[pytest.mark.gpu, pytest.mark.exclusive])]
)
def test_numbas_own_suite_passes_99_in_100_of_what_it_passes_on_the_peer(folders, tmp_path):
    for package in "numba-cuda", "filecheck", "cuda-bindings":
        require(package)
    ours, peer = (numba_suite.run(side, tmp_path / side, folders) for side in ("ours", "peer"))
    passed, lost = numba_suite.compare(ours, peer)
    assert passed and len(lost) <= passed / 100, lost
