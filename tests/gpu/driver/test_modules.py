"""Modules, libraries, linking, function attributes and occupancy."""

import ctypes

import numpy as np
import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from tests.gpu.toolkit import POINTER_AND_INT, attribute, compile_cuda, download, kernel, launch, require_driver

Option, Input = cu.CUjit_option, cu.CUjitInputType
MAX_DYNAMIC_SHARED = cu.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES

# Written out, because a driver refuses PTX from an NVRTC newer than itself.
PTX = b"""
.version 7.0
.target sm_50
.address_size 64
.visible .entry store(.param .u64 out, .param .u32 value) {
    .reg .u64 address;
    .reg .u32 number;
    ld.param.u64 address, [out];
    ld.param.u32 number, [value];
    st.u32 [address], number;
    ret;
}
"""
CALLER = 'extern __device__ int twice(int); extern "C" __global__ void call(int *out, int x) { *out = twice(x); }'
CALLEE = "__device__ int twice(int x) { return 2 * x; }"


def result_of(function, out):
    launch(function, ((int(out), 21), POINTER_AND_INT), threads=(1, 1))
    return download(out, 1)[0]


def error_log_options(log):
    return [Option.CU_JIT_ERROR_LOG_BUFFER, Option.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES], [log, len(log)]


@pytest.fixture
def module(own):
    return own(cu.cuModuleLoadData(compile_cuda()), cu.cuModuleUnload)


@pytest.fixture
def library(own):
    return own(cu.cuLibraryLoadData(compile_cuda(), [], [], 0, [], [], 0), cu.cuLibraryUnload)


@pytest.mark.parametrize(
    "image",
    [
        pytest.param(PTX, id="bytes"),
        pytest.param(np.frombuffer(PTX + b"\0", np.uint8), id="numpy"),
        pytest.param(bytearray(PTX), id="bytearray"),
        pytest.param(memoryview(PTX + b"not PTX")[: len(PTX)], id="unterminated", marks=pytest.mark.ours),
    ],
)
def test_ptx_loads_from_memory(image, own, out):
    module = own(cu.cuModuleLoadData(image), cu.cuModuleUnload)
    assert result_of(check(cu.cuModuleGetFunction(module, b"store")), out) == 21


def test_code_loads_from_a_path_with_spaces_and_accents(own, out, tmp_path):
    path = tmp_path / "noyau compilé.ptx"
    path.write_bytes(PTX)
    module = own(cu.cuModuleLoad(bytes(path)), cu.cuModuleUnload)
    library = own(cu.cuLibraryLoadFromFile(bytes(path), [], [], 0, [], [], 0), cu.cuLibraryUnload)
    assert result_of(check(cu.cuModuleGetFunction(module, b"store")), out) == 21
    assert result_of(check(cu.cuLibraryGetKernel(library, b"store")), int(out) + 4) == 21


def test_jit_options_bring_back_the_error_log():
    log = bytearray(1024)
    result = cu.cuModuleLoadDataEx(PTX.replace(b"ret;", b"nonsense;"), 2, *error_log_options(log))
    assert result == (cu.CUresult.CUDA_ERROR_INVALID_PTX, None)
    assert b"nonsense" in log


def test_a_global_is_read_and_written(module, out):
    pointer, size = check(cu.cuModuleGetGlobal(module, b"table"))
    assert (download(pointer), size) == ([10, 20, 30, 40], 16)
    check(cu.cuMemsetD32(pointer, 1, 2))
    launch(check(cu.cuModuleGetFunction(module, b"read_table")), ((out,), (None,)))
    assert download(out) == [1, 1, 30, 40]
    assert cu.cuModuleGetGlobal(module, b"absent") == (cu.CUresult.CUDA_ERROR_NOT_FOUND, None, None)


def test_modules_and_libraries_list_the_same_kernels(module, library):
    require_driver(12040)
    functions = check(cu.cuModuleEnumerateFunctions(check(cu.cuModuleGetFunctionCount(module)), module))
    kernels = check(cu.cuLibraryEnumerateKernels(check(cu.cuLibraryGetKernelCount(library)), library))
    names = {check(cu.cuFuncGetName(function)) for function in functions}
    assert names == {check(cu.cuKernelGetName(item)) for item in kernels} > {b"fill", b"paint"}


def test_a_function_describes_itself(module):
    require_driver(12040)
    function = check(cu.cuModuleGetFunction(module, b"read_pair"))
    assert check(cu.cuFuncGetModule(function)) == module
    assert [check(cu.cuFuncGetParamInfo(function, index)) for index in range(2)] == [(0, 8), (8, 16)]
    assert check(cu.cuFuncIsLoaded(function)) is cu.CUfunctionLoadingState.CU_FUNCTION_LOADING_STATE_LOADED


def test_a_library_kernel_launches_as_it_is_and_as_a_function(library, out):
    add = check(cu.cuLibraryGetKernel(library, b"add"))
    assert result_of(add, out) == 21
    assert result_of(check(cu.cuKernelGetFunction(add)), out) == 42
    assert result_of(check(cu.cuModuleGetFunction(check(cu.cuLibraryGetModule(library)), b"add")), out) == 63
    assert download(check(cu.cuLibraryGetGlobal(library, b"table"))[0]) == [10, 20, 30, 40]


def test_function_and_kernel_attributes_are_set(module, library):
    function, shape = check(cu.cuModuleGetFunction(module, b"shape")), check(cu.cuLibraryGetKernel(library, b"shape"))
    check(cu.cuFuncSetAttribute(function, MAX_DYNAMIC_SHARED, 50_000))
    check(cu.cuKernelSetAttribute(MAX_DYNAMIC_SHARED, 60_000, shape, 0))
    assert check(cu.cuFuncGetAttribute(MAX_DYNAMIC_SHARED, function)) == 50_000
    assert check(cu.cuKernelGetAttribute(MAX_DYNAMIC_SHARED, shape, 0)) == 60_000


def test_linking_joins_memory_and_a_file(own, out, tmp_path):
    caller, path = compile_cuda(CALLER, b"-rdc=true"), tmp_path / "callee.cubin"
    path.write_bytes(compile_cuda(CALLEE, b"-rdc=true"))
    state = own(cu.cuLinkCreate(0, [], []), cu.cuLinkDestroy)
    check(cu.cuLinkAddData(state, Input.CU_JIT_INPUT_CUBIN, caller, len(caller), b"caller", 0, [], []))
    check(cu.cuLinkAddFile(state, Input.CU_JIT_INPUT_CUBIN, bytes(path), 0, [], []))
    image, size = check(cu.cuLinkComplete(state))
    assert ctypes.string_at(image, size).startswith(b"\x7fELF")
    module = own(cu.cuModuleLoadData(image), cu.cuModuleUnload)
    assert result_of(check(cu.cuModuleGetFunction(module, b"call")), out) == 42


def test_the_link_log_is_filled_by_later_calls(own):
    log, caller = bytearray(1024), compile_cuda(CALLER, b"-rdc=true")
    state = own(cu.cuLinkCreate(2, *error_log_options(log)), cu.cuLinkDestroy)
    check(cu.cuLinkAddData(state, Input.CU_JIT_INPUT_CUBIN, caller, len(caller), b"caller", 0, [], []))
    assert cu.cuLinkComplete(state)[0] != cu.CUresult.CUDA_SUCCESS
    assert b"twice" in log


def test_occupancy_follows_the_limits_of_the_device():
    fill, threads = kernel("fill"), attribute("MAX_THREADS_PER_MULTIPROCESSOR")
    assert check(cu.cuOccupancyMaxActiveBlocksPerMultiprocessor(fill, 256, 0)) == threads // 256
    assert check(cu.cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(fill, 256, 48 << 10, 0)) < threads // 256
    assert 0 < check(cu.cuOccupancyAvailableDynamicSMemPerBlock(fill, 4, 256)) <= 64 << 10
    grid = threads // 256 * attribute("MULTIPROCESSOR_COUNT")
    assert check(cu.cuOccupancyMaxPotentialBlockSize(fill, None, 0, 256)) == (grid, 256)


@pytest.mark.ours
def test_occupancy_asks_a_python_function_for_the_shared_memory():
    def shared_memory(block_size):
        return 0 if block_size == 96 else 1 << 30

    assert check(cu.cuOccupancyMaxPotentialBlockSize(kernel("fill"), shared_memory, 0, 0))[1] == 96
