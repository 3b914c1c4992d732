# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_handles, as_items, copy_items
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUcontext,
    CUdevice,
    CUdeviceptr,
    CUevent,
    CUgraph,
    CUgraphNode,
    CUgraphRecaptureCallback,
    CUgreenCtx,
    CUlaunchAttributeID,
    CUstream,
    CUstreamCallback,
    CUstreamCaptureMode,
    CUstreamCaptureStatus,
    cuuint64_t,
)
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support import graphs
from purecuda.bindings._support.callbacks import Callback

_cuStreamCreate = on_first_call(libcuda, "cuStreamCreate", globals())
_cuStreamCreateWithPriority = on_first_call(libcuda, "cuStreamCreateWithPriority", globals())
_cuStreamBeginCaptureToCig = on_first_call(libcuda, "cuStreamBeginCaptureToCig", globals())
_cuStreamEndCaptureToCig = on_first_call(libcuda, "cuStreamEndCaptureToCig", globals())
_cuStreamGetPriority = on_first_call(libcuda, "cuStreamGetPriority", globals())
_cuStreamGetDevice = on_first_call(libcuda, "cuStreamGetDevice", globals())
_cuStreamGetFlags = on_first_call(libcuda, "cuStreamGetFlags", globals())
_cuStreamGetId = on_first_call(libcuda, "cuStreamGetId", globals())
_cuStreamGetCtx = on_first_call(libcuda, "cuStreamGetCtx", globals())
_cuStreamGetCtx_v2 = on_first_call(libcuda, "cuStreamGetCtx_v2", globals())
_cuStreamWaitEvent = on_first_call(libcuda, "cuStreamWaitEvent", globals())
_cuStreamAddCallback = on_first_call(libcuda, "cuStreamAddCallback", globals())
_cuStreamBeginCapture = on_first_call(libcuda, "cuStreamBeginCapture", globals())
_cuStreamBeginRecaptureToGraph = on_first_call(libcuda, "cuStreamBeginRecaptureToGraph", globals())
_cuStreamBeginCaptureToGraph = on_first_call(libcuda, "cuStreamBeginCaptureToGraph", globals())
_cuThreadExchangeStreamCaptureMode = on_first_call(libcuda, "cuThreadExchangeStreamCaptureMode", globals())
_cuStreamEndCapture = on_first_call(libcuda, "cuStreamEndCapture", globals())
_cuStreamIsCapturing = on_first_call(libcuda, "cuStreamIsCapturing", globals())
_cuStreamGetCaptureInfo = on_first_call(libcuda, "cuStreamGetCaptureInfo", globals())
_cuStreamUpdateCaptureDependencies = on_first_call(libcuda, "cuStreamUpdateCaptureDependencies", globals())
_cuStreamAttachMemAsync = on_first_call(libcuda, "cuStreamAttachMemAsync", globals())
_cuStreamQuery = on_first_call(libcuda, "cuStreamQuery", globals())
_cuStreamSynchronize = on_first_call(libcuda, "cuStreamSynchronize", globals())
_cuStreamDestroy = on_first_call(libcuda, "cuStreamDestroy", globals())
_cuStreamCopyAttributes = on_first_call(libcuda, "cuStreamCopyAttributes", globals())
_cuStreamGetAttribute = on_first_call(libcuda, "cuStreamGetAttribute", globals())
_cuStreamSetAttribute = on_first_call(libcuda, "cuStreamSetAttribute", globals())
_spare_int32 = spare_cells("int32")
_spare_uint32 = spare_cells("uint32")
_spare_uint32_uint64 = spare_cells("uint32 uint64")
_spare_uint64 = spare_cells("uint64")
_members_CUstreamCaptureMode = CUstreamCaptureMode._known
_members_CUstreamCaptureStatus = CUstreamCaptureStatus._known


def cuStreamCreate(Flags):
    """(Flags: Count) -> tuple[CUresult, CUstream]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    phStream = blank(CUstream)
    status = _cuStreamCreate(byref(phStream), Flags)
    if status:
        return failed(status), None
    return SUCCESS, phStream


def cuStreamCreateWithPriority(flags, priority):
    """(flags: Count, priority: Count) -> tuple[CUresult, CUstream]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if type(priority) is not int or priority >> 31:
        priority = as_int(priority, INT32, "priority")
    phStream = blank(CUstream)
    status = _cuStreamCreateWithPriority(byref(phStream), flags, priority)
    if status:
        return failed(status), None
    return SUCCESS, phStream


def cuStreamBeginCaptureToCig(hStream, streamCigCaptureParams):
    """(hStream: CUstream, streamCigCaptureParams: CUstreamCigCaptureParams | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    streamCigCaptureParams_memory = (
        streamCigCaptureParams._memory
        if type(streamCigCaptureParams) is types.CUstreamCigCaptureParams
        else as_struct(streamCigCaptureParams, types.CUstreamCigCaptureParams, "streamCigCaptureParams")
    )
    status = _cuStreamBeginCaptureToCig(hStream, streamCigCaptureParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuStreamEndCaptureToCig(hStream):
    """(hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuStreamEndCaptureToCig(hStream)
    if status:
        return (failed(status),)
    return OK


def cuStreamGetPriority(hStream):
    """(hStream: CUstream) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    try:
        priority_cell, priority_at = cells = _spare_int32.pop()
    except IndexError:
        priority_cell, priority_at = cells = new_cells("int32")
    status = _cuStreamGetPriority(hStream, priority_at)
    if status:
        return failed(status), None
    priority = priority_cell.value
    _spare_int32.append(cells)
    return SUCCESS, priority


def cuStreamGetDevice(hStream):
    """(hStream: CUstream) -> tuple[CUresult, CUdevice]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    device = blank(CUdevice)
    status = _cuStreamGetDevice(hStream, byref(device))
    if status:
        return failed(status), None
    return SUCCESS, device


def cuStreamGetFlags(hStream):
    """(hStream: CUstream) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    try:
        flags_cell, flags_at = cells = _spare_uint32.pop()
    except IndexError:
        flags_cell, flags_at = cells = new_cells("uint32")
    status = _cuStreamGetFlags(hStream, flags_at)
    if status:
        return failed(status), None
    flags = flags_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, flags


def cuStreamGetId(hStream):
    """(hStream: CUstream) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    try:
        streamId_cell, streamId_at = cells = _spare_uint64.pop()
    except IndexError:
        streamId_cell, streamId_at = cells = new_cells("uint64")
    status = _cuStreamGetId(hStream, streamId_at)
    if status:
        return failed(status), None
    streamId = streamId_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, streamId


def cuStreamGetCtx(hStream):
    """(hStream: CUstream) -> tuple[CUresult, CUcontext]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    pctx = blank(CUcontext)
    status = _cuStreamGetCtx(hStream, byref(pctx))
    if status:
        return failed(status), None
    return SUCCESS, pctx


def cuStreamGetCtx_v2(hStream):
    """(hStream: CUstream) -> tuple[CUresult, CUcontext, CUgreenCtx]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    pCtx = blank(CUcontext)
    pGreenCtx = blank(CUgreenCtx)
    status = _cuStreamGetCtx_v2(hStream, byref(pCtx), byref(pGreenCtx))
    if status:
        return failed(status), None, None
    return SUCCESS, pCtx, pGreenCtx


def cuStreamWaitEvent(hStream, hEvent, Flags):
    """(hStream: CUstream, hEvent: CUevent, Flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    if type(hEvent) is not CUevent:
        hEvent = word(hEvent) if type(hEvent) is int and not hEvent >> 64 else as_handle(hEvent, CUevent, "hEvent")
    if type(Flags) is not int or Flags >> 32:
        Flags = as_int(Flags, UINT32, "Flags")
    status = _cuStreamWaitEvent(hStream, hEvent, Flags)
    if status:
        return (failed(status),)
    return OK


def cuStreamAddCallback(hStream, callback, userData, flags):
    """(hStream: CUstream, callback: CUstreamCallback, userData: Any, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    callback = Callback(callback, CUstreamCallback, "callback", userData, "userData")
    callback.expect_call()
    status = _cuStreamAddCallback(hStream, callback.function, callback.data, flags)
    if status:
        callback.cancel()
        return (failed(status),)
    return OK


def cuStreamBeginCapture(hStream, mode):
    """(hStream: CUstream, mode: CUstreamCaptureMode) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    if type(mode) is not CUstreamCaptureMode and (type(mode) is not int or mode >> 32):
        mode = as_int(mode, UINT32, "mode")
    status = _cuStreamBeginCapture(hStream, mode)
    if status:
        return (failed(status),)
    graphs.capturing.begun(hStream)
    return OK


def cuStreamBeginRecaptureToGraph(hStream, mode, hGraph, callbackFunc, userData):
    """(hStream: CUstream, mode: CUstreamCaptureMode, hGraph: CUgraph, callbackFunc: CUgraphRecaptureCallback, userData: Any) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    if type(mode) is not CUstreamCaptureMode and (type(mode) is not int or mode >> 32):
        mode = as_int(mode, UINT32, "mode")
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    callbackFunc = Callback(callbackFunc, CUgraphRecaptureCallback, "callbackFunc", userData, "userData")
    status = _cuStreamBeginRecaptureToGraph(hStream, mode, hGraph, callbackFunc.function, callbackFunc.data)
    if status:
        return (failed(status),)
    callbackFunc.keep_with(hGraph)
    graphs.capturing.begun_again(hStream)
    return OK


def cuStreamBeginCaptureToGraph(hStream, hGraph, dependencies, dependencyData, numDependencies, mode):
    """(hStream: CUstream, hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, dependencyData: Sequence[CUgraphEdgeData] | None, numDependencies: Count, mode: CUstreamCaptureMode) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(mode) is not CUstreamCaptureMode and (type(mode) is not int or mode >> 32):
        mode = as_int(mode, UINT32, "mode")
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    dependencyData = as_items(
        dependencyData, types.CUgraphEdgeData, "dependencyData", numDependencies, "numDependencies", True
    )
    status = _cuStreamBeginCaptureToGraph(hStream, hGraph, dependencies, dependencyData, word(numDependencies), mode)
    if status:
        return (failed(status),)
    graphs.capturing.begun(hStream, into_new_graph=False)
    return OK


def cuThreadExchangeStreamCaptureMode(mode):
    """(mode: CUstreamCaptureMode) -> tuple[CUresult, CUstreamCaptureMode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(mode) is not CUstreamCaptureMode and (type(mode) is not int or mode >> 32):
        mode = as_int(mode, UINT32, "mode")
    mode_cell = UINT32.cell()
    mode_cell[0] = mode
    status = _cuThreadExchangeStreamCaptureMode(mode_cell)
    if status:
        return failed(status), None
    return SUCCESS, _members_CUstreamCaptureMode[mode_cell[0]]


def cuStreamEndCapture(hStream):
    """(hStream: CUstream) -> tuple[CUresult, CUgraph]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    phGraph = blank(CUgraph)
    status = _cuStreamEndCapture(hStream, byref(phGraph))
    if status:
        graphs.capturing.not_ended(hStream)
        return failed(status), None
    graphs.capturing.ended(hStream)
    return SUCCESS, phGraph


def cuStreamIsCapturing(hStream):
    """(hStream: CUstream) -> tuple[CUresult, CUstreamCaptureStatus]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    try:
        captureStatus_cell, captureStatus_at = cells = _spare_uint32.pop()
    except IndexError:
        captureStatus_cell, captureStatus_at = cells = new_cells("uint32")
    status = _cuStreamIsCapturing(hStream, captureStatus_at)
    if status:
        return failed(status), None
    captureStatus = captureStatus_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_CUstreamCaptureStatus[captureStatus]


def cuStreamGetCaptureInfo(hStream):
    """(hStream: CUstream) -> tuple[CUresult, CUstreamCaptureStatus, cuuint64_t, CUgraph, list[CUgraphNode], list[CUgraphEdgeData], int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    try:
        captureStatus_out_cell, captureStatus_out_at, numDependencies_out_cell, numDependencies_out_at = cells = (
            _spare_uint32_uint64.pop()
        )
    except IndexError:
        captureStatus_out_cell, captureStatus_out_at, numDependencies_out_cell, numDependencies_out_at = cells = (
            new_cells("uint32 uint64")
        )
    captureStatus_out_cell.value = 0
    id_out = blank(cuuint64_t)
    graph_out = blank(CUgraph)
    dependencies_out = UINT64.cell()
    edgeData_out = UINT64.cell()
    numDependencies_out_cell.value = 0
    status = _cuStreamGetCaptureInfo(
        hStream,
        captureStatus_out_at,
        byref(id_out),
        byref(graph_out),
        dependencies_out,
        edgeData_out,
        numDependencies_out_at,
    )
    if status:
        return failed(status), None, None, None, None, None, None
    captureStatus_out = captureStatus_out_cell.value
    numDependencies_out = numDependencies_out_cell.value
    _spare_uint32_uint64.append(cells)
    return (
        SUCCESS,
        _members_CUstreamCaptureStatus[captureStatus_out],
        id_out,
        graph_out,
        (copy_items(CUgraphNode, dependencies_out[0], numDependencies_out) if numDependencies_out else []),
        (copy_items(types.CUgraphEdgeData, edgeData_out[0], numDependencies_out) if numDependencies_out else []),
        numDependencies_out,
    )


def cuStreamUpdateCaptureDependencies(hStream, dependencies, dependencyData, numDependencies, flags):
    """(hStream: CUstream, dependencies: Sequence[CUgraphNode] | None, dependencyData: Sequence[CUgraphEdgeData] | None, numDependencies: Count, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    dependencyData = as_items(
        dependencyData, types.CUgraphEdgeData, "dependencyData", numDependencies, "numDependencies", True
    )
    status = _cuStreamUpdateCaptureDependencies(hStream, dependencies, dependencyData, word(numDependencies), flags)
    if status:
        return (failed(status),)
    return OK


def cuStreamAttachMemAsync(hStream, dptr, length, flags):
    """(hStream: CUstream, dptr: CUdeviceptr, length: Count, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    if type(dptr) is not CUdeviceptr:
        dptr = word(dptr) if type(dptr) is int and not dptr >> 64 else as_handle(dptr, CUdeviceptr, "dptr")
    if type(length) is not int or length >> 64:
        length = as_int(length, UINT64, "length")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cuStreamAttachMemAsync(hStream, dptr, word(length), flags)
    if status:
        return (failed(status),)
    return OK


def cuStreamQuery(hStream):
    """(hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuStreamQuery(hStream)
    if status:
        return (failed(status),)
    return OK


def cuStreamSynchronize(hStream):
    """(hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuStreamSynchronize(hStream)
    if status:
        return (failed(status),)
    return OK


def cuStreamDestroy(hStream):
    """(hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuStreamDestroy(hStream)
    if status:
        return (failed(status),)
    return OK


def cuStreamCopyAttributes(dst, src):
    """(dst: CUstream, src: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(dst) is not CUstream:
        dst = word(dst) if type(dst) is int and not dst >> 64 else as_handle(dst, CUstream, "dst")
    if type(src) is not CUstream:
        src = word(src) if type(src) is int and not src >> 64 else as_handle(src, CUstream, "src")
    status = _cuStreamCopyAttributes(dst, src)
    if status:
        return (failed(status),)
    return OK


def cuStreamGetAttribute(hStream, attr):
    """(hStream: CUstream, attr: CUlaunchAttributeID) -> tuple[CUresult, CUstreamAttrValue]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    if type(attr) is not CUlaunchAttributeID and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    value_out = types.CUstreamAttrValue()
    status = _cuStreamGetAttribute(hStream, attr, value_out._memory)
    if status:
        return failed(status), None
    return SUCCESS, value_out


def cuStreamSetAttribute(hStream, attr, value):
    """(hStream: CUstream, attr: CUlaunchAttributeID, value: CUstreamAttrValue | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html
    """
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    if type(attr) is not CUlaunchAttributeID and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    value_memory = (
        value._memory if type(value) is types.CUstreamAttrValue else as_struct(value, types.CUstreamAttrValue, "value")
    )
    status = _cuStreamSetAttribute(hStream, attr, value_memory)
    if status:
        return (failed(status),)
    return OK
