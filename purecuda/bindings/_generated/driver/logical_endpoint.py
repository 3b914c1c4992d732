# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import UINT32, UINT64, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.attributes import CUlogicalEndpointIpcHandleType_types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUdevice,
    CUlogicalEndpointId,
    CUlogicalEndpointIpcHandleType,
    CUmemGenericAllocationHandle,
    cuuint32_t,
    cuuint64_t,
)
from purecuda.bindings._libraries import libcuda

_cuLogicalEndpointIdReserve = on_first_call(libcuda, "cuLogicalEndpointIdReserve", globals())
_cuLogicalEndpointIdRelease = on_first_call(libcuda, "cuLogicalEndpointIdRelease", globals())
_cuLogicalEndpointCreate = on_first_call(libcuda, "cuLogicalEndpointCreate", globals())
_cuLogicalEndpointAddDevice = on_first_call(libcuda, "cuLogicalEndpointAddDevice", globals())
_cuLogicalEndpointDestroy = on_first_call(libcuda, "cuLogicalEndpointDestroy", globals())
_cuLogicalEndpointBindAddr = on_first_call(libcuda, "cuLogicalEndpointBindAddr", globals())
_cuLogicalEndpointBindMem = on_first_call(libcuda, "cuLogicalEndpointBindMem", globals())
_cuLogicalEndpointUnbind = on_first_call(libcuda, "cuLogicalEndpointUnbind", globals())
_cuLogicalEndpointExport = on_first_call(libcuda, "cuLogicalEndpointExport", globals())
_cuLogicalEndpointImport = on_first_call(libcuda, "cuLogicalEndpointImport", globals())
_cuLogicalEndpointGetLimits = on_first_call(libcuda, "cuLogicalEndpointGetLimits", globals())
_cuLogicalEndpointQuery = on_first_call(libcuda, "cuLogicalEndpointQuery", globals())
_spare_int32 = spare_cells("int32")


def cuLogicalEndpointIdReserve(count):
    """(count: Count) -> tuple[CUresult, CUlogicalEndpointId]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html
    """
    if type(count) is cuuint32_t:
        count = count.value
    elif type(count) is not int or count >> 31:
        count = as_handle(count, cuuint32_t, "count")
    baseLeId = blank(CUlogicalEndpointId)
    status = _cuLogicalEndpointIdReserve(byref(baseLeId), count)
    if status:
        return failed(status), None
    return SUCCESS, baseLeId


def cuLogicalEndpointIdRelease(baseLeId, count):
    """(baseLeId: CUlogicalEndpointId, count: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html
    """
    if type(baseLeId) is CUlogicalEndpointId:
        baseLeId = baseLeId.value
    elif type(baseLeId) is not int or baseLeId >> 31:
        baseLeId = as_handle(baseLeId, CUlogicalEndpointId, "baseLeId")
    if type(count) is cuuint32_t:
        count = count.value
    elif type(count) is not int or count >> 31:
        count = as_handle(count, cuuint32_t, "count")
    status = _cuLogicalEndpointIdRelease(baseLeId, count)
    if status:
        return (failed(status),)
    return OK


def cuLogicalEndpointCreate(leId, prop):
    """(leId: CUlogicalEndpointId, prop: CUlogicalEndpointProp | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html
    """
    if type(leId) is CUlogicalEndpointId:
        leId = leId.value
    elif type(leId) is not int or leId >> 31:
        leId = as_handle(leId, CUlogicalEndpointId, "leId")
    prop_memory = (
        prop._memory
        if type(prop) is types.CUlogicalEndpointProp
        else as_struct(prop, types.CUlogicalEndpointProp, "prop")
    )
    status = _cuLogicalEndpointCreate(leId, prop_memory)
    if status:
        return (failed(status),)
    return OK


def cuLogicalEndpointAddDevice(leId, dev):
    """(leId: CUlogicalEndpointId, dev: CUdevice) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html
    """
    if type(leId) is CUlogicalEndpointId:
        leId = leId.value
    elif type(leId) is not int or leId >> 31:
        leId = as_handle(leId, CUlogicalEndpointId, "leId")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    status = _cuLogicalEndpointAddDevice(leId, dev)
    if status:
        return (failed(status),)
    return OK


def cuLogicalEndpointDestroy(leId):
    """(leId: CUlogicalEndpointId) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html
    """
    if type(leId) is CUlogicalEndpointId:
        leId = leId.value
    elif type(leId) is not int or leId >> 31:
        leId = as_handle(leId, CUlogicalEndpointId, "leId")
    status = _cuLogicalEndpointDestroy(leId)
    if status:
        return (failed(status),)
    return OK


def cuLogicalEndpointBindAddr(leId, dev, offset, ptr, size, flags):
    """(leId: CUlogicalEndpointId, dev: CUdevice, offset: Count, ptr: Pointer, size: Count, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html
    """
    if type(leId) is CUlogicalEndpointId:
        leId = leId.value
    elif type(leId) is not int or leId >> 31:
        leId = as_handle(leId, CUlogicalEndpointId, "leId")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    if type(offset) is not cuuint64_t:
        offset = word(offset) if type(offset) is int and not offset >> 64 else as_handle(offset, cuuint64_t, "offset")
    if type(size) is not cuuint64_t:
        size = word(size) if type(size) is int and not size >> 64 else as_handle(size, cuuint64_t, "size")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    ptr = word(ptr) if type(ptr) is int and not ptr >> 64 else as_pointer(ptr, "ptr")
    status = _cuLogicalEndpointBindAddr(leId, dev, offset, ptr, size, word(flags))
    if status:
        return (failed(status),)
    return OK


def cuLogicalEndpointBindMem(leId, dev, offset, memHandle, memOffset, size, flags):
    """(leId: CUlogicalEndpointId, dev: CUdevice, offset: Count, memHandle: CUmemGenericAllocationHandle, memOffset: Count, size: Count, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html
    """
    if type(leId) is CUlogicalEndpointId:
        leId = leId.value
    elif type(leId) is not int or leId >> 31:
        leId = as_handle(leId, CUlogicalEndpointId, "leId")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    if type(offset) is not cuuint64_t:
        offset = word(offset) if type(offset) is int and not offset >> 64 else as_handle(offset, cuuint64_t, "offset")
    if type(memHandle) is not CUmemGenericAllocationHandle:
        memHandle = (
            word(memHandle)
            if type(memHandle) is int and not memHandle >> 64
            else as_handle(memHandle, CUmemGenericAllocationHandle, "memHandle")
        )
    if type(memOffset) is not cuuint64_t:
        memOffset = (
            word(memOffset)
            if type(memOffset) is int and not memOffset >> 64
            else as_handle(memOffset, cuuint64_t, "memOffset")
        )
    if type(size) is not cuuint64_t:
        size = word(size) if type(size) is int and not size >> 64 else as_handle(size, cuuint64_t, "size")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    status = _cuLogicalEndpointBindMem(leId, dev, offset, memHandle, memOffset, size, word(flags))
    if status:
        return (failed(status),)
    return OK


def cuLogicalEndpointUnbind(leId, dev, offset, size):
    """(leId: CUlogicalEndpointId, dev: CUdevice, offset: Count, size: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html
    """
    if type(leId) is CUlogicalEndpointId:
        leId = leId.value
    elif type(leId) is not int or leId >> 31:
        leId = as_handle(leId, CUlogicalEndpointId, "leId")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    if type(offset) is not cuuint64_t:
        offset = word(offset) if type(offset) is int and not offset >> 64 else as_handle(offset, cuuint64_t, "offset")
    if type(size) is not cuuint64_t:
        size = word(size) if type(size) is int and not size >> 64 else as_handle(size, cuuint64_t, "size")
    status = _cuLogicalEndpointUnbind(leId, dev, offset, size)
    if status:
        return (failed(status),)
    return OK


def cuLogicalEndpointExport(leId, handleType):
    """(leId: CUlogicalEndpointId, handleType: CUlogicalEndpointIpcHandleType) -> tuple[CUresult, Any]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html
    """
    if type(leId) is CUlogicalEndpointId:
        leId = leId.value
    elif type(leId) is not int or leId >> 31:
        leId = as_handle(leId, CUlogicalEndpointId, "leId")
    if type(handleType) is not CUlogicalEndpointIpcHandleType and (type(handleType) is not int or handleType >> 32):
        handleType = as_int(handleType, UINT32, "handleType")
    try:
        spare = CUlogicalEndpointIpcHandleType_types.spare[handleType]
    except KeyError:
        spare = CUlogicalEndpointIpcHandleType_types.pool(handleType)
    try:
        cell, handle = pair = spare.pop()
    except IndexError:
        cell, handle = pair = CUlogicalEndpointIpcHandleType_types[handleType].output()
    status = _cuLogicalEndpointExport(handle, leId, handleType)
    if status:
        return failed(status), None
    output = cell.value
    spare.append(pair)
    return SUCCESS, output


def cuLogicalEndpointImport(leId, handle, handleType):
    """(leId: CUlogicalEndpointId, handle: Pointer, handleType: CUlogicalEndpointIpcHandleType) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html
    """
    if type(leId) is CUlogicalEndpointId:
        leId = leId.value
    elif type(leId) is not int or leId >> 31:
        leId = as_handle(leId, CUlogicalEndpointId, "leId")
    if type(handleType) is not CUlogicalEndpointIpcHandleType and (type(handleType) is not int or handleType >> 32):
        handleType = as_int(handleType, UINT32, "handleType")
    handle = word(handle) if type(handle) is int and not handle >> 64 else as_pointer(handle, "handle")
    status = _cuLogicalEndpointImport(leId, handle, handleType)
    if status:
        return (failed(status),)
    return OK


def cuLogicalEndpointGetLimits(prop):
    """(prop: CUlogicalEndpointProp | None) -> tuple[CUresult, cuuint64_t, cuuint64_t]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html
    """
    bindAlignment = blank(cuuint64_t)
    maxSize = blank(cuuint64_t)
    prop_memory = (
        prop._memory
        if type(prop) is types.CUlogicalEndpointProp
        else as_struct(prop, types.CUlogicalEndpointProp, "prop")
    )
    status = _cuLogicalEndpointGetLimits(byref(bindAlignment), byref(maxSize), prop_memory)
    if status:
        return failed(status), None, None
    return SUCCESS, bindAlignment, maxSize


def cuLogicalEndpointQuery(leId, count):
    """(leId: CUlogicalEndpointId, count: Count) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGICAL__ENDPOINT.html
    """
    if type(leId) is CUlogicalEndpointId:
        leId = leId.value
    elif type(leId) is not int or leId >> 31:
        leId = as_handle(leId, CUlogicalEndpointId, "leId")
    if type(count) is cuuint32_t:
        count = count.value
    elif type(count) is not int or count >> 31:
        count = as_handle(count, cuuint32_t, "count")
    try:
        queryStatus_cell, queryStatus_at = cells = _spare_int32.pop()
    except IndexError:
        queryStatus_cell, queryStatus_at = cells = new_cells("int32")
    status = _cuLogicalEndpointQuery(leId, count, queryStatus_at)
    if status:
        return failed(status), None
    queryStatus = queryStatus_cell.value
    _spare_int32.append(cells)
    return SUCCESS, queryStatus
