# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_items
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import UINT32, UINT64, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct, require
from purecuda.bindings._generated.runtime import types
from purecuda.bindings._generated.runtime.attributes import cudaMemAllocationHandleType_types, cudaMemPoolAttr_types
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import (
    cudaMemAccessFlags,
    cudaMemAllocationHandleType,
    cudaMemAllocationType,
    cudaMemPool_t,
    cudaMemPoolAttr,
    cudaStream_t,
)
from purecuda.bindings._libraries import libcudart

_cudaMallocAsync = on_first_call(libcudart, "cudaMallocAsync", globals())
_cudaFreeAsync = on_first_call(libcudart, "cudaFreeAsync", globals())
_cudaMemPoolTrimTo = on_first_call(libcudart, "cudaMemPoolTrimTo", globals())
_cudaMemPoolSetAttribute = on_first_call(libcudart, "cudaMemPoolSetAttribute", globals())
_cudaMemPoolGetAttribute = on_first_call(libcudart, "cudaMemPoolGetAttribute", globals())
_cudaMemPoolSetAccess = on_first_call(libcudart, "cudaMemPoolSetAccess", globals())
_cudaMemPoolGetAccess = on_first_call(libcudart, "cudaMemPoolGetAccess", globals())
_cudaMemPoolCreate = on_first_call(libcudart, "cudaMemPoolCreate", globals())
_cudaMemPoolDestroy = on_first_call(libcudart, "cudaMemPoolDestroy", globals())
_cudaMemGetDefaultMemPool = on_first_call(libcudart, "cudaMemGetDefaultMemPool", globals())
_cudaMemGetMemPool = on_first_call(libcudart, "cudaMemGetMemPool", globals())
_cudaMemSetMemPool = on_first_call(libcudart, "cudaMemSetMemPool", globals())
_cudaMallocFromPoolAsync = on_first_call(libcudart, "cudaMallocFromPoolAsync", globals())
_cudaMemPoolExportToShareableHandle = on_first_call(libcudart, "cudaMemPoolExportToShareableHandle", globals())
_cudaMemPoolImportFromShareableHandle = on_first_call(libcudart, "cudaMemPoolImportFromShareableHandle", globals())
_cudaMemPoolExportPointer = on_first_call(libcudart, "cudaMemPoolExportPointer", globals())
_cudaMemPoolImportPointer = on_first_call(libcudart, "cudaMemPoolImportPointer", globals())
_spare_uint32 = spare_cells("uint32")
_spare_uint64 = spare_cells("uint64")
_members_cudaMemAccessFlags = cudaMemAccessFlags._known


def cudaMallocAsync(size, hStream):
    """(size: Count, hStream: cudaStream_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(hStream) is not cudaStream_t:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, cudaStream_t, "hStream")
        )
    try:
        devPtr_cell, devPtr_at = cells = _spare_uint64.pop()
    except IndexError:
        devPtr_cell, devPtr_at = cells = new_cells("uint64")
    status = _cudaMallocAsync(devPtr_at, word(size), hStream)
    if status:
        return failed(status), None
    devPtr = devPtr_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, devPtr


def cudaFreeAsync(devPtr, hStream):
    """(devPtr: Pointer, hStream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, cudaStream_t, "hStream")
        )
    devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_pointer(devPtr, "devPtr")
    status = _cudaFreeAsync(devPtr, hStream)
    if status:
        return (failed(status),)
    return OK


def cudaMemPoolTrimTo(memPool, minBytesToKeep):
    """(memPool: cudaMemPool_t, minBytesToKeep: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = (
            word(memPool)
            if type(memPool) is int and not memPool >> 64
            else as_handle(memPool, cudaMemPool_t, "memPool")
        )
    if type(minBytesToKeep) is not int or minBytesToKeep >> 64:
        minBytesToKeep = as_int(minBytesToKeep, UINT64, "minBytesToKeep")
    status = _cudaMemPoolTrimTo(memPool, word(minBytesToKeep))
    if status:
        return (failed(status),)
    return OK


def cudaMemPoolSetAttribute(memPool, attr, value):
    """(memPool: cudaMemPool_t, attr: cudaMemPoolAttr, value: Any) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = (
            word(memPool)
            if type(memPool) is int and not memPool >> 64
            else as_handle(memPool, cudaMemPool_t, "memPool")
        )
    if type(attr) is not cudaMemPoolAttr and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    value = cudaMemPoolAttr_types[attr].argument(value, "value")
    status = _cudaMemPoolSetAttribute(memPool, attr, value)
    if status:
        return (failed(status),)
    return OK


def cudaMemPoolGetAttribute(memPool, attr):
    """(memPool: cudaMemPool_t, attr: cudaMemPoolAttr) -> tuple[cudaError_t, Any]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = (
            word(memPool)
            if type(memPool) is int and not memPool >> 64
            else as_handle(memPool, cudaMemPool_t, "memPool")
        )
    if type(attr) is not cudaMemPoolAttr and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    try:
        spare = cudaMemPoolAttr_types.spare[attr]
    except KeyError:
        spare = cudaMemPoolAttr_types.pool(attr)
    try:
        cell, value = pair = spare.pop()
    except IndexError:
        cell, value = pair = cudaMemPoolAttr_types[attr].output()
    status = _cudaMemPoolGetAttribute(memPool, attr, value)
    if status:
        return failed(status), None
    output = cell.value
    spare.append(pair)
    return SUCCESS, output


def cudaMemPoolSetAccess(memPool, descList, count):
    """(memPool: cudaMemPool_t, descList: Sequence[cudaMemAccessDesc] | None, count: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = (
            word(memPool)
            if type(memPool) is int and not memPool >> 64
            else as_handle(memPool, cudaMemPool_t, "memPool")
        )
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    descList = as_items(descList, types.cudaMemAccessDesc, "descList", count, "count")
    status = _cudaMemPoolSetAccess(memPool, descList, word(count))
    if status:
        return (failed(status),)
    return OK


def cudaMemPoolGetAccess(memPool, location):
    """(memPool: cudaMemPool_t, location: cudaMemLocation) -> tuple[cudaError_t, cudaMemAccessFlags]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = (
            word(memPool)
            if type(memPool) is int and not memPool >> 64
            else as_handle(memPool, cudaMemPool_t, "memPool")
        )
    try:
        flags_cell, flags_at = cells = _spare_uint32.pop()
    except IndexError:
        flags_cell, flags_at = cells = new_cells("uint32")
    require(location, types.cudaMemLocation, "location")
    location_memory = (
        location._memory
        if type(location) is types.cudaMemLocation
        else as_struct(location, types.cudaMemLocation, "location")
    )
    status = _cudaMemPoolGetAccess(flags_at, memPool, location_memory)
    if status:
        return failed(status), None
    flags = flags_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_cudaMemAccessFlags[flags]


def cudaMemPoolCreate(poolProps):
    """(poolProps: cudaMemPoolProps | None) -> tuple[cudaError_t, cudaMemPool_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    memPool = blank(cudaMemPool_t)
    poolProps_memory = (
        poolProps._memory
        if type(poolProps) is types.cudaMemPoolProps
        else as_struct(poolProps, types.cudaMemPoolProps, "poolProps")
    )
    status = _cudaMemPoolCreate(byref(memPool), poolProps_memory)
    if status:
        return failed(status), None
    return SUCCESS, memPool


def cudaMemPoolDestroy(memPool):
    """(memPool: cudaMemPool_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = (
            word(memPool)
            if type(memPool) is int and not memPool >> 64
            else as_handle(memPool, cudaMemPool_t, "memPool")
        )
    status = _cudaMemPoolDestroy(memPool)
    if status:
        return (failed(status),)
    return OK


def cudaMemGetDefaultMemPool(location, typename):
    """(location: cudaMemLocation | None, typename: cudaMemAllocationType) -> tuple[cudaError_t, cudaMemPool_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(typename) is not cudaMemAllocationType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    memPool = blank(cudaMemPool_t)
    location_memory = (
        location._memory
        if type(location) is types.cudaMemLocation
        else as_struct(location, types.cudaMemLocation, "location")
    )
    status = _cudaMemGetDefaultMemPool(byref(memPool), location_memory, typename)
    if status:
        return failed(status), None
    return SUCCESS, memPool


def cudaMemGetMemPool(location, typename):
    """(location: cudaMemLocation | None, typename: cudaMemAllocationType) -> tuple[cudaError_t, cudaMemPool_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(typename) is not cudaMemAllocationType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    memPool = blank(cudaMemPool_t)
    location_memory = (
        location._memory
        if type(location) is types.cudaMemLocation
        else as_struct(location, types.cudaMemLocation, "location")
    )
    status = _cudaMemGetMemPool(byref(memPool), location_memory, typename)
    if status:
        return failed(status), None
    return SUCCESS, memPool


def cudaMemSetMemPool(location, typename, memPool):
    """(location: cudaMemLocation | None, typename: cudaMemAllocationType, memPool: cudaMemPool_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(typename) is not cudaMemAllocationType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    if type(memPool) is not cudaMemPool_t:
        memPool = (
            word(memPool)
            if type(memPool) is int and not memPool >> 64
            else as_handle(memPool, cudaMemPool_t, "memPool")
        )
    location_memory = (
        location._memory
        if type(location) is types.cudaMemLocation
        else as_struct(location, types.cudaMemLocation, "location")
    )
    status = _cudaMemSetMemPool(location_memory, typename, memPool)
    if status:
        return (failed(status),)
    return OK


def cudaMallocFromPoolAsync(size, memPool, stream):
    """(size: Count, memPool: cudaMemPool_t, stream: cudaStream_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(memPool) is not cudaMemPool_t:
        memPool = (
            word(memPool)
            if type(memPool) is int and not memPool >> 64
            else as_handle(memPool, cudaMemPool_t, "memPool")
        )
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    try:
        ptr_cell, ptr_at = cells = _spare_uint64.pop()
    except IndexError:
        ptr_cell, ptr_at = cells = new_cells("uint64")
    status = _cudaMallocFromPoolAsync(ptr_at, word(size), memPool, stream)
    if status:
        return failed(status), None
    ptr = ptr_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, ptr


def cudaMemPoolExportToShareableHandle(memPool, handleType, flags):
    """(memPool: cudaMemPool_t, handleType: cudaMemAllocationHandleType, flags: Count) -> tuple[cudaError_t, Any]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = (
            word(memPool)
            if type(memPool) is int and not memPool >> 64
            else as_handle(memPool, cudaMemPool_t, "memPool")
        )
    if type(handleType) is not cudaMemAllocationHandleType and (type(handleType) is not int or handleType >> 32):
        handleType = as_int(handleType, UINT32, "handleType")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    try:
        spare = cudaMemAllocationHandleType_types.spare[handleType]
    except KeyError:
        spare = cudaMemAllocationHandleType_types.pool(handleType)
    try:
        cell, shareableHandle = pair = spare.pop()
    except IndexError:
        cell, shareableHandle = pair = cudaMemAllocationHandleType_types[handleType].output()
    status = _cudaMemPoolExportToShareableHandle(shareableHandle, memPool, handleType, flags)
    if status:
        return failed(status), None
    output = cell.value
    spare.append(pair)
    return SUCCESS, output


def cudaMemPoolImportFromShareableHandle(shareableHandle, handleType, flags):
    """(shareableHandle: Pointer, handleType: cudaMemAllocationHandleType, flags: Count) -> tuple[cudaError_t, cudaMemPool_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(handleType) is not cudaMemAllocationHandleType and (type(handleType) is not int or handleType >> 32):
        handleType = as_int(handleType, UINT32, "handleType")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    memPool = blank(cudaMemPool_t)
    shareableHandle = (
        word(shareableHandle)
        if type(shareableHandle) is int and not shareableHandle >> 64
        else as_pointer(shareableHandle, "shareableHandle")
    )
    status = _cudaMemPoolImportFromShareableHandle(byref(memPool), shareableHandle, handleType, flags)
    if status:
        return failed(status), None
    return SUCCESS, memPool


def cudaMemPoolExportPointer(ptr):
    """(ptr: Pointer) -> tuple[cudaError_t, cudaMemPoolPtrExportData]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    exportData = types.cudaMemPoolPtrExportData()
    ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_pointer(ptr, "ptr")
    status = _cudaMemPoolExportPointer(exportData._memory, ptr)
    if status:
        return failed(status), None
    return SUCCESS, exportData


def cudaMemPoolImportPointer(memPool, exportData):
    """(memPool: cudaMemPool_t, exportData: cudaMemPoolPtrExportData | None) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    if type(memPool) is not cudaMemPool_t:
        memPool = (
            word(memPool)
            if type(memPool) is int and not memPool >> 64
            else as_handle(memPool, cudaMemPool_t, "memPool")
        )
    try:
        ptr_cell, ptr_at = cells = _spare_uint64.pop()
    except IndexError:
        ptr_cell, ptr_at = cells = new_cells("uint64")
    exportData_memory = (
        exportData._memory
        if type(exportData) is types.cudaMemPoolPtrExportData
        else as_struct(exportData, types.cudaMemPoolPtrExportData, "exportData")
    )
    status = _cudaMemPoolImportPointer(ptr_at, memPool, exportData_memory)
    if status:
        return failed(status), None
    ptr = ptr_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, ptr
