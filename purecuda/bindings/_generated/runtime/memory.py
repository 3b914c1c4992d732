# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_array, as_items, as_one_or_many, write_back
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pages, as_pointer, as_rows
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, new_cells, require_whole, spare_cells, word
from purecuda._ffi.structs import as_struct, by_value, require
from purecuda.bindings._generated.runtime import types
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import (
    cudaArray_const_t,
    cudaArray_t,
    cudaMemcpyKind,
    cudaMemoryAdvise,
    cudaMemRangeAttribute,
    cudaMipmappedArray_const_t,
    cudaMipmappedArray_t,
    cudaStream_t,
)
from purecuda.bindings._libraries import libcudart
from purecuda.bindings._support.attributes import RangeValue, RangeValues
from purecuda.bindings._support.copies import ceiling, check_buffers, check_filled_box
from purecuda.bindings._support.graphs.uses import keep_if_captured
from purecuda.bindings._support.params import as_checked_struct, check_structs

_cudaMallocManaged = on_first_call(libcudart, "cudaMallocManaged", globals())
_cudaMalloc = on_first_call(libcudart, "cudaMalloc", globals())
_cudaMallocHost = on_first_call(libcudart, "cudaMallocHost", globals())
_cudaMallocPitch = on_first_call(libcudart, "cudaMallocPitch", globals())
_cudaMallocArray = on_first_call(libcudart, "cudaMallocArray", globals())
_cudaFree = on_first_call(libcudart, "cudaFree", globals())
_cudaFreeHost = on_first_call(libcudart, "cudaFreeHost", globals())
_cudaFreeArray = on_first_call(libcudart, "cudaFreeArray", globals())
_cudaFreeMipmappedArray = on_first_call(libcudart, "cudaFreeMipmappedArray", globals())
_cudaHostAlloc = on_first_call(libcudart, "cudaHostAlloc", globals())
_cudaHostRegister = on_first_call(libcudart, "cudaHostRegister", globals())
_cudaHostUnregister = on_first_call(libcudart, "cudaHostUnregister", globals())
_cudaHostGetDevicePointer = on_first_call(libcudart, "cudaHostGetDevicePointer", globals())
_cudaHostGetFlags = on_first_call(libcudart, "cudaHostGetFlags", globals())
_cudaMalloc3D = on_first_call(libcudart, "cudaMalloc3D", globals())
_cudaMalloc3DArray = on_first_call(libcudart, "cudaMalloc3DArray", globals())
_cudaMallocMipmappedArray = on_first_call(libcudart, "cudaMallocMipmappedArray", globals())
_cudaGetMipmappedArrayLevel = on_first_call(libcudart, "cudaGetMipmappedArrayLevel", globals())
_cudaMemcpy3D = on_first_call(libcudart, "cudaMemcpy3D", globals())
_cudaMemcpy3DPeer = on_first_call(libcudart, "cudaMemcpy3DPeer", globals())
_cudaMemcpy3DAsync = on_first_call(libcudart, "cudaMemcpy3DAsync", globals())
_cudaMemcpy3DPeerAsync = on_first_call(libcudart, "cudaMemcpy3DPeerAsync", globals())
_cudaMemGetInfo = on_first_call(libcudart, "cudaMemGetInfo", globals())
_cudaArrayGetInfo = on_first_call(libcudart, "cudaArrayGetInfo", globals())
_cudaArrayGetPlane = on_first_call(libcudart, "cudaArrayGetPlane", globals())
_cudaArrayGetMemoryRequirements = on_first_call(libcudart, "cudaArrayGetMemoryRequirements", globals())
_cudaMipmappedArrayGetMemoryRequirements = on_first_call(
    libcudart, "cudaMipmappedArrayGetMemoryRequirements", globals()
)
_cudaArrayGetSparseProperties = on_first_call(libcudart, "cudaArrayGetSparseProperties", globals())
_cudaMipmappedArrayGetSparseProperties = on_first_call(libcudart, "cudaMipmappedArrayGetSparseProperties", globals())
_cudaMemcpy = on_first_call(libcudart, "cudaMemcpy", globals())
_cudaMemcpyPeer = on_first_call(libcudart, "cudaMemcpyPeer", globals())
_cudaMemcpy2D = on_first_call(libcudart, "cudaMemcpy2D", globals())
_cudaMemcpy2DToArray = on_first_call(libcudart, "cudaMemcpy2DToArray", globals())
_cudaMemcpy2DFromArray = on_first_call(libcudart, "cudaMemcpy2DFromArray", globals())
_cudaMemcpy2DArrayToArray = on_first_call(libcudart, "cudaMemcpy2DArrayToArray", globals())
_cudaMemcpyAsync = on_first_call(libcudart, "cudaMemcpyAsync", globals())
_cudaMemcpyPeerAsync = on_first_call(libcudart, "cudaMemcpyPeerAsync", globals())
_cudaMemcpyBatchAsync = on_first_call(libcudart, "cudaMemcpyBatchAsync", globals())
_cudaMemcpy3DBatchAsync = on_first_call(libcudart, "cudaMemcpy3DBatchAsync", globals())
_cudaMemcpyWithAttributesAsync = on_first_call(libcudart, "cudaMemcpyWithAttributesAsync", globals())
_cudaMemcpy3DWithAttributesAsync = on_first_call(libcudart, "cudaMemcpy3DWithAttributesAsync", globals())
_cudaMemcpy2DAsync = on_first_call(libcudart, "cudaMemcpy2DAsync", globals())
_cudaMemcpy2DToArrayAsync = on_first_call(libcudart, "cudaMemcpy2DToArrayAsync", globals())
_cudaMemcpy2DFromArrayAsync = on_first_call(libcudart, "cudaMemcpy2DFromArrayAsync", globals())
_cudaMemset = on_first_call(libcudart, "cudaMemset", globals())
_cudaMemset2D = on_first_call(libcudart, "cudaMemset2D", globals())
_cudaMemset3D = on_first_call(libcudart, "cudaMemset3D", globals())
_cudaMemsetAsync = on_first_call(libcudart, "cudaMemsetAsync", globals())
_cudaMemset2DAsync = on_first_call(libcudart, "cudaMemset2DAsync", globals())
_cudaMemset3DAsync = on_first_call(libcudart, "cudaMemset3DAsync", globals())
_cudaMemPrefetchAsync = on_first_call(libcudart, "cudaMemPrefetchAsync", globals())
_cudaMemPrefetchBatchAsync = on_first_call(libcudart, "cudaMemPrefetchBatchAsync", globals())
_cudaMemDiscardBatchAsync = on_first_call(libcudart, "cudaMemDiscardBatchAsync", globals())
_cudaMemDiscardAndPrefetchBatchAsync = on_first_call(libcudart, "cudaMemDiscardAndPrefetchBatchAsync", globals())
_cudaMemGetLocationInfo = on_first_call(libcudart, "cudaMemGetLocationInfo", globals())
_cudaMemAdvise = on_first_call(libcudart, "cudaMemAdvise", globals())
_cudaMemRangeGetAttribute = on_first_call(libcudart, "cudaMemRangeGetAttribute", globals())
_cudaMemRangeGetAttributes = on_first_call(libcudart, "cudaMemRangeGetAttributes", globals())
_spare_uint32 = spare_cells("uint32")
_spare_uint64 = spare_cells("uint64")
_spare_uint64_uint64 = spare_cells("uint64 uint64")


def cudaMallocManaged(size, flags):
    """(size: Count, flags: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    try:
        devPtr_cell, devPtr_at = cells = _spare_uint64.pop()
    except IndexError:
        devPtr_cell, devPtr_at = cells = new_cells("uint64")
    status = _cudaMallocManaged(devPtr_at, word(size), flags)
    if status:
        return failed(status), None
    devPtr = devPtr_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, devPtr


def cudaMalloc(size):
    """(size: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    try:
        devPtr_cell, devPtr_at = cells = _spare_uint64.pop()
    except IndexError:
        devPtr_cell, devPtr_at = cells = new_cells("uint64")
    status = _cudaMalloc(devPtr_at, word(size))
    if status:
        return failed(status), None
    devPtr = devPtr_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, devPtr


def cudaMallocHost(size):
    """(size: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    try:
        ptr_cell, ptr_at = cells = _spare_uint64.pop()
    except IndexError:
        ptr_cell, ptr_at = cells = new_cells("uint64")
    status = _cudaMallocHost(ptr_at, word(size))
    if status:
        return failed(status), None
    ptr = ptr_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, ptr


def cudaMallocPitch(width, height):
    """(width: Count, height: Count) -> tuple[cudaError_t, int, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    try:
        devPtr_cell, devPtr_at, pitch_cell, pitch_at = cells = _spare_uint64_uint64.pop()
    except IndexError:
        devPtr_cell, devPtr_at, pitch_cell, pitch_at = cells = new_cells("uint64 uint64")
    devPtr_cell.value = 0
    pitch_cell.value = 0
    status = _cudaMallocPitch(devPtr_at, pitch_at, word(width), word(height))
    if status:
        return failed(status), None, None
    devPtr = devPtr_cell.value
    pitch = pitch_cell.value
    _spare_uint64_uint64.append(cells)
    return SUCCESS, devPtr, pitch


def cudaMallocArray(desc, width, height, flags):
    """(desc: cudaChannelFormatDesc | None, width: Count, height: Count, flags: Count) -> tuple[cudaError_t, cudaArray_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    array = blank(cudaArray_t)
    desc_memory = (
        desc._memory
        if type(desc) is types.cudaChannelFormatDesc
        else as_struct(desc, types.cudaChannelFormatDesc, "desc")
    )
    status = _cudaMallocArray(byref(array), desc_memory, word(width), word(height), flags)
    if status:
        return failed(status), None
    return SUCCESS, array


def cudaFree(devPtr):
    """(devPtr: Pointer) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_pointer(devPtr, "devPtr")
    status = _cudaFree(devPtr)
    if status:
        return (failed(status),)
    return OK


def cudaFreeHost(ptr):
    """(ptr: Pointer) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_pointer(ptr, "ptr")
    status = _cudaFreeHost(ptr)
    if status:
        return (failed(status),)
    return OK


def cudaFreeArray(array):
    """(array: cudaArray_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(array) is not cudaArray_t:
        array = word(array) if type(array) is int and not array >> 64 else as_handle(array, cudaArray_t, "array")
    status = _cudaFreeArray(array)
    if status:
        return (failed(status),)
    return OK


def cudaFreeMipmappedArray(mipmappedArray):
    """(mipmappedArray: cudaMipmappedArray_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(mipmappedArray) is not cudaMipmappedArray_t:
        mipmappedArray = (
            word(mipmappedArray)
            if type(mipmappedArray) is int and not mipmappedArray >> 64
            else as_handle(mipmappedArray, cudaMipmappedArray_t, "mipmappedArray")
        )
    status = _cudaFreeMipmappedArray(mipmappedArray)
    if status:
        return (failed(status),)
    return OK


def cudaHostAlloc(size, flags):
    """(size: Count, flags: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    try:
        pHost_cell, pHost_at = cells = _spare_uint64.pop()
    except IndexError:
        pHost_cell, pHost_at = cells = new_cells("uint64")
    status = _cudaHostAlloc(pHost_at, word(size), flags)
    if status:
        return failed(status), None
    pHost = pHost_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, pHost


def cudaHostRegister(ptr, size, flags):
    """(ptr: Pointer, size: Count, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_pages(ptr, "ptr", size)
    status = _cudaHostRegister(ptr, word(size), flags)
    if status:
        return (failed(status),)
    return OK


def cudaHostUnregister(ptr):
    """(ptr: Pointer) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_pointer(ptr, "ptr")
    status = _cudaHostUnregister(ptr)
    if status:
        return (failed(status),)
    return OK


def cudaHostGetDevicePointer(pHost, flags):
    """(pHost: Pointer, flags: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    try:
        pDevice_cell, pDevice_at = cells = _spare_uint64.pop()
    except IndexError:
        pDevice_cell, pDevice_at = cells = new_cells("uint64")
    pHost = word(pHost) if type(pHost) is int and not pHost >> 64 else as_pointer(pHost, "pHost")
    status = _cudaHostGetDevicePointer(pDevice_at, pHost, flags)
    if status:
        return failed(status), None
    pDevice = pDevice_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, pDevice


def cudaHostGetFlags(pHost):
    """(pHost: Pointer) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    try:
        pFlags_cell, pFlags_at = cells = _spare_uint32.pop()
    except IndexError:
        pFlags_cell, pFlags_at = cells = new_cells("uint32")
    pHost = word(pHost) if type(pHost) is int and not pHost >> 64 else as_pointer(pHost, "pHost")
    status = _cudaHostGetFlags(pFlags_at, pHost)
    if status:
        return failed(status), None
    pFlags = pFlags_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, pFlags


def cudaMalloc3D(extent):
    """(extent: cudaExtent) -> tuple[cudaError_t, cudaPitchedPtr]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    extent = by_value(extent, types.cudaExtent, "extent")
    pitchedDevPtr = types.cudaPitchedPtr()
    status = _cudaMalloc3D(pitchedDevPtr._memory, extent)
    if status:
        return failed(status), None
    return SUCCESS, pitchedDevPtr


def cudaMalloc3DArray(desc, extent, flags):
    """(desc: cudaChannelFormatDesc | None, extent: cudaExtent, flags: Count) -> tuple[cudaError_t, cudaArray_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    extent = by_value(extent, types.cudaExtent, "extent")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    array = blank(cudaArray_t)
    desc_memory = (
        desc._memory
        if type(desc) is types.cudaChannelFormatDesc
        else as_struct(desc, types.cudaChannelFormatDesc, "desc")
    )
    status = _cudaMalloc3DArray(byref(array), desc_memory, extent, flags)
    if status:
        return failed(status), None
    return SUCCESS, array


def cudaMallocMipmappedArray(desc, extent, numLevels, flags):
    """(desc: cudaChannelFormatDesc | None, extent: cudaExtent, numLevels: Count, flags: Count) -> tuple[cudaError_t, cudaMipmappedArray_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    extent = by_value(extent, types.cudaExtent, "extent")
    if type(numLevels) is not int or numLevels >> 32:
        numLevels = as_int(numLevels, UINT32, "numLevels")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    mipmappedArray = blank(cudaMipmappedArray_t)
    desc_memory = (
        desc._memory
        if type(desc) is types.cudaChannelFormatDesc
        else as_struct(desc, types.cudaChannelFormatDesc, "desc")
    )
    status = _cudaMallocMipmappedArray(byref(mipmappedArray), desc_memory, extent, numLevels, flags)
    if status:
        return failed(status), None
    return SUCCESS, mipmappedArray


def cudaGetMipmappedArrayLevel(mipmappedArray, level):
    """(mipmappedArray: cudaMipmappedArray_const_t, level: Count) -> tuple[cudaError_t, cudaArray_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(mipmappedArray) is not cudaMipmappedArray_const_t:
        mipmappedArray = (
            word(mipmappedArray)
            if type(mipmappedArray) is int and not mipmappedArray >> 64
            else as_handle(mipmappedArray, cudaMipmappedArray_const_t, "mipmappedArray")
        )
    if type(level) is not int or level >> 32:
        level = as_int(level, UINT32, "level")
    levelArray = blank(cudaArray_t)
    status = _cudaGetMipmappedArrayLevel(byref(levelArray), mipmappedArray, level)
    if status:
        return failed(status), None
    return SUCCESS, levelArray


def cudaMemcpy3D(p):
    """(p: cudaMemcpy3DParms | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    p_memory = as_checked_struct(p, types.cudaMemcpy3DParms, "p")
    status = _cudaMemcpy3D(p_memory)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy3DPeer(p):
    """(p: cudaMemcpy3DPeerParms | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    p_memory = as_checked_struct(p, types.cudaMemcpy3DPeerParms, "p")
    status = _cudaMemcpy3DPeer(p_memory)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy3DAsync(p, stream):
    """(p: cudaMemcpy3DParms | None, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    p_memory = as_checked_struct(p, types.cudaMemcpy3DParms, "p")
    keep_if_captured(stream, given_stream, p)
    status = _cudaMemcpy3DAsync(p_memory, stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy3DPeerAsync(p, stream):
    """(p: cudaMemcpy3DPeerParms | None, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    p_memory = as_checked_struct(p, types.cudaMemcpy3DPeerParms, "p")
    keep_if_captured(stream, given_stream, p)
    status = _cudaMemcpy3DPeerAsync(p_memory, stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemGetInfo():
    """() -> tuple[cudaError_t, int, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    try:
        free_cell, free_at, total_cell, total_at = cells = _spare_uint64_uint64.pop()
    except IndexError:
        free_cell, free_at, total_cell, total_at = cells = new_cells("uint64 uint64")
    free_cell.value = 0
    total_cell.value = 0
    status = _cudaMemGetInfo(free_at, total_at)
    if status:
        return failed(status), None, None
    free = free_cell.value
    total = total_cell.value
    _spare_uint64_uint64.append(cells)
    return SUCCESS, free, total


def cudaArrayGetInfo(array):
    """(array: cudaArray_t) -> tuple[cudaError_t, cudaChannelFormatDesc, cudaExtent, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(array) is not cudaArray_t:
        array = word(array) if type(array) is int and not array >> 64 else as_handle(array, cudaArray_t, "array")
    desc = types.cudaChannelFormatDesc()
    extent = types.cudaExtent()
    try:
        flags_cell, flags_at = cells = _spare_uint32.pop()
    except IndexError:
        flags_cell, flags_at = cells = new_cells("uint32")
    flags_cell.value = 0
    status = _cudaArrayGetInfo(desc._memory, extent._memory, flags_at, array)
    if status:
        return failed(status), None, None, None
    flags = flags_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, desc, extent, flags


def cudaArrayGetPlane(hArray, planeIdx):
    """(hArray: cudaArray_t, planeIdx: Count) -> tuple[cudaError_t, cudaArray_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(hArray) is not cudaArray_t:
        hArray = word(hArray) if type(hArray) is int and not hArray >> 64 else as_handle(hArray, cudaArray_t, "hArray")
    if type(planeIdx) is not int or planeIdx >> 32:
        planeIdx = as_int(planeIdx, UINT32, "planeIdx")
    pPlaneArray = blank(cudaArray_t)
    status = _cudaArrayGetPlane(byref(pPlaneArray), hArray, planeIdx)
    if status:
        return failed(status), None
    return SUCCESS, pPlaneArray


def cudaArrayGetMemoryRequirements(array, device):
    """(array: cudaArray_t, device: Count) -> tuple[cudaError_t, cudaArrayMemoryRequirements]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(array) is not cudaArray_t:
        array = word(array) if type(array) is int and not array >> 64 else as_handle(array, cudaArray_t, "array")
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    memoryRequirements = types.cudaArrayMemoryRequirements()
    status = _cudaArrayGetMemoryRequirements(memoryRequirements._memory, array, device)
    if status:
        return failed(status), None
    return SUCCESS, memoryRequirements


def cudaMipmappedArrayGetMemoryRequirements(mipmap, device):
    """(mipmap: cudaMipmappedArray_t, device: Count) -> tuple[cudaError_t, cudaArrayMemoryRequirements]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(mipmap) is not cudaMipmappedArray_t:
        mipmap = (
            word(mipmap)
            if type(mipmap) is int and not mipmap >> 64
            else as_handle(mipmap, cudaMipmappedArray_t, "mipmap")
        )
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    memoryRequirements = types.cudaArrayMemoryRequirements()
    status = _cudaMipmappedArrayGetMemoryRequirements(memoryRequirements._memory, mipmap, device)
    if status:
        return failed(status), None
    return SUCCESS, memoryRequirements


def cudaArrayGetSparseProperties(array):
    """(array: cudaArray_t) -> tuple[cudaError_t, cudaArraySparseProperties]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(array) is not cudaArray_t:
        array = word(array) if type(array) is int and not array >> 64 else as_handle(array, cudaArray_t, "array")
    sparseProperties = types.cudaArraySparseProperties()
    status = _cudaArrayGetSparseProperties(sparseProperties._memory, array)
    if status:
        return failed(status), None
    return SUCCESS, sparseProperties


def cudaMipmappedArrayGetSparseProperties(mipmap):
    """(mipmap: cudaMipmappedArray_t) -> tuple[cudaError_t, cudaArraySparseProperties]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(mipmap) is not cudaMipmappedArray_t:
        mipmap = (
            word(mipmap)
            if type(mipmap) is int and not mipmap >> 64
            else as_handle(mipmap, cudaMipmappedArray_t, "mipmap")
        )
    sparseProperties = types.cudaArraySparseProperties()
    status = _cudaMipmappedArrayGetSparseProperties(sparseProperties._memory, mipmap)
    if status:
        return failed(status), None
    return SUCCESS, sparseProperties


def cudaMemcpy(dst, src, count, kind):
    """(dst: Pointer, src: Pointer, count: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    dst = word(dst) if type(dst) is int and not dst >> 64 else as_pointer(dst, "dst", count, True)
    src = word(src) if type(src) is int and not src >> 64 else as_pointer(src, "src", count)
    status = _cudaMemcpy(dst, src, word(count), kind)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpyPeer(dst, dstDevice, src, srcDevice, count):
    """(dst: Pointer, dstDevice: Count, src: Pointer, srcDevice: Count, count: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dstDevice) is not int or dstDevice >> 31:
        dstDevice = as_int(dstDevice, INT32, "dstDevice")
    if type(srcDevice) is not int or srcDevice >> 31:
        srcDevice = as_int(srcDevice, INT32, "srcDevice")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    dst = word(dst) if type(dst) is int and not dst >> 64 else as_pointer(dst, "dst", count, True)
    src = word(src) if type(src) is int and not src >> 64 else as_pointer(src, "src", count)
    status = _cudaMemcpyPeer(dst, dstDevice, src, srcDevice, word(count))
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy2D(dst, dpitch, src, spitch, width, height, kind):
    """(dst: Pointer, dpitch: Count, src: Pointer, spitch: Count, width: Count, height: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dpitch) is not int or dpitch >> 64:
        dpitch = as_int(dpitch, UINT64, "dpitch")
    if type(spitch) is not int or spitch >> 64:
        spitch = as_int(spitch, UINT64, "spitch")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    dst = word(dst) if type(dst) is int and not dst >> 64 else as_rows(dst, "dst", dpitch, width, height, True)
    src = word(src) if type(src) is int and not src >> 64 else as_rows(src, "src", spitch, width, height)
    status = _cudaMemcpy2D(dst, word(dpitch), src, word(spitch), word(width), word(height), kind)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy2DToArray(dst, wOffset, hOffset, src, spitch, width, height, kind):
    """(dst: cudaArray_t, wOffset: Count, hOffset: Count, src: Pointer, spitch: Count, width: Count, height: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dst) is not cudaArray_t:
        dst = word(dst) if type(dst) is int and not dst >> 64 else as_handle(dst, cudaArray_t, "dst")
    if type(wOffset) is not int or wOffset >> 64:
        wOffset = as_int(wOffset, UINT64, "wOffset")
    if type(hOffset) is not int or hOffset >> 64:
        hOffset = as_int(hOffset, UINT64, "hOffset")
    if type(spitch) is not int or spitch >> 64:
        spitch = as_int(spitch, UINT64, "spitch")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    src = word(src) if type(src) is int and not src >> 64 else as_rows(src, "src", spitch, width, height)
    status = _cudaMemcpy2DToArray(dst, word(wOffset), word(hOffset), src, word(spitch), word(width), word(height), kind)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy2DFromArray(dst, dpitch, src, wOffset, hOffset, width, height, kind):
    """(dst: Pointer, dpitch: Count, src: cudaArray_const_t, wOffset: Count, hOffset: Count, width: Count, height: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dpitch) is not int or dpitch >> 64:
        dpitch = as_int(dpitch, UINT64, "dpitch")
    if type(src) is not cudaArray_const_t:
        src = word(src) if type(src) is int and not src >> 64 else as_handle(src, cudaArray_const_t, "src")
    if type(wOffset) is not int or wOffset >> 64:
        wOffset = as_int(wOffset, UINT64, "wOffset")
    if type(hOffset) is not int or hOffset >> 64:
        hOffset = as_int(hOffset, UINT64, "hOffset")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    dst = word(dst) if type(dst) is int and not dst >> 64 else as_rows(dst, "dst", dpitch, width, height, True)
    status = _cudaMemcpy2DFromArray(
        dst, word(dpitch), src, word(wOffset), word(hOffset), word(width), word(height), kind
    )
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy2DArrayToArray(dst, wOffsetDst, hOffsetDst, src, wOffsetSrc, hOffsetSrc, width, height, kind):
    """(dst: cudaArray_t, wOffsetDst: Count, hOffsetDst: Count, src: cudaArray_const_t, wOffsetSrc: Count, hOffsetSrc: Count, width: Count, height: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dst) is not cudaArray_t:
        dst = word(dst) if type(dst) is int and not dst >> 64 else as_handle(dst, cudaArray_t, "dst")
    if type(wOffsetDst) is not int or wOffsetDst >> 64:
        wOffsetDst = as_int(wOffsetDst, UINT64, "wOffsetDst")
    if type(hOffsetDst) is not int or hOffsetDst >> 64:
        hOffsetDst = as_int(hOffsetDst, UINT64, "hOffsetDst")
    if type(src) is not cudaArray_const_t:
        src = word(src) if type(src) is int and not src >> 64 else as_handle(src, cudaArray_const_t, "src")
    if type(wOffsetSrc) is not int or wOffsetSrc >> 64:
        wOffsetSrc = as_int(wOffsetSrc, UINT64, "wOffsetSrc")
    if type(hOffsetSrc) is not int or hOffsetSrc >> 64:
        hOffsetSrc = as_int(hOffsetSrc, UINT64, "hOffsetSrc")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    status = _cudaMemcpy2DArrayToArray(
        dst,
        word(wOffsetDst),
        word(hOffsetDst),
        src,
        word(wOffsetSrc),
        word(hOffsetSrc),
        word(width),
        word(height),
        kind,
    )
    if status:
        return (failed(status),)
    return OK


def cudaMemcpyAsync(dst, src, count, kind, stream):
    """(dst: Pointer, src: Pointer, count: Count, kind: cudaMemcpyKind, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    dst = word(dst) if type(dst) is int and not dst >> 64 else as_pointer(dst, "dst", count, True)
    src = word(src) if type(src) is int and not src >> 64 else as_pointer(src, "src", count)
    if dst._obj is not None or src._obj is not None:
        keep_if_captured(stream, given_stream, dst, src)
    status = _cudaMemcpyAsync(dst, src, word(count), kind, stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpyPeerAsync(dst, dstDevice, src, srcDevice, count, stream):
    """(dst: Pointer, dstDevice: Count, src: Pointer, srcDevice: Count, count: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dstDevice) is not int or dstDevice >> 31:
        dstDevice = as_int(dstDevice, INT32, "dstDevice")
    if type(srcDevice) is not int or srcDevice >> 31:
        srcDevice = as_int(srcDevice, INT32, "srcDevice")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    dst = word(dst) if type(dst) is int and not dst >> 64 else as_pointer(dst, "dst", count, True)
    src = word(src) if type(src) is int and not src >> 64 else as_pointer(src, "src", count)
    if dst._obj is not None or src._obj is not None:
        keep_if_captured(stream, given_stream, dst, src)
    status = _cudaMemcpyPeerAsync(dst, dstDevice, src, srcDevice, word(count), stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, stream):
    """(dsts: Sequence[Pointer] | None, srcs: Sequence[Pointer] | None, sizes: Sequence[Count] | None, count: Count, attrs: Sequence[cudaMemcpyAttributes] | None, attrsIdxs: Sequence[Count] | None, numAttrs: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(numAttrs) is not int or numAttrs >> 64:
        numAttrs = as_int(numAttrs, UINT64, "numAttrs")
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    sizes = as_array(sizes, "uint64", "sizes", count, "count")
    attrs = as_array(attrs, types.cudaMemcpyAttributes, "attrs", numAttrs, "numAttrs")
    attrsIdxs = as_array(attrsIdxs, "uint64", "attrsIdxs", numAttrs, "numAttrs")
    dsts = as_array(dsts, "address", "dsts", count, "count")
    check_buffers(dsts, sizes, "dsts", True)
    srcs = as_array(srcs, "address", "srcs", count, "count")
    check_buffers(srcs, sizes, "srcs", False)
    keep_if_captured(stream, given_stream, dsts, srcs)
    status = _cudaMemcpyBatchAsync(dsts, srcs, sizes, word(count), attrs, attrsIdxs, word(numAttrs), stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy3DBatchAsync(numOps, opList, flags, stream):
    """(numOps: Count, opList: Sequence[cudaMemcpy3DBatchOp] | None, flags: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(numOps) is not int or numOps >> 64:
        numOps = as_int(numOps, UINT64, "numOps")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    opList = as_items(opList, types.cudaMemcpy3DBatchOp, "opList", numOps, "numOps")
    check_structs(opList, None, numOps)
    keep_if_captured(stream, given_stream, opList)
    status = _cudaMemcpy3DBatchAsync(word(numOps), opList, word(flags), stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpyWithAttributesAsync(dst, src, size, attr, stream):
    """(dst: Pointer, src: Pointer, size: Count, attr: cudaMemcpyAttributes | None, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    dst = word(dst) if type(dst) is int and not dst >> 64 else as_pointer(dst, "dst", size, True)
    src = word(src) if type(src) is int and not src >> 64 else as_pointer(src, "src", size)
    attr_memory = (
        attr._memory
        if type(attr) is types.cudaMemcpyAttributes
        else as_struct(attr, types.cudaMemcpyAttributes, "attr")
    )
    if dst._obj is not None or src._obj is not None:
        keep_if_captured(stream, given_stream, dst, src)
    status = _cudaMemcpyWithAttributesAsync(dst, src, word(size), attr_memory, stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy3DWithAttributesAsync(op, flags, stream):
    """(op: cudaMemcpy3DBatchOp | None, flags: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    op_memory = as_checked_struct(op, types.cudaMemcpy3DBatchOp, "op")
    keep_if_captured(stream, given_stream, op)
    status = _cudaMemcpy3DWithAttributesAsync(op_memory, word(flags), stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, stream):
    """(dst: Pointer, dpitch: Count, src: Pointer, spitch: Count, width: Count, height: Count, kind: cudaMemcpyKind, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dpitch) is not int or dpitch >> 64:
        dpitch = as_int(dpitch, UINT64, "dpitch")
    if type(spitch) is not int or spitch >> 64:
        spitch = as_int(spitch, UINT64, "spitch")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    dst = word(dst) if type(dst) is int and not dst >> 64 else as_rows(dst, "dst", dpitch, width, height, True)
    src = word(src) if type(src) is int and not src >> 64 else as_rows(src, "src", spitch, width, height)
    if dst._obj is not None or src._obj is not None:
        keep_if_captured(stream, given_stream, dst, src)
    status = _cudaMemcpy2DAsync(dst, word(dpitch), src, word(spitch), word(width), word(height), kind, stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy2DToArrayAsync(dst, wOffset, hOffset, src, spitch, width, height, kind, stream):
    """(dst: cudaArray_t, wOffset: Count, hOffset: Count, src: Pointer, spitch: Count, width: Count, height: Count, kind: cudaMemcpyKind, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dst) is not cudaArray_t:
        dst = word(dst) if type(dst) is int and not dst >> 64 else as_handle(dst, cudaArray_t, "dst")
    if type(wOffset) is not int or wOffset >> 64:
        wOffset = as_int(wOffset, UINT64, "wOffset")
    if type(hOffset) is not int or hOffset >> 64:
        hOffset = as_int(hOffset, UINT64, "hOffset")
    if type(spitch) is not int or spitch >> 64:
        spitch = as_int(spitch, UINT64, "spitch")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    src = word(src) if type(src) is int and not src >> 64 else as_rows(src, "src", spitch, width, height)
    if src._obj is not None:
        keep_if_captured(stream, given_stream, src)
    status = _cudaMemcpy2DToArrayAsync(
        dst, word(wOffset), word(hOffset), src, word(spitch), word(width), word(height), kind, stream
    )
    if status:
        return (failed(status),)
    return OK


def cudaMemcpy2DFromArrayAsync(dst, dpitch, src, wOffset, hOffset, width, height, kind, stream):
    """(dst: Pointer, dpitch: Count, src: cudaArray_const_t, wOffset: Count, hOffset: Count, width: Count, height: Count, kind: cudaMemcpyKind, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dpitch) is not int or dpitch >> 64:
        dpitch = as_int(dpitch, UINT64, "dpitch")
    if type(src) is not cudaArray_const_t:
        src = word(src) if type(src) is int and not src >> 64 else as_handle(src, cudaArray_const_t, "src")
    if type(wOffset) is not int or wOffset >> 64:
        wOffset = as_int(wOffset, UINT64, "wOffset")
    if type(hOffset) is not int or hOffset >> 64:
        hOffset = as_int(hOffset, UINT64, "hOffset")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    dst = word(dst) if type(dst) is int and not dst >> 64 else as_rows(dst, "dst", dpitch, width, height, True)
    if dst._obj is not None:
        keep_if_captured(stream, given_stream, dst)
    status = _cudaMemcpy2DFromArrayAsync(
        dst, word(dpitch), src, word(wOffset), word(hOffset), word(width), word(height), kind, stream
    )
    if status:
        return (failed(status),)
    return OK


def cudaMemset(devPtr, value, count):
    """(devPtr: Pointer, value: Count, count: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(value) is not int or value >> 31:
        require_whole(value, INT32, "value")
        value = as_int(value, INT32, "value")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_pointer(devPtr, "devPtr", count, True)
    status = _cudaMemset(devPtr, value, word(count))
    if status:
        return (failed(status),)
    return OK


def cudaMemset2D(devPtr, pitch, value, width, height):
    """(devPtr: Pointer, pitch: Count, value: Count, width: Count, height: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(pitch) is not int or pitch >> 64:
        pitch = as_int(pitch, UINT64, "pitch")
    if type(value) is not int or value >> 31:
        require_whole(value, INT32, "value")
        value = as_int(value, INT32, "value")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    devPtr = (
        word(devPtr)
        if type(devPtr) is int and not devPtr >> 64
        else as_rows(devPtr, "devPtr", pitch, width, height, True)
    )
    status = _cudaMemset2D(devPtr, word(pitch), value, word(width), word(height))
    if status:
        return (failed(status),)
    return OK


def cudaMemset3D(pitchedDevPtr, value, extent):
    """(pitchedDevPtr: cudaPitchedPtr, value: Count, extent: cudaExtent) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    pitchedDevPtr_value = by_value(pitchedDevPtr, types.cudaPitchedPtr, "pitchedDevPtr")
    check_filled_box(pitchedDevPtr, require(extent, types.cudaExtent, "extent"), "pitchedDevPtr")
    if type(value) is not int or value >> 31:
        require_whole(value, INT32, "value")
        value = as_int(value, INT32, "value")
    extent = by_value(extent, types.cudaExtent, "extent")
    status = _cudaMemset3D(pitchedDevPtr_value, value, extent)
    if status:
        return (failed(status),)
    return OK


def cudaMemsetAsync(devPtr, value, count, stream):
    """(devPtr: Pointer, value: Count, count: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(value) is not int or value >> 31:
        require_whole(value, INT32, "value")
        value = as_int(value, INT32, "value")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_pointer(devPtr, "devPtr", count, True)
    if devPtr._obj is not None:
        keep_if_captured(stream, given_stream, devPtr)
    status = _cudaMemsetAsync(devPtr, value, word(count), stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemset2DAsync(devPtr, pitch, value, width, height, stream):
    """(devPtr: Pointer, pitch: Count, value: Count, width: Count, height: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(pitch) is not int or pitch >> 64:
        pitch = as_int(pitch, UINT64, "pitch")
    if type(value) is not int or value >> 31:
        require_whole(value, INT32, "value")
        value = as_int(value, INT32, "value")
    if type(width) is not int or width >> 64:
        width = as_int(width, UINT64, "width")
    if type(height) is not int or height >> 64:
        height = as_int(height, UINT64, "height")
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    devPtr = (
        word(devPtr)
        if type(devPtr) is int and not devPtr >> 64
        else as_rows(devPtr, "devPtr", pitch, width, height, True)
    )
    if devPtr._obj is not None:
        keep_if_captured(stream, given_stream, devPtr)
    status = _cudaMemset2DAsync(devPtr, word(pitch), value, word(width), word(height), stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemset3DAsync(pitchedDevPtr, value, extent, stream):
    """(pitchedDevPtr: cudaPitchedPtr, value: Count, extent: cudaExtent, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    pitchedDevPtr_value = by_value(pitchedDevPtr, types.cudaPitchedPtr, "pitchedDevPtr")
    check_filled_box(pitchedDevPtr, require(extent, types.cudaExtent, "extent"), "pitchedDevPtr")
    if type(value) is not int or value >> 31:
        require_whole(value, INT32, "value")
        value = as_int(value, INT32, "value")
    extent = by_value(extent, types.cudaExtent, "extent")
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    keep_if_captured(stream, given_stream, pitchedDevPtr)
    status = _cudaMemset3DAsync(pitchedDevPtr_value, value, extent, stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemPrefetchAsync(devPtr, count, location, flags, stream):
    """(devPtr: Pointer, count: Count, location: cudaMemLocation, flags: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    location = by_value(location, types.cudaMemLocation, "location")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_pointer(devPtr, "devPtr")
    status = _cudaMemPrefetchAsync(devPtr, word(count), location, flags, stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemPrefetchBatchAsync(dptrs, sizes, count, prefetchLocs, prefetchLocIdxs, numPrefetchLocs, flags, stream):
    """(dptrs: Sequence[Pointer] | None, sizes: Sequence[Count] | None, count: Count, prefetchLocs: Sequence[cudaMemLocation] | None, prefetchLocIdxs: Sequence[Count] | None, numPrefetchLocs: Count, flags: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(numPrefetchLocs) is not int or numPrefetchLocs >> 64:
        numPrefetchLocs = as_int(numPrefetchLocs, UINT64, "numPrefetchLocs")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    dptrs = as_items(dptrs, "address", "dptrs", count, "count")
    sizes = as_items(sizes, "uint64", "sizes", count, "count")
    prefetchLocs = as_items(prefetchLocs, types.cudaMemLocation, "prefetchLocs", numPrefetchLocs, "numPrefetchLocs")
    prefetchLocIdxs = as_items(prefetchLocIdxs, "uint64", "prefetchLocIdxs", numPrefetchLocs, "numPrefetchLocs")
    status = _cudaMemPrefetchBatchAsync(
        dptrs, sizes, word(count), prefetchLocs, prefetchLocIdxs, word(numPrefetchLocs), word(flags), stream
    )
    if status:
        return (failed(status),)
    return OK


def cudaMemDiscardBatchAsync(dptrs, sizes, count, flags, stream):
    """(dptrs: Sequence[Pointer] | None, sizes: Sequence[Count] | None, count: Count, flags: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    dptrs = as_items(dptrs, "address", "dptrs", count, "count")
    sizes = as_items(sizes, "uint64", "sizes", count, "count")
    status = _cudaMemDiscardBatchAsync(dptrs, sizes, word(count), word(flags), stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemDiscardAndPrefetchBatchAsync(
    dptrs, sizes, count, prefetchLocs, prefetchLocIdxs, numPrefetchLocs, flags, stream
):
    """(dptrs: Sequence[Pointer] | None, sizes: Sequence[Count] | None, count: Count, prefetchLocs: Sequence[cudaMemLocation] | None, prefetchLocIdxs: Sequence[Count] | None, numPrefetchLocs: Count, flags: Count, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(numPrefetchLocs) is not int or numPrefetchLocs >> 64:
        numPrefetchLocs = as_int(numPrefetchLocs, UINT64, "numPrefetchLocs")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    dptrs = as_items(dptrs, "address", "dptrs", count, "count")
    sizes = as_items(sizes, "uint64", "sizes", count, "count")
    prefetchLocs = as_items(prefetchLocs, types.cudaMemLocation, "prefetchLocs", numPrefetchLocs, "numPrefetchLocs")
    prefetchLocIdxs = as_items(prefetchLocIdxs, "uint64", "prefetchLocIdxs", numPrefetchLocs, "numPrefetchLocs")
    status = _cudaMemDiscardAndPrefetchBatchAsync(
        dptrs, sizes, word(count), prefetchLocs, prefetchLocIdxs, word(numPrefetchLocs), word(flags), stream
    )
    if status:
        return (failed(status),)
    return OK


def cudaMemGetLocationInfo(devPtr, size, summaryGranularity, samplingGranularity, location_out):
    """(devPtr: Pointer, size: Count, summaryGranularity: Count, samplingGranularity: Count, location_out: cudaMemLocation | Sequence[cudaMemLocation] | int | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(summaryGranularity) is not int or summaryGranularity >> 64:
        summaryGranularity = as_int(summaryGranularity, UINT64, "summaryGranularity")
    if type(samplingGranularity) is not int or samplingGranularity >> 64:
        samplingGranularity = as_int(samplingGranularity, UINT64, "samplingGranularity")
    devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_pointer(devPtr, "devPtr")
    location_out_memory = as_one_or_many(
        location_out,
        types.cudaMemLocation,
        "location_out",
        ceiling(size, summaryGranularity),
        "size/summaryGranularity",
    )
    status = _cudaMemGetLocationInfo(
        devPtr, word(size), word(summaryGranularity), word(samplingGranularity), location_out_memory
    )
    if status:
        return (failed(status),)
    write_back(location_out_memory, location_out)
    return OK


def cudaMemAdvise(devPtr, count, advice, location):
    """(devPtr: Pointer, count: Count, advice: cudaMemoryAdvise, location: cudaMemLocation) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(advice) is not cudaMemoryAdvise and (type(advice) is not int or advice >> 32):
        advice = as_int(advice, UINT32, "advice")
    location = by_value(location, types.cudaMemLocation, "location")
    devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_pointer(devPtr, "devPtr")
    status = _cudaMemAdvise(devPtr, word(count), advice, location)
    if status:
        return (failed(status),)
    return OK


def cudaMemRangeGetAttribute(dataSize, attribute, devPtr, count):
    """(dataSize: Count, attribute: cudaMemRangeAttribute, devPtr: Pointer, count: Count) -> tuple[cudaError_t, Any]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(dataSize) is not int or dataSize >> 64:
        dataSize = as_int(dataSize, UINT64, "dataSize")
    if type(attribute) is not cudaMemRangeAttribute and (type(attribute) is not int or attribute >> 32):
        attribute = as_int(attribute, UINT32, "attribute")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_pointer(devPtr, "devPtr")
    data = RangeValue(attribute, dataSize)
    status = _cudaMemRangeGetAttribute(data, word(dataSize), attribute, devPtr, word(count))
    if status:
        return failed(status), None
    return SUCCESS, data.result()


def cudaMemRangeGetAttributes(dataSizes, attributes, numAttributes, devPtr, count):
    """(dataSizes: Sequence[Count] | None, attributes: Sequence[cudaMemRangeAttribute] | None, numAttributes: Count, devPtr: Pointer, count: Count) -> tuple[cudaError_t, list[Any]]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    if type(numAttributes) is not int or numAttributes >> 64:
        numAttributes = as_int(numAttributes, UINT64, "numAttributes")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    dataSizes = as_array(dataSizes, "uint64", "dataSizes", numAttributes, "numAttributes")
    attributes = as_array(attributes, cudaMemRangeAttribute, "attributes", numAttributes, "numAttributes")
    devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_pointer(devPtr, "devPtr")
    data = RangeValues(attributes, dataSizes, numAttributes)
    status = _cudaMemRangeGetAttributes(data, dataSizes, attributes, word(numAttributes), devPtr, word(count))
    if status:
        return failed(status), None
    return SUCCESS, data.result()
