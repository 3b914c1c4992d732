"""libcudart 13.0, which PyTorch pins, and 12: calls that they lack, and the last error that we share with others."""

import pytest

from purecuda.bindings import runtime
from purecuda.bindings._manual.runtime import _STICKY
from tests.standins import compile_library
from tests.support import run_python

# One file is both libraries. The driver has a twin, and says whether the runtime has made a context current.
LIBRARIES = """
static long long context; static __thread int last;
int cuDriverGetVersion(int *v) { *v = DRIVER; return 0; }
int cuCtxGetCurrent(long long *c) { *c = context; return 0; }
int cuGraphGetId(long long graph, unsigned *id) { *id = graph >> 32; return !context ? 201 : !graph; }
int cudaRuntimeGetVersion(int *v) { *v = 13000; return 0; }
int cudaGetDevice(int *device) { *device = 0; return 0; }
int cudaSetDevice(int device) { return device ? last = device : !++context; }
int cudaPeekAtLastError() { return last; }
int cudaGetLastError() { int taken = last; last = 0; return taken; }
"""
PRELUDE = """
import ctypes, os
from purecuda import CUDAError, check
from purecuda.bindings import runtime
others = ctypes.CDLL(os.environ["PURECUDA_LIBCUDART"])
def message(result):
    try:
        check(result)
    except CUDAError as error:
        return str(error)
"""


@pytest.fixture
def run(tmp_path):
    def start(*lines, driver=13000):
        library = compile_library(tmp_path, f"#define DRIVER {driver}\n{LIBRARIES}")
        env = {"PURECUDA_LIBCUDA": library, "PURECUDA_LIBCUDART": library}
        return run_python(PRELUDE + "\n".join(lines), env=env).stdout.splitlines()

    return start


def test_a_call_that_is_missing_returns_a_status_and_check_names_what_to_upgrade(run):
    twin, other, genuine = run(
        "assert runtime.cudaGraphNodeGetToolsId(0) == (runtime.cudaError_t.cudaErrorCallRequiresNewerDriver, None)",
        "assert [runtime.cudaGetLastError(), runtime.cudaGetLastError()] == [(36,), (0,)]",
        "print(message(runtime.cudaGraphNodeGetToolsId(0)))",
        "print(message(runtime.cudaDeviceGetExecutionCtx(0)))",
        "print(message(runtime.cudaSetDevice(36)))",
    )
    assert "cudaGraphNodeGetToolsId needs CUDA 13.1 or later, but libcudart at " in twin
    assert twin.endswith("only CUDA 13.0, so upgrade the driver, which then serves the call by itself.")
    assert "upgrade the driver first" in other and 'pip install --upgrade "nvidia-cuda-runtime<14"' in other
    assert "needs CUDA 13.1" not in genuine


def test_under_a_newer_driver_only_libcudart_is_blamed(run):
    (text,) = run("print(message(runtime.cudaDeviceGetExecutionCtx(0)))", driver=13020)
    assert "is version 13.0. Set PURECUDA_LIBCUDART to a later one" in text and "the driver" not in text


def test_the_drivers_twin_serves_in_the_runtimes_context(run):
    assert run(
        "print(runtime.cudaGraphGetId(7 << 32), runtime.cudaGraphGetId(0)[0].name, runtime.cudaGetLastError()[0].name)"
    ) == ["(<cudaError_t.cudaSuccess: 0>, 7) cudaErrorInvalidValue cudaErrorInvalidValue"]


def test_of_the_errors_of_others_only_sticky_ones_are_reported_and_none_is_taken(run):
    assert run(
        "def report(): print(int(runtime.cudaPeekAtLastError()[0]), int(runtime.cudaGetLastError()[0]), end=' ')",
        "others.cudaSetDevice(101); report(); print(others.cudaGetLastError())",
        "runtime.cudaSetDevice(1); others.cudaSetDevice(101); report(); report(); print(others.cudaGetLastError())",
        "others.cudaSetDevice(700); report(); print(others.cudaGetLastError())",
    ) == ["0 0 101", "1 1 0 0 101", "700 700 700"]


def test_each_sticky_name_is_a_status():
    assert _STICKY.issubset(runtime.cudaError_t.__members__)


@pytest.mark.gpu
def test_on_a_real_gpu_whatever_the_version_of_libcudart():
    code = """
        from purecuda import check
        from purecuda.bindings import driver, runtime
        resource = check(runtime.cudaDeviceGetDevResource(0, runtime.cudaDevResourceType.cudaDevResourceTypeSm))
        assert not int(check(driver.cuCtxGetCurrent()))
        assert resource.sm.smCount == check(runtime.cudaGetDeviceProperties(0)).multiProcessorCount
        status, tools_id = runtime.cudaGraphNodeGetToolsId(0)
        newer = check(runtime.cudaDriverGetVersion()) >= 13010
        assert status.name == ("cudaErrorInvalidValue" if newer else "cudaErrorCallRequiresNewerDriver")
        assert tools_id is None
    """
    run_python(code)
