"""Wheels outside site-packages, and subinterpreters."""

import os
from pathlib import Path

import pytest

from purecuda.bindings._libraries import TOOLKIT, finding
from tests.support import ROOT, run_python


@pytest.mark.linux
@pytest.mark.standin
@pytest.mark.parametrize("major", [12, 13])
def test_wheels_are_found_anywhere_on_the_path(tmp_path, major):
    """Bazel gives each wheel a folder of its own, and `pip install --target` one for all."""
    folders = [tmp_path / library.api for library in TOOLKIT]
    for library, folder in zip(TOOLKIT, folders, strict=True):
        file = library.files["linux"][major]
        (folder / "nvidia" / file).parent.mkdir(parents=True)
        (folder / "nvidia" / file).symlink_to(finding.in_a_wheel(file))
    code = """
        from purecuda.bindings._libraries import TOOLKIT
        from purecuda.core import Program, ProgramOptions
        Program("__global__ void k() {}", "c++", ProgramOptions(arch="sm_90")).compile("cubin")
        print(*(library.path for library in TOOLKIT), sep="\\n")
    """
    env = {"PYTHONPATH": os.pathsep.join(map(str, [ROOT, *folders])), **{each.variable: None for each in TOOLKIT}}
    output = run_python(args=["-S", "-c", "if 1:" + code], env=env).stdout
    assert [Path(line).relative_to(tmp_path).parts[0] for line in output.splitlines()] == [each.api for each in TOOLKIT]


IN_A_SUBINTERPRETER = """
import ctypes
from purecuda.bindings import driver
from purecuda.core import Device, host_launch

Device().set_current()
stream = Device().create_stream()
for function in (lambda data: None), ctypes.CFUNCTYPE(None, ctypes.c_void_p)(lambda data: None):
    for call in lambda: driver.cuLaunchHostFunc(stream.handle, function, 0), lambda: host_launch(stream, function):
        try:
            call()
        except RuntimeError as error:
            print("subinterpreter" in str(error), flush=True)
stream.sync()
stream.close()
print("still works", flush=True)
"""


def test_a_python_callback_in_a_subinterpreter_is_refused():
    pytest.importorskip("_testcapi")
    code = "import _testcapi, sys; sys.exit(_testcapi.run_in_subinterp(sys.argv[1]))"
    assert run_python(code, args=[IN_A_SUBINTERPRETER], timeout=60).stdout == "True\n" * 4 + "still works\n"
