# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import CUcontext, CUsharedconfig
from purecuda.bindings._libraries import libcuda

_cuCtxAttach = on_first_call(libcuda, "cuCtxAttach", globals())
_cuCtxDetach = on_first_call(libcuda, "cuCtxDetach", globals())
_cuCtxGetSharedMemConfig = on_first_call(libcuda, "cuCtxGetSharedMemConfig", globals())
_cuCtxSetSharedMemConfig = on_first_call(libcuda, "cuCtxSetSharedMemConfig", globals())
_spare_uint32 = spare_cells("uint32")
_members_CUsharedconfig = CUsharedconfig._known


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
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, CUcontext, "ctx")
    status = _cuCtxDetach(ctx)
    if status:
        return (failed(status),)
    return OK


def cuCtxGetSharedMemConfig():
    """() -> tuple[CUresult, CUsharedconfig]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html
    """
    try:
        pConfig_cell, pConfig_at = cells = _spare_uint32.pop()
    except IndexError:
        pConfig_cell, pConfig_at = cells = new_cells("uint32")
    status = _cuCtxGetSharedMemConfig(pConfig_at)
    if status:
        return failed(status), None
    pConfig = pConfig_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_CUsharedconfig[pConfig]


def cuCtxSetSharedMemConfig(config):
    """(config: CUsharedconfig) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html
    """
    if type(config) is not CUsharedconfig and (type(config) is not int or config >> 32):
        config = as_int(config, UINT32, "config")
    status = _cuCtxSetSharedMemConfig(config)
    if status:
        return (failed(status),)
    return OK
