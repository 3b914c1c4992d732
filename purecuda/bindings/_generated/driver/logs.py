# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank, handle_value
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_path, as_pointer
from purecuda._ffi.scalars import UINT32, UINT64, as_int, word
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUlogIterator, CUlogsCallback, CUlogsCallbackHandle
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support.callbacks import Callback
from purecuda.bindings._support.held import release, releasing

_cuLogsRegisterCallback = on_first_call(libcuda, "cuLogsRegisterCallback", globals())
_cuLogsUnregisterCallback = on_first_call(libcuda, "cuLogsUnregisterCallback", globals())
_cuLogsCurrent = on_first_call(libcuda, "cuLogsCurrent", globals())
_cuLogsDumpToFile = on_first_call(libcuda, "cuLogsDumpToFile", globals())
_cuLogsDumpToMemory = on_first_call(libcuda, "cuLogsDumpToMemory", globals())


def cuLogsRegisterCallback(callbackFunc, userData):
    """(callbackFunc: CUlogsCallback, userData: Any) -> tuple[CUresult, CUlogsCallbackHandle]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html
    """
    callback_out = blank(CUlogsCallbackHandle)
    callbackFunc = Callback(callbackFunc, CUlogsCallback, "callbackFunc", userData, "userData")
    status = _cuLogsRegisterCallback(callbackFunc.function, callbackFunc.data, byref(callback_out))
    if status:
        return failed(status), None
    callbackFunc.keep_until_unregistered(callback_out, lambda: libcuda.cuLogsUnregisterCallback(callback_out))
    return SUCCESS, callback_out


def cuLogsUnregisterCallback(callback):
    """(callback: CUlogsCallbackHandle) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html
    """
    released = releasing(callback, CUlogsCallbackHandle, "callback")
    if type(callback) is not CUlogsCallbackHandle:
        callback = (
            word(callback)
            if type(callback) is int and not callback >> 64
            else as_handle(callback, CUlogsCallbackHandle, "callback")
        )
    status = _cuLogsUnregisterCallback(callback)
    if status:
        return (failed(status),)
    release(released)
    return OK


def cuLogsCurrent(flags):
    """(flags: Count) -> tuple[CUresult, CUlogIterator]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    iterator_out = blank(CUlogIterator)
    status = _cuLogsCurrent(byref(iterator_out), flags)
    if status:
        return failed(status), None
    return SUCCESS, iterator_out


def cuLogsDumpToFile(iterator, pathToFile, flags):
    """(iterator: CUlogIterator, pathToFile: Text | PathLike[str], flags: Count) -> tuple[CUresult, CUlogIterator | None]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if iterator is not None and type(iterator) is not CUlogIterator:
        iterator = CUlogIterator(handle_value(iterator, CUlogIterator, "iterator"))
    pathToFile = as_path(pathToFile, "pathToFile")
    status = _cuLogsDumpToFile(iterator and byref(iterator), pathToFile, flags)
    if status:
        return failed(status), None
    return SUCCESS, iterator


def cuLogsDumpToMemory(iterator, buffer, size, flags):
    """(iterator: CUlogIterator, buffer: Pointer, size: Count, flags: Count) -> tuple[CUresult, CUlogIterator | None, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    size_cell = UINT64.cell()
    size_cell[0] = size
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if iterator is not None and type(iterator) is not CUlogIterator:
        iterator = CUlogIterator(handle_value(iterator, CUlogIterator, "iterator"))
    buffer = word(buffer) if type(buffer) is int and not buffer >> 64 else as_pointer(buffer, "buffer", size, True)
    status = _cuLogsDumpToMemory(iterator and byref(iterator), buffer, size_cell, flags)
    if status:
        return failed(status), None, None
    return SUCCESS, iterator, size_cell[0]
