# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.callbacks import as_function
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUfunction, CUoccupancyB2DSize
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support.params import as_checked_struct

_cuOccupancyMaxActiveBlocksPerMultiprocessor = on_first_call(
    libcuda, "cuOccupancyMaxActiveBlocksPerMultiprocessor", globals()
)
_cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags = on_first_call(
    libcuda, "cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags", globals()
)
_cuOccupancyMaxPotentialBlockSize = on_first_call(libcuda, "cuOccupancyMaxPotentialBlockSize", globals())
_cuOccupancyMaxPotentialBlockSizeWithFlags = on_first_call(
    libcuda, "cuOccupancyMaxPotentialBlockSizeWithFlags", globals()
)
_cuOccupancyAvailableDynamicSMemPerBlock = on_first_call(libcuda, "cuOccupancyAvailableDynamicSMemPerBlock", globals())
_cuOccupancyMaxPotentialClusterSize = on_first_call(libcuda, "cuOccupancyMaxPotentialClusterSize", globals())
_cuOccupancyMaxActiveClusters = on_first_call(libcuda, "cuOccupancyMaxActiveClusters", globals())
_spare_int32 = spare_cells("int32")
_spare_int32_int32 = spare_cells("int32 int32")
_spare_uint64 = spare_cells("uint64")


def cuOccupancyMaxActiveBlocksPerMultiprocessor(func, blockSize, dynamicSMemSize):
    """(func: CUfunction, blockSize: Count, dynamicSMemSize: Count) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    if type(func) is not CUfunction:
        func = word(func) if type(func) is int and not func >> 64 else as_handle(func, CUfunction, "func")
    if type(blockSize) is not int or blockSize >> 31:
        blockSize = as_int(blockSize, INT32, "blockSize")
    if type(dynamicSMemSize) is not int or dynamicSMemSize >> 64:
        dynamicSMemSize = as_int(dynamicSMemSize, UINT64, "dynamicSMemSize")
    try:
        numBlocks_cell, numBlocks_at = cells = _spare_int32.pop()
    except IndexError:
        numBlocks_cell, numBlocks_at = cells = new_cells("int32")
    status = _cuOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks_at, func, blockSize, word(dynamicSMemSize))
    if status:
        return failed(status), None
    numBlocks = numBlocks_cell.value
    _spare_int32.append(cells)
    return SUCCESS, numBlocks


def cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(func, blockSize, dynamicSMemSize, flags):
    """(func: CUfunction, blockSize: Count, dynamicSMemSize: Count, flags: Count) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    if type(func) is not CUfunction:
        func = word(func) if type(func) is int and not func >> 64 else as_handle(func, CUfunction, "func")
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
    status = _cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        numBlocks_at, func, blockSize, word(dynamicSMemSize), flags
    )
    if status:
        return failed(status), None
    numBlocks = numBlocks_cell.value
    _spare_int32.append(cells)
    return SUCCESS, numBlocks


def cuOccupancyMaxPotentialBlockSize(func, blockSizeToDynamicSMemSize, dynamicSMemSize, blockSizeLimit):
    """(func: CUfunction, blockSizeToDynamicSMemSize: CUoccupancyB2DSize, dynamicSMemSize: Count, blockSizeLimit: Count) -> tuple[CUresult, int, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    if type(func) is not CUfunction:
        func = word(func) if type(func) is int and not func >> 64 else as_handle(func, CUfunction, "func")
    if type(dynamicSMemSize) is not int or dynamicSMemSize >> 64:
        dynamicSMemSize = as_int(dynamicSMemSize, UINT64, "dynamicSMemSize")
    if type(blockSizeLimit) is not int or blockSizeLimit >> 31:
        blockSizeLimit = as_int(blockSizeLimit, INT32, "blockSizeLimit")
    try:
        minGridSize_cell, minGridSize_at, blockSize_cell, blockSize_at = cells = _spare_int32_int32.pop()
    except IndexError:
        minGridSize_cell, minGridSize_at, blockSize_cell, blockSize_at = cells = new_cells("int32 int32")
    minGridSize_cell.value = 0
    blockSize_cell.value = 0
    blockSizeToDynamicSMemSize = as_function(
        blockSizeToDynamicSMemSize, CUoccupancyB2DSize, "blockSizeToDynamicSMemSize"
    )
    status = _cuOccupancyMaxPotentialBlockSize(
        minGridSize_at, blockSize_at, func, blockSizeToDynamicSMemSize, word(dynamicSMemSize), blockSizeLimit
    )
    if status:
        return failed(status), None, None
    minGridSize = minGridSize_cell.value
    blockSize = blockSize_cell.value
    _spare_int32_int32.append(cells)
    return SUCCESS, minGridSize, blockSize


def cuOccupancyMaxPotentialBlockSizeWithFlags(func, blockSizeToDynamicSMemSize, dynamicSMemSize, blockSizeLimit, flags):
    """(func: CUfunction, blockSizeToDynamicSMemSize: CUoccupancyB2DSize, dynamicSMemSize: Count, blockSizeLimit: Count, flags: Count) -> tuple[CUresult, int, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    if type(func) is not CUfunction:
        func = word(func) if type(func) is int and not func >> 64 else as_handle(func, CUfunction, "func")
    if type(dynamicSMemSize) is not int or dynamicSMemSize >> 64:
        dynamicSMemSize = as_int(dynamicSMemSize, UINT64, "dynamicSMemSize")
    if type(blockSizeLimit) is not int or blockSizeLimit >> 31:
        blockSizeLimit = as_int(blockSizeLimit, INT32, "blockSizeLimit")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    try:
        minGridSize_cell, minGridSize_at, blockSize_cell, blockSize_at = cells = _spare_int32_int32.pop()
    except IndexError:
        minGridSize_cell, minGridSize_at, blockSize_cell, blockSize_at = cells = new_cells("int32 int32")
    minGridSize_cell.value = 0
    blockSize_cell.value = 0
    blockSizeToDynamicSMemSize = as_function(
        blockSizeToDynamicSMemSize, CUoccupancyB2DSize, "blockSizeToDynamicSMemSize"
    )
    status = _cuOccupancyMaxPotentialBlockSizeWithFlags(
        minGridSize_at, blockSize_at, func, blockSizeToDynamicSMemSize, word(dynamicSMemSize), blockSizeLimit, flags
    )
    if status:
        return failed(status), None, None
    minGridSize = minGridSize_cell.value
    blockSize = blockSize_cell.value
    _spare_int32_int32.append(cells)
    return SUCCESS, minGridSize, blockSize


def cuOccupancyAvailableDynamicSMemPerBlock(func, numBlocks, blockSize):
    """(func: CUfunction, numBlocks: Count, blockSize: Count) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    if type(func) is not CUfunction:
        func = word(func) if type(func) is int and not func >> 64 else as_handle(func, CUfunction, "func")
    if type(numBlocks) is not int or numBlocks >> 31:
        numBlocks = as_int(numBlocks, INT32, "numBlocks")
    if type(blockSize) is not int or blockSize >> 31:
        blockSize = as_int(blockSize, INT32, "blockSize")
    try:
        dynamicSmemSize_cell, dynamicSmemSize_at = cells = _spare_uint64.pop()
    except IndexError:
        dynamicSmemSize_cell, dynamicSmemSize_at = cells = new_cells("uint64")
    status = _cuOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize_at, func, numBlocks, blockSize)
    if status:
        return failed(status), None
    dynamicSmemSize = dynamicSmemSize_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, dynamicSmemSize


def cuOccupancyMaxPotentialClusterSize(func, config):
    """(func: CUfunction, config: CUlaunchConfig | None) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    if type(func) is not CUfunction:
        func = word(func) if type(func) is int and not func >> 64 else as_handle(func, CUfunction, "func")
    try:
        clusterSize_cell, clusterSize_at = cells = _spare_int32.pop()
    except IndexError:
        clusterSize_cell, clusterSize_at = cells = new_cells("int32")
    config_memory = as_checked_struct(config, types.CUlaunchConfig, "config")
    status = _cuOccupancyMaxPotentialClusterSize(clusterSize_at, func, config_memory)
    if status:
        return failed(status), None
    clusterSize = clusterSize_cell.value
    _spare_int32.append(cells)
    return SUCCESS, clusterSize


def cuOccupancyMaxActiveClusters(func, config):
    """(func: CUfunction, config: CUlaunchConfig | None) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    if type(func) is not CUfunction:
        func = word(func) if type(func) is int and not func >> 64 else as_handle(func, CUfunction, "func")
    try:
        numClusters_cell, numClusters_at = cells = _spare_int32.pop()
    except IndexError:
        numClusters_cell, numClusters_at = cells = new_cells("int32")
    config_memory = as_checked_struct(config, types.CUlaunchConfig, "config")
    status = _cuOccupancyMaxActiveClusters(numClusters_at, func, config_memory)
    if status:
        return failed(status), None
    numClusters = numClusters_cell.value
    _spare_int32.append(cells)
    return SUCCESS, numClusters
