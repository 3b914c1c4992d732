# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUcontext, CUsharedconfig
from purecuda.bindings._libraries import libcuda

_cuCtxAttach = on_first_call(libcuda, "cuCtxAttach", globals())
_cuCtxDetach = on_first_call(libcuda, "cuCtxDetach", globals())
_cuCtxGetSharedMemConfig = on_first_call(libcuda, "cuCtxGetSharedMemConfig", globals())
_cuCtxSetSharedMemConfig = on_first_call(libcuda, "cuCtxSetSharedMemConfig", globals())
_spare_uint32 = UINT32.spare


def cuCtxAttach(flags):
    """(flags: Count) -> tuple[CUresult, CUcontext]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    pctx = blank(CUcontext)
    status = _cuCtxAttach(byref(pctx), flags)
    if status:
        return failed(status), None
    return SUCCESS, pctx


def cuCtxDetach(ctx):
    """(ctx: CUcontext) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html
    """
    if type(ctx) is not CUcontext:
        ctx = as_handle(ctx, CUcontext, "ctx")
    status = _cuCtxDetach(ctx)
    if status:
        return (failed(status),)
    return OK


def cuCtxGetSharedMemConfig():
    """() -> tuple[CUresult, CUsharedconfig]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html
    """
    try:
        cell, pConfig = pair = _spare_uint32.pop()
    except IndexError:
        cell, pConfig = pair = UINT32.output()
    status = _cuCtxGetSharedMemConfig(pConfig)
    if status:
        return failed(status), None
    output = cell.value
    _spare_uint32.append(pair)
    return SUCCESS, CUsharedconfig._known[output]


def cuCtxSetSharedMemConfig(config):
    """(config: CUsharedconfig) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html
    """
    if type(config) is not CUsharedconfig:
        config = as_int(config, UINT32, "config")
    status = _cuCtxSetSharedMemConfig(config)
    if status:
        return (failed(status),)
    return OK
