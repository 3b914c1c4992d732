# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.scalars import UINT32, UINT64, as_int
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver.attributes import CUcoredumpSettings_types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUcoredumpCallbackHandle,
    CUcoredumpSettings,
    CUcoredumpStatusCallback,
    CUuuid,
)
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._manual.attributes import CoredumpValue
from purecuda.bindings._manual.callbacks import Callback
from purecuda.bindings._manual.held import release, restore


def cuCoredumpGetAttribute(attrib):
    """(attrib: CUcoredumpSettings) -> tuple[CUresult, Any]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    if type(attrib) is not CUcoredumpSettings:
        attrib = as_int(attrib, UINT32, "attrib")
    value = CoredumpValue(CUcoredumpSettings_types, attrib)
    status = libcuda.cuCoredumpGetAttribute(attrib, value, value.size)
    if status:
        return failed(status), None
    return SUCCESS, value.result()


def cuCoredumpGetAttributeGlobal(attrib):
    """(attrib: CUcoredumpSettings) -> tuple[CUresult, Any]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    if type(attrib) is not CUcoredumpSettings:
        attrib = as_int(attrib, UINT32, "attrib")
    value = CoredumpValue(CUcoredumpSettings_types, attrib)
    status = libcuda.cuCoredumpGetAttributeGlobal(attrib, value, value.size)
    if status:
        return failed(status), None
    return SUCCESS, value.result()


def cuCoredumpSetAttribute(attrib, value):
    """(attrib: CUcoredumpSettings, value: Any) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    if type(attrib) is not CUcoredumpSettings:
        attrib = as_int(attrib, UINT32, "attrib")
    value = CoredumpValue.of(value, "value", CUcoredumpSettings_types, attrib)
    status = libcuda.cuCoredumpSetAttribute(attrib, value, value.size)
    if status:
        return (failed(status),)
    return OK


def cuCoredumpSetAttributeGlobal(attrib, value):
    """(attrib: CUcoredumpSettings, value: Any) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    if type(attrib) is not CUcoredumpSettings:
        attrib = as_int(attrib, UINT32, "attrib")
    value = CoredumpValue.of(value, "value", CUcoredumpSettings_types, attrib)
    status = libcuda.cuCoredumpSetAttributeGlobal(attrib, value, value.size)
    if status:
        return (failed(status),)
    return OK


def cuCoredumpRegisterStartCallback(callback, userData):
    """(callback: CUcoredumpStatusCallback, userData: Any) -> tuple[CUresult, CUcoredumpCallbackHandle]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    callbackOut = blank(CUcoredumpCallbackHandle)
    callback = Callback(callback, CUcoredumpStatusCallback, "callback", userData, "userData")
    status = libcuda.cuCoredumpRegisterStartCallback(callback.function, callback.data, byref(callbackOut))
    if status:
        return failed(status), None
    callback.keep_until_unregistered(callbackOut, lambda: libcuda.cuCoredumpDeregisterStartCallback(callbackOut))
    return SUCCESS, callbackOut


def cuCoredumpRegisterCompleteCallback(callback, userData):
    """(callback: CUcoredumpStatusCallback, userData: Any) -> tuple[CUresult, CUcoredumpCallbackHandle]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    callbackOut = blank(CUcoredumpCallbackHandle)
    callback = Callback(callback, CUcoredumpStatusCallback, "callback", userData, "userData")
    status = libcuda.cuCoredumpRegisterCompleteCallback(callback.function, callback.data, byref(callbackOut))
    if status:
        return failed(status), None
    callback.keep_until_unregistered(callbackOut, lambda: libcuda.cuCoredumpDeregisterCompleteCallback(callbackOut))
    return SUCCESS, callbackOut


def cuCoredumpDeregisterStartCallback(callback):
    """(callback: CUcoredumpCallbackHandle) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    released = release(callback, CUcoredumpCallbackHandle, "callback")
    if type(callback) is not CUcoredumpCallbackHandle:
        callback = as_handle(callback, CUcoredumpCallbackHandle, "callback")
    status = libcuda.cuCoredumpDeregisterStartCallback(callback)
    if status:
        restore(released)
        return (failed(status),)
    return OK


def cuCoredumpDeregisterCompleteCallback(callback):
    """(callback: CUcoredumpCallbackHandle) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    released = release(callback, CUcoredumpCallbackHandle, "callback")
    if type(callback) is not CUcoredumpCallbackHandle:
        callback = as_handle(callback, CUcoredumpCallbackHandle, "callback")
    status = libcuda.cuCoredumpDeregisterCompleteCallback(callback)
    if status:
        restore(released)
        return (failed(status),)
    return OK


def cuGetExportTable(pExportTableId):
    """(pExportTableId: CUuuid | None) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    ppExportTable = UINT64.cell()
    pExportTableId_memory = as_struct(pExportTableId, CUuuid, "pExportTableId")
    status = libcuda.cuGetExportTable(ppExportTable, pExportTableId_memory)
    if status:
        return failed(status), None
    return SUCCESS, ppExportTable[0]
