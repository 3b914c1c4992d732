# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.scalars import UINT32, FloatCell, as_int
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import cudaEvent_t, cudaStream_t
from purecuda.bindings._libraries import libcudart


def cudaEventCreate():
    """() -> tuple[cudaError_t, cudaEvent_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html
    """
    event = blank(cudaEvent_t)
    status = libcudart.cudaEventCreate(byref(event))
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
    status = libcudart.cudaEventCreateWithFlags(byref(event), flags)
    if status:
        return failed(status), None
    return SUCCESS, event


def cudaEventRecord(event, stream):
    """(event: cudaEvent_t, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html
    """
    if type(event) is not cudaEvent_t:
        event = as_handle(event, cudaEvent_t, "event")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    status = libcudart.cudaEventRecord(event, stream)
    if status:
        return (failed(status),)
    return OK


def cudaEventRecordWithFlags(event, stream, flags):
    """(event: cudaEvent_t, stream: cudaStream_t, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html
    """
    if type(event) is not cudaEvent_t:
        event = as_handle(event, cudaEvent_t, "event")
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = libcudart.cudaEventRecordWithFlags(event, stream, flags)
    if status:
        return (failed(status),)
    return OK


def cudaEventQuery(event):
    """(event: cudaEvent_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html
    """
    if type(event) is not cudaEvent_t:
        event = as_handle(event, cudaEvent_t, "event")
    status = libcudart.cudaEventQuery(event)
    if status:
        return (failed(status),)
    return OK


def cudaEventSynchronize(event):
    """(event: cudaEvent_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html
    """
    if type(event) is not cudaEvent_t:
        event = as_handle(event, cudaEvent_t, "event")
    status = libcudart.cudaEventSynchronize(event)
    if status:
        return (failed(status),)
    return OK


def cudaEventDestroy(event):
    """(event: cudaEvent_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html
    """
    if type(event) is not cudaEvent_t:
        event = as_handle(event, cudaEvent_t, "event")
    status = libcudart.cudaEventDestroy(event)
    if status:
        return (failed(status),)
    return OK


def cudaEventElapsedTime(start, end):
    """(start: cudaEvent_t, end: cudaEvent_t) -> tuple[cudaError_t, float]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html
    """
    if type(start) is not cudaEvent_t:
        start = as_handle(start, cudaEvent_t, "start")
    if type(end) is not cudaEvent_t:
        end = as_handle(end, cudaEvent_t, "end")
    ms = FloatCell()
    status = libcudart.cudaEventElapsedTime(ms, start, end)
    if status:
        return failed(status), None
    return SUCCESS, ms[0]
