# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_items, copy_items
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import (
    cudaEvent_t,
    cudaGraph_t,
    cudaGraphEdgeData,
    cudaGraphNode_t,
    cudaGraphRecaptureCallbackData,
    cudaLaunchAttributeID,
    cudaLaunchAttributeValue,
    cudaStream_t,
    cudaStreamCallback_t,
    cudaStreamCaptureMode,
    cudaStreamCaptureStatus,
)
from purecuda.bindings._libraries import libcudart
from purecuda.bindings._support.callbacks import Callback
from purecuda.bindings._support.graph_nodes import drop_version, new_version, node_added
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
_spare_int32 = INT32.spare
_spare_uint32 = UINT32.spare
_spare_uint64 = UINT64.spare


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
        hStream = as_handle(hStream, cudaStream_t, "hStream")
    try:
        cell, priority = pair = _spare_int32.pop()
    except IndexError:
        cell, priority = pair = INT32.output()
    status = _cudaStreamGetPriority(hStream, priority)
    if status:
        return failed(status), None
    output = cell.value
    _spare_int32.append(pair)
    return SUCCESS, output


def cudaStreamGetFlags(hStream):
    """(hStream: cudaStream_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = as_handle(hStream, cudaStream_t, "hStream")
    try:
        cell, flags = pair = _spare_uint32.pop()
    except IndexError:
        cell, flags = pair = UINT32.output()
    status = _cudaStreamGetFlags(hStream, flags)
    if status:
        return failed(status), None
    output = cell.value
    _spare_uint32.append(pair)
    return SUCCESS, output


def cudaStreamGetId(hStream):
    """(hStream: cudaStream_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = as_handle(hStream, cudaStream_t, "hStream")
    try:
        cell, streamId = pair = _spare_uint64.pop()
    except IndexError:
        cell, streamId = pair = UINT64.output()
    status = _cudaStreamGetId(hStream, streamId)
    if status:
        return failed(status), None
    output = cell.value
    _spare_uint64.append(pair)
    return SUCCESS, output


def cudaStreamGetDevice(hStream):
    """(hStream: cudaStream_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = as_handle(hStream, cudaStream_t, "hStream")
    try:
        cell, device = pair = _spare_int32.pop()
    except IndexError:
        cell, device = pair = INT32.output()
    status = _cudaStreamGetDevice(hStream, device)
    if status:
        return failed(status), None
    output = cell.value
    _spare_int32.append(pair)
    return SUCCESS, output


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
        dst = as_handle(dst, cudaStream_t, "dst")
    if type(src) is not cudaStream_t:
        src = as_handle(src, cudaStream_t, "src")
    status = _cudaStreamCopyAttributes(dst, src)
    if status:
        return (failed(status),)
    return OK


def cudaStreamGetAttribute(hStream, attr):
    """(hStream: cudaStream_t, attr: cudaLaunchAttributeID) -> tuple[cudaError_t, cudaLaunchAttributeValue]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = as_handle(hStream, cudaStream_t, "hStream")
    if type(attr) is not cudaLaunchAttributeID:
        attr = as_int(attr, UINT32, "attr")
    value_out = cudaLaunchAttributeValue()
    status = _cudaStreamGetAttribute(hStream, attr, value_out._memory)
    if status:
        return failed(status), None
    return SUCCESS, value_out


def cudaStreamSetAttribute(hStream, attr, value):
    """(hStream: cudaStream_t, attr: cudaLaunchAttributeID, value: cudaLaunchAttributeValue | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = as_handle(hStream, cudaStream_t, "hStream")
    if type(attr) is not cudaLaunchAttributeID:
        attr = as_int(attr, UINT32, "attr")
    value_memory = as_struct(value, cudaLaunchAttributeValue, "value")
    status = _cudaStreamSetAttribute(hStream, attr, value_memory)
    if status:
        return (failed(status),)
    return OK


def cudaStreamDestroy(stream):
    """(stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    status = _cudaStreamDestroy(stream)
    if status:
        return (failed(status),)
    return OK


def cudaStreamWaitEvent(stream, event, flags):
    """(stream: cudaStream_t, event: cudaEvent_t, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    if type(event) is not cudaEvent_t:
        event = as_handle(event, cudaEvent_t, "event")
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
        stream = as_handle(stream, cudaStream_t, "stream")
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
        stream = as_handle(stream, cudaStream_t, "stream")
    status = _cudaStreamSynchronize(stream)
    if status:
        return (failed(status),)
    return OK


def cudaStreamQuery(stream):
    """(stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    status = _cudaStreamQuery(stream)
    if status:
        return (failed(status),)
    return OK


def cudaStreamAttachMemAsync(stream, devPtr, length, flags):
    """(stream: cudaStream_t, devPtr: Pointer, length: Count, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    if type(length) is not int or length >> 64:
        length = as_int(length, UINT64, "length")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    devPtr = as_pointer(devPtr, "devPtr")
    status = _cudaStreamAttachMemAsync(stream, devPtr, word(length), flags)
    if status:
        return (failed(status),)
    return OK


def cudaStreamBeginCapture(stream, mode):
    """(stream: cudaStream_t, mode: cudaStreamCaptureMode) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    if type(mode) is not cudaStreamCaptureMode:
        mode = as_int(mode, UINT32, "mode")
    status = _cudaStreamBeginCapture(stream, mode)
    if status:
        return (failed(status),)
    return OK


def cudaStreamBeginRecaptureToGraph(stream, mode, graph, callbackData):
    """(stream: cudaStream_t, mode: cudaStreamCaptureMode, graph: cudaGraph_t, callbackData: cudaGraphRecaptureCallbackData | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    if type(mode) is not cudaStreamCaptureMode:
        mode = as_int(mode, UINT32, "mode")
    if type(graph) is not cudaGraph_t:
        graph = as_handle(graph, cudaGraph_t, "graph")
    callbackData_memory = as_checked_struct(callbackData, cudaGraphRecaptureCallbackData, "callbackData")
    version = new_version(callbackData)
    status = _cudaStreamBeginRecaptureToGraph(stream, mode, graph, callbackData_memory)
    if status:
        drop_version(version)
        return (failed(status),)
    node_added(version, graph, None)
    return OK


def cudaStreamBeginCaptureToGraph(stream, graph, dependencies, dependencyData, numDependencies, mode):
    """(stream: cudaStream_t, graph: cudaGraph_t, dependencies: Sequence[cudaGraphNode_t] | None, dependencyData: Sequence[cudaGraphEdgeData] | None, numDependencies: Count, mode: cudaStreamCaptureMode) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    if type(graph) is not cudaGraph_t:
        graph = as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(mode) is not cudaStreamCaptureMode:
        mode = as_int(mode, UINT32, "mode")
    dependencies = as_items(dependencies, cudaGraphNode_t, "dependencies", numDependencies, "numDependencies")
    dependencyData = as_items(
        dependencyData, cudaGraphEdgeData, "dependencyData", numDependencies, "numDependencies", True
    )
    status = _cudaStreamBeginCaptureToGraph(stream, graph, dependencies, dependencyData, word(numDependencies), mode)
    if status:
        return (failed(status),)
    return OK


def cudaThreadExchangeStreamCaptureMode(mode):
    """(mode: cudaStreamCaptureMode) -> tuple[cudaError_t, cudaStreamCaptureMode]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(mode) is not cudaStreamCaptureMode:
        mode = as_int(mode, UINT32, "mode")
    mode_cell = UINT32.cell(mode)
    status = _cudaThreadExchangeStreamCaptureMode(mode_cell)
    if status:
        return failed(status), None
    return SUCCESS, cudaStreamCaptureMode._known[mode_cell[0]]


def cudaStreamEndCapture(stream):
    """(stream: cudaStream_t) -> tuple[cudaError_t, cudaGraph_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    pGraph = blank(cudaGraph_t)
    status = _cudaStreamEndCapture(stream, byref(pGraph))
    if status:
        return failed(status), None
    return SUCCESS, pGraph


def cudaStreamIsCapturing(stream):
    """(stream: cudaStream_t) -> tuple[cudaError_t, cudaStreamCaptureStatus]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    try:
        cell, pCaptureStatus = pair = _spare_uint32.pop()
    except IndexError:
        cell, pCaptureStatus = pair = UINT32.output()
    status = _cudaStreamIsCapturing(stream, pCaptureStatus)
    if status:
        return failed(status), None
    output = cell.value
    _spare_uint32.append(pair)
    return SUCCESS, cudaStreamCaptureStatus._known[output]


def cudaStreamGetCaptureInfo(stream):
    """(stream: cudaStream_t) -> tuple[cudaError_t, cudaStreamCaptureStatus, int, cudaGraph_t, list[cudaGraphNode_t], list[cudaGraphEdgeData], int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    captureStatus_out = UINT32.cell()
    id_out = UINT64.cell()
    graph_out = blank(cudaGraph_t)
    dependencies_out = UINT64.cell()
    edgeData_out = UINT64.cell()
    numDependencies_out = UINT64.cell()
    status = _cudaStreamGetCaptureInfo(
        stream, captureStatus_out, id_out, byref(graph_out), dependencies_out, edgeData_out, numDependencies_out
    )
    if status:
        return failed(status), None, None, None, None, None, None
    return (
        SUCCESS,
        cudaStreamCaptureStatus._known[captureStatus_out[0]],
        id_out[0],
        graph_out,
        copy_items(cudaGraphNode_t, dependencies_out[0], numDependencies_out[0]),
        copy_items(cudaGraphEdgeData, edgeData_out[0], numDependencies_out[0]),
        numDependencies_out[0],
    )


def cudaStreamUpdateCaptureDependencies(stream, dependencies, dependencyData, numDependencies, flags):
    """(stream: cudaStream_t, dependencies: Sequence[cudaGraphNode_t] | None, dependencyData: Sequence[cudaGraphEdgeData] | None, numDependencies: Count, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    dependencies = as_items(dependencies, cudaGraphNode_t, "dependencies", numDependencies, "numDependencies")
    dependencyData = as_items(
        dependencyData, cudaGraphEdgeData, "dependencyData", numDependencies, "numDependencies", True
    )
    status = _cudaStreamUpdateCaptureDependencies(stream, dependencies, dependencyData, word(numDependencies), flags)
    if status:
        return (failed(status),)
    return OK
