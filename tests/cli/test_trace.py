"""PURECUDA_TRACE and `run --trace`."""

import ctypes
import re

import pytest

from purecuda._ffi import library, trace
from purecuda._ffi.scalars import word
from purecuda.bindings._libraries import DRIVER
from tests.support import run_python

PROGRAM = """
from cuda.bindings import driver, nvfatbin
from cuda.core import Device, LaunchConfig, Program, launch
device = Device()
device.set_current()
stream = device.create_stream()
kernel = Program('extern "C" __global__ void nothing() {}', "c++").compile("cubin").get_kernel("nothing")
for _ in range(3):
    launch(stream, LaunchConfig(grid=7, block=64), kernel)
stream.sync()
driver.cuDeviceGet(99)
driver.cuDeviceGetAttribute(driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0)
nvfatbin.version()
print(int(stream.handle))
"""


def test_run_logs_the_calls_of_core_and_the_bindings_and_ends_with_a_table():
    result = run_python(args=["-m", "purecuda", "run", "--trace", "-c", PROGRAM])
    log, _, table = result.stderr.partition("    total ms ")
    stream = trace.show(int(result.stdout))
    launches = re.findall(r"cuLaunchKernelEx\({(.*?)}.*\) -> CUDA_SUCCESS in \d+\.\d us\n", log)
    assert len(launches) == 3
    assert {"gridDimX=7", "blockDimX=64", f"hStream={stream}"} <= set(launches[0].split(", "))
    assert f"purecuda [MainThread] cuStreamSynchronize({stream}) -> CUDA_SUCCESS" in log
    assert re.search(r"cuDeviceGet\(&\d+, 99\) -> CUDA_ERROR_INVALID_DEVICE", log)
    assert "cuDeviceGetAttribute(&32, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0)" in log
    assert re.search(r"nvrtcCompileProgram\(.*\) -> NVRTC_SUCCESS", log)
    assert re.search(r"nvFatbinVersion\(&1\d, &\d+\) -> 0 in", log)

    rows = {row[4]: row for row in map(str.split, table.splitlines()[1:]) if len(row) == 5}
    assert (rows["cuLaunchKernelEx"][1], rows["cuLaunchKernelEx"][3], rows["cuDeviceGet"][3]) == ("3", "0", "1")
    times = [float(row[0]) for row in rows.values()]
    assert times == sorted(times, reverse=True)


def test_a_program_that_configures_logging_gets_the_lines_there_only():
    code = """
        import logging, sys
        from purecuda.bindings import driver
        logging.basicConfig(stream=sys.stdout, format="%(name)s %(levelname)s %(message)s")
        driver.cuInit(0)
        logging.getLogger("purecuda.trace").setLevel(logging.INFO)
        driver.cuInit(0)
    """
    result = run_python(code, env={"PURECUDA_TRACE": "1"})
    assert re.fullmatch(r"purecuda.trace DEBUG cuInit\(0\) -> CUDA_SUCCESS in [\d.]+ us\n", result.stdout)
    assert result.stderr == ""


@pytest.mark.parametrize("off", ["", "0", "False "])
def test_when_off_a_function_is_the_bare_one(monkeypatch, off):
    monkeypatch.setenv("PURECUDA_TRACE", off)
    assert type(DRIVER.symbol("cuInit")) is library._Function


@pytest.mark.parametrize(
    ("argument", "shown"),
    [
        (None, "0"),
        (word(0), "0"),
        (word(1 << 40), "0x10000000000"),
        (ctypes.c_float(1.5), "1.5"),
        (ctypes.byref(ctypes.c_int(-3)), "&-3"),
        ((ctypes.c_int * 2)(1, 2), "[1, 2]"),
        ((ctypes.c_int * 99)(), "[0, 0, 0, 0, 0, 0, 0, 0, ...]"),
        ((ctypes.c_char_p * 2)(1, 2), "[1, 2]"),  # Reading these would crash.
        (ctypes.c_char_p(1), "1"),
        (ctypes.create_string_buffer(b"name", 256), "&b'name'"),
        (b"a\n" * 99, repr(b"a\n" * 24) + "..."),
    ],
    ids=lambda value: type(value).__name__,
)
def test_arguments_are_shown_briefly_and_no_address_is_followed(argument, shown):
    assert trace.show(argument) == shown
