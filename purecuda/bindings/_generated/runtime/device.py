# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_items, out_cells
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer, as_text, text_cell
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct, by_value
from purecuda.bindings._generated.runtime import types
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import (
    cudaAsyncCallback,
    cudaAsyncCallbackHandle_t,
    cudaAtomicOperation,
    cudaDeviceAttr,
    cudaDeviceP2PAttr,
    cudaEvent_t,
    cudaFlushGPUDirectRDMAWritesScope,
    cudaFlushGPUDirectRDMAWritesTarget,
    cudaFuncCache,
    cudaLimit,
    cudaMemPool_t,
)
from purecuda.bindings._libraries import libcudart
from purecuda.bindings._support.callbacks import Callback
from purecuda.bindings._support.held import release, releasing

_cudaDeviceReset = on_first_call(libcudart, "cudaDeviceReset", globals())
_cudaDeviceSynchronize = on_first_call(libcudart, "cudaDeviceSynchronize", globals())
_cudaDeviceSetLimit = on_first_call(libcudart, "cudaDeviceSetLimit", globals())
_cudaDeviceGetLimit = on_first_call(libcudart, "cudaDeviceGetLimit", globals())
_cudaDeviceGetTexture1DLinearMaxWidth = on_first_call(libcudart, "cudaDeviceGetTexture1DLinearMaxWidth", globals())
_cudaDeviceGetCacheConfig = on_first_call(libcudart, "cudaDeviceGetCacheConfig", globals())
_cudaDeviceGetStreamPriorityRange = on_first_call(libcudart, "cudaDeviceGetStreamPriorityRange", globals())
_cudaDeviceSetCacheConfig = on_first_call(libcudart, "cudaDeviceSetCacheConfig", globals())
_cudaDeviceGetByPCIBusId = on_first_call(libcudart, "cudaDeviceGetByPCIBusId", globals())
_cudaDeviceGetPCIBusId = on_first_call(libcudart, "cudaDeviceGetPCIBusId", globals())
_cudaIpcGetEventHandle = on_first_call(libcudart, "cudaIpcGetEventHandle", globals())
_cudaIpcOpenEventHandle = on_first_call(libcudart, "cudaIpcOpenEventHandle", globals())
_cudaIpcGetMemHandle = on_first_call(libcudart, "cudaIpcGetMemHandle", globals())
_cudaIpcOpenMemHandle = on_first_call(libcudart, "cudaIpcOpenMemHandle", globals())
_cudaIpcCloseMemHandle = on_first_call(libcudart, "cudaIpcCloseMemHandle", globals())
_cudaDeviceFlushGPUDirectRDMAWrites = on_first_call(libcudart, "cudaDeviceFlushGPUDirectRDMAWrites", globals())
_cudaDeviceRegisterAsyncNotification = on_first_call(libcudart, "cudaDeviceRegisterAsyncNotification", globals())
_cudaDeviceUnregisterAsyncNotification = on_first_call(libcudart, "cudaDeviceUnregisterAsyncNotification", globals())
_cudaGetDeviceCount = on_first_call(libcudart, "cudaGetDeviceCount", globals())
_cudaDeviceGetAttribute = on_first_call(libcudart, "cudaDeviceGetAttribute", globals())
_cudaDeviceGetHostAtomicCapabilities = on_first_call(libcudart, "cudaDeviceGetHostAtomicCapabilities", globals())
_cudaDeviceGetDefaultMemPool = on_first_call(libcudart, "cudaDeviceGetDefaultMemPool", globals())
_cudaDeviceSetMemPool = on_first_call(libcudart, "cudaDeviceSetMemPool", globals())
_cudaDeviceGetMemPool = on_first_call(libcudart, "cudaDeviceGetMemPool", globals())
_cudaDeviceGetNvSciSyncAttributes = on_first_call(libcudart, "cudaDeviceGetNvSciSyncAttributes", globals())
_cudaDeviceGetP2PAttribute = on_first_call(libcudart, "cudaDeviceGetP2PAttribute", globals())
_cudaDeviceGetP2PAtomicCapabilities = on_first_call(libcudart, "cudaDeviceGetP2PAtomicCapabilities", globals())
_cudaChooseDevice = on_first_call(libcudart, "cudaChooseDevice", globals())
_cudaInitDevice = on_first_call(libcudart, "cudaInitDevice", globals())
_cudaSetDevice = on_first_call(libcudart, "cudaSetDevice", globals())
_cudaGetDevice = on_first_call(libcudart, "cudaGetDevice", globals())
_cudaSetDeviceFlags = on_first_call(libcudart, "cudaSetDeviceFlags", globals())
_cudaGetDeviceFlags = on_first_call(libcudart, "cudaGetDeviceFlags", globals())
_spare_int32 = spare_cells("int32")
_spare_int32_int32 = spare_cells("int32 int32")
_spare_uint32 = spare_cells("uint32")
_spare_uint64 = spare_cells("uint64")
_members_cudaFuncCache = cudaFuncCache._known


def cudaDeviceReset():
    """() -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    status = _cudaDeviceReset()
    if status:
        return (failed(status),)
    return OK


def cudaDeviceSynchronize():
    """() -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    status = _cudaDeviceSynchronize()
    if status:
        return (failed(status),)
    return OK


def cudaDeviceSetLimit(limit, value):
    """(limit: cudaLimit, value: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(limit) is not cudaLimit and (type(limit) is not int or limit >> 32):
        limit = as_int(limit, UINT32, "limit")
    if type(value) is not int or value >> 64:
        value = as_int(value, UINT64, "value")
    status = _cudaDeviceSetLimit(limit, word(value))
    if status:
        return (failed(status),)
    return OK


def cudaDeviceGetLimit(limit):
    """(limit: cudaLimit) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(limit) is not cudaLimit and (type(limit) is not int or limit >> 32):
        limit = as_int(limit, UINT32, "limit")
    try:
        pValue_cell, pValue_at = cells = _spare_uint64.pop()
    except IndexError:
        pValue_cell, pValue_at = cells = new_cells("uint64")
    status = _cudaDeviceGetLimit(pValue_at, limit)
    if status:
        return failed(status), None
    pValue = pValue_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, pValue


def cudaDeviceGetTexture1DLinearMaxWidth(fmtDesc, device):
    """(fmtDesc: cudaChannelFormatDesc | None, device: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    try:
        maxWidthInElements_cell, maxWidthInElements_at = cells = _spare_uint64.pop()
    except IndexError:
        maxWidthInElements_cell, maxWidthInElements_at = cells = new_cells("uint64")
    fmtDesc_memory = (
        fmtDesc._memory
        if type(fmtDesc) is types.cudaChannelFormatDesc
        else as_struct(fmtDesc, types.cudaChannelFormatDesc, "fmtDesc")
    )
    status = _cudaDeviceGetTexture1DLinearMaxWidth(maxWidthInElements_at, fmtDesc_memory, device)
    if status:
        return failed(status), None
    maxWidthInElements = maxWidthInElements_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, maxWidthInElements


def cudaDeviceGetCacheConfig():
    """() -> tuple[cudaError_t, cudaFuncCache]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    try:
        pCacheConfig_cell, pCacheConfig_at = cells = _spare_uint32.pop()
    except IndexError:
        pCacheConfig_cell, pCacheConfig_at = cells = new_cells("uint32")
    status = _cudaDeviceGetCacheConfig(pCacheConfig_at)
    if status:
        return failed(status), None
    pCacheConfig = pCacheConfig_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_cudaFuncCache[pCacheConfig]


def cudaDeviceGetStreamPriorityRange():
    """() -> tuple[cudaError_t, int, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    try:
        leastPriority_cell, leastPriority_at, greatestPriority_cell, greatestPriority_at = cells = (
            _spare_int32_int32.pop()
        )
    except IndexError:
        leastPriority_cell, leastPriority_at, greatestPriority_cell, greatestPriority_at = cells = new_cells(
            "int32 int32"
        )
    leastPriority_cell.value = 0
    greatestPriority_cell.value = 0
    status = _cudaDeviceGetStreamPriorityRange(leastPriority_at, greatestPriority_at)
    if status:
        return failed(status), None, None
    leastPriority = leastPriority_cell.value
    greatestPriority = greatestPriority_cell.value
    _spare_int32_int32.append(cells)
    return SUCCESS, leastPriority, greatestPriority


def cudaDeviceSetCacheConfig(cacheConfig):
    """(cacheConfig: cudaFuncCache) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(cacheConfig) is not cudaFuncCache and (type(cacheConfig) is not int or cacheConfig >> 32):
        cacheConfig = as_int(cacheConfig, UINT32, "cacheConfig")
    status = _cudaDeviceSetCacheConfig(cacheConfig)
    if status:
        return (failed(status),)
    return OK


def cudaDeviceGetByPCIBusId(pciBusId):
    """(pciBusId: Text) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    try:
        device_cell, device_at = cells = _spare_int32.pop()
    except IndexError:
        device_cell, device_at = cells = new_cells("int32")
    if type(pciBusId) is not bytes:
        pciBusId = as_text(pciBusId, "pciBusId")
    status = _cudaDeviceGetByPCIBusId(device_at, pciBusId)
    if status:
        return failed(status), None
    device = device_cell.value
    _spare_int32.append(cells)
    return SUCCESS, device


def cudaDeviceGetPCIBusId(length, device):
    """(length: Count, device: Count) -> tuple[cudaError_t, bytes]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(length) is not int or length >> 31:
        length = as_int(length, INT32, "length")
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    pciBusId = text_cell(length, "length")
    status = _cudaDeviceGetPCIBusId(pciBusId, length, device)
    if status:
        return failed(status), None
    return SUCCESS, pciBusId[:-1]


def cudaIpcGetEventHandle(event):
    """(event: cudaEvent_t) -> tuple[cudaError_t, cudaIpcEventHandle_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(event) is not cudaEvent_t:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, cudaEvent_t, "event")
    handle = types.cudaIpcEventHandle_t()
    status = _cudaIpcGetEventHandle(handle._memory, event)
    if status:
        return failed(status), None
    return SUCCESS, handle


def cudaIpcOpenEventHandle(handle):
    """(handle: cudaIpcEventHandle_t) -> tuple[cudaError_t, cudaEvent_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    handle = by_value(handle, types.cudaIpcEventHandle_t, "handle")
    event = blank(cudaEvent_t)
    status = _cudaIpcOpenEventHandle(byref(event), handle)
    if status:
        return failed(status), None
    return SUCCESS, event


def cudaIpcGetMemHandle(devPtr):
    """(devPtr: Pointer) -> tuple[cudaError_t, cudaIpcMemHandle_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    handle = types.cudaIpcMemHandle_t()
    devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_pointer(devPtr, "devPtr")
    status = _cudaIpcGetMemHandle(handle._memory, devPtr)
    if status:
        return failed(status), None
    return SUCCESS, handle


def cudaIpcOpenMemHandle(handle, flags):
    """(handle: cudaIpcMemHandle_t, flags: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    handle = by_value(handle, types.cudaIpcMemHandle_t, "handle")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    try:
        devPtr_cell, devPtr_at = cells = _spare_uint64.pop()
    except IndexError:
        devPtr_cell, devPtr_at = cells = new_cells("uint64")
    status = _cudaIpcOpenMemHandle(devPtr_at, handle, flags)
    if status:
        return failed(status), None
    devPtr = devPtr_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, devPtr


def cudaIpcCloseMemHandle(devPtr):
    """(devPtr: Pointer) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_pointer(devPtr, "devPtr")
    status = _cudaIpcCloseMemHandle(devPtr)
    if status:
        return (failed(status),)
    return OK


def cudaDeviceFlushGPUDirectRDMAWrites(target, scope):
    """(target: cudaFlushGPUDirectRDMAWritesTarget, scope: cudaFlushGPUDirectRDMAWritesScope) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(target) is not cudaFlushGPUDirectRDMAWritesTarget and (type(target) is not int or target >> 32):
        target = as_int(target, UINT32, "target")
    if type(scope) is not cudaFlushGPUDirectRDMAWritesScope and (type(scope) is not int or scope >> 32):
        scope = as_int(scope, UINT32, "scope")
    status = _cudaDeviceFlushGPUDirectRDMAWrites(target, scope)
    if status:
        return (failed(status),)
    return OK


def cudaDeviceRegisterAsyncNotification(device, callbackFunc, userData):
    """(device: Count, callbackFunc: cudaAsyncCallback, userData: Any) -> tuple[cudaError_t, cudaAsyncCallbackHandle_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    callback = blank(cudaAsyncCallbackHandle_t)
    callbackFunc = Callback(callbackFunc, cudaAsyncCallback, "callbackFunc", userData, "userData")
    status = _cudaDeviceRegisterAsyncNotification(device, callbackFunc.function, callbackFunc.data, byref(callback))
    if status:
        return failed(status), None
    callbackFunc.keep_until_unregistered(
        callback, lambda: libcudart.cudaDeviceUnregisterAsyncNotification(device, callback)
    )
    return SUCCESS, callback


def cudaDeviceUnregisterAsyncNotification(device, callback):
    """(device: Count, callback: cudaAsyncCallbackHandle_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    released = releasing(callback, cudaAsyncCallbackHandle_t, "callback")
    if type(callback) is not cudaAsyncCallbackHandle_t:
        callback = (
            word(callback)
            if type(callback) is int and not callback >> 64
            else as_handle(callback, cudaAsyncCallbackHandle_t, "callback")
        )
    status = _cudaDeviceUnregisterAsyncNotification(device, callback)
    if status:
        return (failed(status),)
    release(released)
    return OK


def cudaGetDeviceCount():
    """() -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    try:
        count_cell, count_at = cells = _spare_int32.pop()
    except IndexError:
        count_cell, count_at = cells = new_cells("int32")
    status = _cudaGetDeviceCount(count_at)
    if status:
        return failed(status), None
    count = count_cell.value
    _spare_int32.append(cells)
    return SUCCESS, count


def cudaDeviceGetAttribute(attr, device):
    """(attr: cudaDeviceAttr, device: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(attr) is not cudaDeviceAttr and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    try:
        value_cell, value_at = cells = _spare_int32.pop()
    except IndexError:
        value_cell, value_at = cells = new_cells("int32")
    status = _cudaDeviceGetAttribute(value_at, attr, device)
    if status:
        return failed(status), None
    value = value_cell.value
    _spare_int32.append(cells)
    return SUCCESS, value


def cudaDeviceGetHostAtomicCapabilities(operations, count, device):
    """(operations: Sequence[cudaAtomicOperation] | None, count: Count, device: Count) -> tuple[cudaError_t, list[int]]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    capabilities = out_cells(UINT32.ctype, count, "count") if count else None
    operations = as_items(operations, cudaAtomicOperation, "operations", count, "count")
    status = _cudaDeviceGetHostAtomicCapabilities(capabilities, operations, count, device)
    if status:
        return failed(status), None
    return SUCCESS, (capabilities[:count] if capabilities else [])


def cudaDeviceGetDefaultMemPool(device):
    """(device: Count) -> tuple[cudaError_t, cudaMemPool_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    memPool = blank(cudaMemPool_t)
    status = _cudaDeviceGetDefaultMemPool(byref(memPool), device)
    if status:
        return failed(status), None
    return SUCCESS, memPool


def cudaDeviceSetMemPool(device, memPool):
    """(device: Count, memPool: cudaMemPool_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    if type(memPool) is not cudaMemPool_t:
        memPool = (
            word(memPool)
            if type(memPool) is int and not memPool >> 64
            else as_handle(memPool, cudaMemPool_t, "memPool")
        )
    status = _cudaDeviceSetMemPool(device, memPool)
    if status:
        return (failed(status),)
    return OK


def cudaDeviceGetMemPool(device):
    """(device: Count) -> tuple[cudaError_t, cudaMemPool_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    memPool = blank(cudaMemPool_t)
    status = _cudaDeviceGetMemPool(byref(memPool), device)
    if status:
        return failed(status), None
    return SUCCESS, memPool


def cudaDeviceGetNvSciSyncAttributes(nvSciSyncAttrList, device, flags):
    """(nvSciSyncAttrList: Pointer, device: Count, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    if type(flags) is not int or flags >> 31:
        flags = as_int(flags, INT32, "flags")
    nvSciSyncAttrList = (
        word(nvSciSyncAttrList)
        if type(nvSciSyncAttrList) is int and not nvSciSyncAttrList >> 64
        else as_pointer(nvSciSyncAttrList, "nvSciSyncAttrList")
    )
    status = _cudaDeviceGetNvSciSyncAttributes(nvSciSyncAttrList, device, flags)
    if status:
        return (failed(status),)
    return OK


def cudaDeviceGetP2PAttribute(attr, srcDevice, dstDevice):
    """(attr: cudaDeviceP2PAttr, srcDevice: Count, dstDevice: Count) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(attr) is not cudaDeviceP2PAttr and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    if type(srcDevice) is not int or srcDevice >> 31:
        srcDevice = as_int(srcDevice, INT32, "srcDevice")
    if type(dstDevice) is not int or dstDevice >> 31:
        dstDevice = as_int(dstDevice, INT32, "dstDevice")
    try:
        value_cell, value_at = cells = _spare_int32.pop()
    except IndexError:
        value_cell, value_at = cells = new_cells("int32")
    status = _cudaDeviceGetP2PAttribute(value_at, attr, srcDevice, dstDevice)
    if status:
        return failed(status), None
    value = value_cell.value
    _spare_int32.append(cells)
    return SUCCESS, value


def cudaDeviceGetP2PAtomicCapabilities(operations, count, srcDevice, dstDevice):
    """(operations: Sequence[cudaAtomicOperation] | None, count: Count, srcDevice: Count, dstDevice: Count) -> tuple[cudaError_t, list[int]]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    if type(srcDevice) is not int or srcDevice >> 31:
        srcDevice = as_int(srcDevice, INT32, "srcDevice")
    if type(dstDevice) is not int or dstDevice >> 31:
        dstDevice = as_int(dstDevice, INT32, "dstDevice")
    capabilities = out_cells(UINT32.ctype, count, "count") if count else None
    operations = as_items(operations, cudaAtomicOperation, "operations", count, "count")
    status = _cudaDeviceGetP2PAtomicCapabilities(capabilities, operations, count, srcDevice, dstDevice)
    if status:
        return failed(status), None
    return SUCCESS, (capabilities[:count] if capabilities else [])


def cudaChooseDevice(prop):
    """(prop: cudaDeviceProp | None) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    try:
        device_cell, device_at = cells = _spare_int32.pop()
    except IndexError:
        device_cell, device_at = cells = new_cells("int32")
    prop_memory = prop._memory if type(prop) is types.cudaDeviceProp else as_struct(prop, types.cudaDeviceProp, "prop")
    status = _cudaChooseDevice(device_at, prop_memory)
    if status:
        return failed(status), None
    device = device_cell.value
    _spare_int32.append(cells)
    return SUCCESS, device


def cudaInitDevice(device, deviceFlags, flags):
    """(device: Count, deviceFlags: Count, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    if type(deviceFlags) is not int or deviceFlags >> 32:
        deviceFlags = as_int(deviceFlags, UINT32, "deviceFlags")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cudaInitDevice(device, deviceFlags, flags)
    if status:
        return (failed(status),)
    return OK


def cudaSetDevice(device):
    """(device: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    status = _cudaSetDevice(device)
    if status:
        return (failed(status),)
    return OK


def cudaGetDevice():
    """() -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    try:
        device_cell, device_at = cells = _spare_int32.pop()
    except IndexError:
        device_cell, device_at = cells = new_cells("int32")
    status = _cudaGetDevice(device_at)
    if status:
        return failed(status), None
    device = device_cell.value
    _spare_int32.append(cells)
    return SUCCESS, device


def cudaSetDeviceFlags(flags):
    """(flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cudaSetDeviceFlags(flags)
    if status:
        return (failed(status),)
    return OK


def cudaGetDeviceFlags():
    """() -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    try:
        flags_cell, flags_at = cells = _spare_uint32.pop()
    except IndexError:
        flags_cell, flags_at = cells = new_cells("uint32")
    status = _cudaGetDeviceFlags(flags_at)
    if status:
        return failed(status), None
    flags = flags_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, flags
