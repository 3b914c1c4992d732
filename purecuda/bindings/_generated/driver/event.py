# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUevent, CUstream
from purecuda.bindings._libraries import libcuda

_cuEventCreate = on_first_call(libcuda, "cuEventCreate", globals())
_cuEventRecord = on_first_call(libcuda, "cuEventRecord", globals())
_cuEventRecordWithFlags = on_first_call(libcuda, "cuEventRecordWithFlags", globals())
_cuEventQuery = on_first_call(libcuda, "cuEventQuery", globals())
_cuEventSynchronize = on_first_call(libcuda, "cuEventSynchronize", globals())
_cuEventDestroy = on_first_call(libcuda, "cuEventDestroy", globals())
_cuEventElapsedTime = on_first_call(libcuda, "cuEventElapsedTime", globals())
_spare_float = spare_cells("float")


def cuEventCreate(Flags):
    """(Flags: Count) -> tuple[CUresult, CUevent]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html
    """
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    phEvent = blank(CUevent)
    status = _cuEventCreate(byref(phEvent), Flags)
    if status:
        return failed(status), None
    return SUCCESS, phEvent


def cuEventRecord(hEvent, hStream):
    """(hEvent: CUevent, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html
    """
    if type(hEvent) is not CUevent:
        hEvent = word(hEvent) if type(hEvent) is int and not hEvent >> 64 else as_handle(hEvent, CUevent, "hEvent")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuEventRecord(hEvent, hStream)
    if status:
        return (failed(status),)
    return OK


def cuEventRecordWithFlags(hEvent, hStream, flags):
    """(hEvent: CUevent, hStream: CUstream, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html
    """
    if type(hEvent) is not CUevent:
        hEvent = word(hEvent) if type(hEvent) is int and not hEvent >> 64 else as_handle(hEvent, CUevent, "hEvent")
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cuEventRecordWithFlags(hEvent, hStream, flags)
    if status:
        return (failed(status),)
    return OK


def cuEventQuery(hEvent):
    """(hEvent: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html
    """
    if type(hEvent) is not CUevent:
        hEvent = word(hEvent) if type(hEvent) is int and not hEvent >> 64 else as_handle(hEvent, CUevent, "hEvent")
    status = _cuEventQuery(hEvent)
    if status:
        return (failed(status),)
    return OK


def cuEventSynchronize(hEvent):
    """(hEvent: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html
    """
    if type(hEvent) is not CUevent:
        hEvent = word(hEvent) if type(hEvent) is int and not hEvent >> 64 else as_handle(hEvent, CUevent, "hEvent")
    status = _cuEventSynchronize(hEvent)
    if status:
        return (failed(status),)
    return OK


def cuEventDestroy(hEvent):
    """(hEvent: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html
    """
    if type(hEvent) is not CUevent:
        hEvent = word(hEvent) if type(hEvent) is int and not hEvent >> 64 else as_handle(hEvent, CUevent, "hEvent")
    status = _cuEventDestroy(hEvent)
    if status:
        return (failed(status),)
    return OK


def cuEventElapsedTime(hStart, hEnd):
    """(hStart: CUevent, hEnd: CUevent) -> tuple[CUresult, float]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html
    """
    if type(hStart) is not CUevent:
        hStart = word(hStart) if type(hStart) is int and not hStart >> 64 else as_handle(hStart, CUevent, "hStart")
    if type(hEnd) is not CUevent:
        hEnd = word(hEnd) if type(hEnd) is int and not hEnd >> 64 else as_handle(hEnd, CUevent, "hEnd")
    try:
        pMilliseconds_cell, pMilliseconds_at = cells = _spare_float.pop()
    except IndexError:
        pMilliseconds_cell, pMilliseconds_at = cells = new_cells("float")
    status = _cuEventElapsedTime(pMilliseconds_at, hStart, hEnd)
    if status:
        return failed(status), None
    pMilliseconds = pMilliseconds_cell.value
    _spare_float.append(cells)
    return SUCCESS, pMilliseconds
