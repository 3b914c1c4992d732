# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, UINT64, as_int, new_cells, spare_cells, word
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUcontext,
    CUdevice,
    CUevent,
    CUexecAffinityType,
    CUfunc_cache,
    CUlimit,
)
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support.params import as_checked_struct

_cuCtxCreate = on_first_call(libcuda, "cuCtxCreate", globals())
_cuCtxDestroy = on_first_call(libcuda, "cuCtxDestroy", globals())
_cuCtxPushCurrent = on_first_call(libcuda, "cuCtxPushCurrent", globals())
_cuCtxPopCurrent = on_first_call(libcuda, "cuCtxPopCurrent", globals())
_cuCtxSetCurrent = on_first_call(libcuda, "cuCtxSetCurrent", globals())
_cuCtxGetCurrent = on_first_call(libcuda, "cuCtxGetCurrent", globals())
_cuCtxGetDevice = on_first_call(libcuda, "cuCtxGetDevice", globals())
_cuCtxGetDevice_v2 = on_first_call(libcuda, "cuCtxGetDevice_v2", globals())
_cuCtxGetFlags = on_first_call(libcuda, "cuCtxGetFlags", globals())
_cuCtxSetFlags = on_first_call(libcuda, "cuCtxSetFlags", globals())
_cuCtxGetId = on_first_call(libcuda, "cuCtxGetId", globals())
_cuCtxSynchronize = on_first_call(libcuda, "cuCtxSynchronize", globals())
_cuCtxSynchronize_v2 = on_first_call(libcuda, "cuCtxSynchronize_v2", globals())
_cuCtxSetLimit = on_first_call(libcuda, "cuCtxSetLimit", globals())
_cuCtxGetLimit = on_first_call(libcuda, "cuCtxGetLimit", globals())
_cuCtxGetCacheConfig = on_first_call(libcuda, "cuCtxGetCacheConfig", globals())
_cuCtxSetCacheConfig = on_first_call(libcuda, "cuCtxSetCacheConfig", globals())
_cuCtxGetApiVersion = on_first_call(libcuda, "cuCtxGetApiVersion", globals())
_cuCtxGetStreamPriorityRange = on_first_call(libcuda, "cuCtxGetStreamPriorityRange", globals())
_cuCtxResetPersistingL2Cache = on_first_call(libcuda, "cuCtxResetPersistingL2Cache", globals())
_cuCtxGetExecAffinity = on_first_call(libcuda, "cuCtxGetExecAffinity", globals())
_cuCtxRecordEvent = on_first_call(libcuda, "cuCtxRecordEvent", globals())
_cuCtxWaitEvent = on_first_call(libcuda, "cuCtxWaitEvent", globals())
_spare_int32_int32 = spare_cells("int32 int32")
_spare_uint32 = spare_cells("uint32")
_spare_uint64 = spare_cells("uint64")
_members_CUfunc_cache = CUfunc_cache._known


def cuCtxCreate(ctxCreateParams, flags, dev):
    """(ctxCreateParams: CUctxCreateParams | None, flags: Count, dev: CUdevice) -> tuple[CUresult, CUcontext]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    pctx = blank(CUcontext)
    ctxCreateParams_memory = as_checked_struct(ctxCreateParams, types.CUctxCreateParams, "ctxCreateParams")
    status = _cuCtxCreate(byref(pctx), ctxCreateParams_memory, flags, dev)
    if status:
        return failed(status), None
    return SUCCESS, pctx


def cuCtxDestroy(ctx):
    """(ctx: CUcontext) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(ctx) is not CUcontext:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, CUcontext, "ctx")
    status = _cuCtxDestroy(ctx)
    if status:
        return (failed(status),)
    return OK


def cuCtxPushCurrent(ctx):
    """(ctx: CUcontext) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(ctx) is not CUcontext:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, CUcontext, "ctx")
    status = _cuCtxPushCurrent(ctx)
    if status:
        return (failed(status),)
    return OK


def cuCtxPopCurrent():
    """() -> tuple[CUresult, CUcontext]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    pctx = blank(CUcontext)
    status = _cuCtxPopCurrent(byref(pctx))
    if status:
        return failed(status), None
    return SUCCESS, pctx


def cuCtxSetCurrent(ctx):
    """(ctx: CUcontext) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(ctx) is not CUcontext:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, CUcontext, "ctx")
    status = _cuCtxSetCurrent(ctx)
    if status:
        return (failed(status),)
    return OK


def cuCtxGetCurrent():
    """() -> tuple[CUresult, CUcontext]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    pctx = blank(CUcontext)
    status = _cuCtxGetCurrent(byref(pctx))
    if status:
        return failed(status), None
    return SUCCESS, pctx


def cuCtxGetDevice():
    """() -> tuple[CUresult, CUdevice]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    device = blank(CUdevice)
    status = _cuCtxGetDevice(byref(device))
    if status:
        return failed(status), None
    return SUCCESS, device


def cuCtxGetDevice_v2(ctx):
    """(ctx: CUcontext) -> tuple[CUresult, CUdevice]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(ctx) is not CUcontext:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, CUcontext, "ctx")
    device = blank(CUdevice)
    status = _cuCtxGetDevice_v2(byref(device), ctx)
    if status:
        return failed(status), None
    return SUCCESS, device


def cuCtxGetFlags():
    """() -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    try:
        flags_cell, flags_at = cells = _spare_uint32.pop()
    except IndexError:
        flags_cell, flags_at = cells = new_cells("uint32")
    status = _cuCtxGetFlags(flags_at)
    if status:
        return failed(status), None
    flags = flags_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, flags


def cuCtxSetFlags(flags):
    """(flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cuCtxSetFlags(flags)
    if status:
        return (failed(status),)
    return OK


def cuCtxGetId(ctx):
    """(ctx: CUcontext) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(ctx) is not CUcontext:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, CUcontext, "ctx")
    try:
        ctxId_cell, ctxId_at = cells = _spare_uint64.pop()
    except IndexError:
        ctxId_cell, ctxId_at = cells = new_cells("uint64")
    status = _cuCtxGetId(ctx, ctxId_at)
    if status:
        return failed(status), None
    ctxId = ctxId_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, ctxId


def cuCtxSynchronize():
    """() -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    status = _cuCtxSynchronize()
    if status:
        return (failed(status),)
    return OK


def cuCtxSynchronize_v2(ctx):
    """(ctx: CUcontext) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(ctx) is not CUcontext:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, CUcontext, "ctx")
    status = _cuCtxSynchronize_v2(ctx)
    if status:
        return (failed(status),)
    return OK


def cuCtxSetLimit(limit, value):
    """(limit: CUlimit, value: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(limit) is not CUlimit and (type(limit) is not int or limit >> 32):
        limit = as_int(limit, UINT32, "limit")
    if type(value) is not int or value >> 64:
        value = as_int(value, UINT64, "value")
    status = _cuCtxSetLimit(limit, word(value))
    if status:
        return (failed(status),)
    return OK


def cuCtxGetLimit(limit):
    """(limit: CUlimit) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(limit) is not CUlimit and (type(limit) is not int or limit >> 32):
        limit = as_int(limit, UINT32, "limit")
    try:
        pvalue_cell, pvalue_at = cells = _spare_uint64.pop()
    except IndexError:
        pvalue_cell, pvalue_at = cells = new_cells("uint64")
    status = _cuCtxGetLimit(pvalue_at, limit)
    if status:
        return failed(status), None
    pvalue = pvalue_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, pvalue


def cuCtxGetCacheConfig():
    """() -> tuple[CUresult, CUfunc_cache]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    try:
        pconfig_cell, pconfig_at = cells = _spare_uint32.pop()
    except IndexError:
        pconfig_cell, pconfig_at = cells = new_cells("uint32")
    status = _cuCtxGetCacheConfig(pconfig_at)
    if status:
        return failed(status), None
    pconfig = pconfig_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_CUfunc_cache[pconfig]


def cuCtxSetCacheConfig(config):
    """(config: CUfunc_cache) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(config) is not CUfunc_cache and (type(config) is not int or config >> 32):
        config = as_int(config, UINT32, "config")
    status = _cuCtxSetCacheConfig(config)
    if status:
        return (failed(status),)
    return OK


def cuCtxGetApiVersion(ctx):
    """(ctx: CUcontext) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(ctx) is not CUcontext:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, CUcontext, "ctx")
    try:
        version_cell, version_at = cells = _spare_uint32.pop()
    except IndexError:
        version_cell, version_at = cells = new_cells("uint32")
    status = _cuCtxGetApiVersion(ctx, version_at)
    if status:
        return failed(status), None
    version = version_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, version


def cuCtxGetStreamPriorityRange():
    """() -> tuple[CUresult, int, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    try:
        leastPriority_cell, leastPriority_at, greatestPriority_cell, greatestPriority_at = cells = (
            _spare_int32_int32.pop()
        )
    except IndexError:
        leastPriority_cell, leastPriority_at, greatestPriority_cell, greatestPriority_at = cells = new_cells(
            "int32 int32"
        )
    leastPriority_cell.value = 0
    greatestPriority_cell.value = 0
    status = _cuCtxGetStreamPriorityRange(leastPriority_at, greatestPriority_at)
    if status:
        return failed(status), None, None
    leastPriority = leastPriority_cell.value
    greatestPriority = greatestPriority_cell.value
    _spare_int32_int32.append(cells)
    return SUCCESS, leastPriority, greatestPriority


def cuCtxResetPersistingL2Cache():
    """() -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    status = _cuCtxResetPersistingL2Cache()
    if status:
        return (failed(status),)
    return OK


def cuCtxGetExecAffinity(typename):
    """(typename: CUexecAffinityType) -> tuple[CUresult, CUexecAffinityParam]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(typename) is not CUexecAffinityType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    pExecAffinity = types.CUexecAffinityParam()
    status = _cuCtxGetExecAffinity(pExecAffinity._memory, typename)
    if status:
        return failed(status), None
    return SUCCESS, pExecAffinity


def cuCtxRecordEvent(hCtx, hEvent):
    """(hCtx: CUcontext, hEvent: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(hCtx) is not CUcontext:
        hCtx = word(hCtx) if type(hCtx) is int and not hCtx >> 64 else as_handle(hCtx, CUcontext, "hCtx")
    if type(hEvent) is not CUevent:
        hEvent = word(hEvent) if type(hEvent) is int and not hEvent >> 64 else as_handle(hEvent, CUevent, "hEvent")
    status = _cuCtxRecordEvent(hCtx, hEvent)
    if status:
        return (failed(status),)
    return OK


def cuCtxWaitEvent(hCtx, hEvent):
    """(hCtx: CUcontext, hEvent: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(hCtx) is not CUcontext:
        hCtx = word(hCtx) if type(hCtx) is int and not hCtx >> 64 else as_handle(hCtx, CUcontext, "hCtx")
    if type(hEvent) is not CUevent:
        hEvent = word(hEvent) if type(hEvent) is int and not hEvent >> 64 else as_handle(hEvent, CUevent, "hEvent")
    status = _cuCtxWaitEvent(hCtx, hEvent)
    if status:
        return (failed(status),)
    return OK
