# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.attributes import CUcoredumpSettings_types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUcoredumpCallbackHandle,
    CUcoredumpSettings,
    CUcoredumpStatusCallback,
)
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support.attributes import CoredumpValue
from purecuda.bindings._support.callbacks import Callback
from purecuda.bindings._support.held import release, releasing

_cuCoredumpGetAttribute = on_first_call(libcuda, "cuCoredumpGetAttribute", globals())
_cuCoredumpGetAttributeGlobal = on_first_call(libcuda, "cuCoredumpGetAttributeGlobal", globals())
_cuCoredumpSetAttribute = on_first_call(libcuda, "cuCoredumpSetAttribute", globals())
_cuCoredumpSetAttributeGlobal = on_first_call(libcuda, "cuCoredumpSetAttributeGlobal", globals())
_cuCoredumpRegisterStartCallback = on_first_call(libcuda, "cuCoredumpRegisterStartCallback", globals())
_cuCoredumpRegisterCompleteCallback = on_first_call(libcuda, "cuCoredumpRegisterCompleteCallback", globals())
_cuCoredumpDeregisterStartCallback = on_first_call(libcuda, "cuCoredumpDeregisterStartCallback", globals())
_cuCoredumpDeregisterCompleteCallback = on_first_call(libcuda, "cuCoredumpDeregisterCompleteCallback", globals())
_cuGetExportTable = on_first_call(libcuda, "cuGetExportTable", globals())
_spare_uint64 = spare_cells("uint64")


def cuCoredumpGetAttribute(attrib):
    """(attrib: CUcoredumpSettings) -> tuple[CUresult, Any]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    if type(attrib) is not CUcoredumpSettings and (type(attrib) is not int or attrib >> 32):
        attrib = as_int(attrib, UINT32, "attrib")
    value = CoredumpValue(CUcoredumpSettings_types, attrib)
    status = _cuCoredumpGetAttribute(attrib, value, value.size)
    if status:
        return failed(status), None
    return SUCCESS, value.result()


def cuCoredumpGetAttributeGlobal(attrib):
    """(attrib: CUcoredumpSettings) -> tuple[CUresult, Any]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    if type(attrib) is not CUcoredumpSettings and (type(attrib) is not int or attrib >> 32):
        attrib = as_int(attrib, UINT32, "attrib")
    value = CoredumpValue(CUcoredumpSettings_types, attrib)
    status = _cuCoredumpGetAttributeGlobal(attrib, value, value.size)
    if status:
        return failed(status), None
    return SUCCESS, value.result()


def cuCoredumpSetAttribute(attrib, value):
    """(attrib: CUcoredumpSettings, value: Any) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    if type(attrib) is not CUcoredumpSettings and (type(attrib) is not int or attrib >> 32):
        attrib = as_int(attrib, UINT32, "attrib")
    value = CoredumpValue.of(value, "value", CUcoredumpSettings_types, attrib)
    status = _cuCoredumpSetAttribute(attrib, value, value.size)
    if status:
        return (failed(status),)
    return OK


def cuCoredumpSetAttributeGlobal(attrib, value):
    """(attrib: CUcoredumpSettings, value: Any) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    if type(attrib) is not CUcoredumpSettings and (type(attrib) is not int or attrib >> 32):
        attrib = as_int(attrib, UINT32, "attrib")
    value = CoredumpValue.of(value, "value", CUcoredumpSettings_types, attrib)
    status = _cuCoredumpSetAttributeGlobal(attrib, value, value.size)
    if status:
        return (failed(status),)
    return OK


def cuCoredumpRegisterStartCallback(callback, userData):
    """(callback: CUcoredumpStatusCallback, userData: Any) -> tuple[CUresult, CUcoredumpCallbackHandle]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    callbackOut = blank(CUcoredumpCallbackHandle)
    callback = Callback(callback, CUcoredumpStatusCallback, "callback", userData, "userData")
    status = _cuCoredumpRegisterStartCallback(callback.function, callback.data, byref(callbackOut))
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
    status = _cuCoredumpRegisterCompleteCallback(callback.function, callback.data, byref(callbackOut))
    if status:
        return failed(status), None
    callback.keep_until_unregistered(callbackOut, lambda: libcuda.cuCoredumpDeregisterCompleteCallback(callbackOut))
    return SUCCESS, callbackOut


def cuCoredumpDeregisterStartCallback(callback):
    """(callback: CUcoredumpCallbackHandle) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    released = releasing(callback, CUcoredumpCallbackHandle, "callback")
    if type(callback) is not CUcoredumpCallbackHandle:
        callback = (
            word(callback)
            if type(callback) is int and not callback >> 64
            else as_handle(callback, CUcoredumpCallbackHandle, "callback")
        )
    status = _cuCoredumpDeregisterStartCallback(callback)
    if status:
        return (failed(status),)
    release(released)
    return OK


def cuCoredumpDeregisterCompleteCallback(callback):
    """(callback: CUcoredumpCallbackHandle) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    released = releasing(callback, CUcoredumpCallbackHandle, "callback")
    if type(callback) is not CUcoredumpCallbackHandle:
        callback = (
            word(callback)
            if type(callback) is int and not callback >> 64
            else as_handle(callback, CUcoredumpCallbackHandle, "callback")
        )
    status = _cuCoredumpDeregisterCompleteCallback(callback)
    if status:
        return (failed(status),)
    release(released)
    return OK


def cuGetExportTable(pExportTableId):
    """(pExportTableId: CUuuid | None) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    try:
        ppExportTable_cell, ppExportTable_at = cells = _spare_uint64.pop()
    except IndexError:
        ppExportTable_cell, ppExportTable_at = cells = new_cells("uint64")
    pExportTableId_memory = (
        pExportTableId._memory
        if type(pExportTableId) is types.CUuuid
        else as_struct(pExportTableId, types.CUuuid, "pExportTableId")
    )
    status = _cuGetExportTable(ppExportTable_at, pExportTableId_memory)
    if status:
        return failed(status), None
    ppExportTable = ppExportTable_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, ppExportTable
