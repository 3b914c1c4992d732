import os
import re

import pytest

from purecuda import CUDAError, check
from purecuda.bindings import driver, nvrtc, runtime
from purecuda.errors import _driver, _explanations, _nvrtc, _runtime
from tests.support import run_python

TABLES = {driver.CUresult: _driver, runtime.cudaError_t: _runtime, nvrtc.nvrtcResult: _nvrtc}


def message(status):
    with pytest.raises(CUDAError) as caught:
        check(status)
    return str(caught.value)


@pytest.mark.parametrize("enum", TABLES)
def test_the_table_and_the_enum_have_the_same_names(enum):
    assert set(TABLES[enum].EXPLANATIONS) == set(enum.__members__)


def test_shared_explanations_are_of_statuses_with_one_number():
    for name, twin in _runtime._SAME_AS_DRIVER.items():
        assert runtime.cudaError_t[name].value == driver.CUresult[twin].value, name


@pytest.mark.parametrize("enum", TABLES)
def test_every_failure_reads_as_its_name_and_one_or_two_sentences(enum):
    for status in filter(None, enum):
        name, _, text = message(status).partition(": ")
        assert name == status.name
        assert text.endswith(".") and "{" not in text, text
        assert len(re.findall(r"\. [A-Za-z]", text)) <= 1, text


def test_explanations_recommend_only_things_that_exist():
    known = {"cudaStreamTailLaunch", "cudaLaunchKernel"}  # Not in the Python API.
    for module in (driver, runtime, nvrtc):
        known.update(module.__all__)
    for enum in (runtime.cudaLimit, runtime.cudaMemcpyKind, runtime.cudaTextureFilterMode, runtime.cudaTextureReadMode):
        known.update(enum.__members__)
    mentioned = set(re.findall(r"\b(?:cu|cuda|nvrtc)[A-Z]\w+", " ".join(_explanations.BY_NAME.values())))
    assert "cuInit" in mentioned
    assert mentioned - known == set()


@pytest.mark.parametrize("number", [226, 700, 702, 710, 714, 715, 716, 717, 718, 719, 721, 810])
def test_a_fault_that_poisons_the_context_says_to_restart(number):
    assert "must restart" in message(driver.CUresult(number))
    assert "must restart" in message(runtime.cudaError_t(number))


def test_a_ptx_version_error_names_the_driver_and_suggests_cubin():
    version = check(driver.cuDriverGetVersion())
    text = message(driver.CUresult.CUDA_ERROR_UNSUPPORTED_PTX_VERSION)
    assert f"(CUDA {version // 1000}.{version % 1000 // 10})" in text
    assert "cubin" in text


@pytest.mark.parametrize(
    ("status", "own_text"),
    [
        (driver.CUresult.CUDA_ERROR_INVALID_VALUE, driver.cuGetErrorString),
        (runtime.cudaError_t.cudaErrorInvalidValue, runtime.cudaGetErrorString),
        (nvrtc.nvrtcResult.NVRTC_ERROR_COMPILATION, nvrtc.nvrtcGetErrorString),
    ],
)
def test_a_status_that_we_lack_uses_the_librarys_text(status, own_text, monkeypatch):
    monkeypatch.delitem(_explanations.BY_NAME, status.name)
    assert message(status) == f"{status.name}: {check(own_text(status)).decode()}"


@pytest.mark.parametrize("enum", TABLES)
def test_a_status_that_nobody_knows_shows_its_number(enum):
    assert message(enum(998)).startswith("UNKNOWN_998: Neither purecuda nor the library knows status 998.")


def test_statuses_are_explained_with_no_library_at_all(tmp_path):
    missing = dict.fromkeys(["PURECUDA_LIBCUDA", "PURECUDA_LIBCUDART", "PURECUDA_LIBNVRTC"], tmp_path / "missing.so")
    code = """
        from purecuda import CUDAError, check
        from purecuda.bindings.runtime import cudaError_t
        for number in (34, 35, 998):
            try:
                check(cudaError_t(number))
            except CUDAError as error:
                print(error)
    """
    stub, too_old, unknown = run_python(code, env=missing).stdout.splitlines()
    assert "path unknown" in stub
    assert "none found" in too_old
    assert "998" in unknown


@pytest.mark.linux
def test_the_stub_driver_is_named_with_its_path(stub_driver):
    code = "import purecuda.bindings.driver as driver, purecuda; purecuda.check(driver.cuInit(0))"
    # Found by its soname, as when a user has the toolkit's stubs folder on the library path.
    result = run_python(code, env={"PURECUDA_LIBCUDA": None, "LD_LIBRARY_PATH": stub_driver.parent}, check=False)
    assert (
        f"CUDA_ERROR_STUB_LIBRARY: The libcuda that got loaded ({stub_driver}) is the toolkit's stub" in result.stderr
    )


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_is_told_to_use_spawn():
    code = """
        import os
        from purecuda import CUDAError, check
        from purecuda.bindings import driver

        def explain(result):
            try:
                check(result)
            except CUDAError as error:
                print(error, flush=True)

        check(driver.cuInit(0))
        if os.fork() == 0:
            explain(driver.cuDeviceGetCount())
            os._exit(0)
        os.wait()
        explain(driver.CUresult.CUDA_ERROR_NOT_INITIALIZED)
    """
    child, parent = run_python(code).stdout.splitlines()
    assert child.startswith("CUDA_ERROR_NOT_INITIALIZED: This process was forked")
    assert "get_context('spawn')" in child
    assert "call cuInit(0) first" in parent


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_fork_before_the_driver_started_is_not_blamed():
    code = """
        import os
        from purecuda import CUDAError, check
        from purecuda.bindings import driver

        driver.cuDriverGetVersion()
        if os.fork() == 0:
            try:
                check(driver.cuDeviceGetCount())
            except CUDAError as error:
                print(error, check(driver.cuInit(0)), flush=True)
            os._exit(0)
        os.wait()
    """
    child = run_python(code).stdout
    assert "call cuInit(0) first" in child and "This process was forked" not in child


@pytest.mark.gpu
def test_an_illegal_address_gives_its_explanation():
    code = """
        import ctypes
        from purecuda import check
        from purecuda.bindings import driver

        ptx = b'''.version 7.0\\n.target sm_75\\n.address_size 64
            .visible .entry k() { .reg .b64 p; mov.b64 p, 8; st.global.u32 [p], 1; ret; }\\0'''
        check(driver.cuInit(0))
        check(driver.cuCtxSetCurrent(check(driver.cuDevicePrimaryCtxRetain(0))))
        kernel = check(driver.cuModuleGetFunction(check(driver.cuModuleLoadData(ptx)), b"k"))
        check(driver.cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0))
        check(driver.cuCtxSynchronize())
    """
    last_line = run_python(code, check=False).stderr.splitlines()[-1]
    assert last_line.startswith("purecuda.CUDAError: CUDA_ERROR_ILLEGAL_ADDRESS: A kernel")
    assert "must restart" in last_line
