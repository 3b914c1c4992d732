# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.callbacks import as_function
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.driver.status import SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUfunction, CUlaunchConfig, CUoccupancyB2DSize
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
_spare_int32 = INT32.spare
_spare_uint64 = UINT64.spare


def cuOccupancyMaxActiveBlocksPerMultiprocessor(func, blockSize, dynamicSMemSize):
    """(func: CUfunction, blockSize: Count, dynamicSMemSize: Count) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    if type(func) is not CUfunction:
        func = as_handle(func, CUfunction, "func")
    if type(blockSize) is not int or blockSize >> 31:
        blockSize = as_int(blockSize, INT32, "blockSize")
    if type(dynamicSMemSize) is not int or dynamicSMemSize >> 64:
        dynamicSMemSize = as_int(dynamicSMemSize, UINT64, "dynamicSMemSize")
    try:
        cell, numBlocks = pair = _spare_int32.pop()
    except IndexError:
        cell, numBlocks = pair = INT32.output()
    status = _cuOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, func, blockSize, word(dynamicSMemSize))
    if status:
        return failed(status), None
    output = cell.value
    _spare_int32.append(pair)
    return SUCCESS, output


def cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(func, blockSize, dynamicSMemSize, flags):
    """(func: CUfunction, blockSize: Count, dynamicSMemSize: Count, flags: Count) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    if type(func) is not CUfunction:
        func = as_handle(func, CUfunction, "func")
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
    status = _cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        numBlocks, func, blockSize, word(dynamicSMemSize), flags
    )
    if status:
        return failed(status), None
    output = cell.value
    _spare_int32.append(pair)
    return SUCCESS, output


def cuOccupancyMaxPotentialBlockSize(func, blockSizeToDynamicSMemSize, dynamicSMemSize, blockSizeLimit):
    """(func: CUfunction, blockSizeToDynamicSMemSize: CUoccupancyB2DSize, dynamicSMemSize: Count, blockSizeLimit: Count) -> tuple[CUresult, int, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    if type(func) is not CUfunction:
        func = as_handle(func, CUfunction, "func")
    if type(dynamicSMemSize) is not int or dynamicSMemSize >> 64:
        dynamicSMemSize = as_int(dynamicSMemSize, UINT64, "dynamicSMemSize")
    if type(blockSizeLimit) is not int or blockSizeLimit >> 31:
        blockSizeLimit = as_int(blockSizeLimit, INT32, "blockSizeLimit")
    minGridSize = INT32.cell()
    blockSize = INT32.cell()
    blockSizeToDynamicSMemSize = as_function(
        blockSizeToDynamicSMemSize, CUoccupancyB2DSize, "blockSizeToDynamicSMemSize"
    )
    status = _cuOccupancyMaxPotentialBlockSize(
        minGridSize, blockSize, func, blockSizeToDynamicSMemSize, word(dynamicSMemSize), blockSizeLimit
    )
    if status:
        return failed(status), None, None
    return SUCCESS, minGridSize[0], blockSize[0]


def cuOccupancyMaxPotentialBlockSizeWithFlags(func, blockSizeToDynamicSMemSize, dynamicSMemSize, blockSizeLimit, flags):
    """(func: CUfunction, blockSizeToDynamicSMemSize: CUoccupancyB2DSize, dynamicSMemSize: Count, blockSizeLimit: Count, flags: Count) -> tuple[CUresult, int, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    if type(func) is not CUfunction:
        func = as_handle(func, CUfunction, "func")
    if type(dynamicSMemSize) is not int or dynamicSMemSize >> 64:
        dynamicSMemSize = as_int(dynamicSMemSize, UINT64, "dynamicSMemSize")
    if type(blockSizeLimit) is not int or blockSizeLimit >> 31:
        blockSizeLimit = as_int(blockSizeLimit, INT32, "blockSizeLimit")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    minGridSize = INT32.cell()
    blockSize = INT32.cell()
    blockSizeToDynamicSMemSize = as_function(
        blockSizeToDynamicSMemSize, CUoccupancyB2DSize, "blockSizeToDynamicSMemSize"
    )
    status = _cuOccupancyMaxPotentialBlockSizeWithFlags(
        minGridSize, blockSize, func, blockSizeToDynamicSMemSize, word(dynamicSMemSize), blockSizeLimit, flags
    )
    if status:
        return failed(status), None, None
    return SUCCESS, minGridSize[0], blockSize[0]


def cuOccupancyAvailableDynamicSMemPerBlock(func, numBlocks, blockSize):
    """(func: CUfunction, numBlocks: Count, blockSize: Count) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    if type(func) is not CUfunction:
        func = as_handle(func, CUfunction, "func")
    if type(numBlocks) is not int or numBlocks >> 31:
        numBlocks = as_int(numBlocks, INT32, "numBlocks")
    if type(blockSize) is not int or blockSize >> 31:
        blockSize = as_int(blockSize, INT32, "blockSize")
    try:
        cell, dynamicSmemSize = pair = _spare_uint64.pop()
    except IndexError:
        cell, dynamicSmemSize = pair = UINT64.output()
    status = _cuOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize, func, numBlocks, blockSize)
    if status:
        return failed(status), None
    output = cell.value
    _spare_uint64.append(pair)
    return SUCCESS, output


def cuOccupancyMaxPotentialClusterSize(func, config):
    """(func: CUfunction, config: CUlaunchConfig | None) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    if type(func) is not CUfunction:
        func = as_handle(func, CUfunction, "func")
    try:
        cell, clusterSize = pair = _spare_int32.pop()
    except IndexError:
        cell, clusterSize = pair = INT32.output()
    config_memory = as_checked_struct(config, CUlaunchConfig, "config")
    status = _cuOccupancyMaxPotentialClusterSize(clusterSize, func, config_memory)
    if status:
        return failed(status), None
    output = cell.value
    _spare_int32.append(pair)
    return SUCCESS, output


def cuOccupancyMaxActiveClusters(func, config):
    """(func: CUfunction, config: CUlaunchConfig | None) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    if type(func) is not CUfunction:
        func = as_handle(func, CUfunction, "func")
    try:
        cell, numClusters = pair = _spare_int32.pop()
    except IndexError:
        cell, numClusters = pair = INT32.output()
    config_memory = as_checked_struct(config, CUlaunchConfig, "config")
    status = _cuOccupancyMaxActiveClusters(numClusters, func, config_memory)
    if status:
        return failed(status), None
    output = cell.value
    _spare_int32.append(pair)
    return SUCCESS, output
