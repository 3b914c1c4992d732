# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUcontext,
    CUctxCreateParams,
    CUdevice,
    CUevent,
    CUexecAffinityParam,
    CUexecAffinityType,
    CUfunc_cache,
    CUlimit,
)
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._manual.params import as_checked_struct


def cuCtxCreate(ctxCreateParams, flags, dev):
    """(ctxCreateParams: CUctxCreateParams | None, flags: Count, dev: CUdevice) -> tuple[CUresult, CUcontext]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if type(dev) is not CUdevice and (type(dev) is not int or dev >> 31):
        dev = as_handle(dev, CUdevice, "dev")
    pctx = blank(CUcontext)
    ctxCreateParams_memory = as_checked_struct(ctxCreateParams, CUctxCreateParams, "ctxCreateParams")
    status = libcuda.cuCtxCreate(byref(pctx), ctxCreateParams_memory, flags, dev)
    if status:
        return failed(status), None
    return SUCCESS, pctx


def cuCtxDestroy(ctx):
    """(ctx: CUcontext) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(ctx) is not CUcontext:
        ctx = as_handle(ctx, CUcontext, "ctx")
    status = libcuda.cuCtxDestroy(ctx)
    if status:
        return (failed(status),)
    return OK


def cuCtxPushCurrent(ctx):
    """(ctx: CUcontext) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(ctx) is not CUcontext:
        ctx = as_handle(ctx, CUcontext, "ctx")
    status = libcuda.cuCtxPushCurrent(ctx)
    if status:
        return (failed(status),)
    return OK


def cuCtxPopCurrent():
    """() -> tuple[CUresult, CUcontext]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    pctx = blank(CUcontext)
    status = libcuda.cuCtxPopCurrent(byref(pctx))
    if status:
        return failed(status), None
    return SUCCESS, pctx


def cuCtxSetCurrent(ctx):
    """(ctx: CUcontext) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(ctx) is not CUcontext:
        ctx = as_handle(ctx, CUcontext, "ctx")
    status = libcuda.cuCtxSetCurrent(ctx)
    if status:
        return (failed(status),)
    return OK


def cuCtxGetCurrent():
    """() -> tuple[CUresult, CUcontext]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    pctx = blank(CUcontext)
    status = libcuda.cuCtxGetCurrent(byref(pctx))
    if status:
        return failed(status), None
    return SUCCESS, pctx


def cuCtxGetDevice():
    """() -> tuple[CUresult, CUdevice]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    device = blank(CUdevice)
    status = libcuda.cuCtxGetDevice(byref(device))
    if status:
        return failed(status), None
    return SUCCESS, device


def cuCtxGetDevice_v2(ctx):
    """(ctx: CUcontext) -> tuple[CUresult, CUdevice]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(ctx) is not CUcontext:
        ctx = as_handle(ctx, CUcontext, "ctx")
    device = blank(CUdevice)
    status = libcuda.cuCtxGetDevice_v2(byref(device), ctx)
    if status:
        return failed(status), None
    return SUCCESS, device


def cuCtxGetFlags():
    """() -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    flags = UINT32.cell()
    status = libcuda.cuCtxGetFlags(flags)
    if status:
        return failed(status), None
    return SUCCESS, flags[0]


def cuCtxSetFlags(flags):
    """(flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = libcuda.cuCtxSetFlags(flags)
    if status:
        return (failed(status),)
    return OK


def cuCtxGetId(ctx):
    """(ctx: CUcontext) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(ctx) is not CUcontext:
        ctx = as_handle(ctx, CUcontext, "ctx")
    ctxId = UINT64.cell()
    status = libcuda.cuCtxGetId(ctx, ctxId)
    if status:
        return failed(status), None
    return SUCCESS, ctxId[0]


def cuCtxSynchronize():
    """() -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    status = libcuda.cuCtxSynchronize()
    if status:
        return (failed(status),)
    return OK


def cuCtxSynchronize_v2(ctx):
    """(ctx: CUcontext) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(ctx) is not CUcontext:
        ctx = as_handle(ctx, CUcontext, "ctx")
    status = libcuda.cuCtxSynchronize_v2(ctx)
    if status:
        return (failed(status),)
    return OK


def cuCtxSetLimit(limit, value):
    """(limit: CUlimit, value: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(limit) is not CUlimit:
        limit = as_int(limit, UINT32, "limit")
    if type(value) is not int or value >> 64:
        value = as_int(value, UINT64, "value")
    status = libcuda.cuCtxSetLimit(limit, word(value))
    if status:
        return (failed(status),)
    return OK


def cuCtxGetLimit(limit):
    """(limit: CUlimit) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(limit) is not CUlimit:
        limit = as_int(limit, UINT32, "limit")
    pvalue = UINT64.cell()
    status = libcuda.cuCtxGetLimit(pvalue, limit)
    if status:
        return failed(status), None
    return SUCCESS, pvalue[0]


def cuCtxGetCacheConfig():
    """() -> tuple[CUresult, CUfunc_cache]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    pconfig = UINT32.cell()
    status = libcuda.cuCtxGetCacheConfig(pconfig)
    if status:
        return failed(status), None
    return SUCCESS, CUfunc_cache(pconfig[0])


def cuCtxSetCacheConfig(config):
    """(config: CUfunc_cache) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(config) is not CUfunc_cache:
        config = as_int(config, UINT32, "config")
    status = libcuda.cuCtxSetCacheConfig(config)
    if status:
        return (failed(status),)
    return OK


def cuCtxGetApiVersion(ctx):
    """(ctx: CUcontext) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(ctx) is not CUcontext:
        ctx = as_handle(ctx, CUcontext, "ctx")
    version = UINT32.cell()
    status = libcuda.cuCtxGetApiVersion(ctx, version)
    if status:
        return failed(status), None
    return SUCCESS, version[0]


def cuCtxGetStreamPriorityRange():
    """() -> tuple[CUresult, int, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    leastPriority = INT32.cell()
    greatestPriority = INT32.cell()
    status = libcuda.cuCtxGetStreamPriorityRange(leastPriority, greatestPriority)
    if status:
        return failed(status), None, None
    return SUCCESS, leastPriority[0], greatestPriority[0]


def cuCtxResetPersistingL2Cache():
    """() -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    status = libcuda.cuCtxResetPersistingL2Cache()
    if status:
        return (failed(status),)
    return OK


def cuCtxGetExecAffinity(typename):
    """(typename: CUexecAffinityType) -> tuple[CUresult, CUexecAffinityParam]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(typename) is not CUexecAffinityType:
        typename = as_int(typename, UINT32, "typename")
    pExecAffinity = CUexecAffinityParam()
    status = libcuda.cuCtxGetExecAffinity(pExecAffinity._memory, typename)
    if status:
        return failed(status), None
    return SUCCESS, pExecAffinity


def cuCtxRecordEvent(hCtx, hEvent):
    """(hCtx: CUcontext, hEvent: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(hCtx) is not CUcontext:
        hCtx = as_handle(hCtx, CUcontext, "hCtx")
    if type(hEvent) is not CUevent:
        hEvent = as_handle(hEvent, CUevent, "hEvent")
    status = libcuda.cuCtxRecordEvent(hCtx, hEvent)
    if status:
        return (failed(status),)
    return OK


def cuCtxWaitEvent(hCtx, hEvent):
    """(hCtx: CUcontext, hEvent: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html
    """
    if type(hCtx) is not CUcontext:
        hCtx = as_handle(hCtx, CUcontext, "hCtx")
    if type(hEvent) is not CUevent:
        hEvent = as_handle(hEvent, CUevent, "hEvent")
    status = libcuda.cuCtxWaitEvent(hCtx, hEvent)
    if status:
        return (failed(status),)
    return OK
