# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_array, copy_items
from purecuda._ffi.handles import as_handle, blank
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
from purecuda.bindings._manual.callbacks import Callback, keep_callbacks


def cudaStreamCreate():
    """() -> tuple[cudaError_t, cudaStream_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    pStream = blank(cudaStream_t)
    status = libcudart.cudaStreamCreate(byref(pStream))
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
    status = libcudart.cudaStreamCreateWithFlags(byref(pStream), flags)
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
    status = libcudart.cudaStreamCreateWithPriority(byref(pStream), flags, priority)
    if status:
        return failed(status), None
    return SUCCESS, pStream


def cudaStreamGetPriority(hStream):
    """(hStream: cudaStream_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = as_handle(hStream, cudaStream_t, "hStream")
    priority = INT32.cell()
    status = libcudart.cudaStreamGetPriority(hStream, priority)
    if status:
        return failed(status), None
    return SUCCESS, priority[0]


def cudaStreamGetFlags(hStream):
    """(hStream: cudaStream_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = as_handle(hStream, cudaStream_t, "hStream")
    flags = UINT32.cell()
    status = libcudart.cudaStreamGetFlags(hStream, flags)
    if status:
        return failed(status), None
    return SUCCESS, flags[0]


def cudaStreamGetId(hStream):
    """(hStream: cudaStream_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = as_handle(hStream, cudaStream_t, "hStream")
    streamId = UINT64.cell()
    status = libcudart.cudaStreamGetId(hStream, streamId)
    if status:
        return failed(status), None
    return SUCCESS, streamId[0]


def cudaStreamGetDevice(hStream):
    """(hStream: cudaStream_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(hStream) is not cudaStream_t:
        hStream = as_handle(hStream, cudaStream_t, "hStream")
    device = INT32.cell()
    status = libcudart.cudaStreamGetDevice(hStream, device)
    if status:
        return failed(status), None
    return SUCCESS, device[0]


def cudaCtxResetPersistingL2Cache():
    """() -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    status = libcudart.cudaCtxResetPersistingL2Cache()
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
    status = libcudart.cudaStreamCopyAttributes(dst, src)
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
    status = libcudart.cudaStreamGetAttribute(hStream, attr, value_out._memory)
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
    status = libcudart.cudaStreamSetAttribute(hStream, attr, value_memory)
    if status:
        return (failed(status),)
    return OK


def cudaStreamDestroy(stream):
    """(stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    status = libcudart.cudaStreamDestroy(stream)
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
    status = libcudart.cudaStreamWaitEvent(stream, event, flags)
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
    status = libcudart.cudaStreamAddCallback(stream, callback.function, callback.data, flags)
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
    status = libcudart.cudaStreamSynchronize(stream)
    if status:
        return (failed(status),)
    return OK


def cudaStreamQuery(stream):
    """(stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    status = libcudart.cudaStreamQuery(stream)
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
    status = libcudart.cudaStreamAttachMemAsync(stream, devPtr, word(length), flags)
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
    status = libcudart.cudaStreamBeginCapture(stream, mode)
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
    callbackData_memory = as_struct(callbackData, cudaGraphRecaptureCallbackData, "callbackData")
    status = libcudart.cudaStreamBeginRecaptureToGraph(stream, mode, graph, callbackData_memory)
    if status:
        return (failed(status),)
    keep_callbacks(callbackData, graph)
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
    dependencies = as_array(dependencies, cudaGraphNode_t, "dependencies", numDependencies, "numDependencies")
    dependencyData = as_array(
        dependencyData, cudaGraphEdgeData, "dependencyData", numDependencies, "numDependencies", optional=True
    )
    status = libcudart.cudaStreamBeginCaptureToGraph(
        stream, graph, dependencies, dependencyData, word(numDependencies), mode
    )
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
    status = libcudart.cudaThreadExchangeStreamCaptureMode(mode_cell)
    if status:
        return failed(status), None
    return SUCCESS, cudaStreamCaptureMode(mode_cell[0])


def cudaStreamEndCapture(stream):
    """(stream: cudaStream_t) -> tuple[cudaError_t, cudaGraph_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    pGraph = blank(cudaGraph_t)
    status = libcudart.cudaStreamEndCapture(stream, byref(pGraph))
    if status:
        return failed(status), None
    return SUCCESS, pGraph


def cudaStreamIsCapturing(stream):
    """(stream: cudaStream_t) -> tuple[cudaError_t, cudaStreamCaptureStatus]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html
    """
    if type(stream) is not cudaStream_t:
        stream = as_handle(stream, cudaStream_t, "stream")
    pCaptureStatus = UINT32.cell()
    status = libcudart.cudaStreamIsCapturing(stream, pCaptureStatus)
    if status:
        return failed(status), None
    return SUCCESS, cudaStreamCaptureStatus(pCaptureStatus[0])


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
    status = libcudart.cudaStreamGetCaptureInfo(
        stream, captureStatus_out, id_out, byref(graph_out), dependencies_out, edgeData_out, numDependencies_out
    )
    if status:
        return failed(status), None, None, None, None, None, None
    return (
        SUCCESS,
        cudaStreamCaptureStatus(captureStatus_out[0]),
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
    dependencies = as_array(dependencies, cudaGraphNode_t, "dependencies", numDependencies, "numDependencies")
    dependencyData = as_array(
        dependencyData, cudaGraphEdgeData, "dependencyData", numDependencies, "numDependencies", optional=True
    )
    status = libcudart.cudaStreamUpdateCaptureDependencies(
        stream, dependencies, dependencyData, word(numDependencies), flags
    )
    if status:
        return (failed(status),)
    return OK
