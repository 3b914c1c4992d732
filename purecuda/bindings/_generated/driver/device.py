# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_items, out_cells
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer, text_cell
from purecuda._ffi.scalars import INT32, UINT32, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUarray_format,
    CUatomicOperation,
    CUdevice,
    CUdevice_attribute,
    CUexecAffinityType,
    CUflushGPUDirectRDMAWritesScope,
    CUflushGPUDirectRDMAWritesTarget,
    CUmemoryPool,
)
from purecuda.bindings._libraries import libcuda

_cuDeviceGet = on_first_call(libcuda, "cuDeviceGet", globals())
_cuDeviceGetCount = on_first_call(libcuda, "cuDeviceGetCount", globals())
_cuDeviceGetName = on_first_call(libcuda, "cuDeviceGetName", globals())
_cuDeviceGetUuid = on_first_call(libcuda, "cuDeviceGetUuid", globals())
_cuDeviceGetLuid = on_first_call(libcuda, "cuDeviceGetLuid", globals())
_cuDeviceTotalMem = on_first_call(libcuda, "cuDeviceTotalMem", globals())
_cuDeviceGetTexture1DLinearMaxWidth = on_first_call(libcuda, "cuDeviceGetTexture1DLinearMaxWidth", globals())
_cuDeviceGetAttribute = on_first_call(libcuda, "cuDeviceGetAttribute", globals())
_cuDeviceGetHostAtomicCapabilities = on_first_call(libcuda, "cuDeviceGetHostAtomicCapabilities", globals())
_cuDeviceGetNvSciSyncAttributes = on_first_call(libcuda, "cuDeviceGetNvSciSyncAttributes", globals())
_cuDeviceSetMemPool = on_first_call(libcuda, "cuDeviceSetMemPool", globals())
_cuDeviceGetMemPool = on_first_call(libcuda, "cuDeviceGetMemPool", globals())
_cuDeviceGetDefaultMemPool = on_first_call(libcuda, "cuDeviceGetDefaultMemPool", globals())
_cuDeviceGetExecAffinitySupport = on_first_call(libcuda, "cuDeviceGetExecAffinitySupport", globals())
_cuFlushGPUDirectRDMAWrites = on_first_call(libcuda, "cuFlushGPUDirectRDMAWrites", globals())
_spare_int32 = spare_cells("int32")
_spare_uint32 = spare_cells("uint32")
_spare_uint64 = spare_cells("uint64")


def cuDeviceGet(ordinal):
    """(ordinal: Count) -> tuple[CUresult, CUdevice]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(ordinal) is not int or ordinal >> 31:
        ordinal = as_int(ordinal, INT32, "ordinal")
    device = blank(CUdevice)
    status = _cuDeviceGet(byref(device), ordinal)
    if status:
        return failed(status), None
    return SUCCESS, device


def cuDeviceGetCount():
    """() -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    try:
        count_cell, count_at = cells = _spare_int32.pop()
    except IndexError:
        count_cell, count_at = cells = new_cells("int32")
    status = _cuDeviceGetCount(count_at)
    if status:
        return failed(status), None
    count = count_cell.value
    _spare_int32.append(cells)
    return SUCCESS, count


def cuDeviceGetName(length, dev):
    """(length: Count, dev: CUdevice) -> tuple[CUresult, bytes]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(length) is not int or length >> 31:
        length = as_int(length, INT32, "length")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    name = text_cell(length, "length")
    status = _cuDeviceGetName(name, length, dev)
    if status:
        return failed(status), None
    return SUCCESS, name[:-1]


def cuDeviceGetUuid(dev):
    """(dev: CUdevice) -> tuple[CUresult, CUuuid]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    uuid = types.CUuuid()
    status = _cuDeviceGetUuid(uuid._memory, dev)
    if status:
        return failed(status), None
    return SUCCESS, uuid


def cuDeviceGetLuid(dev):
    """(dev: CUdevice) -> tuple[CUresult, bytes, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    luid = text_cell(8, "8")
    try:
        deviceNodeMask_cell, deviceNodeMask_at = cells = _spare_uint32.pop()
    except IndexError:
        deviceNodeMask_cell, deviceNodeMask_at = cells = new_cells("uint32")
    deviceNodeMask_cell.value = 0
    status = _cuDeviceGetLuid(luid, deviceNodeMask_at, dev)
    if status:
        return failed(status), None, None
    deviceNodeMask = deviceNodeMask_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, luid[:-1], deviceNodeMask


def cuDeviceTotalMem(dev):
    """(dev: CUdevice) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    try:
        numbytes_cell, numbytes_at = cells = _spare_uint64.pop()
    except IndexError:
        numbytes_cell, numbytes_at = cells = new_cells("uint64")
    status = _cuDeviceTotalMem(numbytes_at, dev)
    if status:
        return failed(status), None
    numbytes = numbytes_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, numbytes


def cuDeviceGetTexture1DLinearMaxWidth(pformat, numChannels, dev):
    """(pformat: CUarray_format, numChannels: Count, dev: CUdevice) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(pformat) is not CUarray_format and (type(pformat) is not int or pformat >> 32):
        pformat = as_int(pformat, UINT32, "pformat")
    if type(numChannels) is not int or numChannels >> 32:
        numChannels = as_int(numChannels, UINT32, "numChannels")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    try:
        maxWidthInElements_cell, maxWidthInElements_at = cells = _spare_uint64.pop()
    except IndexError:
        maxWidthInElements_cell, maxWidthInElements_at = cells = new_cells("uint64")
    status = _cuDeviceGetTexture1DLinearMaxWidth(maxWidthInElements_at, pformat, numChannels, dev)
    if status:
        return failed(status), None
    maxWidthInElements = maxWidthInElements_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, maxWidthInElements


def cuDeviceGetAttribute(attrib, dev):
    """(attrib: CUdevice_attribute, dev: CUdevice) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(attrib) is not CUdevice_attribute and (type(attrib) is not int or attrib >> 32):
        attrib = as_int(attrib, UINT32, "attrib")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    try:
        pi_cell, pi_at = cells = _spare_int32.pop()
    except IndexError:
        pi_cell, pi_at = cells = new_cells("int32")
    status = _cuDeviceGetAttribute(pi_at, attrib, dev)
    if status:
        return failed(status), None
    pi = pi_cell.value
    _spare_int32.append(cells)
    return SUCCESS, pi


def cuDeviceGetHostAtomicCapabilities(operations, count, dev):
    """(operations: Sequence[CUatomicOperation] | None, count: Count, dev: CUdevice) -> tuple[CUresult, list[int]]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    capabilities = out_cells(UINT32.ctype, count, "count") if count else None
    operations = as_items(operations, CUatomicOperation, "operations", count, "count")
    status = _cuDeviceGetHostAtomicCapabilities(capabilities, operations, count, dev)
    if status:
        return failed(status), None
    return SUCCESS, (capabilities[:count] if capabilities else [])


def cuDeviceGetNvSciSyncAttributes(nvSciSyncAttrList, dev, flags):
    """(nvSciSyncAttrList: Pointer, dev: CUdevice, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    if type(flags) is not int or flags >> 31:
        flags = as_int(flags, INT32, "flags")
    nvSciSyncAttrList = (
        word(nvSciSyncAttrList)
        if type(nvSciSyncAttrList) is int and not nvSciSyncAttrList >> 64
        else as_pointer(nvSciSyncAttrList, "nvSciSyncAttrList")
    )
    status = _cuDeviceGetNvSciSyncAttributes(nvSciSyncAttrList, dev, flags)
    if status:
        return (failed(status),)
    return OK


def cuDeviceSetMemPool(dev, pool):
    """(dev: CUdevice, pool: CUmemoryPool) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    if type(pool) is not CUmemoryPool:
        pool = word(pool) if type(pool) is int and not pool >> 64 else as_handle(pool, CUmemoryPool, "pool")
    status = _cuDeviceSetMemPool(dev, pool)
    if status:
        return (failed(status),)
    return OK


def cuDeviceGetMemPool(dev):
    """(dev: CUdevice) -> tuple[CUresult, CUmemoryPool]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    pool = blank(CUmemoryPool)
    status = _cuDeviceGetMemPool(byref(pool), dev)
    if status:
        return failed(status), None
    return SUCCESS, pool


def cuDeviceGetDefaultMemPool(dev):
    """(dev: CUdevice) -> tuple[CUresult, CUmemoryPool]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    pool_out = blank(CUmemoryPool)
    status = _cuDeviceGetDefaultMemPool(byref(pool_out), dev)
    if status:
        return failed(status), None
    return SUCCESS, pool_out


def cuDeviceGetExecAffinitySupport(typename, dev):
    """(typename: CUexecAffinityType, dev: CUdevice) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(typename) is not CUexecAffinityType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    try:
        pi_cell, pi_at = cells = _spare_int32.pop()
    except IndexError:
        pi_cell, pi_at = cells = new_cells("int32")
    status = _cuDeviceGetExecAffinitySupport(pi_at, typename, dev)
    if status:
        return failed(status), None
    pi = pi_cell.value
    _spare_int32.append(cells)
    return SUCCESS, pi


def cuFlushGPUDirectRDMAWrites(target, scope):
    """(target: CUflushGPUDirectRDMAWritesTarget, scope: CUflushGPUDirectRDMAWritesScope) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(target) is not CUflushGPUDirectRDMAWritesTarget and (type(target) is not int or target >> 32):
        target = as_int(target, UINT32, "target")
    if type(scope) is not CUflushGPUDirectRDMAWritesScope and (type(scope) is not int or scope >> 32):
        scope = as_int(scope, UINT32, "scope")
    status = _cuFlushGPUDirectRDMAWrites(target, scope)
    if status:
        return (failed(status),)
    return OK
