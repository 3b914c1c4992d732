# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_items, as_one_or_many, out_structs, structs_in, write_back
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32, UINT32, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUcontext,
    CUdevice,
    CUdevResourceDesc,
    CUdevResourceType,
    CUevent,
    CUgreenCtx,
    CUstream,
)
from purecuda.bindings._libraries import libcuda

_cuGreenCtxCreate = on_first_call(libcuda, "cuGreenCtxCreate", globals())
_cuGreenCtxDestroy = on_first_call(libcuda, "cuGreenCtxDestroy", globals())
_cuCtxFromGreenCtx = on_first_call(libcuda, "cuCtxFromGreenCtx", globals())
_cuDeviceGetDevResource = on_first_call(libcuda, "cuDeviceGetDevResource", globals())
_cuCtxGetDevResource = on_first_call(libcuda, "cuCtxGetDevResource", globals())
_cuGreenCtxGetDevResource = on_first_call(libcuda, "cuGreenCtxGetDevResource", globals())
_cuDevSmResourceSplitByCount = on_first_call(libcuda, "cuDevSmResourceSplitByCount", globals())
_cuDevSmResourceSplit = on_first_call(libcuda, "cuDevSmResourceSplit", globals())
_cuDevResourceGenerateDesc = on_first_call(libcuda, "cuDevResourceGenerateDesc", globals())
_cuGreenCtxRecordEvent = on_first_call(libcuda, "cuGreenCtxRecordEvent", globals())
_cuGreenCtxWaitEvent = on_first_call(libcuda, "cuGreenCtxWaitEvent", globals())
_cuStreamGetGreenCtx = on_first_call(libcuda, "cuStreamGetGreenCtx", globals())
_cuGreenCtxStreamCreate = on_first_call(libcuda, "cuGreenCtxStreamCreate", globals())
_cuGreenCtxGetId = on_first_call(libcuda, "cuGreenCtxGetId", globals())
_cuStreamGetDevResource = on_first_call(libcuda, "cuStreamGetDevResource", globals())
_spare_uint64 = spare_cells("uint64")


def cuGreenCtxCreate(desc, dev, flags):
    """(desc: CUdevResourceDesc, dev: CUdevice, flags: Count) -> tuple[CUresult, CUgreenCtx]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    if type(desc) is not CUdevResourceDesc:
        desc = word(desc) if type(desc) is int and not desc >> 64 else as_handle(desc, CUdevResourceDesc, "desc")
    if type(dev) is CUdevice:
        dev = dev.value
    elif type(dev) is not int or dev >> 31:
        dev = as_handle(dev, CUdevice, "dev")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    phCtx = blank(CUgreenCtx)
    status = _cuGreenCtxCreate(byref(phCtx), desc, dev, flags)
    if status:
        return failed(status), None
    return SUCCESS, phCtx


def cuGreenCtxDestroy(hCtx):
    """(hCtx: CUgreenCtx) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    if type(hCtx) is not CUgreenCtx:
        hCtx = word(hCtx) if type(hCtx) is int and not hCtx >> 64 else as_handle(hCtx, CUgreenCtx, "hCtx")
    status = _cuGreenCtxDestroy(hCtx)
    if status:
        return (failed(status),)
    return OK


def cuCtxFromGreenCtx(hCtx):
    """(hCtx: CUgreenCtx) -> tuple[CUresult, CUcontext]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    if type(hCtx) is not CUgreenCtx:
        hCtx = word(hCtx) if type(hCtx) is int and not hCtx >> 64 else as_handle(hCtx, CUgreenCtx, "hCtx")
    pContext = blank(CUcontext)
    status = _cuCtxFromGreenCtx(byref(pContext), hCtx)
    if status:
        return failed(status), None
    return SUCCESS, pContext


def cuDeviceGetDevResource(device, typename):
    """(device: CUdevice, typename: CUdevResourceType) -> tuple[CUresult, CUdevResource]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    if type(device) is CUdevice:
        device = device.value
    elif type(device) is not int or device >> 31:
        device = as_handle(device, CUdevice, "device")
    if type(typename) is not CUdevResourceType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    resource = types.CUdevResource()
    status = _cuDeviceGetDevResource(device, resource._memory, typename)
    if status:
        return failed(status), None
    return SUCCESS, resource


def cuCtxGetDevResource(hCtx, typename):
    """(hCtx: CUcontext, typename: CUdevResourceType) -> tuple[CUresult, CUdevResource]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    if type(hCtx) is not CUcontext:
        hCtx = word(hCtx) if type(hCtx) is int and not hCtx >> 64 else as_handle(hCtx, CUcontext, "hCtx")
    if type(typename) is not CUdevResourceType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    resource = types.CUdevResource()
    status = _cuCtxGetDevResource(hCtx, resource._memory, typename)
    if status:
        return failed(status), None
    return SUCCESS, resource


def cuGreenCtxGetDevResource(hCtx, typename):
    """(hCtx: CUgreenCtx, typename: CUdevResourceType) -> tuple[CUresult, CUdevResource]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    if type(hCtx) is not CUgreenCtx:
        hCtx = word(hCtx) if type(hCtx) is int and not hCtx >> 64 else as_handle(hCtx, CUgreenCtx, "hCtx")
    if type(typename) is not CUdevResourceType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    resource = types.CUdevResource()
    status = _cuGreenCtxGetDevResource(hCtx, resource._memory, typename)
    if status:
        return failed(status), None
    return SUCCESS, resource


def cuDevSmResourceSplitByCount(nbGroups, input_, flags, minCount):
    """(nbGroups: Count, input_: CUdevResource | None, flags: Count, minCount: Count) -> tuple[CUresult, list[CUdevResource], int, CUdevResource]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    if type(nbGroups) is not int or nbGroups >> 32:
        nbGroups = as_int(nbGroups, UINT32, "nbGroups")
    nbGroups_cell = UINT32.cell()
    nbGroups_cell[0] = nbGroups
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if type(minCount) is not int or minCount >> 32:
        minCount = as_int(minCount, UINT32, "minCount")
    result = out_structs(types.CUdevResource, nbGroups, "nbGroups") if nbGroups else None
    input__memory = (
        input_._memory if type(input_) is types.CUdevResource else as_struct(input_, types.CUdevResource, "input_")
    )
    remainder = types.CUdevResource()
    status = _cuDevSmResourceSplitByCount(result, nbGroups_cell, input__memory, remainder._memory, flags, minCount)
    if status:
        return failed(status), None, None, None
    return SUCCESS, (structs_in(result, types.CUdevResource, nbGroups) if result else []), nbGroups_cell[0], remainder


def cuDevSmResourceSplit(nbGroups, input_, flags, groupParams):
    """(nbGroups: Count, input_: CUdevResource | None, flags: Count, groupParams: CU_DEV_SM_RESOURCE_GROUP_PARAMS | Sequence[CU_DEV_SM_RESOURCE_GROUP_PARAMS] | int | None) -> tuple[CUresult, list[CUdevResource], CUdevResource]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    if type(nbGroups) is not int or nbGroups >> 32:
        nbGroups = as_int(nbGroups, UINT32, "nbGroups")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    result = out_structs(types.CUdevResource, nbGroups, "nbGroups") if nbGroups else None
    input__memory = (
        input_._memory if type(input_) is types.CUdevResource else as_struct(input_, types.CUdevResource, "input_")
    )
    remainder = types.CUdevResource()
    groupParams_memory = as_one_or_many(
        groupParams, types.CU_DEV_SM_RESOURCE_GROUP_PARAMS, "groupParams", nbGroups, "nbGroups"
    )
    status = _cuDevSmResourceSplit(result, nbGroups, input__memory, remainder._memory, flags, groupParams_memory)
    if status:
        return failed(status), None, None
    write_back(groupParams_memory, groupParams)
    return SUCCESS, (structs_in(result, types.CUdevResource, nbGroups) if result else []), remainder


def cuDevResourceGenerateDesc(resources, nbResources):
    """(resources: Sequence[CUdevResource] | None, nbResources: Count) -> tuple[CUresult, CUdevResourceDesc]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    if type(nbResources) is not int or nbResources >> 32:
        nbResources = as_int(nbResources, UINT32, "nbResources")
    phDesc = blank(CUdevResourceDesc)
    resources = as_items(resources, types.CUdevResource, "resources", nbResources, "nbResources")
    status = _cuDevResourceGenerateDesc(byref(phDesc), resources, nbResources)
    if status:
        return failed(status), None
    return SUCCESS, phDesc


def cuGreenCtxRecordEvent(hCtx, hEvent):
    """(hCtx: CUgreenCtx, hEvent: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    if type(hCtx) is not CUgreenCtx:
        hCtx = word(hCtx) if type(hCtx) is int and not hCtx >> 64 else as_handle(hCtx, CUgreenCtx, "hCtx")
    if type(hEvent) is not CUevent:
        hEvent = word(hEvent) if type(hEvent) is int and not hEvent >> 64 else as_handle(hEvent, CUevent, "hEvent")
    status = _cuGreenCtxRecordEvent(hCtx, hEvent)
    if status:
        return (failed(status),)
    return OK


def cuGreenCtxWaitEvent(hCtx, hEvent):
    """(hCtx: CUgreenCtx, hEvent: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    if type(hCtx) is not CUgreenCtx:
        hCtx = word(hCtx) if type(hCtx) is int and not hCtx >> 64 else as_handle(hCtx, CUgreenCtx, "hCtx")
    if type(hEvent) is not CUevent:
        hEvent = word(hEvent) if type(hEvent) is int and not hEvent >> 64 else as_handle(hEvent, CUevent, "hEvent")
    status = _cuGreenCtxWaitEvent(hCtx, hEvent)
    if status:
        return (failed(status),)
    return OK


def cuStreamGetGreenCtx(hStream):
    """(hStream: CUstream) -> tuple[CUresult, CUgreenCtx]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    phCtx = blank(CUgreenCtx)
    status = _cuStreamGetGreenCtx(hStream, byref(phCtx))
    if status:
        return failed(status), None
    return SUCCESS, phCtx


def cuGreenCtxStreamCreate(greenCtx, flags, priority):
    """(greenCtx: CUgreenCtx, flags: Count, priority: Count) -> tuple[CUresult, CUstream]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    if type(greenCtx) is not CUgreenCtx:
        greenCtx = (
            word(greenCtx)
            if type(greenCtx) is int and not greenCtx >> 64
            else as_handle(greenCtx, CUgreenCtx, "greenCtx")
        )
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if type(priority) is not int or priority >> 31:
        priority = as_int(priority, INT32, "priority")
    phStream = blank(CUstream)
    status = _cuGreenCtxStreamCreate(byref(phStream), greenCtx, flags, priority)
    if status:
        return failed(status), None
    return SUCCESS, phStream


def cuGreenCtxGetId(greenCtx):
    """(greenCtx: CUgreenCtx) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    if type(greenCtx) is not CUgreenCtx:
        greenCtx = (
            word(greenCtx)
            if type(greenCtx) is int and not greenCtx >> 64
            else as_handle(greenCtx, CUgreenCtx, "greenCtx")
        )
    try:
        greenCtxId_cell, greenCtxId_at = cells = _spare_uint64.pop()
    except IndexError:
        greenCtxId_cell, greenCtxId_at = cells = new_cells("uint64")
    status = _cuGreenCtxGetId(greenCtx, greenCtxId_at)
    if status:
        return failed(status), None
    greenCtxId = greenCtxId_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, greenCtxId


def cuStreamGetDevResource(hStream, typename):
    """(hStream: CUstream, typename: CUdevResourceType) -> tuple[CUresult, CUdevResource]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    if type(typename) is not CUdevResourceType and (type(typename) is not int or typename >> 32):
        typename = as_int(typename, UINT32, "typename")
    resource = types.CUdevResource()
    status = _cuStreamGetDevResource(hStream, resource._memory, typename)
    if status:
        return failed(status), None
    return SUCCESS, resource
