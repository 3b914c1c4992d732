# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.runtime.status import SUCCESS, failed
from purecuda.bindings._libraries import libcudart


def cudaOccupancyMaxActiveBlocksPerMultiprocessor(func, blockSize, dynamicSMemSize):
    """(func: Pointer, blockSize: Count, dynamicSMemSize: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    if type(blockSize) is not int or blockSize >> 31:
        blockSize = as_int(blockSize, INT32, "blockSize")
    if type(dynamicSMemSize) is not int or dynamicSMemSize >> 64:
        dynamicSMemSize = as_int(dynamicSMemSize, UINT64, "dynamicSMemSize")
    numBlocks = INT32.cell()
    func = as_pointer(func, "func")
    status = libcudart.cudaOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, func, blockSize, word(dynamicSMemSize))
    if status:
        return failed(status), None
    return SUCCESS, numBlocks[0]


def cudaOccupancyAvailableDynamicSMemPerBlock(func, numBlocks, blockSize):
    """(func: Pointer, numBlocks: Count, blockSize: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    if type(numBlocks) is not int or numBlocks >> 31:
        numBlocks = as_int(numBlocks, INT32, "numBlocks")
    if type(blockSize) is not int or blockSize >> 31:
        blockSize = as_int(blockSize, INT32, "blockSize")
    dynamicSmemSize = UINT64.cell()
    func = as_pointer(func, "func")
    status = libcudart.cudaOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize, func, numBlocks, blockSize)
    if status:
        return failed(status), None
    return SUCCESS, dynamicSmemSize[0]


def cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(func, blockSize, dynamicSMemSize, flags):
    """(func: Pointer, blockSize: Count, dynamicSMemSize: Count, flags: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    if type(blockSize) is not int or blockSize >> 31:
        blockSize = as_int(blockSize, INT32, "blockSize")
    if type(dynamicSMemSize) is not int or dynamicSMemSize >> 64:
        dynamicSMemSize = as_int(dynamicSMemSize, UINT64, "dynamicSMemSize")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    numBlocks = INT32.cell()
    func = as_pointer(func, "func")
    status = libcudart.cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        numBlocks, func, blockSize, word(dynamicSMemSize), flags
    )
    if status:
        return failed(status), None
    return SUCCESS, numBlocks[0]
