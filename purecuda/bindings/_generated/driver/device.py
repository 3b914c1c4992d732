# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_items, out_cells
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer, text_cell
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int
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
    CUuuid,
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
_spare_int32 = INT32.spare
_spare_uint64 = UINT64.spare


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
        cell, count = pair = _spare_int32.pop()
    except IndexError:
        cell, count = pair = INT32.output()
    status = _cuDeviceGetCount(count)
    if status:
        return failed(status), None
    output = cell.value
    _spare_int32.append(pair)
    return SUCCESS, output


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
    uuid = CUuuid()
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
    deviceNodeMask = UINT32.cell()
    status = _cuDeviceGetLuid(luid, deviceNodeMask, dev)
    if status:
        return failed(status), None, None
    return SUCCESS, luid[:-1], deviceNodeMask[0]


def cuDeviceTotalMem(dev):
    """(dev: CUdevice) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    try:
        cell, numbytes = pair = _spare_uint64.pop()
    except IndexError:
        cell, numbytes = pair = UINT64.output()
    status = _cuDeviceTotalMem(numbytes, dev)
    if status:
        return failed(status), None
    output = cell.value
    _spare_uint64.append(pair)
    return SUCCESS, output


def cuDeviceGetTexture1DLinearMaxWidth(pformat, numChannels, dev):
    """(pformat: CUarray_format, numChannels: Count, dev: CUdevice) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(pformat) is not CUarray_format:
        pformat = as_int(pformat, UINT32, "pformat")
    if type(numChannels) is not int or numChannels >> 32:
        numChannels = as_int(numChannels, UINT32, "numChannels")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    try:
        cell, maxWidthInElements = pair = _spare_uint64.pop()
    except IndexError:
        cell, maxWidthInElements = pair = UINT64.output()
    status = _cuDeviceGetTexture1DLinearMaxWidth(maxWidthInElements, pformat, numChannels, dev)
    if status:
        return failed(status), None
    output = cell.value
    _spare_uint64.append(pair)
    return SUCCESS, output


def cuDeviceGetAttribute(attrib, dev):
    """(attrib: CUdevice_attribute, dev: CUdevice) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(attrib) is not CUdevice_attribute:
        attrib = as_int(attrib, UINT32, "attrib")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    try:
        cell, pi = pair = _spare_int32.pop()
    except IndexError:
        cell, pi = pair = INT32.output()
    status = _cuDeviceGetAttribute(pi, attrib, dev)
    if status:
        return failed(status), None
    output = cell.value
    _spare_int32.append(pair)
    return SUCCESS, output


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
    capabilities = out_cells(UINT32.ctype, count, "count")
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
    nvSciSyncAttrList = as_pointer(nvSciSyncAttrList, "nvSciSyncAttrList")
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
        pool = as_handle(pool, CUmemoryPool, "pool")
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
    if type(typename) is not CUexecAffinityType:
        typename = as_int(typename, UINT32, "typename")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    try:
        cell, pi = pair = _spare_int32.pop()
    except IndexError:
        cell, pi = pair = INT32.output()
    status = _cuDeviceGetExecAffinitySupport(pi, typename, dev)
    if status:
        return failed(status), None
    output = cell.value
    _spare_int32.append(pair)
    return SUCCESS, output


def cuFlushGPUDirectRDMAWrites(target, scope):
    """(target: CUflushGPUDirectRDMAWritesTarget, scope: CUflushGPUDirectRDMAWritesScope) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html
    """
    if type(target) is not CUflushGPUDirectRDMAWritesTarget:
        target = as_int(target, UINT32, "target")
    if type(scope) is not CUflushGPUDirectRDMAWritesScope:
        scope = as_int(scope, UINT32, "scope")
    status = _cuFlushGPUDirectRDMAWrites(target, scope)
    if status:
        return (failed(status),)
    return OK
