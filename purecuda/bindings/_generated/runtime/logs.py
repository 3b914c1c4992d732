# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank, handle_value
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_path, as_pointer
from purecuda._ffi.scalars import UINT32, UINT64, as_int, word
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import cudaLogIterator, cudaLogsCallback_t, cudaLogsCallbackHandle
from purecuda.bindings._libraries import libcudart
from purecuda.bindings._support.callbacks import Callback
from purecuda.bindings._support.held import release, releasing

_cudaLogsRegisterCallback = on_first_call(libcudart, "cudaLogsRegisterCallback", globals())
_cudaLogsUnregisterCallback = on_first_call(libcudart, "cudaLogsUnregisterCallback", globals())
_cudaLogsCurrent = on_first_call(libcudart, "cudaLogsCurrent", globals())
_cudaLogsDumpToFile = on_first_call(libcudart, "cudaLogsDumpToFile", globals())
_cudaLogsDumpToMemory = on_first_call(libcudart, "cudaLogsDumpToMemory", globals())


def cudaLogsRegisterCallback(callbackFunc, userData):
    """(callbackFunc: cudaLogsCallback_t, userData: Any) -> tuple[cudaError_t, cudaLogsCallbackHandle]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LOGS.html
    """
    callback_out = blank(cudaLogsCallbackHandle)
    callbackFunc = Callback(callbackFunc, cudaLogsCallback_t, "callbackFunc", userData, "userData")
    status = _cudaLogsRegisterCallback(callbackFunc.function, callbackFunc.data, byref(callback_out))
    if status:
        return failed(status), None
    callbackFunc.keep_until_unregistered(callback_out, lambda: libcudart.cudaLogsUnregisterCallback(callback_out))
    return SUCCESS, callback_out


def cudaLogsUnregisterCallback(callback):
    """(callback: cudaLogsCallbackHandle) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LOGS.html
    """
    released = releasing(callback, cudaLogsCallbackHandle, "callback")
    if type(callback) is not cudaLogsCallbackHandle:
        callback = (
            word(callback)
            if type(callback) is int and not callback >> 64
            else as_handle(callback, cudaLogsCallbackHandle, "callback")
        )
    status = _cudaLogsUnregisterCallback(callback)
    if status:
        return (failed(status),)
    release(released)
    return OK


def cudaLogsCurrent(flags):
    """(flags: Count) -> tuple[cudaError_t, cudaLogIterator]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LOGS.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    iterator_out = blank(cudaLogIterator)
    status = _cudaLogsCurrent(byref(iterator_out), flags)
    if status:
        return failed(status), None
    return SUCCESS, iterator_out


def cudaLogsDumpToFile(iterator, pathToFile, flags):
    """(iterator: cudaLogIterator, pathToFile: Text | PathLike[str], flags: Count) -> tuple[cudaError_t, cudaLogIterator | None]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LOGS.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if iterator is not None and type(iterator) is not cudaLogIterator:
        iterator = cudaLogIterator(handle_value(iterator, cudaLogIterator, "iterator"))
    pathToFile = as_path(pathToFile, "pathToFile")
    status = _cudaLogsDumpToFile(iterator and byref(iterator), pathToFile, flags)
    if status:
        return failed(status), None
    return SUCCESS, iterator


def cudaLogsDumpToMemory(iterator, buffer, size, flags):
    """(iterator: cudaLogIterator, buffer: Pointer, size: Count, flags: Count) -> tuple[cudaError_t, cudaLogIterator | None, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LOGS.html
    """
    if type(size) is not int or size >> 64:
        size = as_int(size, UINT64, "size")
    size_cell = UINT64.cell()
    size_cell[0] = size
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if iterator is not None and type(iterator) is not cudaLogIterator:
        iterator = cudaLogIterator(handle_value(iterator, cudaLogIterator, "iterator"))
    buffer = word(buffer) if type(buffer) is int and not buffer >> 64 else as_pointer(buffer, "buffer", size, True)
    status = _cudaLogsDumpToMemory(iterator and byref(iterator), buffer, size_cell, flags)
    if status:
        return failed(status), None, None
    return SUCCESS, iterator, size_cell[0]
