# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_handles, as_items, as_one_or_many
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pages, as_pointer, as_text, text_cell
from purecuda._ffi.scalars import (
    INT32,
    UINT8,
    UINT16,
    UINT32,
    UINT64,
    as_int,
    new_cells,
    require_whole,
    spare_cells,
    word,
)
from purecuda._ffi.structs import as_struct, by_value, require
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.attributes import CUmemRangeHandleType_types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUarray,
    CUasyncCallback,
    CUasyncCallbackHandle,
    CUcontext,
    CUdevice,
    CUdeviceptr,
    CUevent,
    CUmemRangeHandleType,
    CUmipmappedArray,
    CUstream,
)
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support.callbacks import Callback
from purecuda.bindings._support.graphs.uses import keep_if_captured
from purecuda.bindings._support.held import release, releasing
from purecuda.bindings._support.params import as_checked_struct, check_structs

_cuMemGetInfo = on_first_call(libcuda, "cuMemGetInfo", globals())
_cuMemAlloc = on_first_call(libcuda, "cuMemAlloc", globals())
_cuMemAllocPitch = on_first_call(libcuda, "cuMemAllocPitch", globals())
_cuMemFree = on_first_call(libcuda, "cuMemFree", globals())
_cuMemGetAddressRange = on_first_call(libcuda, "cuMemGetAddressRange", globals())
_cuMemAllocHost = on_first_call(libcuda, "cuMemAllocHost", globals())
_cuMemFreeHost = on_first_call(libcuda, "cuMemFreeHost", globals())
_cuMemHostAlloc = on_first_call(libcuda, "cuMemHostAlloc", globals())
_cuMemHostGetDevicePointer = on_first_call(libcuda, "cuMemHostGetDevicePointer", globals())
_cuMemHostGetFlags = on_first_call(libcuda, "cuMemHostGetFlags", globals())
_cuMemAllocManaged = on_first_call(libcuda, "cuMemAllocManaged", globals())
_cuDeviceRegisterAsyncNotification = on_first_call(libcuda, "cuDeviceRegisterAsyncNotification", globals())
_cuDeviceUnregisterAsyncNotification = on_first_call(libcuda, "cuDeviceUnregisterAsyncNotification", globals())
_cuDeviceGetByPCIBusId = on_first_call(libcuda, "cuDeviceGetByPCIBusId", globals())
_cuDeviceGetPCIBusId = on_first_call(libcuda, "cuDeviceGetPCIBusId", globals())
_cuIpcGetEventHandle = on_first_call(libcuda, "cuIpcGetEventHandle", globals())
_cuIpcOpenEventHandle = on_first_call(libcuda, "cuIpcOpenEventHandle", globals())
_cuIpcGetMemHandle = on_first_call(libcuda, "cuIpcGetMemHandle", globals())
_cuIpcOpenMemHandle = on_first_call(libcuda, "cuIpcOpenMemHandle", globals())
_cuIpcCloseMemHandle = on_first_call(libcuda, "cuIpcCloseMemHandle", globals())
_cuMemHostRegister = on_first_call(libcuda, "cuMemHostRegister", globals())
_cuMemHostUnregister = on_first_call(libcuda, "cuMemHostUnregister", globals())
_cuMemcpy = on_first_call(libcuda, "cuMemcpy", globals())
_cuMemcpyPeer = on_first_call(libcuda, "cuMemcpyPeer", globals())
_cuMemcpyHtoD = on_first_call(libcuda, "cuMemcpyHtoD", globals())
_cuMemcpyDtoH = on_first_call(libcuda, "cuMemcpyDtoH", globals())
_cuMemcpyDtoD = on_first_call(libcuda, "cuMemcpyDtoD", globals())
_cuMemcpyDtoA = on_first_call(libcuda, "cuMemcpyDtoA", globals())
_cuMemcpyAtoD = on_first_call(libcuda, "cuMemcpyAtoD", globals())
_cuMemcpyHtoA = on_first_call(libcuda, "cuMemcpyHtoA", globals())
_cuMemcpyAtoH = on_first_call(libcuda, "cuMemcpyAtoH", globals())
_cuMemcpyAtoA = on_first_call(libcuda, "cuMemcpyAtoA", globals())
_cuMemcpy2D = on_first_call(libcuda, "cuMemcpy2D", globals())
_cuMemcpy2DUnaligned = on_first_call(libcuda, "cuMemcpy2DUnaligned", globals())
_cuMemcpy3D = on_first_call(libcuda, "cuMemcpy3D", globals())
_cuMemcpy3DPeer = on_first_call(libcuda, "cuMemcpy3DPeer", globals())
_cuMemcpyAsync = on_first_call(libcuda, "cuMemcpyAsync", globals())
_cuMemcpyPeerAsync = on_first_call(libcuda, "cuMemcpyPeerAsync", globals())
_cuMemcpyHtoDAsync = on_first_call(libcuda, "cuMemcpyHtoDAsync", globals())
_cuMemcpyDtoHAsync = on_first_call(libcuda, "cuMemcpyDtoHAsync", globals())
_cuMemcpyDtoDAsync = on_first_call(libcuda, "cuMemcpyDtoDAsync", globals())
_cuMemcpyHtoAAsync = on_first_call(libcuda, "cuMemcpyHtoAAsync", globals())
_cuMemcpyAtoHAsync = on_first_call(libcuda, "cuMemcpyAtoHAsync", globals())
_cuMemcpy2DAsync = on_first_call(libcuda, "cuMemcpy2DAsync", globals())
_cuMemcpy3DAsync = on_first_call(libcuda, "cuMemcpy3DAsync", globals())
_cuMemcpy3DPeerAsync = on_first_call(libcuda, "cuMemcpy3DPeerAsync", globals())
_cuMemcpyBatchAsync = on_first_call(libcuda, "cuMemcpyBatchAsync", globals())
_cuMemcpy3DBatchAsync = on_first_call(libcuda, "cuMemcpy3DBatchAsync", globals())
_cuMemcpyWithAttributesAsync = on_first_call(libcuda, "cuMemcpyWithAttributesAsync", globals())
_cuMemcpy3DWithAttributesAsync = on_first_call(libcuda, "cuMemcpy3DWithAttributesAsync", globals())
_cuMemsetD8 = on_first_call(libcuda, "cuMemsetD8", globals())
_cuMemsetD16 = on_first_call(libcuda, "cuMemsetD16", globals())
_cuMemsetD32 = on_first_call(libcuda, "cuMemsetD32", globals())
_cuMemsetD2D8 = on_first_call(libcuda, "cuMemsetD2D8", globals())
_cuMemsetD2D16 = on_first_call(libcuda, "cuMemsetD2D16", globals())
_cuMemsetD2D32 = on_first_call(libcuda, "cuMemsetD2D32", globals())
_cuMemsetD8Async = on_first_call(libcuda, "cuMemsetD8Async", globals())
_cuMemsetD16Async = on_first_call(libcuda, "cuMemsetD16Async", globals())
_cuMemsetD32Async = on_first_call(libcuda, "cuMemsetD32Async", globals())
_cuMemsetD2D8Async = on_first_call(libcuda, "cuMemsetD2D8Async", globals())
_cuMemsetD2D16Async = on_first_call(libcuda, "cuMemsetD2D16Async", globals())
_cuMemsetD2D32Async = on_first_call(libcuda, "cuMemsetD2D32Async", globals())
_cuArrayCreate = on_first_call(libcuda, "cuArrayCreate", globals())
_cuArrayGetDescriptor = on_first_call(libcuda, "cuArrayGetDescriptor", globals())
_cuArrayGetSparseProperties = on_first_call(libcuda, "cuArrayGetSparseProperties", globals())
_cuMipmappedArrayGetSparseProperties = on_first_call(libcuda, "cuMipmappedArrayGetSparseProperties", globals())
_cuArrayGetMemoryRequirements = on_first_call(libcuda, "cuArrayGetMemoryRequirements", globals())
_cuMipmappedArrayGetMemoryRequirements = on_first_call(libcuda, "cuMipmappedArrayGetMemoryRequirements", globals())
_cuArrayGetPlane = on_first_call(libcuda, "cuArrayGetPlane", globals())
_cuArrayDestroy = on_first_call(libcuda, "cuArrayDestroy", globals())
_cuArray3DCreate = on_first_call(libcuda, "cuArray3DCreate", globals())
_cuArray3DGetDescriptor = on_first_call(libcuda, "cuArray3DGetDescriptor", globals())
_cuMipmappedArrayCreate = on_first_call(libcuda, "cuMipmappedArrayCreate", globals())
_cuMipmappedArrayGetLevel = on_first_call(libcuda, "cuMipmappedArrayGetLevel", globals())
_cuMipmappedArrayDestroy = on_first_call(libcuda, "cuMipmappedArrayDestroy", globals())
_cuMemGetHandleForAddressRange = on_first_call(libcuda, "cuMemGetHandleForAddressRange", globals())
_cuMemBatchDecompressAsync = on_first_call(libcuda, "cuMemBatchDecompressAsync", globals())
_spare_uint32 = spare_cells("uint32")
_spare_uint64 = spare_cells("uint64")
_spare_uint64_uint64 = spare_cells("uint64 uint64")


def cuMemGetInfo():
    """() -> tuple[CUresult, int, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    try:
        free_cell, free_at, total_cell, total_at = cells = _spare_uint64_uint64.pop()
    except IndexError:
        free_cell, free_at, total_cell, total_at = cells = new_cells("uint64 uint64")
    free_cell.value = 0
    total_cell.value = 0
    status = _cuMemGetInfo(free_at, total_at)
    if status:
        return failed(status), None, None
    free = free_cell.value
    total = total_cell.value
    _spare_uint64_uint64.append(cells)
    return SUCCESS, free, total


def cuMemAlloc(bytesize):
    """(bytesize: Count) -> tuple[CUresult, CUdeviceptr]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(bytesize) is not int or bytesize >> 64:
        bytesize = as_int(bytesize, UINT64, "bytesize")
    dptr = blank(CUdeviceptr)
    status = _cuMemAlloc(byref(dptr), word(bytesize))
    if status:
        return failed(status), None
    return SUCCESS, dptr


def cuMemAllocPitch(WidthInBytes, Height, ElementSizeBytes):
    """(WidthInBytes: Count, Height: Count, ElementSizeBytes: Count) -> tuple[CUresult, CUdeviceptr, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(WidthInBytes) is not int or WidthInBytes >> 64:
        WidthInBytes = as_int(WidthInBytes, UINT64, "WidthInBytes")
    if type(Height) is not int or Height >> 64:
        Height = as_int(Height, UINT64, "Height")
    if type(ElementSizeBytes) is not int or ElementSizeBytes >> 32:
        ElementSizeBytes = as_int(ElementSizeBytes, UINT32, "ElementSizeBytes")
    dptr = blank(CUdeviceptr)
    try:
        pPitch_cell, pPitch_at = cells = _spare_uint64.pop()
    except IndexError:
        pPitch_cell, pPitch_at = cells = new_cells("uint64")
    pPitch_cell.value = 0
    status = _cuMemAllocPitch(byref(dptr), pPitch_at, word(WidthInBytes), word(Height), ElementSizeBytes)
    if status:
        return failed(status), None, None
    pPitch = pPitch_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, dptr, pPitch


def cuMemFree(dptr):
    """(dptr: CUdeviceptr) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dptr) is not CUdeviceptr:
        dptr = word(dptr) if type(dptr) is int and not dptr >> 64 else as_handle(dptr, CUdeviceptr, "dptr")
    status = _cuMemFree(dptr)
    if status:
        return (failed(status),)
    return OK


def cuMemGetAddressRange(dptr):
    """(dptr: CUdeviceptr) -> tuple[CUresult, CUdeviceptr, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dptr) is not CUdeviceptr:
        dptr = word(dptr) if type(dptr) is int and not dptr >> 64 else as_handle(dptr, CUdeviceptr, "dptr")
    pbase = blank(CUdeviceptr)
    try:
        psize_cell, psize_at = cells = _spare_uint64.pop()
    except IndexError:
        psize_cell, psize_at = cells = new_cells("uint64")
    psize_cell.value = 0
    status = _cuMemGetAddressRange(byref(pbase), psize_at, dptr)
    if status:
        return failed(status), None, None
    psize = psize_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, pbase, psize


def cuMemAllocHost(bytesize):
    """(bytesize: Count) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(bytesize) is not int or bytesize >> 64:
        bytesize = as_int(bytesize, UINT64, "bytesize")
    try:
        pp_cell, pp_at = cells = _spare_uint64.pop()
    except IndexError:
        pp_cell, pp_at = cells = new_cells("uint64")
    status = _cuMemAllocHost(pp_at, word(bytesize))
    if status:
        return failed(status), None
    pp = pp_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, pp


def cuMemFreeHost(p):
    """(p: Pointer) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    p = word(p) if type(p) is int and not p >> 64 else as_pointer(p, "p")
    status = _cuMemFreeHost(p)
    if status:
        return (failed(status),)
    return OK


def cuMemHostAlloc(bytesize, Flags):
    """(bytesize: Count, Flags: Count) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(bytesize) is not int or bytesize >> 64:
        bytesize = as_int(bytesize, UINT64, "bytesize")
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    try:
        pp_cell, pp_at = cells = _spare_uint64.pop()
    except IndexError:
        pp_cell, pp_at = cells = new_cells("uint64")
    status = _cuMemHostAlloc(pp_at, word(bytesize), Flags)
    if status:
        return failed(status), None
    pp = pp_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, pp


def cuMemHostGetDevicePointer(p, Flags):
    """(p: Pointer, Flags: Count) -> tuple[CUresult, CUdeviceptr]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    pdptr = blank(CUdeviceptr)
    p = word(p) if type(p) is int and not p >> 64 else as_pointer(p, "p")
    status = _cuMemHostGetDevicePointer(byref(pdptr), p, Flags)
    if status:
        return failed(status), None
    return SUCCESS, pdptr


def cuMemHostGetFlags(p):
    """(p: Pointer) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    try:
        pFlags_cell, pFlags_at = cells = _spare_uint32.pop()
    except IndexError:
        pFlags_cell, pFlags_at = cells = new_cells("uint32")
    p = word(p) if type(p) is int and not p >> 64 else as_pointer(p, "p")
    status = _cuMemHostGetFlags(pFlags_at, p)
    if status:
        return failed(status), None
    pFlags = pFlags_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, pFlags


def cuMemAllocManaged(bytesize, flags):
    """(bytesize: Count, flags: Count) -> tuple[CUresult, CUdeviceptr]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(bytesize) is not int or bytesize >> 64:
        bytesize = as_int(bytesize, UINT64, "bytesize")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    dptr = blank(CUdeviceptr)
    status = _cuMemAllocManaged(byref(dptr), word(bytesize), flags)
    if status:
        return failed(status), None
    return SUCCESS, dptr


def cuDeviceRegisterAsyncNotification(device, callbackFunc, userData):
    """(device: CUdevice, callbackFunc: CUasyncCallback, userData: Any) -> tuple[CUresult, CUasyncCallbackHandle]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(device) is CUdevice:
        device = device.value
    elif type(device) is not int or device >> 31:
        device = as_handle(device, CUdevice, "device")
    callback = blank(CUasyncCallbackHandle)
    callbackFunc = Callback(callbackFunc, CUasyncCallback, "callbackFunc", userData, "userData")
    status = _cuDeviceRegisterAsyncNotification(device, callbackFunc.function, callbackFunc.data, byref(callback))
    if status:
        return failed(status), None
    callbackFunc.keep_until_unregistered(
        callback, lambda: libcuda.cuDeviceUnregisterAsyncNotification(device, callback)
    )
    return SUCCESS, callback


def cuDeviceUnregisterAsyncNotification(device, callback):
    """(device: CUdevice, callback: CUasyncCallbackHandle) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(device) is CUdevice:
        device = device.value
    elif type(device) is not int or device >> 31:
        device = as_handle(device, CUdevice, "device")
    released = releasing(callback, CUasyncCallbackHandle, "callback")
    if type(callback) is not CUasyncCallbackHandle:
        callback = (
            word(callback)
            if type(callback) is int and not callback >> 64
            else as_handle(callback, CUasyncCallbackHandle, "callback")
        )
    status = _cuDeviceUnregisterAsyncNotification(device, callback)
    if status:
        return (failed(status),)
    release(released)
    return OK


def cuDeviceGetByPCIBusId(pciBusId):
    """(pciBusId: Text) -> tuple[CUresult, CUdevice]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    dev = blank(CUdevice)
    if type(pciBusId) is not bytes:
        pciBusId = as_text(pciBusId, "pciBusId")
    status = _cuDeviceGetByPCIBusId(byref(dev), pciBusId)
    if status:
        return failed(status), None
    return SUCCESS, dev


def cuDeviceGetPCIBusId(length, dev):
    """(length: Count, dev: CUdevice) -> tuple[CUresult, bytes]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(length) is not int or length >> 31:
        length = as_int(length, INT32, "length")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    pciBusId = text_cell(length, "length")
    status = _cuDeviceGetPCIBusId(pciBusId, length, dev)
    if status:
        return failed(status), None
    return SUCCESS, pciBusId[:-1]


def cuIpcGetEventHandle(event):
    """(event: CUevent) -> tuple[CUresult, CUipcEventHandle]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(event) is not CUevent:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, CUevent, "event")
    pHandle = types.CUipcEventHandle()
    status = _cuIpcGetEventHandle(pHandle._memory, event)
    if status:
        return failed(status), None
    return SUCCESS, pHandle


def cuIpcOpenEventHandle(handle):
    """(handle: CUipcEventHandle) -> tuple[CUresult, CUevent]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    handle = by_value(handle, types.CUipcEventHandle, "handle")
    phEvent = blank(CUevent)
    status = _cuIpcOpenEventHandle(byref(phEvent), handle)
    if status:
        return failed(status), None
    return SUCCESS, phEvent


def cuIpcGetMemHandle(dptr):
    """(dptr: CUdeviceptr) -> tuple[CUresult, CUipcMemHandle]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dptr) is not CUdeviceptr:
        dptr = word(dptr) if type(dptr) is int and not dptr >> 64 else as_handle(dptr, CUdeviceptr, "dptr")
    pHandle = types.CUipcMemHandle()
    status = _cuIpcGetMemHandle(pHandle._memory, dptr)
    if status:
        return failed(status), None
    return SUCCESS, pHandle


def cuIpcOpenMemHandle(handle, Flags):
    """(handle: CUipcMemHandle, Flags: Count) -> tuple[CUresult, CUdeviceptr]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    handle = by_value(handle, types.CUipcMemHandle, "handle")
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    pdptr = blank(CUdeviceptr)
    status = _cuIpcOpenMemHandle(byref(pdptr), handle, Flags)
    if status:
        return failed(status), None
    return SUCCESS, pdptr


def cuIpcCloseMemHandle(dptr):
    """(dptr: CUdeviceptr) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dptr) is not CUdeviceptr:
        dptr = word(dptr) if type(dptr) is int and not dptr >> 64 else as_handle(dptr, CUdeviceptr, "dptr")
    status = _cuIpcCloseMemHandle(dptr)
    if status:
        return (failed(status),)
    return OK


def cuMemHostRegister(p, bytesize, Flags):
    """(p: Pointer, bytesize: Count, Flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(bytesize) is not int or bytesize >> 64:
        bytesize = as_int(bytesize, UINT64, "bytesize")
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    p = word(p) if type(p) is int and not p >> 64 else as_pages(p, "p", bytesize)
    status = _cuMemHostRegister(p, word(bytesize), Flags)
    if status:
        return (failed(status),)
    return OK


def cuMemHostUnregister(p):
    """(p: Pointer) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    p = word(p) if type(p) is int and not p >> 64 else as_pointer(p, "p")
    status = _cuMemHostUnregister(p)
    if status:
        return (failed(status),)
    return OK


def cuMemcpy(dst, src, ByteCount):
    """(dst: CUdeviceptr, src: CUdeviceptr, ByteCount: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dst) is not CUdeviceptr:
        dst = word(dst) if type(dst) is int and not dst >> 64 else as_handle(dst, CUdeviceptr, "dst")
    if type(src) is not CUdeviceptr:
        src = word(src) if type(src) is int and not src >> 64 else as_handle(src, CUdeviceptr, "src")
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    status = _cuMemcpy(dst, src, word(ByteCount))
    if status:
        return (failed(status),)
    return OK


def cuMemcpyPeer(dstDevice, dstContext, srcDevice, srcContext, ByteCount):
    """(dstDevice: CUdeviceptr, dstContext: CUcontext, srcDevice: CUdeviceptr, srcContext: CUcontext, ByteCount: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(dstContext) is not CUcontext:
        dstContext = (
            word(dstContext)
            if type(dstContext) is int and not dstContext >> 64
            else as_handle(dstContext, CUcontext, "dstContext")
        )
    if type(srcDevice) is not CUdeviceptr:
        srcDevice = (
            word(srcDevice)
            if type(srcDevice) is int and not srcDevice >> 64
            else as_handle(srcDevice, CUdeviceptr, "srcDevice")
        )
    if type(srcContext) is not CUcontext:
        srcContext = (
            word(srcContext)
            if type(srcContext) is int and not srcContext >> 64
            else as_handle(srcContext, CUcontext, "srcContext")
        )
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    status = _cuMemcpyPeer(dstDevice, dstContext, srcDevice, srcContext, word(ByteCount))
    if status:
        return (failed(status),)
    return OK


def cuMemcpyHtoD(dstDevice, srcHost, ByteCount):
    """(dstDevice: CUdeviceptr, srcHost: Pointer, ByteCount: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    srcHost = word(srcHost) if type(srcHost) is int and not srcHost >> 64 else as_pointer(srcHost, "srcHost", ByteCount)
    status = _cuMemcpyHtoD(dstDevice, srcHost, word(ByteCount))
    if status:
        return (failed(status),)
    return OK


def cuMemcpyDtoH(dstHost, srcDevice, ByteCount):
    """(dstHost: Pointer, srcDevice: CUdeviceptr, ByteCount: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(srcDevice) is not CUdeviceptr:
        srcDevice = (
            word(srcDevice)
            if type(srcDevice) is int and not srcDevice >> 64
            else as_handle(srcDevice, CUdeviceptr, "srcDevice")
        )
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    dstHost = (
        word(dstHost) if type(dstHost) is int and not dstHost >> 64 else as_pointer(dstHost, "dstHost", ByteCount, True)
    )
    status = _cuMemcpyDtoH(dstHost, srcDevice, word(ByteCount))
    if status:
        return (failed(status),)
    return OK


def cuMemcpyDtoD(dstDevice, srcDevice, ByteCount):
    """(dstDevice: CUdeviceptr, srcDevice: CUdeviceptr, ByteCount: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(srcDevice) is not CUdeviceptr:
        srcDevice = (
            word(srcDevice)
            if type(srcDevice) is int and not srcDevice >> 64
            else as_handle(srcDevice, CUdeviceptr, "srcDevice")
        )
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    status = _cuMemcpyDtoD(dstDevice, srcDevice, word(ByteCount))
    if status:
        return (failed(status),)
    return OK


def cuMemcpyDtoA(dstArray, dstOffset, srcDevice, ByteCount):
    """(dstArray: CUarray, dstOffset: Count, srcDevice: CUdeviceptr, ByteCount: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstArray) is not CUarray:
        dstArray = (
            word(dstArray) if type(dstArray) is int and not dstArray >> 64 else as_handle(dstArray, CUarray, "dstArray")
        )
    if type(dstOffset) is not int or dstOffset >> 64:
        dstOffset = as_int(dstOffset, UINT64, "dstOffset")
    if type(srcDevice) is not CUdeviceptr:
        srcDevice = (
            word(srcDevice)
            if type(srcDevice) is int and not srcDevice >> 64
            else as_handle(srcDevice, CUdeviceptr, "srcDevice")
        )
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    status = _cuMemcpyDtoA(dstArray, word(dstOffset), srcDevice, word(ByteCount))
    if status:
        return (failed(status),)
    return OK


def cuMemcpyAtoD(dstDevice, srcArray, srcOffset, ByteCount):
    """(dstDevice: CUdeviceptr, srcArray: CUarray, srcOffset: Count, ByteCount: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(srcArray) is not CUarray:
        srcArray = (
            word(srcArray) if type(srcArray) is int and not srcArray >> 64 else as_handle(srcArray, CUarray, "srcArray")
        )
    if type(srcOffset) is not int or srcOffset >> 64:
        srcOffset = as_int(srcOffset, UINT64, "srcOffset")
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    status = _cuMemcpyAtoD(dstDevice, srcArray, word(srcOffset), word(ByteCount))
    if status:
        return (failed(status),)
    return OK


def cuMemcpyHtoA(dstArray, dstOffset, srcHost, ByteCount):
    """(dstArray: CUarray, dstOffset: Count, srcHost: Pointer, ByteCount: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstArray) is not CUarray:
        dstArray = (
            word(dstArray) if type(dstArray) is int and not dstArray >> 64 else as_handle(dstArray, CUarray, "dstArray")
        )
    if type(dstOffset) is not int or dstOffset >> 64:
        dstOffset = as_int(dstOffset, UINT64, "dstOffset")
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    srcHost = word(srcHost) if type(srcHost) is int and not srcHost >> 64 else as_pointer(srcHost, "srcHost", ByteCount)
    status = _cuMemcpyHtoA(dstArray, word(dstOffset), srcHost, word(ByteCount))
    if status:
        return (failed(status),)
    return OK


def cuMemcpyAtoH(dstHost, srcArray, srcOffset, ByteCount):
    """(dstHost: Pointer, srcArray: CUarray, srcOffset: Count, ByteCount: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(srcArray) is not CUarray:
        srcArray = (
            word(srcArray) if type(srcArray) is int and not srcArray >> 64 else as_handle(srcArray, CUarray, "srcArray")
        )
    if type(srcOffset) is not int or srcOffset >> 64:
        srcOffset = as_int(srcOffset, UINT64, "srcOffset")
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    dstHost = (
        word(dstHost) if type(dstHost) is int and not dstHost >> 64 else as_pointer(dstHost, "dstHost", ByteCount, True)
    )
    status = _cuMemcpyAtoH(dstHost, srcArray, word(srcOffset), word(ByteCount))
    if status:
        return (failed(status),)
    return OK


def cuMemcpyAtoA(dstArray, dstOffset, srcArray, srcOffset, ByteCount):
    """(dstArray: CUarray, dstOffset: Count, srcArray: CUarray, srcOffset: Count, ByteCount: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstArray) is not CUarray:
        dstArray = (
            word(dstArray) if type(dstArray) is int and not dstArray >> 64 else as_handle(dstArray, CUarray, "dstArray")
        )
    if type(dstOffset) is not int or dstOffset >> 64:
        dstOffset = as_int(dstOffset, UINT64, "dstOffset")
    if type(srcArray) is not CUarray:
        srcArray = (
            word(srcArray) if type(srcArray) is int and not srcArray >> 64 else as_handle(srcArray, CUarray, "srcArray")
        )
    if type(srcOffset) is not int or srcOffset >> 64:
        srcOffset = as_int(srcOffset, UINT64, "srcOffset")
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    status = _cuMemcpyAtoA(dstArray, word(dstOffset), srcArray, word(srcOffset), word(ByteCount))
    if status:
        return (failed(status),)
    return OK


def cuMemcpy2D(pCopy):
    """(pCopy: CUDA_MEMCPY2D | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    pCopy_memory = as_checked_struct(pCopy, types.CUDA_MEMCPY2D, "pCopy")
    status = _cuMemcpy2D(pCopy_memory)
    if status:
        return (failed(status),)
    return OK


def cuMemcpy2DUnaligned(pCopy):
    """(pCopy: CUDA_MEMCPY2D | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    pCopy_memory = as_checked_struct(pCopy, types.CUDA_MEMCPY2D, "pCopy")
    status = _cuMemcpy2DUnaligned(pCopy_memory)
    if status:
        return (failed(status),)
    return OK


def cuMemcpy3D(pCopy):
    """(pCopy: CUDA_MEMCPY3D | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    pCopy_memory = as_checked_struct(pCopy, types.CUDA_MEMCPY3D, "pCopy")
    status = _cuMemcpy3D(pCopy_memory)
    if status:
        return (failed(status),)
    return OK


def cuMemcpy3DPeer(pCopy):
    """(pCopy: CUDA_MEMCPY3D_PEER) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    require(pCopy, types.CUDA_MEMCPY3D_PEER, "pCopy")
    pCopy_memory = as_checked_struct(pCopy, types.CUDA_MEMCPY3D_PEER, "pCopy")
    status = _cuMemcpy3DPeer(pCopy_memory)
    if status:
        return (failed(status),)
    return OK


def cuMemcpyAsync(dst, src, ByteCount, hStream):
    """(dst: CUdeviceptr, src: CUdeviceptr, ByteCount: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dst) is not CUdeviceptr:
        dst = word(dst) if type(dst) is int and not dst >> 64 else as_handle(dst, CUdeviceptr, "dst")
    if type(src) is not CUdeviceptr:
        src = word(src) if type(src) is int and not src >> 64 else as_handle(src, CUdeviceptr, "src")
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuMemcpyAsync(dst, src, word(ByteCount), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemcpyPeerAsync(dstDevice, dstContext, srcDevice, srcContext, ByteCount, hStream):
    """(dstDevice: CUdeviceptr, dstContext: CUcontext, srcDevice: CUdeviceptr, srcContext: CUcontext, ByteCount: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(dstContext) is not CUcontext:
        dstContext = (
            word(dstContext)
            if type(dstContext) is int and not dstContext >> 64
            else as_handle(dstContext, CUcontext, "dstContext")
        )
    if type(srcDevice) is not CUdeviceptr:
        srcDevice = (
            word(srcDevice)
            if type(srcDevice) is int and not srcDevice >> 64
            else as_handle(srcDevice, CUdeviceptr, "srcDevice")
        )
    if type(srcContext) is not CUcontext:
        srcContext = (
            word(srcContext)
            if type(srcContext) is int and not srcContext >> 64
            else as_handle(srcContext, CUcontext, "srcContext")
        )
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuMemcpyPeerAsync(dstDevice, dstContext, srcDevice, srcContext, word(ByteCount), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemcpyHtoDAsync(dstDevice, srcHost, ByteCount, hStream):
    """(dstDevice: CUdeviceptr, srcHost: Pointer, ByteCount: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    given_stream = hStream
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    srcHost = word(srcHost) if type(srcHost) is int and not srcHost >> 64 else as_pointer(srcHost, "srcHost", ByteCount)
    if srcHost._obj is not None:
        keep_if_captured(hStream, given_stream, srcHost)
    status = _cuMemcpyHtoDAsync(dstDevice, srcHost, word(ByteCount), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemcpyDtoHAsync(dstHost, srcDevice, ByteCount, hStream):
    """(dstHost: Pointer, srcDevice: CUdeviceptr, ByteCount: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(srcDevice) is not CUdeviceptr:
        srcDevice = (
            word(srcDevice)
            if type(srcDevice) is int and not srcDevice >> 64
            else as_handle(srcDevice, CUdeviceptr, "srcDevice")
        )
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    given_stream = hStream
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    dstHost = (
        word(dstHost) if type(dstHost) is int and not dstHost >> 64 else as_pointer(dstHost, "dstHost", ByteCount, True)
    )
    if dstHost._obj is not None:
        keep_if_captured(hStream, given_stream, dstHost)
    status = _cuMemcpyDtoHAsync(dstHost, srcDevice, word(ByteCount), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemcpyDtoDAsync(dstDevice, srcDevice, ByteCount, hStream):
    """(dstDevice: CUdeviceptr, srcDevice: CUdeviceptr, ByteCount: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(srcDevice) is not CUdeviceptr:
        srcDevice = (
            word(srcDevice)
            if type(srcDevice) is int and not srcDevice >> 64
            else as_handle(srcDevice, CUdeviceptr, "srcDevice")
        )
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuMemcpyDtoDAsync(dstDevice, srcDevice, word(ByteCount), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemcpyHtoAAsync(dstArray, dstOffset, srcHost, ByteCount, hStream):
    """(dstArray: CUarray, dstOffset: Count, srcHost: Pointer, ByteCount: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstArray) is not CUarray:
        dstArray = (
            word(dstArray) if type(dstArray) is int and not dstArray >> 64 else as_handle(dstArray, CUarray, "dstArray")
        )
    if type(dstOffset) is not int or dstOffset >> 64:
        dstOffset = as_int(dstOffset, UINT64, "dstOffset")
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    given_stream = hStream
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    srcHost = word(srcHost) if type(srcHost) is int and not srcHost >> 64 else as_pointer(srcHost, "srcHost", ByteCount)
    if srcHost._obj is not None:
        keep_if_captured(hStream, given_stream, srcHost)
    status = _cuMemcpyHtoAAsync(dstArray, word(dstOffset), srcHost, word(ByteCount), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemcpyAtoHAsync(dstHost, srcArray, srcOffset, ByteCount, hStream):
    """(dstHost: Pointer, srcArray: CUarray, srcOffset: Count, ByteCount: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(srcArray) is not CUarray:
        srcArray = (
            word(srcArray) if type(srcArray) is int and not srcArray >> 64 else as_handle(srcArray, CUarray, "srcArray")
        )
    if type(srcOffset) is not int or srcOffset >> 64:
        srcOffset = as_int(srcOffset, UINT64, "srcOffset")
    if type(ByteCount) is not int or ByteCount >> 64:
        ByteCount = as_int(ByteCount, UINT64, "ByteCount")
    given_stream = hStream
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    dstHost = (
        word(dstHost) if type(dstHost) is int and not dstHost >> 64 else as_pointer(dstHost, "dstHost", ByteCount, True)
    )
    if dstHost._obj is not None:
        keep_if_captured(hStream, given_stream, dstHost)
    status = _cuMemcpyAtoHAsync(dstHost, srcArray, word(srcOffset), word(ByteCount), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemcpy2DAsync(pCopy, hStream):
    """(pCopy: CUDA_MEMCPY2D | None, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    given_stream = hStream
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    pCopy_memory = as_checked_struct(pCopy, types.CUDA_MEMCPY2D, "pCopy")
    keep_if_captured(hStream, given_stream, pCopy)
    status = _cuMemcpy2DAsync(pCopy_memory, hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemcpy3DAsync(pCopy, hStream):
    """(pCopy: CUDA_MEMCPY3D | None, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    given_stream = hStream
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    pCopy_memory = as_checked_struct(pCopy, types.CUDA_MEMCPY3D, "pCopy")
    keep_if_captured(hStream, given_stream, pCopy)
    status = _cuMemcpy3DAsync(pCopy_memory, hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemcpy3DPeerAsync(pCopy, hStream):
    """(pCopy: CUDA_MEMCPY3D_PEER, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    given_stream = hStream
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    require(pCopy, types.CUDA_MEMCPY3D_PEER, "pCopy")
    pCopy_memory = as_checked_struct(pCopy, types.CUDA_MEMCPY3D_PEER, "pCopy")
    keep_if_captured(hStream, given_stream, pCopy)
    status = _cuMemcpy3DPeerAsync(pCopy_memory, hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, hStream):
    """(dsts: Sequence[CUdeviceptr] | None, srcs: Sequence[CUdeviceptr] | None, sizes: Sequence[Count] | None, count: Count, attrs: Sequence[CUmemcpyAttributes] | None, attrsIdxs: Sequence[Count] | None, numAttrs: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(numAttrs) is not int or numAttrs >> 64:
        numAttrs = as_int(numAttrs, UINT64, "numAttrs")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    dsts = as_handles(dsts, CUdeviceptr, "dsts", count, "count")
    srcs = as_handles(srcs, CUdeviceptr, "srcs", count, "count")
    sizes = as_items(sizes, "uint64", "sizes", count, "count")
    attrs = as_items(attrs, types.CUmemcpyAttributes, "attrs", numAttrs, "numAttrs")
    attrsIdxs = as_items(attrsIdxs, "uint64", "attrsIdxs", numAttrs, "numAttrs")
    status = _cuMemcpyBatchAsync(dsts, srcs, sizes, word(count), attrs, attrsIdxs, word(numAttrs), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemcpy3DBatchAsync(numOps, opList, flags, hStream):
    """(numOps: Count, opList: Sequence[CUDA_MEMCPY3D_BATCH_OP] | None, flags: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(numOps) is not int or numOps >> 64:
        numOps = as_int(numOps, UINT64, "numOps")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    opList = as_items(opList, types.CUDA_MEMCPY3D_BATCH_OP, "opList", numOps, "numOps")
    status = _cuMemcpy3DBatchAsync(word(numOps), opList, word(flags), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemcpyWithAttributesAsync(dst, src, size, attr, hStream):
    """(dst: CUdeviceptr, src: CUdeviceptr, size: Count, attr: CUmemcpyAttributes | None, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dst) is not CUdeviceptr:
        dst = word(dst) if type(dst) is int and not dst >> 64 else as_handle(dst, CUdeviceptr, "dst")
    if type(src) is not CUdeviceptr:
        src = word(src) if type(src) is int and not src >> 64 else as_handle(src, CUdeviceptr, "src")
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    attr_memory = (
        attr._memory if type(attr) is types.CUmemcpyAttributes else as_struct(attr, types.CUmemcpyAttributes, "attr")
    )
    status = _cuMemcpyWithAttributesAsync(dst, src, word(size), attr_memory, hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemcpy3DWithAttributesAsync(op, flags, hStream):
    """(op: CUDA_MEMCPY3D_BATCH_OP | None, flags: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    op_memory = (
        op._memory if type(op) is types.CUDA_MEMCPY3D_BATCH_OP else as_struct(op, types.CUDA_MEMCPY3D_BATCH_OP, "op")
    )
    status = _cuMemcpy3DWithAttributesAsync(op_memory, word(flags), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemsetD8(dstDevice, uc, N):
    """(dstDevice: CUdeviceptr, uc: Count, N: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(uc) is not int or uc >> 8:
        require_whole(uc, UINT8, "uc")
        uc = as_int(uc, UINT8, "uc")
    if type(N) is not int or N >> 64:
        N = as_int(N, UINT64, "N")
    status = _cuMemsetD8(dstDevice, uc, word(N))
    if status:
        return (failed(status),)
    return OK


def cuMemsetD16(dstDevice, us, N):
    """(dstDevice: CUdeviceptr, us: Count, N: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(us) is not int or us >> 16:
        require_whole(us, UINT16, "us")
        us = as_int(us, UINT16, "us")
    if type(N) is not int or N >> 64:
        N = as_int(N, UINT64, "N")
    status = _cuMemsetD16(dstDevice, us, word(N))
    if status:
        return (failed(status),)
    return OK


def cuMemsetD32(dstDevice, ui, N):
    """(dstDevice: CUdeviceptr, ui: Count, N: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(ui) is not int or ui >> 32:
        require_whole(ui, UINT32, "ui")
        ui = as_int(ui, UINT32, "ui")
    if type(N) is not int or N >> 64:
        N = as_int(N, UINT64, "N")
    status = _cuMemsetD32(dstDevice, ui, word(N))
    if status:
        return (failed(status),)
    return OK


def cuMemsetD2D8(dstDevice, dstPitch, uc, Width, Height):
    """(dstDevice: CUdeviceptr, dstPitch: Count, uc: Count, Width: Count, Height: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(dstPitch) is not int or dstPitch >> 64:
        dstPitch = as_int(dstPitch, UINT64, "dstPitch")
    if type(uc) is not int or uc >> 8:
        require_whole(uc, UINT8, "uc")
        uc = as_int(uc, UINT8, "uc")
    if type(Width) is not int or Width >> 64:
        Width = as_int(Width, UINT64, "Width")
    if type(Height) is not int or Height >> 64:
        Height = as_int(Height, UINT64, "Height")
    status = _cuMemsetD2D8(dstDevice, word(dstPitch), uc, word(Width), word(Height))
    if status:
        return (failed(status),)
    return OK


def cuMemsetD2D16(dstDevice, dstPitch, us, Width, Height):
    """(dstDevice: CUdeviceptr, dstPitch: Count, us: Count, Width: Count, Height: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(dstPitch) is not int or dstPitch >> 64:
        dstPitch = as_int(dstPitch, UINT64, "dstPitch")
    if type(us) is not int or us >> 16:
        require_whole(us, UINT16, "us")
        us = as_int(us, UINT16, "us")
    if type(Width) is not int or Width >> 64:
        Width = as_int(Width, UINT64, "Width")
    if type(Height) is not int or Height >> 64:
        Height = as_int(Height, UINT64, "Height")
    status = _cuMemsetD2D16(dstDevice, word(dstPitch), us, word(Width), word(Height))
    if status:
        return (failed(status),)
    return OK


def cuMemsetD2D32(dstDevice, dstPitch, ui, Width, Height):
    """(dstDevice: CUdeviceptr, dstPitch: Count, ui: Count, Width: Count, Height: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(dstPitch) is not int or dstPitch >> 64:
        dstPitch = as_int(dstPitch, UINT64, "dstPitch")
    if type(ui) is not int or ui >> 32:
        require_whole(ui, UINT32, "ui")
        ui = as_int(ui, UINT32, "ui")
    if type(Width) is not int or Width >> 64:
        Width = as_int(Width, UINT64, "Width")
    if type(Height) is not int or Height >> 64:
        Height = as_int(Height, UINT64, "Height")
    status = _cuMemsetD2D32(dstDevice, word(dstPitch), ui, word(Width), word(Height))
    if status:
        return (failed(status),)
    return OK


def cuMemsetD8Async(dstDevice, uc, N, hStream):
    """(dstDevice: CUdeviceptr, uc: Count, N: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(uc) is not int or uc >> 8:
        require_whole(uc, UINT8, "uc")
        uc = as_int(uc, UINT8, "uc")
    if type(N) is not int or N >> 64:
        N = as_int(N, UINT64, "N")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuMemsetD8Async(dstDevice, uc, word(N), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemsetD16Async(dstDevice, us, N, hStream):
    """(dstDevice: CUdeviceptr, us: Count, N: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(us) is not int or us >> 16:
        require_whole(us, UINT16, "us")
        us = as_int(us, UINT16, "us")
    if type(N) is not int or N >> 64:
        N = as_int(N, UINT64, "N")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuMemsetD16Async(dstDevice, us, word(N), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemsetD32Async(dstDevice, ui, N, hStream):
    """(dstDevice: CUdeviceptr, ui: Count, N: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(ui) is not int or ui >> 32:
        require_whole(ui, UINT32, "ui")
        ui = as_int(ui, UINT32, "ui")
    if type(N) is not int or N >> 64:
        N = as_int(N, UINT64, "N")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuMemsetD32Async(dstDevice, ui, word(N), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemsetD2D8Async(dstDevice, dstPitch, uc, Width, Height, hStream):
    """(dstDevice: CUdeviceptr, dstPitch: Count, uc: Count, Width: Count, Height: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(dstPitch) is not int or dstPitch >> 64:
        dstPitch = as_int(dstPitch, UINT64, "dstPitch")
    if type(uc) is not int or uc >> 8:
        require_whole(uc, UINT8, "uc")
        uc = as_int(uc, UINT8, "uc")
    if type(Width) is not int or Width >> 64:
        Width = as_int(Width, UINT64, "Width")
    if type(Height) is not int or Height >> 64:
        Height = as_int(Height, UINT64, "Height")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuMemsetD2D8Async(dstDevice, word(dstPitch), uc, word(Width), word(Height), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemsetD2D16Async(dstDevice, dstPitch, us, Width, Height, hStream):
    """(dstDevice: CUdeviceptr, dstPitch: Count, us: Count, Width: Count, Height: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(dstPitch) is not int or dstPitch >> 64:
        dstPitch = as_int(dstPitch, UINT64, "dstPitch")
    if type(us) is not int or us >> 16:
        require_whole(us, UINT16, "us")
        us = as_int(us, UINT16, "us")
    if type(Width) is not int or Width >> 64:
        Width = as_int(Width, UINT64, "Width")
    if type(Height) is not int or Height >> 64:
        Height = as_int(Height, UINT64, "Height")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuMemsetD2D16Async(dstDevice, word(dstPitch), us, word(Width), word(Height), hStream)
    if status:
        return (failed(status),)
    return OK


def cuMemsetD2D32Async(dstDevice, dstPitch, ui, Width, Height, hStream):
    """(dstDevice: CUdeviceptr, dstPitch: Count, ui: Count, Width: Count, Height: Count, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dstDevice) is not CUdeviceptr:
        dstDevice = (
            word(dstDevice)
            if type(dstDevice) is int and not dstDevice >> 64
            else as_handle(dstDevice, CUdeviceptr, "dstDevice")
        )
    if type(dstPitch) is not int or dstPitch >> 64:
        dstPitch = as_int(dstPitch, UINT64, "dstPitch")
    if type(ui) is not int or ui >> 32:
        require_whole(ui, UINT32, "ui")
        ui = as_int(ui, UINT32, "ui")
    if type(Width) is not int or Width >> 64:
        Width = as_int(Width, UINT64, "Width")
    if type(Height) is not int or Height >> 64:
        Height = as_int(Height, UINT64, "Height")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuMemsetD2D32Async(dstDevice, word(dstPitch), ui, word(Width), word(Height), hStream)
    if status:
        return (failed(status),)
    return OK


def cuArrayCreate(pAllocateArray):
    """(pAllocateArray: CUDA_ARRAY_DESCRIPTOR | None) -> tuple[CUresult, CUarray]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    pHandle = blank(CUarray)
    pAllocateArray_memory = (
        pAllocateArray._memory
        if type(pAllocateArray) is types.CUDA_ARRAY_DESCRIPTOR
        else as_struct(pAllocateArray, types.CUDA_ARRAY_DESCRIPTOR, "pAllocateArray")
    )
    status = _cuArrayCreate(byref(pHandle), pAllocateArray_memory)
    if status:
        return failed(status), None
    return SUCCESS, pHandle


def cuArrayGetDescriptor(hArray):
    """(hArray: CUarray) -> tuple[CUresult, CUDA_ARRAY_DESCRIPTOR]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(hArray) is not CUarray:
        hArray = word(hArray) if type(hArray) is int and not hArray >> 64 else as_handle(hArray, CUarray, "hArray")
    pArrayDescriptor = types.CUDA_ARRAY_DESCRIPTOR()
    status = _cuArrayGetDescriptor(pArrayDescriptor._memory, hArray)
    if status:
        return failed(status), None
    return SUCCESS, pArrayDescriptor


def cuArrayGetSparseProperties(array):
    """(array: CUarray) -> tuple[CUresult, CUDA_ARRAY_SPARSE_PROPERTIES]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(array) is not CUarray:
        array = word(array) if type(array) is int and not array >> 64 else as_handle(array, CUarray, "array")
    sparseProperties = types.CUDA_ARRAY_SPARSE_PROPERTIES()
    status = _cuArrayGetSparseProperties(sparseProperties._memory, array)
    if status:
        return failed(status), None
    return SUCCESS, sparseProperties


def cuMipmappedArrayGetSparseProperties(mipmap):
    """(mipmap: CUmipmappedArray) -> tuple[CUresult, CUDA_ARRAY_SPARSE_PROPERTIES]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(mipmap) is not CUmipmappedArray:
        mipmap = (
            word(mipmap) if type(mipmap) is int and not mipmap >> 64 else as_handle(mipmap, CUmipmappedArray, "mipmap")
        )
    sparseProperties = types.CUDA_ARRAY_SPARSE_PROPERTIES()
    status = _cuMipmappedArrayGetSparseProperties(sparseProperties._memory, mipmap)
    if status:
        return failed(status), None
    return SUCCESS, sparseProperties


def cuArrayGetMemoryRequirements(array, device):
    """(array: CUarray, device: CUdevice) -> tuple[CUresult, CUDA_ARRAY_MEMORY_REQUIREMENTS]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(array) is not CUarray:
        array = word(array) if type(array) is int and not array >> 64 else as_handle(array, CUarray, "array")
    if type(device) is CUdevice:
        device = device.value
    elif type(device) is not int or device >> 31:
        device = as_handle(device, CUdevice, "device")
    memoryRequirements = types.CUDA_ARRAY_MEMORY_REQUIREMENTS()
    status = _cuArrayGetMemoryRequirements(memoryRequirements._memory, array, device)
    if status:
        return failed(status), None
    return SUCCESS, memoryRequirements


def cuMipmappedArrayGetMemoryRequirements(mipmap, device):
    """(mipmap: CUmipmappedArray, device: CUdevice) -> tuple[CUresult, CUDA_ARRAY_MEMORY_REQUIREMENTS]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(mipmap) is not CUmipmappedArray:
        mipmap = (
            word(mipmap) if type(mipmap) is int and not mipmap >> 64 else as_handle(mipmap, CUmipmappedArray, "mipmap")
        )
    if type(device) is CUdevice:
        device = device.value
    elif type(device) is not int or device >> 31:
        device = as_handle(device, CUdevice, "device")
    memoryRequirements = types.CUDA_ARRAY_MEMORY_REQUIREMENTS()
    status = _cuMipmappedArrayGetMemoryRequirements(memoryRequirements._memory, mipmap, device)
    if status:
        return failed(status), None
    return SUCCESS, memoryRequirements


def cuArrayGetPlane(hArray, planeIdx):
    """(hArray: CUarray, planeIdx: Count) -> tuple[CUresult, CUarray]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(hArray) is not CUarray:
        hArray = word(hArray) if type(hArray) is int and not hArray >> 64 else as_handle(hArray, CUarray, "hArray")
    if type(planeIdx) is not int or planeIdx >> 32:
        planeIdx = as_int(planeIdx, UINT32, "planeIdx")
    pPlaneArray = blank(CUarray)
    status = _cuArrayGetPlane(byref(pPlaneArray), hArray, planeIdx)
    if status:
        return failed(status), None
    return SUCCESS, pPlaneArray


def cuArrayDestroy(hArray):
    """(hArray: CUarray) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(hArray) is not CUarray:
        hArray = word(hArray) if type(hArray) is int and not hArray >> 64 else as_handle(hArray, CUarray, "hArray")
    status = _cuArrayDestroy(hArray)
    if status:
        return (failed(status),)
    return OK


def cuArray3DCreate(pAllocateArray):
    """(pAllocateArray: CUDA_ARRAY3D_DESCRIPTOR | None) -> tuple[CUresult, CUarray]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    pHandle = blank(CUarray)
    pAllocateArray_memory = (
        pAllocateArray._memory
        if type(pAllocateArray) is types.CUDA_ARRAY3D_DESCRIPTOR
        else as_struct(pAllocateArray, types.CUDA_ARRAY3D_DESCRIPTOR, "pAllocateArray")
    )
    status = _cuArray3DCreate(byref(pHandle), pAllocateArray_memory)
    if status:
        return failed(status), None
    return SUCCESS, pHandle


def cuArray3DGetDescriptor(hArray):
    """(hArray: CUarray) -> tuple[CUresult, CUDA_ARRAY3D_DESCRIPTOR]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(hArray) is not CUarray:
        hArray = word(hArray) if type(hArray) is int and not hArray >> 64 else as_handle(hArray, CUarray, "hArray")
    pArrayDescriptor = types.CUDA_ARRAY3D_DESCRIPTOR()
    status = _cuArray3DGetDescriptor(pArrayDescriptor._memory, hArray)
    if status:
        return failed(status), None
    return SUCCESS, pArrayDescriptor


def cuMipmappedArrayCreate(pMipmappedArrayDesc, numMipmapLevels):
    """(pMipmappedArrayDesc: CUDA_ARRAY3D_DESCRIPTOR | None, numMipmapLevels: Count) -> tuple[CUresult, CUmipmappedArray]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(numMipmapLevels) is not int or numMipmapLevels >> 32:
        numMipmapLevels = as_int(numMipmapLevels, UINT32, "numMipmapLevels")
    pHandle = blank(CUmipmappedArray)
    pMipmappedArrayDesc_memory = (
        pMipmappedArrayDesc._memory
        if type(pMipmappedArrayDesc) is types.CUDA_ARRAY3D_DESCRIPTOR
        else as_struct(pMipmappedArrayDesc, types.CUDA_ARRAY3D_DESCRIPTOR, "pMipmappedArrayDesc")
    )
    status = _cuMipmappedArrayCreate(byref(pHandle), pMipmappedArrayDesc_memory, numMipmapLevels)
    if status:
        return failed(status), None
    return SUCCESS, pHandle


def cuMipmappedArrayGetLevel(hMipmappedArray, level):
    """(hMipmappedArray: CUmipmappedArray, level: Count) -> tuple[CUresult, CUarray]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(hMipmappedArray) is not CUmipmappedArray:
        hMipmappedArray = (
            word(hMipmappedArray)
            if type(hMipmappedArray) is int and not hMipmappedArray >> 64
            else as_handle(hMipmappedArray, CUmipmappedArray, "hMipmappedArray")
        )
    if type(level) is not int or level >> 32:
        level = as_int(level, UINT32, "level")
    pLevelArray = blank(CUarray)
    status = _cuMipmappedArrayGetLevel(byref(pLevelArray), hMipmappedArray, level)
    if status:
        return failed(status), None
    return SUCCESS, pLevelArray


def cuMipmappedArrayDestroy(hMipmappedArray):
    """(hMipmappedArray: CUmipmappedArray) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(hMipmappedArray) is not CUmipmappedArray:
        hMipmappedArray = (
            word(hMipmappedArray)
            if type(hMipmappedArray) is int and not hMipmappedArray >> 64
            else as_handle(hMipmappedArray, CUmipmappedArray, "hMipmappedArray")
        )
    status = _cuMipmappedArrayDestroy(hMipmappedArray)
    if status:
        return (failed(status),)
    return OK


def cuMemGetHandleForAddressRange(dptr, size, handleType, flags):
    """(dptr: CUdeviceptr, size: Count, handleType: CUmemRangeHandleType, flags: Count) -> tuple[CUresult, Any]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(dptr) is not CUdeviceptr:
        dptr = word(dptr) if type(dptr) is int and not dptr >> 64 else as_handle(dptr, CUdeviceptr, "dptr")
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    if type(handleType) is not CUmemRangeHandleType and (type(handleType) is not int or handleType >> 32):
        handleType = as_int(handleType, UINT32, "handleType")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    try:
        spare = CUmemRangeHandleType_types.spare[handleType]
    except KeyError:
        spare = CUmemRangeHandleType_types.pool(handleType)
    try:
        cell, handle = pair = spare.pop()
    except IndexError:
        cell, handle = pair = CUmemRangeHandleType_types[handleType].output()
    status = _cuMemGetHandleForAddressRange(handle, dptr, word(size), handleType, word(flags))
    if status:
        return failed(status), None
    output = cell.value
    spare.append(pair)
    return SUCCESS, output


def cuMemBatchDecompressAsync(paramsArray, count, flags, stream):
    """(paramsArray: CUmemDecompressParams | Sequence[CUmemDecompressParams] | int | None, count: Count, flags: Count, stream: CUstream) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html
    """
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if type(stream) is not CUstream:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, CUstream, "stream")
    paramsArray_memory = as_one_or_many(paramsArray, types.CUmemDecompressParams, "paramsArray", count, "count")
    check_structs(paramsArray_memory, paramsArray, count)
    try:
        errorIndex_cell, errorIndex_at = cells = _spare_uint64.pop()
    except IndexError:
        errorIndex_cell, errorIndex_at = cells = new_cells("uint64")
    errorIndex_cell.value = 0
    status = _cuMemBatchDecompressAsync(paramsArray_memory, word(count), flags, errorIndex_at, stream)
    if status:
        return failed(status), None
    errorIndex = errorIndex_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, errorIndex
