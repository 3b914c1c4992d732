# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_items
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import UINT32, UINT64, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.attributes import CUmemAllocationHandleType_types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUdeviceptr,
    CUmemAllocationGranularity_flags,
    CUmemAllocationHandleType,
    CUmemGenericAllocationHandle,
    CUstream,
)
from purecuda.bindings._libraries import libcuda

_cuMemAddressReserve = on_first_call(libcuda, "cuMemAddressReserve", globals())
_cuMemAddressFree = on_first_call(libcuda, "cuMemAddressFree", globals())
_cuMemCreate = on_first_call(libcuda, "cuMemCreate", globals())
_cuMemRelease = on_first_call(libcuda, "cuMemRelease", globals())
_cuMemMap = on_first_call(libcuda, "cuMemMap", globals())
_cuMemMapArrayAsync = on_first_call(libcuda, "cuMemMapArrayAsync", globals())
_cuMemUnmap = on_first_call(libcuda, "cuMemUnmap", globals())
_cuMemSetAccess = on_first_call(libcuda, "cuMemSetAccess", globals())
_cuMemGetAccess = on_first_call(libcuda, "cuMemGetAccess", globals())
_cuMemExportToShareableHandle = on_first_call(libcuda, "cuMemExportToShareableHandle", globals())
_cuMemImportFromShareableHandle = on_first_call(libcuda, "cuMemImportFromShareableHandle", globals())
_cuMemGetAllocationGranularity = on_first_call(libcuda, "cuMemGetAllocationGranularity", globals())
_cuMemGetAllocationPropertiesFromHandle = on_first_call(libcuda, "cuMemGetAllocationPropertiesFromHandle", globals())
_cuMemRetainAllocationHandle = on_first_call(libcuda, "cuMemRetainAllocationHandle", globals())
_spare_uint64 = spare_cells("uint64")


def cuMemAddressReserve(size, alignment, addr, flags):
    """(size: Count, alignment: Count, addr: CUdeviceptr, flags: Count) -> tuple[CUresult, CUdeviceptr]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(alignment) is not int or alignment >> 64:
        alignment = as_int(alignment, UINT64, "alignment")
    if type(addr) is not CUdeviceptr:
        addr = word(addr) if type(addr) is int and not addr >> 64 else as_handle(addr, CUdeviceptr, "addr")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    ptr = blank(CUdeviceptr)
    status = _cuMemAddressReserve(byref(ptr), word(size), word(alignment), addr, word(flags))
    if status:
        return failed(status), None
    return SUCCESS, ptr


def cuMemAddressFree(ptr, size):
    """(ptr: CUdeviceptr, size: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html
    """
    if type(ptr) is not CUdeviceptr:
        ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_handle(ptr, CUdeviceptr, "ptr")
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    status = _cuMemAddressFree(ptr, word(size))
    if status:
        return (failed(status),)
    return OK


def cuMemCreate(size, prop, flags):
    """(size: Count, prop: CUmemAllocationProp | None, flags: Count) -> tuple[CUresult, CUmemGenericAllocationHandle]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    handle = blank(CUmemGenericAllocationHandle)
    prop_memory = (
        prop._memory if type(prop) is types.CUmemAllocationProp else as_struct(prop, types.CUmemAllocationProp, "prop")
    )
    status = _cuMemCreate(byref(handle), word(size), prop_memory, word(flags))
    if status:
        return failed(status), None
    return SUCCESS, handle


def cuMemRelease(handle):
    """(handle: CUmemGenericAllocationHandle) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html
    """
    if type(handle) is not CUmemGenericAllocationHandle:
        handle = (
            word(handle)
            if type(handle) is int and not handle >> 64
            else as_handle(handle, CUmemGenericAllocationHandle, "handle")
        )
    status = _cuMemRelease(handle)
    if status:
        return (failed(status),)
    return OK


def cuMemMap(ptr, size, offset, handle, flags):
    """(ptr: CUdeviceptr, size: Count, offset: Count, handle: CUmemGenericAllocationHandle, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html
    """
    if type(ptr) is not CUdeviceptr:
        ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_handle(ptr, CUdeviceptr, "ptr")
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(offset) is not int or offset >> 64:
        offset = as_int(offset, UINT64, "offset")
    if type(handle) is not CUmemGenericAllocationHandle:
        handle = (
            word(handle)
            if type(handle) is int and not handle >> 64
            else as_handle(handle, CUmemGenericAllocationHandle, "handle")
        )
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    status = _cuMemMap(ptr, word(size), word(offset), handle, word(flags))
    if status:
        return (failed(status),)
    return OK


def cuMemMapArrayAsync(mapInfoList, count, hStream):
    """(mapInfoList: Sequence[CUarrayMapInfo] | None, count: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html
    """
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    mapInfoList = as_items(mapInfoList, types.CUarrayMapInfo, "mapInfoList", count, "count")
    status = _cuMemMapArrayAsync(mapInfoList, count, hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemUnmap(ptr, size):
    """(ptr: CUdeviceptr, size: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html
    """
    if type(ptr) is not CUdeviceptr:
        ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_handle(ptr, CUdeviceptr, "ptr")
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    status = _cuMemUnmap(ptr, word(size))
    if status:
        return (failed(status),)
    return OK


def cuMemSetAccess(ptr, size, desc, count):
    """(ptr: CUdeviceptr, size: Count, desc: Sequence[CUmemAccessDesc] | None, count: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html
    """
    if type(ptr) is not CUdeviceptr:
        ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_handle(ptr, CUdeviceptr, "ptr")
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    desc = as_items(desc, types.CUmemAccessDesc, "desc", count, "count")
    status = _cuMemSetAccess(ptr, word(size), desc, word(count))
    if status:
        return (failed(status),)
    return OK


def cuMemGetAccess(location, ptr):
    """(location: CUmemLocation | None, ptr: CUdeviceptr) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html
    """
    if type(ptr) is not CUdeviceptr:
        ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_handle(ptr, CUdeviceptr, "ptr")
    try:
        flags_cell, flags_at = cells = _spare_uint64.pop()
    except IndexError:
        flags_cell, flags_at = cells = new_cells("uint64")
    location_memory = (
        location._memory
        if type(location) is types.CUmemLocation
        else as_struct(location, types.CUmemLocation, "location")
    )
    status = _cuMemGetAccess(flags_at, location_memory, ptr)
    if status:
        return failed(status), None
    flags = flags_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, flags


def cuMemExportToShareableHandle(handle, handleType, flags):
    """(handle: CUmemGenericAllocationHandle, handleType: CUmemAllocationHandleType, flags: Count) -> tuple[CUresult, Any]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html
    """
    if type(handle) is not CUmemGenericAllocationHandle:
        handle = (
            word(handle)
            if type(handle) is int and not handle >> 64
            else as_handle(handle, CUmemGenericAllocationHandle, "handle")
        )
    if type(handleType) is not CUmemAllocationHandleType and (type(handleType) is not int or handleType >> 32):
        handleType = as_int(handleType, UINT32, "handleType")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    try:
        spare = CUmemAllocationHandleType_types.spare[handleType]
    except KeyError:
        spare = CUmemAllocationHandleType_types.pool(handleType)
    try:
        cell, shareableHandle = pair = spare.pop()
    except IndexError:
        cell, shareableHandle = pair = CUmemAllocationHandleType_types[handleType].output()
    status = _cuMemExportToShareableHandle(shareableHandle, handle, handleType, word(flags))
    if status:
        return failed(status), None
    output = cell.value
    spare.append(pair)
    return SUCCESS, output


def cuMemImportFromShareableHandle(osHandle, shHandleType):
    """(osHandle: Pointer, shHandleType: CUmemAllocationHandleType) -> tuple[CUresult, CUmemGenericAllocationHandle]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html
    """
    if type(shHandleType) is not CUmemAllocationHandleType and (type(shHandleType) is not int or shHandleType >> 32):
        shHandleType = as_int(shHandleType, UINT32, "shHandleType")
    handle = blank(CUmemGenericAllocationHandle)
    osHandle = word(osHandle) if type(osHandle) is int and not osHandle >> 64 else as_pointer(osHandle, "osHandle")
    status = _cuMemImportFromShareableHandle(byref(handle), osHandle, shHandleType)
    if status:
        return failed(status), None
    return SUCCESS, handle


def cuMemGetAllocationGranularity(prop, option):
    """(prop: CUmemAllocationProp | None, option: CUmemAllocationGranularity_flags) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html
    """
    if type(option) is not CUmemAllocationGranularity_flags and (type(option) is not int or option >> 32):
        option = as_int(option, UINT32, "option")
    try:
        granularity_cell, granularity_at = cells = _spare_uint64.pop()
    except IndexError:
        granularity_cell, granularity_at = cells = new_cells("uint64")
    prop_memory = (
        prop._memory if type(prop) is types.CUmemAllocationProp else as_struct(prop, types.CUmemAllocationProp, "prop")
    )
    status = _cuMemGetAllocationGranularity(granularity_at, prop_memory, option)
    if status:
        return failed(status), None
    granularity = granularity_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, granularity


def cuMemGetAllocationPropertiesFromHandle(handle):
    """(handle: CUmemGenericAllocationHandle) -> tuple[CUresult, CUmemAllocationProp]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html
    """
    if type(handle) is not CUmemGenericAllocationHandle:
        handle = (
            word(handle)
            if type(handle) is int and not handle >> 64
            else as_handle(handle, CUmemGenericAllocationHandle, "handle")
        )
    prop = types.CUmemAllocationProp()
    status = _cuMemGetAllocationPropertiesFromHandle(prop._memory, handle)
    if status:
        return failed(status), None
    return SUCCESS, prop


def cuMemRetainAllocationHandle(addr):
    """(addr: Pointer) -> tuple[CUresult, CUmemGenericAllocationHandle]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html
    """
    handle = blank(CUmemGenericAllocationHandle)
    addr = word(addr) if type(addr) is int and not addr >> 64 else as_pointer(addr, "addr")
    status = _cuMemRetainAllocationHandle(byref(handle), addr)
    if status:
        return failed(status), None
    return SUCCESS, handle
