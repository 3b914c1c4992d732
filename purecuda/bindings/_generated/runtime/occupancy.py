# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.runtime.status import SUCCESS, failed
from purecuda.bindings._libraries import libcudart

_cudaOccupancyMaxActiveBlocksPerMultiprocessor = on_first_call(
    libcudart, "cudaOccupancyMaxActiveBlocksPerMultiprocessor", globals()
)
_cudaOccupancyAvailableDynamicSMemPerBlock = on_first_call(
    libcudart, "cudaOccupancyAvailableDynamicSMemPerBlock", globals()
)
_cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags = on_first_call(
    libcudart, "cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags", globals()
)
_spare_int32 = INT32.spare
_spare_uint64 = UINT64.spare


def cudaOccupancyMaxActiveBlocksPerMultiprocessor(func, blockSize, dynamicSMemSize):
    """(func: Pointer, blockSize: Count, dynamicSMemSize: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    if type(blockSize) is not int or blockSize >> 31:
        blockSize = as_int(blockSize, INT32, "blockSize")
    if type(dynamicSMemSize) is not int or dynamicSMemSize >> 64:
        dynamicSMemSize = as_int(dynamicSMemSize, UINT64, "dynamicSMemSize")
    try:
        cell, numBlocks = pair = _spare_int32.pop()
    except IndexError:
        cell, numBlocks = pair = INT32.output()
    func = as_pointer(func, "func")
    status = _cudaOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, func, blockSize, word(dynamicSMemSize))
    if status:
        return failed(status), None
    output = cell.value
    _spare_int32.append(pair)
    return SUCCESS, output


def cudaOccupancyAvailableDynamicSMemPerBlock(func, numBlocks, blockSize):
    """(func: Pointer, numBlocks: Count, blockSize: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    if type(numBlocks) is not int or numBlocks >> 31:
        numBlocks = as_int(numBlocks, INT32, "numBlocks")
    if type(blockSize) is not int or blockSize >> 31:
        blockSize = as_int(blockSize, INT32, "blockSize")
    try:
        cell, dynamicSmemSize = pair = _spare_uint64.pop()
    except IndexError:
        cell, dynamicSmemSize = pair = UINT64.output()
    func = as_pointer(func, "func")
    status = _cudaOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize, func, numBlocks, blockSize)
    if status:
        return failed(status), None
    output = cell.value
    _spare_uint64.append(pair)
    return SUCCESS, output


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
    try:
        cell, numBlocks = pair = _spare_int32.pop()
    except IndexError:
        cell, numBlocks = pair = INT32.output()
    func = as_pointer(func, "func")
    status = _cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        numBlocks, func, blockSize, word(dynamicSMemSize), flags
    )
    if status:
        return failed(status), None
    output = cell.value
    _spare_int32.append(pair)
    return SUCCESS, output
