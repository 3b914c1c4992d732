"""`cuda.cuda`: the driver API with the names and argument forms of CUDA 12."""

from __future__ import annotations

from typing import Any

from purecuda.bindings import driver as _driver
from purecuda.compat._cuda12._forward import forward_api
from purecuda.compat._cuda12._location import location_of
from purecuda.compat._cuda12._results import Result, with_fail_index, without_edge_data

forward_api(globals(), _driver, "driver")

RESOURCE_ABI_VERSION = 1
RESOURCE_ABI_EXTERNAL_BYTES = 48


def cuCtxCreate(flags: Any, dev: Any) -> Result:
    return _driver.cuCtxCreate(None, flags, dev)


def cuCtxCreate_v3(paramsArray: Any, numParams: Any, flags: Any, dev: Any) -> Result:
    if not paramsArray and not numParams:
        return cuCtxCreate(flags, dev)
    parameters = _driver.CUctxCreateParams()
    parameters.execAffinityParams = paramsArray or []
    parameters.numExecAffinityParams = numParams
    return _driver.cuCtxCreate(parameters, flags, dev)


def cuDevSmResourceSplitByCount(nbGroups: Any, input_: Any, useFlags: Any, minCount: Any) -> Result:
    return _driver.cuDevSmResourceSplitByCount(nbGroups, input_, useFlags, minCount)


def cuGraphAddDependencies(hGraph: Any, from_: Any, to: Any, numDependencies: Any) -> Result:
    return _driver.cuGraphAddDependencies(hGraph, from_, to, None, numDependencies)


def cuGraphRemoveDependencies(hGraph: Any, from_: Any, to: Any, numDependencies: Any) -> Result:
    return _driver.cuGraphRemoveDependencies(hGraph, from_, to, None, numDependencies)


def cuGraphAddNode(hGraph: Any, dependencies: Any, numDependencies: Any, nodeParams: Any) -> Result:
    return _driver.cuGraphAddNode(hGraph, dependencies, None, numDependencies, nodeParams)


def cuGraphGetEdges(hGraph: Any, numEdges: Any = 0) -> Result:
    return without_edge_data(_driver.cuGraphGetEdges(hGraph, numEdges))


def cuGraphNodeGetDependencies(hNode: Any, numDependencies: Any = 0) -> Result:
    return without_edge_data(_driver.cuGraphNodeGetDependencies(hNode, numDependencies))


def cuGraphNodeGetDependentNodes(hNode: Any, numDependentNodes: Any = 0) -> Result:
    return without_edge_data(_driver.cuGraphNodeGetDependentNodes(hNode, numDependentNodes))


def cuStreamGetCaptureInfo(hStream: Any) -> Result:
    return without_edge_data(_driver.cuStreamGetCaptureInfo(hStream))


def cuStreamUpdateCaptureDependencies(hStream: Any, dependencies: Any, numDependencies: Any, flags: Any) -> Result:
    return _driver.cuStreamUpdateCaptureDependencies(hStream, dependencies, None, numDependencies, flags)


def cuMemAdvise(devPtr: Any, count: Any, advice: Any, device: Any) -> Result:
    return _driver.cuMemAdvise(devPtr, count, advice, location_of(device, _driver.CUmemLocation))


def cuMemPrefetchAsync(devPtr: Any, count: Any, dstDevice: Any, hStream: Any) -> Result:
    return _driver.cuMemPrefetchAsync(devPtr, count, location_of(dstDevice, _driver.CUmemLocation), 0, hStream)


def cuMemcpyBatchAsync(
    dsts: Any, srcs: Any, sizes: Any, count: Any, attrs: Any, attrsIdxs: Any, numAttrs: Any, hStream: Any
) -> Result:
    return with_fail_index(_driver.cuMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, hStream))


def cuMemcpy3DBatchAsync(numOps: Any, opList: Any, flags: Any, hStream: Any) -> Result:
    return with_fail_index(_driver.cuMemcpy3DBatchAsync(numOps, opList, flags, hStream))
