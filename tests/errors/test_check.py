import copy
import pickle

import pytest

import purecuda
from purecuda import CUDAError, CUDAOutOfMemoryError, CUDAWarning, NVRTCError, check
from purecuda.bindings._check import driver_error, nvrtc_error
from purecuda.bindings.driver import CUresult
from purecuda.bindings.nvrtc import nvrtcResult
from purecuda.bindings.runtime import cudaError_t

FAILURES = [
    (CUresult.CUDA_ERROR_INVALID_VALUE, CUDAError),
    (CUresult.CUDA_ERROR_OUT_OF_MEMORY, CUDAOutOfMemoryError),
    (CUresult(998), CUDAError),
    (cudaError_t.cudaErrorInvalidValue, CUDAError),
    (cudaError_t.cudaErrorMemoryAllocation, CUDAOutOfMemoryError),
    (nvrtcResult.NVRTC_ERROR_COMPILATION, NVRTCError),
    (nvrtcResult.NVRTC_ERROR_PROGRAM_CREATION_FAILURE, NVRTCError),  # 2, like the driver's out of memory.
]


def raised(result):
    with pytest.raises(CUDAError) as caught:
        check(result)
    return caught.value


@pytest.mark.parametrize("success", [CUresult(0), cudaError_t(0), nvrtcResult(0)], ids=repr)
def test_success_gives_the_outputs(success):
    output = [1, 2]
    assert check(success) is None
    assert check((success,)) is None
    assert check((success, output)) is output
    assert check((success, 0)) == 0
    assert check((success, 1, None)) == (1, None)
    assert check((success, 1, 2, 3)) == (1, 2, 3)


@pytest.mark.parametrize(("status", "kind"), FAILURES, ids=repr)
def test_failure_raises_with_the_status(status, kind):
    for result in (status, (status,), (status, None, None)):
        error = raised(result)
        assert type(error) is kind
        assert error.status is status
        assert str(error).startswith(f"{status.name}: ")


@pytest.mark.parametrize(("status", "kind"), FAILURES, ids=repr)
def test_errors_pickle_and_copy(status, kind):
    error = raised(status)
    for twin in (pickle.loads(pickle.dumps(error)), copy.deepcopy(error)):
        assert (type(twin), str(twin), type(twin.status), twin.status) == (kind, str(error), type(status), status)


def test_pickles_name_the_public_module():
    assert pickle.dumps(CUDAError, protocol=0).startswith(b"cpurecuda\nCUDAError\n")


@pytest.mark.parametrize("result", [None, 0, 2, (), (0,), (0, 5), [CUresult(0)], "text", ((CUresult(1),),), print])
def test_anything_but_a_result_is_refused(result):
    with pytest.raises(TypeError, match=r"check\(\) takes the result of a driver, runtime or NVRTC call"):
        check(result)


def test_results_of_nvidias_bindings_are_checked_too():
    theirs = pytest.importorskip("cuda.bindings.driver").CUresult
    assert check((theirs.CUDA_SUCCESS, 5)) == 5
    assert type(raised((theirs.CUDA_ERROR_OUT_OF_MEMORY, None))) is CUDAOutOfMemoryError


def test_the_hierarchy():
    assert issubclass(NVRTCError, CUDAError)
    assert issubclass(CUDAOutOfMemoryError, CUDAError)
    assert issubclass(CUDAOutOfMemoryError, MemoryError)
    assert issubclass(CUDAWarning, RuntimeWarning)
    assert CUDAError("made by hand").status is None


def test_raw_statuses_name_the_call_and_keep_its_detail():
    error = driver_error(2, "cuMemAlloc", "asked for {many} bytes")
    assert type(error) is CUDAOutOfMemoryError
    assert error.status is CUresult.CUDA_ERROR_OUT_OF_MEMORY
    assert str(error).endswith("(from cuMemAlloc)\nasked for {many} bytes")

    error = nvrtc_error(6, "nvrtcCompileProgram", "k.cu(1): error\n")
    assert error.status is nvrtcResult.NVRTC_ERROR_COMPILATION
    assert str(error).endswith("(from nvrtcCompileProgram), compilation log:\nk.cu(1): error")
    assert "nvrtcGetProgramLog" not in str(error)


def test_the_package_lists_its_lazy_names():
    assert set(purecuda.__all__) <= set(dir(purecuda))
    assert not hasattr(purecuda, "chek")
