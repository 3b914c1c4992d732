"""What affects a whole process: faults, forks, exits, and other libraries in it."""

import importlib.util
import os

import pytest

from codegen.headers import wheel_dirs
from tests.support import ROOT, run_python

pytestmark = pytest.mark.ours

PRELUDE = """
        import os, time
        from purecuda import CUDAError, check
        from purecuda.bindings import driver as cu, runtime as rt
        from tests.gpu.toolkit import POINTER_AND_INT, enter_primary_context, kernel, launch

        enter_primary_context()
"""


def test_an_illegal_address_is_explained_by_both_apis():
    code = """
        launch(kernel("fill"), ((8, 0), POINTER_AND_INT))
        for synchronize in cu.cuCtxSynchronize, rt.cudaDeviceSynchronize:
            try:
                check(synchronize())
            except CUDAError as error:
                print(repr(str(error)))
    """
    driver, runtime = run_python(PRELUDE + code).stdout.splitlines()
    assert "CUDA_ERROR_ILLEGAL_ADDRESS: " in driver
    assert "cudaErrorIllegalAddress: " in runtime
    assert "restart" in driver.lower()
    assert "restart" in runtime.lower()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_child_forked_after_init_is_told_to_spawn():
    code = """
        pointer = check(cu.cuMemAlloc(4))
        if os.fork() == 0:
            try:
                check(cu.cuMemAlloc(4))
            except CUDAError as error:
                print(error)
        else:
            assert os.wait()[1] == 0
            check(cu.cuMemFree(pointer))
    """
    assert "spawn" in run_python(PRELUDE + code).stdout


def test_the_process_exits_cleanly_with_callbacks_pending():
    code = """
        for _ in range(1000):
            check(cu.cuLaunchHostFunc(0, lambda _: time.sleep(0.001), 0))
    """
    assert run_python(PRELUDE + code).stderr == ""


@pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="needs PyTorch")
def test_pytorch_shares_its_work_and_is_undisturbed_by_a_failed_call():
    code = """
        import torch

        stream = torch.cuda.Stream()
        with torch.cuda.stream(stream):
            tensor = torch.ones(4, dtype=torch.int32, device="cuda")
            launch(kernel("add"), ((tensor.data_ptr(), 2), POINTER_AND_INT), stream=cu.CUstream(stream.cuda_stream))
            assert rt.cudaSetDevice(99) == (rt.cudaError_t.cudaErrorInvalidDevice,)
            assert (tensor * 2).tolist() == [6] * 4
            assert rt.cudaGetLastError() == (rt.cudaError_t.cudaErrorInvalidDevice,)
            assert rt.cudaMalloc(1 << 50)[0] is rt.cudaError_t.cudaErrorMemoryAllocation
            assert (tensor * 3).tolist() == [9] * 4
    """
    run_python(PRELUDE + code)


@pytest.mark.parametrize("library", ["driver", "runtime"])
def test_no_function_crashes_on_null_arguments(library):
    result = run_python(args=["-m", "tests.gpu.null_arguments", library, 0], check=False)
    assert (result.stdout.splitlines()[-1], result.returncode) == ("done", 0), result.stderr


def test_the_runtime_tests_pass_with_libcudart_12():
    libraries = [path for folder in wheel_dirs(12) for path in folder.glob("lib/libcudart.so.12")]
    if not libraries:
        pytest.skip("needs the wheel nvidia-cuda-runtime-cu12")
    env = {"PURECUDA_LIBCUDART": libraries[0]}
    version = run_python("from purecuda.bindings import runtime; print(runtime.getLocalRuntimeVersion()[1])", env=env)
    assert int(version.stdout) // 1000 == 12
    run_python(args=["-m", "pytest", "--gpu", "-q", ROOT / "tests" / "gpu" / "runtime"], env=env)
