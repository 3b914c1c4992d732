# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_items, as_one_or_many, out_structs, structs_in, write_back
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32, UINT32, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.runtime import types
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import (
    cudaDevResourceDesc_t,
    cudaDevResourceType,
    cudaEvent_t,
    cudaExecutionContext_t,
    cudaStream_t,
)
from purecuda.bindings._libraries import libcudart

_cudaDeviceGetDevResource = on_first_call(libcudart, "cudaDeviceGetDevResource", globals())
_cudaDevSmResourceSplitByCount = on_first_call(libcudart, "cudaDevSmResourceSplitByCount", globals())
_cudaDevSmResourceSplit = on_first_call(libcudart, "cudaDevSmResourceSplit", globals())
_cudaDevResourceGenerateDesc = on_first_call(libcudart, "cudaDevResourceGenerateDesc", globals())
_cudaGreenCtxCreate = on_first_call(libcudart, "cudaGreenCtxCreate", globals())
_cudaExecutionCtxDestroy = on_first_call(libcudart, "cudaExecutionCtxDestroy", globals())
_cudaExecutionCtxGetDevResource = on_first_call(libcudart, "cudaExecutionCtxGetDevResource", globals())
_cudaExecutionCtxGetDevice = on_first_call(libcudart, "cudaExecutionCtxGetDevice", globals())
_cudaExecutionCtxGetId = on_first_call(libcudart, "cudaExecutionCtxGetId", globals())
_cudaExecutionCtxStreamCreate = on_first_call(libcudart, "cudaExecutionCtxStreamCreate", globals())
_cudaExecutionCtxSynchronize = on_first_call(libcudart, "cudaExecutionCtxSynchronize", globals())
_cudaStreamGetDevResource = on_first_call(libcudart, "cudaStreamGetDevResource", globals())
_cudaExecutionCtxRecordEvent = on_first_call(libcudart, "cudaExecutionCtxRecordEvent", globals())
_cudaExecutionCtxWaitEvent = on_first_call(libcudart, "cudaExecutionCtxWaitEvent", globals())
_cudaDeviceGetExecutionCtx = on_first_call(libcudart, "cudaDeviceGetExecutionCtx", globals())
_cudaGetExportTable = on_first_call(libcudart, "cudaGetExportTable", globals())
_spare_int32 = spare_cells("int32")
_spare_uint64 = spare_cells("uint64")


def cudaDeviceGetDevResource(device, typename):
    """(device: Count, typename: cudaDevResourceType) -> tuple[cudaError_t, cudaDevResource]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    if type(typename) is not cudaDevResourceType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    resource = types.cudaDevResource()
    status = _cudaDeviceGetDevResource(device, resource._memory, typename)
    if status:
        return failed(status), None
    return SUCCESS, resource


def cudaDevSmResourceSplitByCount(nbGroups, input_, flags, minCount):
    """(nbGroups: Count, input_: cudaDevResource | None, flags: Count, minCount: Count) -> tuple[cudaError_t, list[cudaDevResource], int, cudaDevResource]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    if type(nbGroups) is not int or nbGroups >> 32:
        nbGroups = as_int(nbGroups, UINT32, "nbGroups")
    nbGroups_cell = UINT32.cell()
    nbGroups_cell[0] = nbGroups
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if type(minCount) is not int or minCount >> 32:
        minCount = as_int(minCount, UINT32, "minCount")
    result = out_structs(types.cudaDevResource, nbGroups, "nbGroups") if nbGroups else None
    input__memory = (
        input_._memory if type(input_) is types.cudaDevResource else as_struct(input_, types.cudaDevResource, "input_")
    )
    remaining = types.cudaDevResource()
    status = _cudaDevSmResourceSplitByCount(result, nbGroups_cell, input__memory, remaining._memory, flags, minCount)
    if status:
        return failed(status), None, None, None
    return SUCCESS, (structs_in(result, types.cudaDevResource, nbGroups) if result else []), nbGroups_cell[0], remaining


def cudaDevSmResourceSplit(nbGroups, input_, flags, groupParams):
    """(nbGroups: Count, input_: cudaDevResource | None, flags: Count, groupParams: cudaDevSmResourceGroupParams | Sequence[cudaDevSmResourceGroupParams] | int | None) -> tuple[cudaError_t, list[cudaDevResource], cudaDevResource]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    if type(nbGroups) is not int or nbGroups >> 32:
        nbGroups = as_int(nbGroups, UINT32, "nbGroups")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    result = out_structs(types.cudaDevResource, nbGroups, "nbGroups") if nbGroups else None
    input__memory = (
        input_._memory if type(input_) is types.cudaDevResource else as_struct(input_, types.cudaDevResource, "input_")
    )
    remainder = types.cudaDevResource()
    groupParams_memory = as_one_or_many(
        groupParams, types.cudaDevSmResourceGroupParams, "groupParams", nbGroups, "nbGroups"
    )
    status = _cudaDevSmResourceSplit(result, nbGroups, input__memory, remainder._memory, flags, groupParams_memory)
    if status:
        return failed(status), None, None
    write_back(groupParams_memory, groupParams)
    return SUCCESS, (structs_in(result, types.cudaDevResource, nbGroups) if result else []), remainder


def cudaDevResourceGenerateDesc(resources, nbResources):
    """(resources: Sequence[cudaDevResource] | None, nbResources: Count) -> tuple[cudaError_t, cudaDevResourceDesc_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    if type(nbResources) is not int or nbResources >> 32:
        nbResources = as_int(nbResources, UINT32, "nbResources")
    phDesc = blank(cudaDevResourceDesc_t)
    resources = as_items(resources, types.cudaDevResource, "resources", nbResources, "nbResources")
    status = _cudaDevResourceGenerateDesc(byref(phDesc), resources, nbResources)
    if status:
        return failed(status), None
    return SUCCESS, phDesc


def cudaGreenCtxCreate(desc, device, flags):
    """(desc: cudaDevResourceDesc_t, device: Count, flags: Count) -> tuple[cudaError_t, cudaExecutionContext_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    if type(desc) is not cudaDevResourceDesc_t:
        desc = word(desc) if type(desc) is int and not desc >> 64 else as_handle(desc, cudaDevResourceDesc_t, "desc")
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    phCtx = blank(cudaExecutionContext_t)
    status = _cudaGreenCtxCreate(byref(phCtx), desc, device, flags)
    if status:
        return failed(status), None
    return SUCCESS, phCtx


def cudaExecutionCtxDestroy(ctx):
    """(ctx: cudaExecutionContext_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    if type(ctx) is not cudaExecutionContext_t:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, cudaExecutionContext_t, "ctx")
    status = _cudaExecutionCtxDestroy(ctx)
    if status:
        return (failed(status),)
    return OK


def cudaExecutionCtxGetDevResource(ctx, typename):
    """(ctx: cudaExecutionContext_t, typename: cudaDevResourceType) -> tuple[cudaError_t, cudaDevResource]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    if type(ctx) is not cudaExecutionContext_t:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, cudaExecutionContext_t, "ctx")
    if type(typename) is not cudaDevResourceType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    resource = types.cudaDevResource()
    status = _cudaExecutionCtxGetDevResource(ctx, resource._memory, typename)
    if status:
        return failed(status), None
    return SUCCESS, resource


def cudaExecutionCtxGetDevice(ctx):
    """(ctx: cudaExecutionContext_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    if type(ctx) is not cudaExecutionContext_t:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, cudaExecutionContext_t, "ctx")
    try:
        device_cell, device_at = cells = _spare_int32.pop()
    except IndexError:
        device_cell, device_at = cells = new_cells("int32")
    status = _cudaExecutionCtxGetDevice(device_at, ctx)
    if status:
        return failed(status), None
    device = device_cell.value
    _spare_int32.append(cells)
    return SUCCESS, device


def cudaExecutionCtxGetId(ctx):
    """(ctx: cudaExecutionContext_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    if type(ctx) is not cudaExecutionContext_t:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, cudaExecutionContext_t, "ctx")
    try:
        ctxId_cell, ctxId_at = cells = _spare_uint64.pop()
    except IndexError:
        ctxId_cell, ctxId_at = cells = new_cells("uint64")
    status = _cudaExecutionCtxGetId(ctx, ctxId_at)
    if status:
        return failed(status), None
    ctxId = ctxId_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, ctxId


def cudaExecutionCtxStreamCreate(ctx, flags, priority):
    """(ctx: cudaExecutionContext_t, flags: Count, priority: Count) -> tuple[cudaError_t, cudaStream_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    if type(ctx) is not cudaExecutionContext_t:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, cudaExecutionContext_t, "ctx")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if type(priority) is not int or priority >> 31:
        priority = as_int(priority, INT32, "priority")
    phStream = blank(cudaStream_t)
    status = _cudaExecutionCtxStreamCreate(byref(phStream), ctx, flags, priority)
    if status:
        return failed(status), None
    return SUCCESS, phStream


def cudaExecutionCtxSynchronize(ctx):
    """(ctx: cudaExecutionContext_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    if type(ctx) is not cudaExecutionContext_t:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, cudaExecutionContext_t, "ctx")
    status = _cudaExecutionCtxSynchronize(ctx)
    if status:
        return (failed(status),)
    return OK


def cudaStreamGetDevResource(hStream, typename):
    """(hStream: cudaStream_t, typename: cudaDevResourceType) -> tuple[cudaError_t, cudaDevResource]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, cudaStream_t, "hStream")
        )
    if type(typename) is not cudaDevResourceType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    resource = types.cudaDevResource()
    status = _cudaStreamGetDevResource(hStream, resource._memory, typename)
    if status:
        return failed(status), None
    return SUCCESS, resource


def cudaExecutionCtxRecordEvent(ctx, event):
    """(ctx: cudaExecutionContext_t, event: cudaEvent_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    if type(ctx) is not cudaExecutionContext_t:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, cudaExecutionContext_t, "ctx")
    if type(event) is not cudaEvent_t:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, cudaEvent_t, "event")
    status = _cudaExecutionCtxRecordEvent(ctx, event)
    if status:
        return (failed(status),)
    return OK


def cudaExecutionCtxWaitEvent(ctx, event):
    """(ctx: cudaExecutionContext_t, event: cudaEvent_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    if type(ctx) is not cudaExecutionContext_t:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, cudaExecutionContext_t, "ctx")
    if type(event) is not cudaEvent_t:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, cudaEvent_t, "event")
    status = _cudaExecutionCtxWaitEvent(ctx, event)
    if status:
        return (failed(status),)
    return OK


def cudaDeviceGetExecutionCtx(device):
    """(device: Count) -> tuple[cudaError_t, cudaExecutionContext_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    ctx = blank(cudaExecutionContext_t)
    status = _cudaDeviceGetExecutionCtx(byref(ctx), device)
    if status:
        return failed(status), None
    return SUCCESS, ctx


def cudaGetExportTable(pExportTableId):
    """(pExportTableId: cudaUUID_t | None) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html
    """
    try:
        ppExportTable_cell, ppExportTable_at = cells = _spare_uint64.pop()
    except IndexError:
        ppExportTable_cell, ppExportTable_at = cells = new_cells("uint64")
    pExportTableId_memory = (
        pExportTableId._memory
        if type(pExportTableId) is types.cudaUUID_t
        else as_struct(pExportTableId, types.cudaUUID_t, "pExportTableId")
    )
    status = _cudaGetExportTable(ppExportTable_at, pExportTableId_memory)
    if status:
        return failed(status), None
    ppExportTable = ppExportTable_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, ppExportTable
