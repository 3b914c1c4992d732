# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, new_cells, spare_cells, word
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
_spare_int32 = spare_cells("int32")
_spare_uint64 = spare_cells("uint64")


def cudaOccupancyMaxActiveBlocksPerMultiprocessor(func, blockSize, dynamicSMemSize):
    """(func: Pointer, blockSize: Count, dynamicSMemSize: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    if type(blockSize) is not int or blockSize >> 31:
        blockSize = as_int(blockSize, INT32, "blockSize")
    if type(dynamicSMemSize) is not int or dynamicSMemSize >> 64:
        dynamicSMemSize = as_int(dynamicSMemSize, UINT64, "dynamicSMemSize")
    try:
        numBlocks_cell, numBlocks_at = cells = _spare_int32.pop()
    except IndexError:
        numBlocks_cell, numBlocks_at = cells = new_cells("int32")
    func = word(func) if type(func) is int and not func >> 64 else as_pointer(func, "func")
    status = _cudaOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks_at, func, blockSize, word(dynamicSMemSize))
    if status:
        return failed(status), None
    numBlocks = numBlocks_cell.value
    _spare_int32.append(cells)
    return SUCCESS, numBlocks


def cudaOccupancyAvailableDynamicSMemPerBlock(func, numBlocks, blockSize):
    """(func: Pointer, numBlocks: Count, blockSize: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    if type(numBlocks) is not int or numBlocks >> 31:
        numBlocks = as_int(numBlocks, INT32, "numBlocks")
    if type(blockSize) is not int or blockSize >> 31:
        blockSize = as_int(blockSize, INT32, "blockSize")
    try:
        dynamicSmemSize_cell, dynamicSmemSize_at = cells = _spare_uint64.pop()
    except IndexError:
        dynamicSmemSize_cell, dynamicSmemSize_at = cells = new_cells("uint64")
    func = word(func) if type(func) is int and not func >> 64 else as_pointer(func, "func")
    status = _cudaOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize_at, func, numBlocks, blockSize)
    if status:
        return failed(status), None
    dynamicSmemSize = dynamicSmemSize_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, dynamicSmemSize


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
        numBlocks_cell, numBlocks_at = cells = _spare_int32.pop()
    except IndexError:
        numBlocks_cell, numBlocks_at = cells = new_cells("int32")
    func = word(func) if type(func) is int and not func >> 64 else as_pointer(func, "func")
    status = _cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        numBlocks_at, func, blockSize, word(dynamicSMemSize), flags
    )
    if status:
        return failed(status), None
    numBlocks = numBlocks_cell.value
    _spare_int32.append(cells)
    return SUCCESS, numBlocks
