# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.scalars import UINT32, FloatCell, as_int
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUevent, CUstream
from purecuda.bindings._libraries import libcuda


def cuEventCreate(Flags):
    """(Flags: Count) -> tuple[CUresult, CUevent]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html
    """
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    phEvent = blank(CUevent)
    status = libcuda.cuEventCreate(byref(phEvent), Flags)
    if status:
        return failed(status), None
    return SUCCESS, phEvent


def cuEventRecord(hEvent, hStream):
    """(hEvent: CUevent, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html
    """
    if type(hEvent) is not CUevent:
        hEvent = as_handle(hEvent, CUevent, "hEvent")
    if type(hStream) is not CUstream:
        hStream = as_handle(hStream, CUstream, "hStream")
    status = libcuda.cuEventRecord(hEvent, hStream)
    if status:
        return (failed(status),)
    return OK


def cuEventRecordWithFlags(hEvent, hStream, flags):
    """(hEvent: CUevent, hStream: CUstream, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html
    """
    if type(hEvent) is not CUevent:
        hEvent = as_handle(hEvent, CUevent, "hEvent")
    if type(hStream) is not CUstream:
        hStream = as_handle(hStream, CUstream, "hStream")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = libcuda.cuEventRecordWithFlags(hEvent, hStream, flags)
    if status:
        return (failed(status),)
    return OK


def cuEventQuery(hEvent):
    """(hEvent: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html
    """
    if type(hEvent) is not CUevent:
        hEvent = as_handle(hEvent, CUevent, "hEvent")
    status = libcuda.cuEventQuery(hEvent)
    if status:
        return (failed(status),)
    return OK


def cuEventSynchronize(hEvent):
    """(hEvent: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html
    """
    if type(hEvent) is not CUevent:
        hEvent = as_handle(hEvent, CUevent, "hEvent")
    status = libcuda.cuEventSynchronize(hEvent)
    if status:
        return (failed(status),)
    return OK


def cuEventDestroy(hEvent):
    """(hEvent: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html
    """
    if type(hEvent) is not CUevent:
        hEvent = as_handle(hEvent, CUevent, "hEvent")
    status = libcuda.cuEventDestroy(hEvent)
    if status:
        return (failed(status),)
    return OK


def cuEventElapsedTime(hStart, hEnd):
    """(hStart: CUevent, hEnd: CUevent) -> tuple[CUresult, float]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html
    """
    if type(hStart) is not CUevent:
        hStart = as_handle(hStart, CUevent, "hStart")
    if type(hEnd) is not CUevent:
        hEnd = as_handle(hEnd, CUevent, "hEnd")
    pMilliseconds = FloatCell()
    status = libcuda.cuEventElapsedTime(pMilliseconds, hStart, hEnd)
    if status:
        return failed(status), None
    return SUCCESS, pMilliseconds[0]
