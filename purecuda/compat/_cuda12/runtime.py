"""`cuda.cudart`: the runtime API with the names and argument forms of CUDA 12."""

from __future__ import annotations

import ctypes
from typing import Any

from purecuda.bindings import runtime as _runtime
from purecuda.compat._cuda12._forward import forward_api
from purecuda.compat._cuda12._location import location_of
from purecuda.compat._cuda12._results import Result, with_fail_index, without_edge_data

forward_api(globals(), _runtime, "runtime")

cudaCooperativeLaunchMultiDeviceNoPreSync = 1
cudaCooperativeLaunchMultiDeviceNoPostSync = 2

# The fields that CUDA 13 took out of cudaDeviceProp, and the attribute that still holds each.
_REMOVED_PROPERTIES = {
    "clockRate": "cudaDevAttrClockRate",
    "computeMode": "cudaDevAttrComputeMode",
    "cooperativeMultiDeviceLaunch": "cudaDevAttrReserved96",
    "deviceOverlap": "cudaDevAttrGpuOverlap",
    "kernelExecTimeoutEnabled": "cudaDevAttrKernelExecTimeout",
    "maxTexture1DLinear": "cudaDevAttrMaxTexture1DLinearWidth",
    "memoryClockRate": "cudaDevAttrMemoryClockRate",
    "singleToDoublePrecisionPerfRatio": "cudaDevAttrSingleToDoublePrecisionPerfRatio",
}


class cudaDeviceProp(_runtime.cudaDeviceProp):
    """Today's struct, with the removed fields beside it as plain attributes."""

    clockRate = computeMode = cooperativeMultiDeviceLaunch = deviceOverlap = 0
    kernelExecTimeoutEnabled = maxTexture1DLinear = memoryClockRate = singleToDoublePrecisionPerfRatio = 0


def cudaGetDeviceProperties(device: Any) -> Result:
    status, current = _runtime.cudaGetDeviceProperties(device)
    if status:
        return status, None
    properties = cudaDeviceProp()
    ctypes.memmove(properties.getPtr(), current.getPtr(), _runtime.sizeof(_runtime.cudaDeviceProp))
    for field, attribute in _REMOVED_PROPERTIES.items():
        status, value = _runtime.cudaDeviceGetAttribute(_runtime.cudaDeviceAttr[attribute], device)
        if status:
            return status, None
        setattr(properties, field, value)
    return status, properties


def cudaGraphAddDependencies(graph: Any, from_: Any, to: Any, numDependencies: Any) -> Result:
    return _runtime.cudaGraphAddDependencies(graph, from_, to, None, numDependencies)


def cudaGraphRemoveDependencies(graph: Any, from_: Any, to: Any, numDependencies: Any) -> Result:
    return _runtime.cudaGraphRemoveDependencies(graph, from_, to, None, numDependencies)


def cudaGraphAddNode(graph: Any, pDependencies: Any, numDependencies: Any, nodeParams: Any) -> Result:
    return _runtime.cudaGraphAddNode(graph, pDependencies, None, numDependencies, nodeParams)


def cudaGraphGetEdges(graph: Any, numEdges: Any = 0) -> Result:
    return without_edge_data(_runtime.cudaGraphGetEdges(graph, numEdges))


def cudaGraphKernelNodeCopyAttributes(hSrc: Any, hDst: Any) -> Result:
    # CUDA 13 swapped the parameters' names, not their meaning: the first has always been the destination.
    return _runtime.cudaGraphKernelNodeCopyAttributes(hSrc, hDst)


def cudaGraphNodeGetDependencies(node: Any, pNumDependencies: Any = 0) -> Result:
    return without_edge_data(_runtime.cudaGraphNodeGetDependencies(node, pNumDependencies))


def cudaGraphNodeGetDependentNodes(node: Any, pNumDependentNodes: Any = 0) -> Result:
    return without_edge_data(_runtime.cudaGraphNodeGetDependentNodes(node, pNumDependentNodes))


def cudaStreamGetCaptureInfo(stream: Any) -> Result:
    return without_edge_data(_runtime.cudaStreamGetCaptureInfo(stream))


def cudaStreamUpdateCaptureDependencies(stream: Any, dependencies: Any, numDependencies: Any, flags: Any) -> Result:
    return _runtime.cudaStreamUpdateCaptureDependencies(stream, dependencies, None, numDependencies, flags)


def cudaMemAdvise(devPtr: Any, count: Any, advice: Any, device: Any) -> Result:
    return _runtime.cudaMemAdvise(devPtr, count, advice, location_of(device, _runtime.cudaMemLocation))


def cudaMemPrefetchAsync(devPtr: Any, count: Any, dstDevice: Any, stream: Any) -> Result:
    return _runtime.cudaMemPrefetchAsync(devPtr, count, location_of(dstDevice, _runtime.cudaMemLocation), 0, stream)


def cudaMemcpyBatchAsync(
    dsts: Any, srcs: Any, sizes: Any, count: Any, attrs: Any, attrsIdxs: Any, numAttrs: Any, stream: Any
) -> Result:
    return with_fail_index(_runtime.cudaMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, stream))


def cudaMemcpy3DBatchAsync(numOps: Any, opList: Any, flags: Any, stream: Any) -> Result:
    return with_fail_index(_runtime.cudaMemcpy3DBatchAsync(numOps, opList, flags, stream))
