import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from purecuda.bindings import runtime as rt
from tests.gpu.toolkit import attribute, compile_cuda, download, launch, require_driver


@pytest.fixture
def library(own):
    require_driver(12080)
    return own(rt.cudaLibraryLoadData(compile_cuda(), [], [], 0, [], [], 0), rt.cudaLibraryUnload)


def test_a_kernel_reads_a_global_that_the_host_changed(library, out):
    pointer, size = check(rt.cudaLibraryGetGlobal(library, b"table"))
    check(rt.cudaMemset(pointer, 0, size // 2))
    launch(int(check(rt.cudaLibraryGetKernel(library, b"read_table"))), ((cu.CUdeviceptr(out),), (None,)))
    assert download(out) == [0, 0, 30, 40]


def test_a_library_from_a_file_lists_its_kernels(own, library, tmp_path):
    path = tmp_path / "kernels.cubin"
    path.write_bytes(compile_cuda())
    loaded = own(rt.cudaLibraryLoadFromFile(bytes(path), [], [], 0, [], [], 0), rt.cudaLibraryUnload)
    kernels = check(rt.cudaLibraryEnumerateKernels(check(rt.cudaLibraryGetKernelCount(library)), loaded))
    assert {check(cu.cuKernelGetName(int(kernel))) for kernel in kernels} > {b"fill", b"paint"}


def test_function_attributes_and_occupancy(library):
    shape = int(check(rt.cudaLibraryGetKernel(library, b"shape")))
    check(rt.cudaFuncSetAttribute(shape, rt.cudaFuncAttribute.cudaFuncAttributeMaxDynamicSharedMemorySize, 50_000))
    seen = check(rt.cudaFuncGetAttributes(shape))
    registers = check(cu.cuKernelGetAttribute(cu.CUfunction_attribute.CU_FUNC_ATTRIBUTE_NUM_REGS, shape, 0))
    assert (seen.maxDynamicSharedSizeBytes, seen.numRegs, seen.maxThreadsPerBlock) == (50_000, registers, 1024)
    blocks = check(rt.cudaOccupancyMaxActiveBlocksPerMultiprocessor(shape, 512, 0))
    assert blocks == attribute("MAX_THREADS_PER_MULTIPROCESSOR") // 512
