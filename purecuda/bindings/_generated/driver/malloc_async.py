# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_items
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import UINT32, UINT64, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.attributes import CUmemAllocationHandleType_types, CUmemPool_attribute_types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUdeviceptr,
    CUmemAccess_flags,
    CUmemAllocationHandleType,
    CUmemAllocationType,
    CUmemoryPool,
    CUmemPool_attribute,
    CUstream,
)
from purecuda.bindings._libraries import libcuda

_cuMemFreeAsync = on_first_call(libcuda, "cuMemFreeAsync", globals())
_cuMemAllocAsync = on_first_call(libcuda, "cuMemAllocAsync", globals())
_cuMemPoolTrimTo = on_first_call(libcuda, "cuMemPoolTrimTo", globals())
_cuMemPoolSetAttribute = on_first_call(libcuda, "cuMemPoolSetAttribute", globals())
_cuMemPoolGetAttribute = on_first_call(libcuda, "cuMemPoolGetAttribute", globals())
_cuMemPoolSetAccess = on_first_call(libcuda, "cuMemPoolSetAccess", globals())
_cuMemPoolGetAccess = on_first_call(libcuda, "cuMemPoolGetAccess", globals())
_cuMemPoolCreate = on_first_call(libcuda, "cuMemPoolCreate", globals())
_cuMemPoolDestroy = on_first_call(libcuda, "cuMemPoolDestroy", globals())
_cuMemGetDefaultMemPool = on_first_call(libcuda, "cuMemGetDefaultMemPool", globals())
_cuMemGetMemPool = on_first_call(libcuda, "cuMemGetMemPool", globals())
_cuMemSetMemPool = on_first_call(libcuda, "cuMemSetMemPool", globals())
_cuMemAllocFromPoolAsync = on_first_call(libcuda, "cuMemAllocFromPoolAsync", globals())
_cuMemPoolExportToShareableHandle = on_first_call(libcuda, "cuMemPoolExportToShareableHandle", globals())
_cuMemPoolImportFromShareableHandle = on_first_call(libcuda, "cuMemPoolImportFromShareableHandle", globals())
_cuMemPoolExportPointer = on_first_call(libcuda, "cuMemPoolExportPointer", globals())
_cuMemPoolImportPointer = on_first_call(libcuda, "cuMemPoolImportPointer", globals())
_spare_uint32 = spare_cells("uint32")
_members_CUmemAccess_flags = CUmemAccess_flags._known


def cuMemFreeAsync(dptr, hStream):
    """(dptr: CUdeviceptr, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(dptr) is not CUdeviceptr:
        dptr = word(dptr) if type(dptr) is int and not dptr >> 64 else as_handle(dptr, CUdeviceptr, "dptr")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuMemFreeAsync(dptr, hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemAllocAsync(bytesize, hStream):
    """(bytesize: Count, hStream: CUstream) -> tuple[CUresult, CUdeviceptr]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(bytesize) is not int or bytesize >> 64:
        bytesize = as_int(bytesize, UINT64, "bytesize")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    dptr = blank(CUdeviceptr)
    status = _cuMemAllocAsync(byref(dptr), word(bytesize), hStream)
    if status:
        return failed(status), None
    return SUCCESS, dptr


def cuMemPoolTrimTo(pool, minBytesToKeep):
    """(pool: CUmemoryPool, minBytesToKeep: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(pool) is not CUmemoryPool:
        pool = word(pool) if type(pool) is int and not pool >> 64 else as_handle(pool, CUmemoryPool, "pool")
    if type(minBytesToKeep) is not int or minBytesToKeep >> 64:
        minBytesToKeep = as_int(minBytesToKeep, UINT64, "minBytesToKeep")
    status = _cuMemPoolTrimTo(pool, word(minBytesToKeep))
    if status:
        return (failed(status),)
    return OK


def cuMemPoolSetAttribute(pool, attr, value):
    """(pool: CUmemoryPool, attr: CUmemPool_attribute, value: Any) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(pool) is not CUmemoryPool:
        pool = word(pool) if type(pool) is int and not pool >> 64 else as_handle(pool, CUmemoryPool, "pool")
    if type(attr) is not CUmemPool_attribute and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    value = CUmemPool_attribute_types[attr].argument(value, "value")
    status = _cuMemPoolSetAttribute(pool, attr, value)
    if status:
        return (failed(status),)
    return OK


def cuMemPoolGetAttribute(pool, attr):
    """(pool: CUmemoryPool, attr: CUmemPool_attribute) -> tuple[CUresult, Any]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(pool) is not CUmemoryPool:
        pool = word(pool) if type(pool) is int and not pool >> 64 else as_handle(pool, CUmemoryPool, "pool")
    if type(attr) is not CUmemPool_attribute and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    try:
        spare = CUmemPool_attribute_types.spare[attr]
    except KeyError:
        spare = CUmemPool_attribute_types.pool(attr)
    try:
        cell, value = pair = spare.pop()
    except IndexError:
        cell, value = pair = CUmemPool_attribute_types[attr].output()
    status = _cuMemPoolGetAttribute(pool, attr, value)
    if status:
        return failed(status), None
    output = cell.value
    spare.append(pair)
    return SUCCESS, output


def cuMemPoolSetAccess(pool, map, count):
    """(pool: CUmemoryPool, map: Sequence[CUmemAccessDesc] | None, count: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(pool) is not CUmemoryPool:
        pool = word(pool) if type(pool) is int and not pool >> 64 else as_handle(pool, CUmemoryPool, "pool")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    map = as_items(map, types.CUmemAccessDesc, "map", count, "count")
    status = _cuMemPoolSetAccess(pool, map, word(count))
    if status:
        return (failed(status),)
    return OK


def cuMemPoolGetAccess(memPool, location):
    """(memPool: CUmemoryPool, location: CUmemLocation | None) -> tuple[CUresult, CUmemAccess_flags]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(memPool) is not CUmemoryPool:
        memPool = (
            word(memPool) if type(memPool) is int and not memPool >> 64 else as_handle(memPool, CUmemoryPool, "memPool")
        )
    try:
        flags_cell, flags_at = cells = _spare_uint32.pop()
    except IndexError:
        flags_cell, flags_at = cells = new_cells("uint32")
    location_memory = (
        location._memory
        if type(location) is types.CUmemLocation
        else as_struct(location, types.CUmemLocation, "location")
    )
    status = _cuMemPoolGetAccess(flags_at, memPool, location_memory)
    if status:
        return failed(status), None
    flags = flags_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_CUmemAccess_flags[flags]


def cuMemPoolCreate(poolProps):
    """(poolProps: CUmemPoolProps | None) -> tuple[CUresult, CUmemoryPool]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    pool = blank(CUmemoryPool)
    poolProps_memory = (
        poolProps._memory
        if type(poolProps) is types.CUmemPoolProps
        else as_struct(poolProps, types.CUmemPoolProps, "poolProps")
    )
    status = _cuMemPoolCreate(byref(pool), poolProps_memory)
    if status:
        return failed(status), None
    return SUCCESS, pool


def cuMemPoolDestroy(pool):
    """(pool: CUmemoryPool) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(pool) is not CUmemoryPool:
        pool = word(pool) if type(pool) is int and not pool >> 64 else as_handle(pool, CUmemoryPool, "pool")
    status = _cuMemPoolDestroy(pool)
    if status:
        return (failed(status),)
    return OK


def cuMemGetDefaultMemPool(location, typename):
    """(location: CUmemLocation | None, typename: CUmemAllocationType) -> tuple[CUresult, CUmemoryPool]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(typename) is not CUmemAllocationType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    pool_out = blank(CUmemoryPool)
    location_memory = (
        location._memory
        if type(location) is types.CUmemLocation
        else as_struct(location, types.CUmemLocation, "location")
    )
    status = _cuMemGetDefaultMemPool(byref(pool_out), location_memory, typename)
    if status:
        return failed(status), None
    return SUCCESS, pool_out


def cuMemGetMemPool(location, typename):
    """(location: CUmemLocation | None, typename: CUmemAllocationType) -> tuple[CUresult, CUmemoryPool]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(typename) is not CUmemAllocationType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    pool = blank(CUmemoryPool)
    location_memory = (
        location._memory
        if type(location) is types.CUmemLocation
        else as_struct(location, types.CUmemLocation, "location")
    )
    status = _cuMemGetMemPool(byref(pool), location_memory, typename)
    if status:
        return failed(status), None
    return SUCCESS, pool


def cuMemSetMemPool(location, typename, pool):
    """(location: CUmemLocation | None, typename: CUmemAllocationType, pool: CUmemoryPool) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(typename) is not CUmemAllocationType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    if type(pool) is not CUmemoryPool:
        pool = word(pool) if type(pool) is int and not pool >> 64 else as_handle(pool, CUmemoryPool, "pool")
    location_memory = (
        location._memory
        if type(location) is types.CUmemLocation
        else as_struct(location, types.CUmemLocation, "location")
    )
    status = _cuMemSetMemPool(location_memory, typename, pool)
    if status:
        return (failed(status),)
    return OK


def cuMemAllocFromPoolAsync(bytesize, pool, hStream):
    """(bytesize: Count, pool: CUmemoryPool, hStream: CUstream) -> tuple[CUresult, CUdeviceptr]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(bytesize) is not int or bytesize >> 64:
        bytesize = as_int(bytesize, UINT64, "bytesize")
    if type(pool) is not CUmemoryPool:
        pool = word(pool) if type(pool) is int and not pool >> 64 else as_handle(pool, CUmemoryPool, "pool")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    dptr = blank(CUdeviceptr)
    status = _cuMemAllocFromPoolAsync(byref(dptr), word(bytesize), pool, hStream)
    if status:
        return failed(status), None
    return SUCCESS, dptr


def cuMemPoolExportToShareableHandle(pool, handleType, flags):
    """(pool: CUmemoryPool, handleType: CUmemAllocationHandleType, flags: Count) -> tuple[CUresult, Any]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(pool) is not CUmemoryPool:
        pool = word(pool) if type(pool) is int and not pool >> 64 else as_handle(pool, CUmemoryPool, "pool")
    if type(handleType) is not CUmemAllocationHandleType and (type(handleType) is not int or handleType >> 32):
        handleType = as_int(handleType, UINT32, "handleType")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    try:
        spare = CUmemAllocationHandleType_types.spare[handleType]
    except KeyError:
        spare = CUmemAllocationHandleType_types.pool(handleType)
    try:
        cell, handle_out = pair = spare.pop()
    except IndexError:
        cell, handle_out = pair = CUmemAllocationHandleType_types[handleType].output()
    status = _cuMemPoolExportToShareableHandle(handle_out, pool, handleType, word(flags))
    if status:
        return failed(status), None
    output = cell.value
    spare.append(pair)
    return SUCCESS, output


def cuMemPoolImportFromShareableHandle(handle, handleType, flags):
    """(handle: Pointer, handleType: CUmemAllocationHandleType, flags: Count) -> tuple[CUresult, CUmemoryPool]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(handleType) is not CUmemAllocationHandleType and (type(handleType) is not int or handleType >> 32):
        handleType = as_int(handleType, UINT32, "handleType")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    pool_out = blank(CUmemoryPool)
    handle = word(handle) if type(handle) is int and not handle >> 64 else as_pointer(handle, "handle")
    status = _cuMemPoolImportFromShareableHandle(byref(pool_out), handle, handleType, word(flags))
    if status:
        return failed(status), None
    return SUCCESS, pool_out


def cuMemPoolExportPointer(ptr):
    """(ptr: CUdeviceptr) -> tuple[CUresult, CUmemPoolPtrExportData]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(ptr) is not CUdeviceptr:
        ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_handle(ptr, CUdeviceptr, "ptr")
    shareData_out = types.CUmemPoolPtrExportData()
    status = _cuMemPoolExportPointer(shareData_out._memory, ptr)
    if status:
        return failed(status), None
    return SUCCESS, shareData_out


def cuMemPoolImportPointer(pool, shareData):
    """(pool: CUmemoryPool, shareData: CUmemPoolPtrExportData | None) -> tuple[CUresult, CUdeviceptr]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    if type(pool) is not CUmemoryPool:
        pool = word(pool) if type(pool) is int and not pool >> 64 else as_handle(pool, CUmemoryPool, "pool")
    ptr_out = blank(CUdeviceptr)
    shareData_memory = (
        shareData._memory
        if type(shareData) is types.CUmemPoolPtrExportData
        else as_struct(shareData, types.CUmemPoolPtrExportData, "shareData")
    )
    status = _cuMemPoolImportPointer(byref(ptr_out), pool, shareData_memory)
    if status:
        return failed(status), None
    return SUCCESS, ptr_out
