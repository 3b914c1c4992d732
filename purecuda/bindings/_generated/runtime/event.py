# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import cudaEvent_t, cudaStream_t
from purecuda.bindings._libraries import libcudart

_cudaEventCreate = on_first_call(libcudart, "cudaEventCreate", globals())
_cudaEventCreateWithFlags = on_first_call(libcudart, "cudaEventCreateWithFlags", globals())
_cudaEventRecord = on_first_call(libcudart, "cudaEventRecord", globals())
_cudaEventRecordWithFlags = on_first_call(libcudart, "cudaEventRecordWithFlags", globals())
_cudaEventQuery = on_first_call(libcudart, "cudaEventQuery", globals())
_cudaEventSynchronize = on_first_call(libcudart, "cudaEventSynchronize", globals())
_cudaEventDestroy = on_first_call(libcudart, "cudaEventDestroy", globals())
_cudaEventElapsedTime = on_first_call(libcudart, "cudaEventElapsedTime", globals())
_spare_float = spare_cells("float")


def cudaEventCreate():
    """() -> tuple[cudaError_t, cudaEvent_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html
    """
    event = blank(cudaEvent_t)
    status = _cudaEventCreate(byref(event))
    if status:
        return failed(status), None
    return SUCCESS, event


def cudaEventCreateWithFlags(flags):
    """(flags: Count) -> tuple[cudaError_t, cudaEvent_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    event = blank(cudaEvent_t)
    status = _cudaEventCreateWithFlags(byref(event), flags)
    if status:
        return failed(status), None
    return SUCCESS, event


def cudaEventRecord(event, stream):
    """(event: cudaEvent_t, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html
    """
    if type(event) is not cudaEvent_t:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, cudaEvent_t, "event")
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    status = _cudaEventRecord(event, stream)
    if status:
        return (failed(status),)
    return OK


def cudaEventRecordWithFlags(event, stream, flags):
    """(event: cudaEvent_t, stream: cudaStream_t, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html
    """
    if type(event) is not cudaEvent_t:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, cudaEvent_t, "event")
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cudaEventRecordWithFlags(event, stream, flags)
    if status:
        return (failed(status),)
    return OK


def cudaEventQuery(event):
    """(event: cudaEvent_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html
    """
    if type(event) is not cudaEvent_t:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, cudaEvent_t, "event")
    status = _cudaEventQuery(event)
    if status:
        return (failed(status),)
    return OK


def cudaEventSynchronize(event):
    """(event: cudaEvent_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html
    """
    if type(event) is not cudaEvent_t:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, cudaEvent_t, "event")
    status = _cudaEventSynchronize(event)
    if status:
        return (failed(status),)
    return OK


def cudaEventDestroy(event):
    """(event: cudaEvent_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html
    """
    if type(event) is not cudaEvent_t:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, cudaEvent_t, "event")
    status = _cudaEventDestroy(event)
    if status:
        return (failed(status),)
    return OK


def cudaEventElapsedTime(start, end):
    """(start: cudaEvent_t, end: cudaEvent_t) -> tuple[cudaError_t, float]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html
    """
    if type(start) is not cudaEvent_t:
        start = word(start) if type(start) is int and not start >> 64 else as_handle(start, cudaEvent_t, "start")
    if type(end) is not cudaEvent_t:
        end = word(end) if type(end) is int and not end >> 64 else as_handle(end, cudaEvent_t, "end")
    try:
        ms_cell, ms_at = cells = _spare_float.pop()
    except IndexError:
        ms_cell, ms_at = cells = new_cells("float")
    status = _cudaEventElapsedTime(ms_at, start, end)
    if status:
        return failed(status), None
    ms = ms_cell.value
    _spare_float.append(cells)
    return SUCCESS, ms
