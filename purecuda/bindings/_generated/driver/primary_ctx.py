# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32, UINT32, as_int
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUcontext, CUdevice
from purecuda.bindings._libraries import libcuda

_cuDevicePrimaryCtxRetain = on_first_call(libcuda, "cuDevicePrimaryCtxRetain", globals())
_cuDevicePrimaryCtxRelease = on_first_call(libcuda, "cuDevicePrimaryCtxRelease", globals())
_cuDevicePrimaryCtxSetFlags = on_first_call(libcuda, "cuDevicePrimaryCtxSetFlags", globals())
_cuDevicePrimaryCtxGetState = on_first_call(libcuda, "cuDevicePrimaryCtxGetState", globals())
_cuDevicePrimaryCtxReset = on_first_call(libcuda, "cuDevicePrimaryCtxReset", globals())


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
    flags = UINT32.cell()
    active = INT32.cell()
    status = _cuDevicePrimaryCtxGetState(dev, flags, active)
    if status:
        return failed(status), None, None
    return SUCCESS, flags[0], active[0]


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
