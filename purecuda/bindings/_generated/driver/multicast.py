# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, UINT64, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUdevice,
    CUdeviceptr,
    CUmemGenericAllocationHandle,
    CUmulticastGranularity_flags,
)
from purecuda.bindings._libraries import libcuda

_cuMulticastCreate = on_first_call(libcuda, "cuMulticastCreate", globals())
_cuMulticastAddDevice = on_first_call(libcuda, "cuMulticastAddDevice", globals())
_cuMulticastBindMem = on_first_call(libcuda, "cuMulticastBindMem", globals())
_cuMulticastBindMem_v2 = on_first_call(libcuda, "cuMulticastBindMem_v2", globals())
_cuMulticastBindAddr = on_first_call(libcuda, "cuMulticastBindAddr", globals())
_cuMulticastBindAddr_v2 = on_first_call(libcuda, "cuMulticastBindAddr_v2", globals())
_cuMulticastUnbind = on_first_call(libcuda, "cuMulticastUnbind", globals())
_cuMulticastGetGranularity = on_first_call(libcuda, "cuMulticastGetGranularity", globals())
_spare_uint64 = spare_cells("uint64")


def cuMulticastCreate(prop):
    """(prop: CUmulticastObjectProp | None) -> tuple[CUresult, CUmemGenericAllocationHandle]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    mcHandle = blank(CUmemGenericAllocationHandle)
    prop_memory = (
        prop._memory
        if type(prop) is types.CUmulticastObjectProp
        else as_struct(prop, types.CUmulticastObjectProp, "prop")
    )
    status = _cuMulticastCreate(byref(mcHandle), prop_memory)
    if status:
        return failed(status), None
    return SUCCESS, mcHandle


def cuMulticastAddDevice(mcHandle, dev):
    """(mcHandle: CUmemGenericAllocationHandle, dev: CUdevice) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    if type(mcHandle) is not CUmemGenericAllocationHandle:
        mcHandle = (
            word(mcHandle)
            if type(mcHandle) is int and not mcHandle >> 64
            else as_handle(mcHandle, CUmemGenericAllocationHandle, "mcHandle")
        )
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    status = _cuMulticastAddDevice(mcHandle, dev)
    if status:
        return (failed(status),)
    return OK


def cuMulticastBindMem(mcHandle, mcOffset, memHandle, memOffset, size, flags):
    """(mcHandle: CUmemGenericAllocationHandle, mcOffset: Count, memHandle: CUmemGenericAllocationHandle, memOffset: Count, size: Count, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    if type(mcHandle) is not CUmemGenericAllocationHandle:
        mcHandle = (
            word(mcHandle)
            if type(mcHandle) is int and not mcHandle >> 64
            else as_handle(mcHandle, CUmemGenericAllocationHandle, "mcHandle")
        )
    if type(mcOffset) is not int or mcOffset >> 64:
        mcOffset = as_int(mcOffset, UINT64, "mcOffset")
    if type(memHandle) is not CUmemGenericAllocationHandle:
        memHandle = (
            word(memHandle)
            if type(memHandle) is int and not memHandle >> 64
            else as_handle(memHandle, CUmemGenericAllocationHandle, "memHandle")
        )
    if type(memOffset) is not int or memOffset >> 64:
        memOffset = as_int(memOffset, UINT64, "memOffset")
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    status = _cuMulticastBindMem(mcHandle, word(mcOffset), memHandle, word(memOffset), word(size), word(flags))
    if status:
        return (failed(status),)
    return OK


def cuMulticastBindMem_v2(mcHandle, dev, mcOffset, memHandle, memOffset, size, flags):
    """(mcHandle: CUmemGenericAllocationHandle, dev: CUdevice, mcOffset: Count, memHandle: CUmemGenericAllocationHandle, memOffset: Count, size: Count, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    if type(mcHandle) is not CUmemGenericAllocationHandle:
        mcHandle = (
            word(mcHandle)
            if type(mcHandle) is int and not mcHandle >> 64
            else as_handle(mcHandle, CUmemGenericAllocationHandle, "mcHandle")
        )
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    if type(mcOffset) is not int or mcOffset >> 64:
        mcOffset = as_int(mcOffset, UINT64, "mcOffset")
    if type(memHandle) is not CUmemGenericAllocationHandle:
        memHandle = (
            word(memHandle)
            if type(memHandle) is int and not memHandle >> 64
            else as_handle(memHandle, CUmemGenericAllocationHandle, "memHandle")
        )
    if type(memOffset) is not int or memOffset >> 64:
        memOffset = as_int(memOffset, UINT64, "memOffset")
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    status = _cuMulticastBindMem_v2(mcHandle, dev, word(mcOffset), memHandle, word(memOffset), word(size), word(flags))
    if status:
        return (failed(status),)
    return OK


def cuMulticastBindAddr(mcHandle, mcOffset, memptr, size, flags):
    """(mcHandle: CUmemGenericAllocationHandle, mcOffset: Count, memptr: CUdeviceptr, size: Count, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    if type(mcHandle) is not CUmemGenericAllocationHandle:
        mcHandle = (
            word(mcHandle)
            if type(mcHandle) is int and not mcHandle >> 64
            else as_handle(mcHandle, CUmemGenericAllocationHandle, "mcHandle")
        )
    if type(mcOffset) is not int or mcOffset >> 64:
        mcOffset = as_int(mcOffset, UINT64, "mcOffset")
    if type(memptr) is not CUdeviceptr:
        memptr = word(memptr) if type(memptr) is int and not memptr >> 64 else as_handle(memptr, CUdeviceptr, "memptr")
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    status = _cuMulticastBindAddr(mcHandle, word(mcOffset), memptr, word(size), word(flags))
    if status:
        return (failed(status),)
    return OK


def cuMulticastBindAddr_v2(mcHandle, dev, mcOffset, memptr, size, flags):
    """(mcHandle: CUmemGenericAllocationHandle, dev: CUdevice, mcOffset: Count, memptr: CUdeviceptr, size: Count, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    if type(mcHandle) is not CUmemGenericAllocationHandle:
        mcHandle = (
            word(mcHandle)
            if type(mcHandle) is int and not mcHandle >> 64
            else as_handle(mcHandle, CUmemGenericAllocationHandle, "mcHandle")
        )
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    if type(mcOffset) is not int or mcOffset >> 64:
        mcOffset = as_int(mcOffset, UINT64, "mcOffset")
    if type(memptr) is not CUdeviceptr:
        memptr = word(memptr) if type(memptr) is int and not memptr >> 64 else as_handle(memptr, CUdeviceptr, "memptr")
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    status = _cuMulticastBindAddr_v2(mcHandle, dev, word(mcOffset), memptr, word(size), word(flags))
    if status:
        return (failed(status),)
    return OK


def cuMulticastUnbind(mcHandle, dev, mcOffset, size):
    """(mcHandle: CUmemGenericAllocationHandle, dev: CUdevice, mcOffset: Count, size: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    if type(mcHandle) is not CUmemGenericAllocationHandle:
        mcHandle = (
            word(mcHandle)
            if type(mcHandle) is int and not mcHandle >> 64
            else as_handle(mcHandle, CUmemGenericAllocationHandle, "mcHandle")
        )
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    if type(mcOffset) is not int or mcOffset >> 64:
        mcOffset = as_int(mcOffset, UINT64, "mcOffset")
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    status = _cuMulticastUnbind(mcHandle, dev, word(mcOffset), word(size))
    if status:
        return (failed(status),)
    return OK


def cuMulticastGetGranularity(prop, option):
    """(prop: CUmulticastObjectProp | None, option: CUmulticastGranularity_flags) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    if type(option) is not CUmulticastGranularity_flags and (type(option) is not int or option >> 32):
        option = as_int(option, UINT32, "option")
    try:
        granularity_cell, granularity_at = cells = _spare_uint64.pop()
    except IndexError:
        granularity_cell, granularity_at = cells = new_cells("uint64")
    prop_memory = (
        prop._memory
        if type(prop) is types.CUmulticastObjectProp
        else as_struct(prop, types.CUmulticastObjectProp, "prop")
    )
    status = _cuMulticastGetGranularity(granularity_at, prop_memory, option)
    if status:
        return failed(status), None
    granularity = granularity_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, granularity
