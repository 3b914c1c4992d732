# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int, new_cells, spare_cells
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUcontext, CUdevice
from purecuda.bindings._libraries import libcuda

_cuDevicePrimaryCtxRetain = on_first_call(libcuda, "cuDevicePrimaryCtxRetain", globals())
_cuDevicePrimaryCtxRelease = on_first_call(libcuda, "cuDevicePrimaryCtxRelease", globals())
_cuDevicePrimaryCtxSetFlags = on_first_call(libcuda, "cuDevicePrimaryCtxSetFlags", globals())
_cuDevicePrimaryCtxGetState = on_first_call(libcuda, "cuDevicePrimaryCtxGetState", globals())
_cuDevicePrimaryCtxReset = on_first_call(libcuda, "cuDevicePrimaryCtxReset", globals())
_spare_uint32_int32 = spare_cells("uint32 int32")


def cuDevicePrimaryCtxRetain(dev):
    """(dev: CUdevice) -> tuple[CUresult, CUcontext]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    pctx = blank(CUcontext)
    status = _cuDevicePrimaryCtxRetain(byref(pctx), dev)
    if status:
        return failed(status), None
    return SUCCESS, pctx


def cuDevicePrimaryCtxRelease(dev):
    """(dev: CUdevice) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    status = _cuDevicePrimaryCtxRelease(dev)
    if status:
        return (failed(status),)
    return OK


def cuDevicePrimaryCtxSetFlags(dev, flags):
    """(dev: CUdevice, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cuDevicePrimaryCtxSetFlags(dev, flags)
    if status:
        return (failed(status),)
    return OK


def cuDevicePrimaryCtxGetState(dev):
    """(dev: CUdevice) -> tuple[CUresult, int, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    try:
        flags_cell, flags_at, active_cell, active_at = cells = _spare_uint32_int32.pop()
    except IndexError:
        flags_cell, flags_at, active_cell, active_at = cells = new_cells("uint32 int32")
    flags_cell.value = 0
    active_cell.value = 0
    status = _cuDevicePrimaryCtxGetState(dev, flags_at, active_at)
    if status:
        return failed(status), None, None
    flags = flags_cell.value
    active = active_cell.value
    _spare_uint32_int32.append(cells)
    return SUCCESS, flags, active


def cuDevicePrimaryCtxReset(dev):
    """(dev: CUdevice) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html
    """
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    status = _cuDevicePrimaryCtxReset(dev)
    if status:
        return (failed(status),)
    return OK
