# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_handles, as_items, copy_items
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.runtime import types
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import (
    cudaEvent_t,
    cudaGraph_t,
    cudaGraphNode_t,
    cudaLaunchAttributeID,
    cudaStream_t,
    cudaStreamCallback_t,
    cudaStreamCaptureMode,
    cudaStreamCaptureStatus,
)
from purecuda.bindings._libraries import libcudart
from purecuda.bindings._support import graphs
from purecuda.bindings._support.callbacks import Callback
from purecuda.bindings._support.params import as_checked_struct

_cudaStreamCreate = on_first_call(libcudart, "cudaStreamCreate", globals())
_cudaStreamCreateWithFlags = on_first_call(libcudart, "cudaStreamCreateWithFlags", globals())
_cudaStreamCreateWithPriority = on_first_call(libcudart, "cudaStreamCreateWithPriority", globals())
_cudaStreamGetPriority = on_first_call(libcudart, "cudaStreamGetPriority", globals())
_cudaStreamGetFlags = on_first_call(libcudart, "cudaStreamGetFlags", globals())
_cudaStreamGetId = on_first_call(libcudart, "cudaStreamGetId", globals())
_cudaStreamGetDevice = on_first_call(libcudart, "cudaStreamGetDevice", globals())
_cudaCtxResetPersistingL2Cache = on_first_call(libcudart, "cudaCtxResetPersistingL2Cache", globals())
_cudaStreamCopyAttributes = on_first_call(libcudart, "cudaStreamCopyAttributes", globals())
_cudaStreamGetAttribute = on_first_call(libcudart, "cudaStreamGetAttribute", globals())
_cudaStreamSetAttribute = on_first_call(libcudart, "cudaStreamSetAttribute", globals())
_cudaStreamDestroy = on_first_call(libcudart, "cudaStreamDestroy", globals())
_cudaStreamWaitEvent = on_first_call(libcudart, "cudaStreamWaitEvent", globals())
_cudaStreamAddCallback = on_first_call(libcudart, "cudaStreamAddCallback", globals())
_cudaStreamSynchronize = on_first_call(libcudart, "cudaStreamSynchronize", globals())
_cudaStreamQuery = on_first_call(libcudart, "cudaStreamQuery", globals())
_cudaStreamAttachMemAsync = on_first_call(libcudart, "cudaStreamAttachMemAsync", globals())
_cudaStreamBeginCapture = on_first_call(libcudart, "cudaStreamBeginCapture", globals())
_cudaStreamBeginRecaptureToGraph = on_first_call(libcudart, "cudaStreamBeginRecaptureToGraph", globals())
_cudaStreamBeginCaptureToGraph = on_first_call(libcudart, "cudaStreamBeginCaptureToGraph", globals())
_cudaThreadExchangeStreamCaptureMode = on_first_call(libcudart, "cudaThreadExchangeStreamCaptureMode", globals())
_cudaStreamEndCapture = on_first_call(libcudart, "cudaStreamEndCapture", globals())
_cudaStreamIsCapturing = on_first_call(libcudart, "cudaStreamIsCapturing", globals())
_cudaStreamGetCaptureInfo = on_first_call(libcudart, "cudaStreamGetCaptureInfo", globals())
_cudaStreamUpdateCaptureDependencies = on_first_call(libcudart, "cudaStreamUpdateCaptureDependencies", globals())
_spare_int32 = spare_cells("int32")
_spare_uint32 = spare_cells("uint32")
_spare_uint32_uint64_uint64 = spare_cells("uint32 uint64 uint64")
_spare_uint64 = spare_cells("uint64")
_members_cudaStreamCaptureMode = cudaStreamCaptureMode._known
_members_cudaStreamCaptureStatus = cudaStreamCaptureStatus._known


def cudaStreamCreate():
    """() -> tuple[cudaError_t, cudaStream_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    pStream = blank(cudaStream_t)
    status = _cudaStreamCreate(byref(pStream))
    if status:
        return failed(status), None
    return SUCCESS, pStream


def cudaStreamCreateWithFlags(flags):
    """(flags: Count) -> tuple[cudaError_t, cudaStream_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    pStream = blank(cudaStream_t)
    status = _cudaStreamCreateWithFlags(byref(pStream), flags)
    if status:
        return failed(status), None
    return SUCCESS, pStream


def cudaStreamCreateWithPriority(flags, priority):
    """(flags: Count, priority: Count) -> tuple[cudaError_t, cudaStream_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if type(priority) is not int or priority >> 31:
        priority = as_int(priority, INT32, "priority")
    pStream = blank(cudaStream_t)
    status = _cudaStreamCreateWithPriority(byref(pStream), flags, priority)
    if status:
        return failed(status), None
    return SUCCESS, pStream


def cudaStreamGetPriority(hStream):
    """(hStream: cudaStream_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, cudaStream_t, "hStream")
        )
    try:
        priority_cell, priority_at = cells = _spare_int32.pop()
    except IndexError:
        priority_cell, priority_at = cells = new_cells("int32")
    status = _cudaStreamGetPriority(hStream, priority_at)
    if status:
        return failed(status), None
    priority = priority_cell.value
    _spare_int32.append(cells)
    return SUCCESS, priority


def cudaStreamGetFlags(hStream):
    """(hStream: cudaStream_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, cudaStream_t, "hStream")
        )
    try:
        flags_cell, flags_at = cells = _spare_uint32.pop()
    except IndexError:
        flags_cell, flags_at = cells = new_cells("uint32")
    status = _cudaStreamGetFlags(hStream, flags_at)
    if status:
        return failed(status), None
    flags = flags_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, flags


def cudaStreamGetId(hStream):
    """(hStream: cudaStream_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, cudaStream_t, "hStream")
        )
    try:
        streamId_cell, streamId_at = cells = _spare_uint64.pop()
    except IndexError:
        streamId_cell, streamId_at = cells = new_cells("uint64")
    status = _cudaStreamGetId(hStream, streamId_at)
    if status:
        return failed(status), None
    streamId = streamId_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, streamId


def cudaStreamGetDevice(hStream):
    """(hStream: cudaStream_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, cudaStream_t, "hStream")
        )
    try:
        device_cell, device_at = cells = _spare_int32.pop()
    except IndexError:
        device_cell, device_at = cells = new_cells("int32")
    status = _cudaStreamGetDevice(hStream, device_at)
    if status:
        return failed(status), None
    device = device_cell.value
    _spare_int32.append(cells)
    return SUCCESS, device


def cudaCtxResetPersistingL2Cache():
    """() -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    status = _cudaCtxResetPersistingL2Cache()
    if status:
        return (failed(status),)
    return OK


def cudaStreamCopyAttributes(dst, src):
    """(dst: cudaStream_t, src: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(dst) is not cudaStream_t:
        dst = word(dst) if type(dst) is int and not dst >> 64 else as_handle(dst, cudaStream_t, "dst")
    if type(src) is not cudaStream_t:
        src = word(src) if type(src) is int and not src >> 64 else as_handle(src, cudaStream_t, "src")
    status = _cudaStreamCopyAttributes(dst, src)
    if status:
        return (failed(status),)
    return OK


def cudaStreamGetAttribute(hStream, attr):
    """(hStream: cudaStream_t, attr: cudaLaunchAttributeID) -> tuple[cudaError_t, cudaLaunchAttributeValue]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, cudaStream_t, "hStream")
        )
    if type(attr) is not cudaLaunchAttributeID and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    value_out = types.cudaLaunchAttributeValue()
    status = _cudaStreamGetAttribute(hStream, attr, value_out._memory)
    if status:
        return failed(status), None
    return SUCCESS, value_out


def cudaStreamSetAttribute(hStream, attr, value):
    """(hStream: cudaStream_t, attr: cudaLaunchAttributeID, value: cudaLaunchAttributeValue | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, cudaStream_t, "hStream")
        )
    if type(attr) is not cudaLaunchAttributeID and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    value_memory = (
        value._memory
        if type(value) is types.cudaLaunchAttributeValue
        else as_struct(value, types.cudaLaunchAttributeValue, "value")
    )
    status = _cudaStreamSetAttribute(hStream, attr, value_memory)
    if status:
        return (failed(status),)
    return OK


def cudaStreamDestroy(stream):
    """(stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    status = _cudaStreamDestroy(stream)
    if status:
        return (failed(status),)
    return OK


def cudaStreamWaitEvent(stream, event, flags):
    """(stream: cudaStream_t, event: cudaEvent_t, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    if type(event) is not cudaEvent_t:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, cudaEvent_t, "event")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cudaStreamWaitEvent(stream, event, flags)
    if status:
        return (failed(status),)
    return OK


def cudaStreamAddCallback(stream, callback, userData, flags):
    """(stream: cudaStream_t, callback: cudaStreamCallback_t, userData: Any, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    callback = Callback(callback, cudaStreamCallback_t, "callback", userData, "userData")
    callback.expect_call()
    status = _cudaStreamAddCallback(stream, callback.function, callback.data, flags)
    if status:
        callback.cancel()
        return (failed(status),)
    return OK


def cudaStreamSynchronize(stream):
    """(stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    status = _cudaStreamSynchronize(stream)
    if status:
        return (failed(status),)
    return OK


def cudaStreamQuery(stream):
    """(stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    status = _cudaStreamQuery(stream)
    if status:
        return (failed(status),)
    return OK


def cudaStreamAttachMemAsync(stream, devPtr, length, flags):
    """(stream: cudaStream_t, devPtr: Pointer, length: Count, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    if type(length) is not int or length >> 64:
        length = as_int(length, UINT64, "length")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    devPtr = word(devPtr) if type(devPtr) is int and not devPtr >> 64 else as_pointer(devPtr, "devPtr")
    status = _cudaStreamAttachMemAsync(stream, devPtr, word(length), flags)
    if status:
        return (failed(status),)
    return OK


def cudaStreamBeginCapture(stream, mode):
    """(stream: cudaStream_t, mode: cudaStreamCaptureMode) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    if type(mode) is not cudaStreamCaptureMode and (type(mode) is not int or mode >> 32):
        mode = as_int(mode, UINT32, "mode")
    status = _cudaStreamBeginCapture(stream, mode)
    if status:
        return (failed(status),)
    graphs.capturing.begun(stream)
    return OK


def cudaStreamBeginRecaptureToGraph(stream, mode, graph, callbackData):
    """(stream: cudaStream_t, mode: cudaStreamCaptureMode, graph: cudaGraph_t, callbackData: cudaGraphRecaptureCallbackData | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    if type(mode) is not cudaStreamCaptureMode and (type(mode) is not int or mode >> 32):
        mode = as_int(mode, UINT32, "mode")
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    callbackData_memory = as_checked_struct(callbackData, types.cudaGraphRecaptureCallbackData, "callbackData")
    version = graphs.hooks.new_version(callbackData)
    status = _cudaStreamBeginRecaptureToGraph(stream, mode, graph, callbackData_memory)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    graphs.hooks.node_added(version, graph, None)
    graphs.capturing.begun_again(stream)
    return OK


def cudaStreamBeginCaptureToGraph(stream, graph, dependencies, dependencyData, numDependencies, mode):
    """(stream: cudaStream_t, graph: cudaGraph_t, dependencies: Sequence[cudaGraphNode_t] | None, dependencyData: Sequence[cudaGraphEdgeData] | None, numDependencies: Count, mode: cudaStreamCaptureMode) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(mode) is not cudaStreamCaptureMode and (type(mode) is not int or mode >> 32):
        mode = as_int(mode, UINT32, "mode")
    dependencies = as_handles(dependencies, cudaGraphNode_t, "dependencies", numDependencies, "numDependencies")
    dependencyData = as_items(
        dependencyData, types.cudaGraphEdgeData, "dependencyData", numDependencies, "numDependencies", True
    )
    status = _cudaStreamBeginCaptureToGraph(stream, graph, dependencies, dependencyData, word(numDependencies), mode)
    if status:
        return (failed(status),)
    graphs.capturing.begun(stream, into_new_graph=False)
    return OK


def cudaThreadExchangeStreamCaptureMode(mode):
    """(mode: cudaStreamCaptureMode) -> tuple[cudaError_t, cudaStreamCaptureMode]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(mode) is not cudaStreamCaptureMode and (type(mode) is not int or mode >> 32):
        mode = as_int(mode, UINT32, "mode")
    mode_cell = UINT32.cell()
    mode_cell[0] = mode
    status = _cudaThreadExchangeStreamCaptureMode(mode_cell)
    if status:
        return failed(status), None
    return SUCCESS, _members_cudaStreamCaptureMode[mode_cell[0]]


def cudaStreamEndCapture(stream):
    """(stream: cudaStream_t) -> tuple[cudaError_t, cudaGraph_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    pGraph = blank(cudaGraph_t)
    status = _cudaStreamEndCapture(stream, byref(pGraph))
    if status:
        graphs.capturing.not_ended(stream)
        return failed(status), None
    graphs.capturing.ended(stream)
    return SUCCESS, pGraph


def cudaStreamIsCapturing(stream):
    """(stream: cudaStream_t) -> tuple[cudaError_t, cudaStreamCaptureStatus]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    try:
        pCaptureStatus_cell, pCaptureStatus_at = cells = _spare_uint32.pop()
    except IndexError:
        pCaptureStatus_cell, pCaptureStatus_at = cells = new_cells("uint32")
    status = _cudaStreamIsCapturing(stream, pCaptureStatus_at)
    if status:
        return failed(status), None
    pCaptureStatus = pCaptureStatus_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_cudaStreamCaptureStatus[pCaptureStatus]


def cudaStreamGetCaptureInfo(stream):
    """(stream: cudaStream_t) -> tuple[cudaError_t, cudaStreamCaptureStatus, int, cudaGraph_t, list[cudaGraphNode_t], list[cudaGraphEdgeData], int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    try:
        (
            captureStatus_out_cell,
            captureStatus_out_at,
            id_out_cell,
            id_out_at,
            numDependencies_out_cell,
            numDependencies_out_at,
        ) = cells = _spare_uint32_uint64_uint64.pop()
    except IndexError:
        (
            captureStatus_out_cell,
            captureStatus_out_at,
            id_out_cell,
            id_out_at,
            numDependencies_out_cell,
            numDependencies_out_at,
        ) = cells = new_cells("uint32 uint64 uint64")
    captureStatus_out_cell.value = 0
    id_out_cell.value = 0
    graph_out = blank(cudaGraph_t)
    dependencies_out = UINT64.cell()
    edgeData_out = UINT64.cell()
    numDependencies_out_cell.value = 0
    status = _cudaStreamGetCaptureInfo(
        stream,
        captureStatus_out_at,
        id_out_at,
        byref(graph_out),
        dependencies_out,
        edgeData_out,
        numDependencies_out_at,
    )
    if status:
        return failed(status), None, None, None, None, None, None
    captureStatus_out = captureStatus_out_cell.value
    id_out = id_out_cell.value
    numDependencies_out = numDependencies_out_cell.value
    _spare_uint32_uint64_uint64.append(cells)
    return (
        SUCCESS,
        _members_cudaStreamCaptureStatus[captureStatus_out],
        id_out,
        graph_out,
        (copy_items(cudaGraphNode_t, dependencies_out[0], numDependencies_out) if numDependencies_out else []),
        (copy_items(types.cudaGraphEdgeData, edgeData_out[0], numDependencies_out) if numDependencies_out else []),
        numDependencies_out,
    )


def cudaStreamUpdateCaptureDependencies(stream, dependencies, dependencyData, numDependencies, flags):
    """(stream: cudaStream_t, dependencies: Sequence[cudaGraphNode_t] | None, dependencyData: Sequence[cudaGraphEdgeData] | None, numDependencies: Count, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    dependencies = as_handles(dependencies, cudaGraphNode_t, "dependencies", numDependencies, "numDependencies")
    dependencyData = as_items(
        dependencyData, types.cudaGraphEdgeData, "dependencyData", numDependencies, "numDependencies", True
    )
    status = _cudaStreamUpdateCaptureDependencies(stream, dependencies, dependencyData, word(numDependencies), flags)
    if status:
        return (failed(status),)
    return OK
