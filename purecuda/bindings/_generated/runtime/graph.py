# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_handles, as_items, out_cells, out_structs, structs_in
from purecuda._ffi.handles import as_handle, blank, require_distinct
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer, as_text
from purecuda._ffi.releaser import launch_in_turn
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct, require
from purecuda.bindings._generated.runtime import types
from purecuda.bindings._generated.runtime.attributes import cudaGraphMemAttributeType_types
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import (
    cudaEvent_t,
    cudaExecutionContext_t,
    cudaGraph_t,
    cudaGraphConditionalHandle,
    cudaGraphExec_t,
    cudaGraphMemAttributeType,
    cudaGraphNode_t,
    cudaGraphNodeType,
    cudaHostFn_t,
    cudaLaunchAttributeID,
    cudaMemcpyKind,
    cudaStream_t,
    cudaUserObject_t,
)
from purecuda.bindings._libraries import libcudart
from purecuda.bindings._support import graphs
from purecuda.bindings._support.callbacks import Callback
from purecuda.bindings._support.graphs.uses import adopt_uses
from purecuda.bindings._support.params import adopt_lists, adopt_output_lists, as_checked_struct

_cudaGraphCreate = on_first_call(libcudart, "cudaGraphCreate", globals())
_cudaGraphAddKernelNode = on_first_call(libcudart, "cudaGraphAddKernelNode", globals())
_cudaGraphKernelNodeGetParams = on_first_call(libcudart, "cudaGraphKernelNodeGetParams", globals())
_cudaGraphKernelNodeSetParams = on_first_call(libcudart, "cudaGraphKernelNodeSetParams", globals())
_cudaGraphKernelNodeCopyAttributes = on_first_call(libcudart, "cudaGraphKernelNodeCopyAttributes", globals())
_cudaGraphKernelNodeGetAttribute = on_first_call(libcudart, "cudaGraphKernelNodeGetAttribute", globals())
_cudaGraphKernelNodeSetAttribute = on_first_call(libcudart, "cudaGraphKernelNodeSetAttribute", globals())
_cudaGraphAddMemcpyNode = on_first_call(libcudart, "cudaGraphAddMemcpyNode", globals())
_cudaGraphAddMemcpyNode1D = on_first_call(libcudart, "cudaGraphAddMemcpyNode1D", globals())
_cudaGraphMemcpyNodeGetParams = on_first_call(libcudart, "cudaGraphMemcpyNodeGetParams", globals())
_cudaGraphMemcpyNodeSetParams = on_first_call(libcudart, "cudaGraphMemcpyNodeSetParams", globals())
_cudaGraphMemcpyNodeSetParams1D = on_first_call(libcudart, "cudaGraphMemcpyNodeSetParams1D", globals())
_cudaGraphAddMemsetNode = on_first_call(libcudart, "cudaGraphAddMemsetNode", globals())
_cudaGraphMemsetNodeGetParams = on_first_call(libcudart, "cudaGraphMemsetNodeGetParams", globals())
_cudaGraphMemsetNodeSetParams = on_first_call(libcudart, "cudaGraphMemsetNodeSetParams", globals())
_cudaGraphAddHostNode = on_first_call(libcudart, "cudaGraphAddHostNode", globals())
_cudaGraphHostNodeGetParams = on_first_call(libcudart, "cudaGraphHostNodeGetParams", globals())
_cudaGraphHostNodeSetParams = on_first_call(libcudart, "cudaGraphHostNodeSetParams", globals())
_cudaGraphAddChildGraphNode = on_first_call(libcudart, "cudaGraphAddChildGraphNode", globals())
_cudaGraphChildGraphNodeGetGraph = on_first_call(libcudart, "cudaGraphChildGraphNodeGetGraph", globals())
_cudaGraphAddEmptyNode = on_first_call(libcudart, "cudaGraphAddEmptyNode", globals())
_cudaGraphAddEventRecordNode = on_first_call(libcudart, "cudaGraphAddEventRecordNode", globals())
_cudaGraphEventRecordNodeGetEvent = on_first_call(libcudart, "cudaGraphEventRecordNodeGetEvent", globals())
_cudaGraphEventRecordNodeSetEvent = on_first_call(libcudart, "cudaGraphEventRecordNodeSetEvent", globals())
_cudaGraphAddEventWaitNode = on_first_call(libcudart, "cudaGraphAddEventWaitNode", globals())
_cudaGraphEventWaitNodeGetEvent = on_first_call(libcudart, "cudaGraphEventWaitNodeGetEvent", globals())
_cudaGraphEventWaitNodeSetEvent = on_first_call(libcudart, "cudaGraphEventWaitNodeSetEvent", globals())
_cudaGraphAddExternalSemaphoresSignalNode = on_first_call(
    libcudart, "cudaGraphAddExternalSemaphoresSignalNode", globals()
)
_cudaGraphExternalSemaphoresSignalNodeGetParams = on_first_call(
    libcudart, "cudaGraphExternalSemaphoresSignalNodeGetParams", globals()
)
_cudaGraphExternalSemaphoresSignalNodeSetParams = on_first_call(
    libcudart, "cudaGraphExternalSemaphoresSignalNodeSetParams", globals()
)
_cudaGraphAddExternalSemaphoresWaitNode = on_first_call(libcudart, "cudaGraphAddExternalSemaphoresWaitNode", globals())
_cudaGraphExternalSemaphoresWaitNodeGetParams = on_first_call(
    libcudart, "cudaGraphExternalSemaphoresWaitNodeGetParams", globals()
)
_cudaGraphExternalSemaphoresWaitNodeSetParams = on_first_call(
    libcudart, "cudaGraphExternalSemaphoresWaitNodeSetParams", globals()
)
_cudaGraphAddMemAllocNode = on_first_call(libcudart, "cudaGraphAddMemAllocNode", globals())
_cudaGraphMemAllocNodeGetParams = on_first_call(libcudart, "cudaGraphMemAllocNodeGetParams", globals())
_cudaGraphAddMemFreeNode = on_first_call(libcudart, "cudaGraphAddMemFreeNode", globals())
_cudaGraphMemFreeNodeGetParams = on_first_call(libcudart, "cudaGraphMemFreeNodeGetParams", globals())
_cudaDeviceGraphMemTrim = on_first_call(libcudart, "cudaDeviceGraphMemTrim", globals())
_cudaDeviceGetGraphMemAttribute = on_first_call(libcudart, "cudaDeviceGetGraphMemAttribute", globals())
_cudaDeviceSetGraphMemAttribute = on_first_call(libcudart, "cudaDeviceSetGraphMemAttribute", globals())
_cudaGraphClone = on_first_call(libcudart, "cudaGraphClone", globals())
_cudaGraphNodeFindInClone = on_first_call(libcudart, "cudaGraphNodeFindInClone", globals())
_cudaGraphNodeGetType = on_first_call(libcudart, "cudaGraphNodeGetType", globals())
_cudaGraphNodeGetContainingGraph = on_first_call(libcudart, "cudaGraphNodeGetContainingGraph", globals())
_cudaGraphNodeGetLocalId = on_first_call(libcudart, "cudaGraphNodeGetLocalId", globals())
_cudaGraphNodeGetToolsId = on_first_call(libcudart, "cudaGraphNodeGetToolsId", globals())
_cudaGraphGetId = on_first_call(libcudart, "cudaGraphGetId", globals())
_cudaGraphExecGetId = on_first_call(libcudart, "cudaGraphExecGetId", globals())
_cudaGraphGetNodes = on_first_call(libcudart, "cudaGraphGetNodes", globals())
_cudaGraphGetRootNodes = on_first_call(libcudart, "cudaGraphGetRootNodes", globals())
_cudaGraphGetEdges = on_first_call(libcudart, "cudaGraphGetEdges", globals())
_cudaGraphNodeGetDependencies = on_first_call(libcudart, "cudaGraphNodeGetDependencies", globals())
_cudaGraphNodeGetDependentNodes = on_first_call(libcudart, "cudaGraphNodeGetDependentNodes", globals())
_cudaGraphAddDependencies = on_first_call(libcudart, "cudaGraphAddDependencies", globals())
_cudaGraphRemoveDependencies = on_first_call(libcudart, "cudaGraphRemoveDependencies", globals())
_cudaGraphDestroyNode = on_first_call(libcudart, "cudaGraphDestroyNode", globals())
_cudaGraphInstantiate = on_first_call(libcudart, "cudaGraphInstantiate", globals())
_cudaGraphInstantiateWithFlags = on_first_call(libcudart, "cudaGraphInstantiateWithFlags", globals())
_cudaGraphInstantiateWithParams = on_first_call(libcudart, "cudaGraphInstantiateWithParams", globals())
_cudaGraphExecGetFlags = on_first_call(libcudart, "cudaGraphExecGetFlags", globals())
_cudaGraphExecKernelNodeSetParams = on_first_call(libcudart, "cudaGraphExecKernelNodeSetParams", globals())
_cudaGraphExecMemcpyNodeSetParams = on_first_call(libcudart, "cudaGraphExecMemcpyNodeSetParams", globals())
_cudaGraphExecMemcpyNodeSetParams1D = on_first_call(libcudart, "cudaGraphExecMemcpyNodeSetParams1D", globals())
_cudaGraphExecMemsetNodeSetParams = on_first_call(libcudart, "cudaGraphExecMemsetNodeSetParams", globals())
_cudaGraphExecHostNodeSetParams = on_first_call(libcudart, "cudaGraphExecHostNodeSetParams", globals())
_cudaGraphExecChildGraphNodeSetParams = on_first_call(libcudart, "cudaGraphExecChildGraphNodeSetParams", globals())
_cudaGraphExecEventRecordNodeSetEvent = on_first_call(libcudart, "cudaGraphExecEventRecordNodeSetEvent", globals())
_cudaGraphExecEventWaitNodeSetEvent = on_first_call(libcudart, "cudaGraphExecEventWaitNodeSetEvent", globals())
_cudaGraphExecExternalSemaphoresSignalNodeSetParams = on_first_call(
    libcudart, "cudaGraphExecExternalSemaphoresSignalNodeSetParams", globals()
)
_cudaGraphExecExternalSemaphoresWaitNodeSetParams = on_first_call(
    libcudart, "cudaGraphExecExternalSemaphoresWaitNodeSetParams", globals()
)
_cudaGraphNodeSetEnabled = on_first_call(libcudart, "cudaGraphNodeSetEnabled", globals())
_cudaGraphNodeGetEnabled = on_first_call(libcudart, "cudaGraphNodeGetEnabled", globals())
_cudaGraphExecUpdate = on_first_call(libcudart, "cudaGraphExecUpdate", globals())
_cudaGraphUpload = on_first_call(libcudart, "cudaGraphUpload", globals())
_cudaGraphLaunch = on_first_call(libcudart, "cudaGraphLaunch", globals())
_cudaGraphExecDestroy = on_first_call(libcudart, "cudaGraphExecDestroy", globals())
_cudaGraphDestroy = on_first_call(libcudart, "cudaGraphDestroy", globals())
_cudaGraphDebugDotPrint = on_first_call(libcudart, "cudaGraphDebugDotPrint", globals())
_cudaUserObjectCreate = on_first_call(libcudart, "cudaUserObjectCreate", globals())
_cudaUserObjectRetain = on_first_call(libcudart, "cudaUserObjectRetain", globals())
_cudaUserObjectRelease = on_first_call(libcudart, "cudaUserObjectRelease", globals())
_cudaGraphRetainUserObject = on_first_call(libcudart, "cudaGraphRetainUserObject", globals())
_cudaGraphReleaseUserObject = on_first_call(libcudart, "cudaGraphReleaseUserObject", globals())
_cudaGraphAddNode = on_first_call(libcudart, "cudaGraphAddNode", globals())
_cudaGraphNodeSetParams = on_first_call(libcudart, "cudaGraphNodeSetParams", globals())
_cudaGraphNodeGetParams = on_first_call(libcudart, "cudaGraphNodeGetParams", globals())
_cudaGraphExecNodeSetParams = on_first_call(libcudart, "cudaGraphExecNodeSetParams", globals())
_cudaGraphConditionalHandleCreate = on_first_call(libcudart, "cudaGraphConditionalHandleCreate", globals())
_cudaGraphConditionalHandleCreate_v2 = on_first_call(libcudart, "cudaGraphConditionalHandleCreate_v2", globals())
_spare_uint32 = spare_cells("uint32")
_spare_uint64 = spare_cells("uint64")
_members_cudaGraphNodeType = cudaGraphNodeType._known


def cudaGraphCreate(flags):
    """(flags: Count) -> tuple[cudaError_t, cudaGraph_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    pGraph = blank(cudaGraph_t)
    status = _cudaGraphCreate(byref(pGraph), flags)
    if status:
        return failed(status), None
    graphs.hooks.graph_created(pGraph)
    return SUCCESS, pGraph


def cudaGraphAddKernelNode(graph, pDependencies, numDependencies, pNodeParams):
    """(graph: cudaGraph_t, pDependencies: Sequence[cudaGraphNode_t] | None, numDependencies: Count, pNodeParams: cudaKernelNodeParams | None) -> tuple[cudaError_t, cudaGraphNode_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    pGraphNode = blank(cudaGraphNode_t)
    pDependencies = as_handles(pDependencies, cudaGraphNode_t, "pDependencies", numDependencies, "numDependencies")
    pNodeParams_memory = (
        pNodeParams._memory
        if type(pNodeParams) is types.cudaKernelNodeParams
        else as_struct(pNodeParams, types.cudaKernelNodeParams, "pNodeParams")
    )
    status = _cudaGraphAddKernelNode(byref(pGraphNode), graph, pDependencies, word(numDependencies), pNodeParams_memory)
    if status:
        return failed(status), None
    return SUCCESS, pGraphNode


def cudaGraphKernelNodeGetParams(node):
    """(node: cudaGraphNode_t) -> tuple[cudaError_t, cudaKernelNodeParams]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    pNodeParams = types.cudaKernelNodeParams()
    status = _cudaGraphKernelNodeGetParams(node, pNodeParams._memory)
    if status:
        return failed(status), None
    return SUCCESS, pNodeParams


def cudaGraphKernelNodeSetParams(node, pNodeParams):
    """(node: cudaGraphNode_t, pNodeParams: cudaKernelNodeParams | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    pNodeParams_memory = (
        pNodeParams._memory
        if type(pNodeParams) is types.cudaKernelNodeParams
        else as_struct(pNodeParams, types.cudaKernelNodeParams, "pNodeParams")
    )
    status = _cudaGraphKernelNodeSetParams(node, pNodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cudaGraphKernelNodeCopyAttributes(hDst, hSrc):
    """(hDst: cudaGraphNode_t, hSrc: cudaGraphNode_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hDst) is not cudaGraphNode_t:
        hDst = word(hDst) if type(hDst) is int and not hDst >> 64 else as_handle(hDst, cudaGraphNode_t, "hDst")
    if type(hSrc) is not cudaGraphNode_t:
        hSrc = word(hSrc) if type(hSrc) is int and not hSrc >> 64 else as_handle(hSrc, cudaGraphNode_t, "hSrc")
    status = _cudaGraphKernelNodeCopyAttributes(hDst, hSrc)
    if status:
        return (failed(status),)
    return OK


def cudaGraphKernelNodeGetAttribute(hNode, attr):
    """(hNode: cudaGraphNode_t, attr: cudaLaunchAttributeID) -> tuple[cudaError_t, cudaLaunchAttributeValue]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hNode) is not cudaGraphNode_t:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, cudaGraphNode_t, "hNode")
    if type(attr) is not cudaLaunchAttributeID and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    value_out = types.cudaLaunchAttributeValue()
    status = _cudaGraphKernelNodeGetAttribute(hNode, attr, value_out._memory)
    if status:
        return failed(status), None
    return SUCCESS, value_out


def cudaGraphKernelNodeSetAttribute(hNode, attr, value):
    """(hNode: cudaGraphNode_t, attr: cudaLaunchAttributeID, value: cudaLaunchAttributeValue | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hNode) is not cudaGraphNode_t:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, cudaGraphNode_t, "hNode")
    if type(attr) is not cudaLaunchAttributeID and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    value_memory = (
        value._memory
        if type(value) is types.cudaLaunchAttributeValue
        else as_struct(value, types.cudaLaunchAttributeValue, "value")
    )
    status = _cudaGraphKernelNodeSetAttribute(hNode, attr, value_memory)
    if status:
        return (failed(status),)
    return OK


def cudaGraphAddMemcpyNode(graph, pDependencies, numDependencies, pCopyParams):
    """(graph: cudaGraph_t, pDependencies: Sequence[cudaGraphNode_t] | None, numDependencies: Count, pCopyParams: cudaMemcpy3DParms | None) -> tuple[cudaError_t, cudaGraphNode_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    pGraphNode = blank(cudaGraphNode_t)
    pDependencies = as_handles(pDependencies, cudaGraphNode_t, "pDependencies", numDependencies, "numDependencies")
    pCopyParams_memory = as_checked_struct(pCopyParams, types.cudaMemcpy3DParms, "pCopyParams")
    version = graphs.hooks.new_version(pCopyParams)
    status = _cudaGraphAddMemcpyNode(byref(pGraphNode), graph, pDependencies, word(numDependencies), pCopyParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return failed(status), None
    graphs.hooks.node_added(version, graph, pGraphNode)
    return SUCCESS, pGraphNode


def cudaGraphAddMemcpyNode1D(graph, pDependencies, numDependencies, dst, src, count, kind):
    """(graph: cudaGraph_t, pDependencies: Sequence[cudaGraphNode_t] | None, numDependencies: Count, dst: Pointer, src: Pointer, count: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t, cudaGraphNode_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    pGraphNode = blank(cudaGraphNode_t)
    pDependencies = as_handles(pDependencies, cudaGraphNode_t, "pDependencies", numDependencies, "numDependencies")
    dst = word(dst) if type(dst) is int and not dst >> 64 else as_pointer(dst, "dst", count, True)
    src = word(src) if type(src) is int and not src >> 64 else as_pointer(src, "src", count)
    version = graphs.hooks.new_version(dst, src)
    status = _cudaGraphAddMemcpyNode1D(
        byref(pGraphNode), graph, pDependencies, word(numDependencies), dst, src, word(count), kind
    )
    if status:
        graphs.hooks.drop_version(version)
        return failed(status), None
    graphs.hooks.node_added(version, graph, pGraphNode)
    return SUCCESS, pGraphNode


def cudaGraphMemcpyNodeGetParams(node):
    """(node: cudaGraphNode_t) -> tuple[cudaError_t, cudaMemcpy3DParms]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    pNodeParams = types.cudaMemcpy3DParms()
    status = _cudaGraphMemcpyNodeGetParams(node, pNodeParams._memory)
    if status:
        return failed(status), None
    adopt_uses(pNodeParams)
    return SUCCESS, pNodeParams


def cudaGraphMemcpyNodeSetParams(node, pNodeParams):
    """(node: cudaGraphNode_t, pNodeParams: cudaMemcpy3DParms | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    pNodeParams_memory = as_checked_struct(pNodeParams, types.cudaMemcpy3DParms, "pNodeParams")
    version = graphs.hooks.new_version(pNodeParams)
    status = _cudaGraphMemcpyNodeSetParams(node, pNodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    graphs.hooks.node_set(version, node)
    return OK


def cudaGraphMemcpyNodeSetParams1D(node, dst, src, count, kind):
    """(node: cudaGraphNode_t, dst: Pointer, src: Pointer, count: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    dst = word(dst) if type(dst) is int and not dst >> 64 else as_pointer(dst, "dst", count, True)
    src = word(src) if type(src) is int and not src >> 64 else as_pointer(src, "src", count)
    version = graphs.hooks.new_version(dst, src)
    status = _cudaGraphMemcpyNodeSetParams1D(node, dst, src, word(count), kind)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    graphs.hooks.node_set(version, node)
    return OK


def cudaGraphAddMemsetNode(graph, pDependencies, numDependencies, pMemsetParams):
    """(graph: cudaGraph_t, pDependencies: Sequence[cudaGraphNode_t] | None, numDependencies: Count, pMemsetParams: cudaMemsetParams | None) -> tuple[cudaError_t, cudaGraphNode_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    pGraphNode = blank(cudaGraphNode_t)
    pDependencies = as_handles(pDependencies, cudaGraphNode_t, "pDependencies", numDependencies, "numDependencies")
    pMemsetParams_memory = as_checked_struct(pMemsetParams, types.cudaMemsetParams, "pMemsetParams")
    version = graphs.hooks.new_version(pMemsetParams)
    status = _cudaGraphAddMemsetNode(
        byref(pGraphNode), graph, pDependencies, word(numDependencies), pMemsetParams_memory
    )
    if status:
        graphs.hooks.drop_version(version)
        return failed(status), None
    graphs.hooks.node_added(version, graph, pGraphNode)
    return SUCCESS, pGraphNode


def cudaGraphMemsetNodeGetParams(node):
    """(node: cudaGraphNode_t) -> tuple[cudaError_t, cudaMemsetParams]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    pNodeParams = types.cudaMemsetParams()
    status = _cudaGraphMemsetNodeGetParams(node, pNodeParams._memory)
    if status:
        return failed(status), None
    adopt_uses(pNodeParams)
    return SUCCESS, pNodeParams


def cudaGraphMemsetNodeSetParams(node, pNodeParams):
    """(node: cudaGraphNode_t, pNodeParams: cudaMemsetParams | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    pNodeParams_memory = as_checked_struct(pNodeParams, types.cudaMemsetParams, "pNodeParams")
    version = graphs.hooks.new_version(pNodeParams)
    status = _cudaGraphMemsetNodeSetParams(node, pNodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    graphs.hooks.node_set(version, node)
    return OK


def cudaGraphAddHostNode(graph, pDependencies, numDependencies, pNodeParams):
    """(graph: cudaGraph_t, pDependencies: Sequence[cudaGraphNode_t] | None, numDependencies: Count, pNodeParams: cudaHostNodeParams | None) -> tuple[cudaError_t, cudaGraphNode_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    pGraphNode = blank(cudaGraphNode_t)
    pDependencies = as_handles(pDependencies, cudaGraphNode_t, "pDependencies", numDependencies, "numDependencies")
    pNodeParams_memory = as_checked_struct(pNodeParams, types.cudaHostNodeParams, "pNodeParams")
    version = graphs.hooks.new_version(pNodeParams)
    status = _cudaGraphAddHostNode(byref(pGraphNode), graph, pDependencies, word(numDependencies), pNodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return failed(status), None
    graphs.hooks.node_added(version, graph, pGraphNode)
    return SUCCESS, pGraphNode


def cudaGraphHostNodeGetParams(node):
    """(node: cudaGraphNode_t) -> tuple[cudaError_t, cudaHostNodeParams]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    pNodeParams = types.cudaHostNodeParams()
    status = _cudaGraphHostNodeGetParams(node, pNodeParams._memory)
    if status:
        return failed(status), None
    adopt_uses(pNodeParams)
    return SUCCESS, pNodeParams


def cudaGraphHostNodeSetParams(node, pNodeParams):
    """(node: cudaGraphNode_t, pNodeParams: cudaHostNodeParams | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    pNodeParams_memory = as_checked_struct(pNodeParams, types.cudaHostNodeParams, "pNodeParams")
    version = graphs.hooks.new_version(pNodeParams)
    status = _cudaGraphHostNodeSetParams(node, pNodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    graphs.hooks.node_set(version, node)
    return OK


def cudaGraphAddChildGraphNode(graph, pDependencies, numDependencies, childGraph):
    """(graph: cudaGraph_t, pDependencies: Sequence[cudaGraphNode_t] | None, numDependencies: Count, childGraph: cudaGraph_t) -> tuple[cudaError_t, cudaGraphNode_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    require_distinct(cudaGraph_t, childGraph, "childGraph", graph, "graph")
    if type(childGraph) is not cudaGraph_t:
        childGraph = (
            word(childGraph)
            if type(childGraph) is int and not childGraph >> 64
            else as_handle(childGraph, cudaGraph_t, "childGraph")
        )
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    pGraphNode = blank(cudaGraphNode_t)
    pDependencies = as_handles(pDependencies, cudaGraphNode_t, "pDependencies", numDependencies, "numDependencies")
    graphs.hooks.before_copying(childGraph)
    status = _cudaGraphAddChildGraphNode(byref(pGraphNode), graph, pDependencies, word(numDependencies), childGraph)
    if status:
        return failed(status), None
    graphs.hooks.embedded(childGraph, pGraphNode, graph)
    return SUCCESS, pGraphNode


def cudaGraphChildGraphNodeGetGraph(node):
    """(node: cudaGraphNode_t) -> tuple[cudaError_t, cudaGraph_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    pGraph = blank(cudaGraph_t)
    status = _cudaGraphChildGraphNodeGetGraph(node, byref(pGraph))
    if status:
        return failed(status), None
    return SUCCESS, pGraph


def cudaGraphAddEmptyNode(graph, pDependencies, numDependencies):
    """(graph: cudaGraph_t, pDependencies: Sequence[cudaGraphNode_t] | None, numDependencies: Count) -> tuple[cudaError_t, cudaGraphNode_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    pGraphNode = blank(cudaGraphNode_t)
    pDependencies = as_handles(pDependencies, cudaGraphNode_t, "pDependencies", numDependencies, "numDependencies")
    status = _cudaGraphAddEmptyNode(byref(pGraphNode), graph, pDependencies, word(numDependencies))
    if status:
        return failed(status), None
    return SUCCESS, pGraphNode


def cudaGraphAddEventRecordNode(graph, pDependencies, numDependencies, event):
    """(graph: cudaGraph_t, pDependencies: Sequence[cudaGraphNode_t] | None, numDependencies: Count, event: cudaEvent_t) -> tuple[cudaError_t, cudaGraphNode_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(event) is not cudaEvent_t:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, cudaEvent_t, "event")
    pGraphNode = blank(cudaGraphNode_t)
    pDependencies = as_handles(pDependencies, cudaGraphNode_t, "pDependencies", numDependencies, "numDependencies")
    status = _cudaGraphAddEventRecordNode(byref(pGraphNode), graph, pDependencies, word(numDependencies), event)
    if status:
        return failed(status), None
    return SUCCESS, pGraphNode


def cudaGraphEventRecordNodeGetEvent(node):
    """(node: cudaGraphNode_t) -> tuple[cudaError_t, cudaEvent_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    event_out = blank(cudaEvent_t)
    status = _cudaGraphEventRecordNodeGetEvent(node, byref(event_out))
    if status:
        return failed(status), None
    return SUCCESS, event_out


def cudaGraphEventRecordNodeSetEvent(node, event):
    """(node: cudaGraphNode_t, event: cudaEvent_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    if type(event) is not cudaEvent_t:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, cudaEvent_t, "event")
    status = _cudaGraphEventRecordNodeSetEvent(node, event)
    if status:
        return (failed(status),)
    return OK


def cudaGraphAddEventWaitNode(graph, pDependencies, numDependencies, event):
    """(graph: cudaGraph_t, pDependencies: Sequence[cudaGraphNode_t] | None, numDependencies: Count, event: cudaEvent_t) -> tuple[cudaError_t, cudaGraphNode_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(event) is not cudaEvent_t:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, cudaEvent_t, "event")
    pGraphNode = blank(cudaGraphNode_t)
    pDependencies = as_handles(pDependencies, cudaGraphNode_t, "pDependencies", numDependencies, "numDependencies")
    status = _cudaGraphAddEventWaitNode(byref(pGraphNode), graph, pDependencies, word(numDependencies), event)
    if status:
        return failed(status), None
    return SUCCESS, pGraphNode


def cudaGraphEventWaitNodeGetEvent(node):
    """(node: cudaGraphNode_t) -> tuple[cudaError_t, cudaEvent_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    event_out = blank(cudaEvent_t)
    status = _cudaGraphEventWaitNodeGetEvent(node, byref(event_out))
    if status:
        return failed(status), None
    return SUCCESS, event_out


def cudaGraphEventWaitNodeSetEvent(node, event):
    """(node: cudaGraphNode_t, event: cudaEvent_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    if type(event) is not cudaEvent_t:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, cudaEvent_t, "event")
    status = _cudaGraphEventWaitNodeSetEvent(node, event)
    if status:
        return (failed(status),)
    return OK


def cudaGraphAddExternalSemaphoresSignalNode(graph, pDependencies, numDependencies, nodeParams):
    """(graph: cudaGraph_t, pDependencies: Sequence[cudaGraphNode_t] | None, numDependencies: Count, nodeParams: cudaExternalSemaphoreSignalNodeParams | None) -> tuple[cudaError_t, cudaGraphNode_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    pGraphNode = blank(cudaGraphNode_t)
    pDependencies = as_handles(pDependencies, cudaGraphNode_t, "pDependencies", numDependencies, "numDependencies")
    nodeParams_memory = as_checked_struct(nodeParams, types.cudaExternalSemaphoreSignalNodeParams, "nodeParams")
    status = _cudaGraphAddExternalSemaphoresSignalNode(
        byref(pGraphNode), graph, pDependencies, word(numDependencies), nodeParams_memory
    )
    if status:
        return failed(status), None
    return SUCCESS, pGraphNode


def cudaGraphExternalSemaphoresSignalNodeGetParams(hNode):
    """(hNode: cudaGraphNode_t) -> tuple[cudaError_t, cudaExternalSemaphoreSignalNodeParams]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hNode) is not cudaGraphNode_t:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, cudaGraphNode_t, "hNode")
    params_out = types.cudaExternalSemaphoreSignalNodeParams()
    status = _cudaGraphExternalSemaphoresSignalNodeGetParams(hNode, params_out._memory)
    if status:
        return failed(status), None
    adopt_lists(params_out)
    return SUCCESS, params_out


def cudaGraphExternalSemaphoresSignalNodeSetParams(hNode, nodeParams):
    """(hNode: cudaGraphNode_t, nodeParams: cudaExternalSemaphoreSignalNodeParams | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hNode) is not cudaGraphNode_t:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, cudaGraphNode_t, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.cudaExternalSemaphoreSignalNodeParams, "nodeParams")
    status = _cudaGraphExternalSemaphoresSignalNodeSetParams(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cudaGraphAddExternalSemaphoresWaitNode(graph, pDependencies, numDependencies, nodeParams):
    """(graph: cudaGraph_t, pDependencies: Sequence[cudaGraphNode_t] | None, numDependencies: Count, nodeParams: cudaExternalSemaphoreWaitNodeParams | None) -> tuple[cudaError_t, cudaGraphNode_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    pGraphNode = blank(cudaGraphNode_t)
    pDependencies = as_handles(pDependencies, cudaGraphNode_t, "pDependencies", numDependencies, "numDependencies")
    nodeParams_memory = as_checked_struct(nodeParams, types.cudaExternalSemaphoreWaitNodeParams, "nodeParams")
    status = _cudaGraphAddExternalSemaphoresWaitNode(
        byref(pGraphNode), graph, pDependencies, word(numDependencies), nodeParams_memory
    )
    if status:
        return failed(status), None
    return SUCCESS, pGraphNode


def cudaGraphExternalSemaphoresWaitNodeGetParams(hNode):
    """(hNode: cudaGraphNode_t) -> tuple[cudaError_t, cudaExternalSemaphoreWaitNodeParams]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hNode) is not cudaGraphNode_t:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, cudaGraphNode_t, "hNode")
    params_out = types.cudaExternalSemaphoreWaitNodeParams()
    status = _cudaGraphExternalSemaphoresWaitNodeGetParams(hNode, params_out._memory)
    if status:
        return failed(status), None
    adopt_lists(params_out)
    return SUCCESS, params_out


def cudaGraphExternalSemaphoresWaitNodeSetParams(hNode, nodeParams):
    """(hNode: cudaGraphNode_t, nodeParams: cudaExternalSemaphoreWaitNodeParams | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hNode) is not cudaGraphNode_t:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, cudaGraphNode_t, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.cudaExternalSemaphoreWaitNodeParams, "nodeParams")
    status = _cudaGraphExternalSemaphoresWaitNodeSetParams(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cudaGraphAddMemAllocNode(graph, pDependencies, numDependencies, nodeParams):
    """(graph: cudaGraph_t, pDependencies: Sequence[cudaGraphNode_t] | None, numDependencies: Count, nodeParams: cudaMemAllocNodeParams | None) -> tuple[cudaError_t, cudaGraphNode_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    pGraphNode = blank(cudaGraphNode_t)
    pDependencies = as_handles(pDependencies, cudaGraphNode_t, "pDependencies", numDependencies, "numDependencies")
    nodeParams_memory = as_checked_struct(nodeParams, types.cudaMemAllocNodeParams, "nodeParams")
    status = _cudaGraphAddMemAllocNode(
        byref(pGraphNode), graph, pDependencies, word(numDependencies), nodeParams_memory
    )
    if status:
        return failed(status), None
    return SUCCESS, pGraphNode


def cudaGraphMemAllocNodeGetParams(node):
    """(node: cudaGraphNode_t) -> tuple[cudaError_t, cudaMemAllocNodeParams]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    params_out = types.cudaMemAllocNodeParams()
    status = _cudaGraphMemAllocNodeGetParams(node, params_out._memory)
    if status:
        return failed(status), None
    adopt_lists(params_out)
    return SUCCESS, params_out


def cudaGraphAddMemFreeNode(graph, pDependencies, numDependencies, dptr):
    """(graph: cudaGraph_t, pDependencies: Sequence[cudaGraphNode_t] | None, numDependencies: Count, dptr: Pointer) -> tuple[cudaError_t, cudaGraphNode_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    pGraphNode = blank(cudaGraphNode_t)
    pDependencies = as_handles(pDependencies, cudaGraphNode_t, "pDependencies", numDependencies, "numDependencies")
    dptr = word(dptr) if type(dptr) is int and not dptr >> 64 else as_pointer(dptr, "dptr")
    status = _cudaGraphAddMemFreeNode(byref(pGraphNode), graph, pDependencies, word(numDependencies), dptr)
    if status:
        return failed(status), None
    return SUCCESS, pGraphNode


def cudaGraphMemFreeNodeGetParams(node):
    """(node: cudaGraphNode_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    dptr_out = UINT64.cell()
    status = _cudaGraphMemFreeNodeGetParams(node, dptr_out)
    if status:
        return failed(status), None
    return SUCCESS, dptr_out[0]


def cudaDeviceGraphMemTrim(device):
    """(device: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    status = _cudaDeviceGraphMemTrim(device)
    if status:
        return (failed(status),)
    return OK


def cudaDeviceGetGraphMemAttribute(device, attr):
    """(device: Count, attr: cudaGraphMemAttributeType) -> tuple[cudaError_t, Any]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    if type(attr) is not cudaGraphMemAttributeType and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    try:
        spare = cudaGraphMemAttributeType_types.spare[attr]
    except KeyError:
        spare = cudaGraphMemAttributeType_types.pool(attr)
    try:
        cell, value = pair = spare.pop()
    except IndexError:
        cell, value = pair = cudaGraphMemAttributeType_types[attr].output()
    status = _cudaDeviceGetGraphMemAttribute(device, attr, value)
    if status:
        return failed(status), None
    output = cell.value
    spare.append(pair)
    return SUCCESS, output


def cudaDeviceSetGraphMemAttribute(device, attr, value):
    """(device: Count, attr: cudaGraphMemAttributeType, value: Any) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(device) is not int or device >> 31:
        device = as_int(device, INT32, "device")
    if type(attr) is not cudaGraphMemAttributeType and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    value = cudaGraphMemAttributeType_types[attr].argument(value, "value")
    status = _cudaDeviceSetGraphMemAttribute(device, attr, value)
    if status:
        return (failed(status),)
    return OK


def cudaGraphClone(originalGraph):
    """(originalGraph: cudaGraph_t) -> tuple[cudaError_t, cudaGraph_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(originalGraph) is not cudaGraph_t:
        originalGraph = (
            word(originalGraph)
            if type(originalGraph) is int and not originalGraph >> 64
            else as_handle(originalGraph, cudaGraph_t, "originalGraph")
        )
    pGraphClone = blank(cudaGraph_t)
    graphs.hooks.before_copying(originalGraph)
    status = _cudaGraphClone(byref(pGraphClone), originalGraph)
    if status:
        return failed(status), None
    graphs.hooks.cloned(originalGraph, pGraphClone)
    return SUCCESS, pGraphClone


def cudaGraphNodeFindInClone(originalNode, clonedGraph):
    """(originalNode: cudaGraphNode_t, clonedGraph: cudaGraph_t) -> tuple[cudaError_t, cudaGraphNode_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(originalNode) is not cudaGraphNode_t:
        originalNode = (
            word(originalNode)
            if type(originalNode) is int and not originalNode >> 64
            else as_handle(originalNode, cudaGraphNode_t, "originalNode")
        )
    if type(clonedGraph) is not cudaGraph_t:
        clonedGraph = (
            word(clonedGraph)
            if type(clonedGraph) is int and not clonedGraph >> 64
            else as_handle(clonedGraph, cudaGraph_t, "clonedGraph")
        )
    pNode = blank(cudaGraphNode_t)
    status = _cudaGraphNodeFindInClone(byref(pNode), originalNode, clonedGraph)
    if status:
        return failed(status), None
    return SUCCESS, pNode


def cudaGraphNodeGetType(node):
    """(node: cudaGraphNode_t) -> tuple[cudaError_t, cudaGraphNodeType]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    try:
        pType_cell, pType_at = cells = _spare_uint32.pop()
    except IndexError:
        pType_cell, pType_at = cells = new_cells("uint32")
    status = _cudaGraphNodeGetType(node, pType_at)
    if status:
        return failed(status), None
    pType = pType_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_cudaGraphNodeType[pType]


def cudaGraphNodeGetContainingGraph(hNode):
    """(hNode: cudaGraphNode_t) -> tuple[cudaError_t, cudaGraph_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hNode) is not cudaGraphNode_t:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, cudaGraphNode_t, "hNode")
    phGraph = blank(cudaGraph_t)
    status = _cudaGraphNodeGetContainingGraph(hNode, byref(phGraph))
    if status:
        return failed(status), None
    return SUCCESS, phGraph


def cudaGraphNodeGetLocalId(hNode):
    """(hNode: cudaGraphNode_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hNode) is not cudaGraphNode_t:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, cudaGraphNode_t, "hNode")
    try:
        nodeId_cell, nodeId_at = cells = _spare_uint32.pop()
    except IndexError:
        nodeId_cell, nodeId_at = cells = new_cells("uint32")
    status = _cudaGraphNodeGetLocalId(hNode, nodeId_at)
    if status:
        return failed(status), None
    nodeId = nodeId_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, nodeId


def cudaGraphNodeGetToolsId(hNode):
    """(hNode: cudaGraphNode_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hNode) is not cudaGraphNode_t:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, cudaGraphNode_t, "hNode")
    try:
        toolsNodeId_cell, toolsNodeId_at = cells = _spare_uint64.pop()
    except IndexError:
        toolsNodeId_cell, toolsNodeId_at = cells = new_cells("uint64")
    status = _cudaGraphNodeGetToolsId(hNode, toolsNodeId_at)
    if status:
        return failed(status), None
    toolsNodeId = toolsNodeId_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, toolsNodeId


def cudaGraphGetId(hGraph):
    """(hGraph: cudaGraph_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hGraph) is not cudaGraph_t:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, cudaGraph_t, "hGraph")
    try:
        graphID_cell, graphID_at = cells = _spare_uint32.pop()
    except IndexError:
        graphID_cell, graphID_at = cells = new_cells("uint32")
    status = _cudaGraphGetId(hGraph, graphID_at)
    if status:
        return failed(status), None
    graphID = graphID_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, graphID


def cudaGraphExecGetId(hGraphExec):
    """(hGraphExec: cudaGraphExec_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hGraphExec) is not cudaGraphExec_t:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, cudaGraphExec_t, "hGraphExec")
        )
    try:
        graphID_cell, graphID_at = cells = _spare_uint32.pop()
    except IndexError:
        graphID_cell, graphID_at = cells = new_cells("uint32")
    status = _cudaGraphExecGetId(hGraphExec, graphID_at)
    if status:
        return failed(status), None
    graphID = graphID_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, graphID


def cudaGraphGetNodes(graph, numNodes=0):
    """(graph: cudaGraph_t, numNodes: Count) -> tuple[cudaError_t, list[cudaGraphNode_t], int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numNodes) is not int or numNodes >> 64:
        numNodes = as_int(numNodes, UINT64, "numNodes")
    numNodes_cell = UINT64.cell()
    numNodes_cell[0] = numNodes
    nodes = out_cells(cudaGraphNode_t, numNodes, "numNodes") if numNodes else None
    status = _cudaGraphGetNodes(graph, nodes, numNodes_cell)
    if status:
        return failed(status), None, None
    return SUCCESS, (nodes[:numNodes] if nodes else []), numNodes_cell[0]


def cudaGraphGetRootNodes(graph, pNumRootNodes=0):
    """(graph: cudaGraph_t, pNumRootNodes: Count) -> tuple[cudaError_t, list[cudaGraphNode_t], int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(pNumRootNodes) is not int or pNumRootNodes >> 64:
        pNumRootNodes = as_int(pNumRootNodes, UINT64, "pNumRootNodes")
    pNumRootNodes_cell = UINT64.cell()
    pNumRootNodes_cell[0] = pNumRootNodes
    pRootNodes = out_cells(cudaGraphNode_t, pNumRootNodes, "pNumRootNodes") if pNumRootNodes else None
    status = _cudaGraphGetRootNodes(graph, pRootNodes, pNumRootNodes_cell)
    if status:
        return failed(status), None, None
    return SUCCESS, (pRootNodes[:pNumRootNodes] if pRootNodes else []), pNumRootNodes_cell[0]


def cudaGraphGetEdges(graph, numEdges=0):
    """(graph: cudaGraph_t, numEdges: Count) -> tuple[cudaError_t, list[cudaGraphNode_t], list[cudaGraphNode_t], list[cudaGraphEdgeData], int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numEdges) is not int or numEdges >> 64:
        numEdges = as_int(numEdges, UINT64, "numEdges")
    numEdges_cell = UINT64.cell()
    numEdges_cell[0] = numEdges
    from_ = out_cells(cudaGraphNode_t, numEdges, "numEdges") if numEdges else None
    to = out_cells(cudaGraphNode_t, numEdges, "numEdges") if numEdges else None
    edgeData = out_structs(types.cudaGraphEdgeData, numEdges, "numEdges") if numEdges else None
    status = _cudaGraphGetEdges(graph, from_, to, edgeData, numEdges_cell)
    if status:
        return failed(status), None, None, None, None
    return (
        SUCCESS,
        (from_[:numEdges] if from_ else []),
        (to[:numEdges] if to else []),
        (structs_in(edgeData, types.cudaGraphEdgeData, numEdges) if edgeData else []),
        numEdges_cell[0],
    )


def cudaGraphNodeGetDependencies(node, pNumDependencies=0):
    """(node: cudaGraphNode_t, pNumDependencies: Count) -> tuple[cudaError_t, list[cudaGraphNode_t], list[cudaGraphEdgeData], int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    if type(pNumDependencies) is not int or pNumDependencies >> 64:
        pNumDependencies = as_int(pNumDependencies, UINT64, "pNumDependencies")
    pNumDependencies_cell = UINT64.cell()
    pNumDependencies_cell[0] = pNumDependencies
    pDependencies = out_cells(cudaGraphNode_t, pNumDependencies, "pNumDependencies") if pNumDependencies else None
    edgeData = out_structs(types.cudaGraphEdgeData, pNumDependencies, "pNumDependencies") if pNumDependencies else None
    status = _cudaGraphNodeGetDependencies(node, pDependencies, edgeData, pNumDependencies_cell)
    if status:
        return failed(status), None, None, None
    return (
        SUCCESS,
        (pDependencies[:pNumDependencies] if pDependencies else []),
        (structs_in(edgeData, types.cudaGraphEdgeData, pNumDependencies) if edgeData else []),
        pNumDependencies_cell[0],
    )


def cudaGraphNodeGetDependentNodes(node, pNumDependentNodes=0):
    """(node: cudaGraphNode_t, pNumDependentNodes: Count) -> tuple[cudaError_t, list[cudaGraphNode_t], list[cudaGraphEdgeData], int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    if type(pNumDependentNodes) is not int or pNumDependentNodes >> 64:
        pNumDependentNodes = as_int(pNumDependentNodes, UINT64, "pNumDependentNodes")
    pNumDependentNodes_cell = UINT64.cell()
    pNumDependentNodes_cell[0] = pNumDependentNodes
    pDependentNodes = (
        out_cells(cudaGraphNode_t, pNumDependentNodes, "pNumDependentNodes") if pNumDependentNodes else None
    )
    edgeData = (
        out_structs(types.cudaGraphEdgeData, pNumDependentNodes, "pNumDependentNodes") if pNumDependentNodes else None
    )
    status = _cudaGraphNodeGetDependentNodes(node, pDependentNodes, edgeData, pNumDependentNodes_cell)
    if status:
        return failed(status), None, None, None
    return (
        SUCCESS,
        (pDependentNodes[:pNumDependentNodes] if pDependentNodes else []),
        (structs_in(edgeData, types.cudaGraphEdgeData, pNumDependentNodes) if edgeData else []),
        pNumDependentNodes_cell[0],
    )


def cudaGraphAddDependencies(graph, from_, to, edgeData, numDependencies):
    """(graph: cudaGraph_t, from_: Sequence[cudaGraphNode_t] | None, to: Sequence[cudaGraphNode_t] | None, edgeData: Sequence[cudaGraphEdgeData] | None, numDependencies: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    from_ = as_handles(from_, cudaGraphNode_t, "from_", numDependencies, "numDependencies")
    to = as_handles(to, cudaGraphNode_t, "to", numDependencies, "numDependencies")
    edgeData = as_items(edgeData, types.cudaGraphEdgeData, "edgeData", numDependencies, "numDependencies", True)
    status = _cudaGraphAddDependencies(graph, from_, to, edgeData, word(numDependencies))
    if status:
        return (failed(status),)
    return OK


def cudaGraphRemoveDependencies(graph, from_, to, edgeData, numDependencies):
    """(graph: cudaGraph_t, from_: Sequence[cudaGraphNode_t] | None, to: Sequence[cudaGraphNode_t] | None, edgeData: Sequence[cudaGraphEdgeData] | None, numDependencies: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    from_ = as_handles(from_, cudaGraphNode_t, "from_", numDependencies, "numDependencies")
    to = as_handles(to, cudaGraphNode_t, "to", numDependencies, "numDependencies")
    edgeData = as_items(edgeData, types.cudaGraphEdgeData, "edgeData", numDependencies, "numDependencies", True)
    status = _cudaGraphRemoveDependencies(graph, from_, to, edgeData, word(numDependencies))
    if status:
        return (failed(status),)
    return OK


def cudaGraphDestroyNode(node):
    """(node: cudaGraphNode_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    record = graphs.hooks.before_node_ends(node)
    status = _cudaGraphDestroyNode(node)
    if status:
        return (failed(status),)
    graphs.hooks.node_ended(node, record)
    return OK


def cudaGraphInstantiate(graph, flags):
    """(graph: cudaGraph_t, flags: Count) -> tuple[cudaError_t, cudaGraphExec_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    pGraphExec = blank(cudaGraphExec_t)
    graphs.hooks.before_copying(graph)
    status = _cudaGraphInstantiate(byref(pGraphExec), graph, word(flags))
    if status:
        return failed(status), None
    return SUCCESS, pGraphExec


def cudaGraphInstantiateWithFlags(graph, flags):
    """(graph: cudaGraph_t, flags: Count) -> tuple[cudaError_t, cudaGraphExec_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    pGraphExec = blank(cudaGraphExec_t)
    graphs.hooks.before_copying(graph)
    status = _cudaGraphInstantiateWithFlags(byref(pGraphExec), graph, word(flags))
    if status:
        return failed(status), None
    return SUCCESS, pGraphExec


def cudaGraphInstantiateWithParams(graph, instantiateParams):
    """(graph: cudaGraph_t, instantiateParams: cudaGraphInstantiateParams | None) -> tuple[cudaError_t, cudaGraphExec_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    pGraphExec = blank(cudaGraphExec_t)
    instantiateParams_memory = (
        instantiateParams._memory
        if type(instantiateParams) is types.cudaGraphInstantiateParams
        else as_struct(instantiateParams, types.cudaGraphInstantiateParams, "instantiateParams")
    )
    graphs.hooks.before_copying(graph)
    status = _cudaGraphInstantiateWithParams(byref(pGraphExec), graph, instantiateParams_memory)
    if status:
        return failed(status), None
    return SUCCESS, pGraphExec


def cudaGraphExecGetFlags(graphExec):
    """(graphExec: cudaGraphExec_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graphExec) is not cudaGraphExec_t:
        graphExec = (
            word(graphExec)
            if type(graphExec) is int and not graphExec >> 64
            else as_handle(graphExec, cudaGraphExec_t, "graphExec")
        )
    try:
        flags_cell, flags_at = cells = _spare_uint64.pop()
    except IndexError:
        flags_cell, flags_at = cells = new_cells("uint64")
    status = _cudaGraphExecGetFlags(graphExec, flags_at)
    if status:
        return failed(status), None
    flags = flags_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, flags


def cudaGraphExecKernelNodeSetParams(hGraphExec, node, pNodeParams):
    """(hGraphExec: cudaGraphExec_t, node: cudaGraphNode_t, pNodeParams: cudaKernelNodeParams) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hGraphExec) is not cudaGraphExec_t:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, cudaGraphExec_t, "hGraphExec")
        )
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    require(pNodeParams, types.cudaKernelNodeParams, "pNodeParams")
    pNodeParams_memory = (
        pNodeParams._memory
        if type(pNodeParams) is types.cudaKernelNodeParams
        else as_struct(pNodeParams, types.cudaKernelNodeParams, "pNodeParams")
    )
    status = _cudaGraphExecKernelNodeSetParams(hGraphExec, node, pNodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cudaGraphExecMemcpyNodeSetParams(hGraphExec, node, pNodeParams):
    """(hGraphExec: cudaGraphExec_t, node: cudaGraphNode_t, pNodeParams: cudaMemcpy3DParms | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hGraphExec) is not cudaGraphExec_t:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, cudaGraphExec_t, "hGraphExec")
        )
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    pNodeParams_memory = as_checked_struct(pNodeParams, types.cudaMemcpy3DParms, "pNodeParams")
    version = graphs.hooks.new_version(pNodeParams)
    status = _cudaGraphExecMemcpyNodeSetParams(hGraphExec, node, pNodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    graphs.hooks.executable_node_set(version, hGraphExec, node)
    return OK


def cudaGraphExecMemcpyNodeSetParams1D(hGraphExec, node, dst, src, count, kind):
    """(hGraphExec: cudaGraphExec_t, node: cudaGraphNode_t, dst: Pointer, src: Pointer, count: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hGraphExec) is not cudaGraphExec_t:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, cudaGraphExec_t, "hGraphExec")
        )
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    dst = word(dst) if type(dst) is int and not dst >> 64 else as_pointer(dst, "dst", count, True)
    src = word(src) if type(src) is int and not src >> 64 else as_pointer(src, "src", count)
    version = graphs.hooks.new_version(dst, src)
    status = _cudaGraphExecMemcpyNodeSetParams1D(hGraphExec, node, dst, src, word(count), kind)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    graphs.hooks.executable_node_set(version, hGraphExec, node)
    return OK


def cudaGraphExecMemsetNodeSetParams(hGraphExec, node, pNodeParams):
    """(hGraphExec: cudaGraphExec_t, node: cudaGraphNode_t, pNodeParams: cudaMemsetParams | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hGraphExec) is not cudaGraphExec_t:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, cudaGraphExec_t, "hGraphExec")
        )
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    pNodeParams_memory = as_checked_struct(pNodeParams, types.cudaMemsetParams, "pNodeParams")
    version = graphs.hooks.new_version(pNodeParams)
    status = _cudaGraphExecMemsetNodeSetParams(hGraphExec, node, pNodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    graphs.hooks.executable_node_set(version, hGraphExec, node)
    return OK


def cudaGraphExecHostNodeSetParams(hGraphExec, node, pNodeParams):
    """(hGraphExec: cudaGraphExec_t, node: cudaGraphNode_t, pNodeParams: cudaHostNodeParams | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hGraphExec) is not cudaGraphExec_t:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, cudaGraphExec_t, "hGraphExec")
        )
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    pNodeParams_memory = as_checked_struct(pNodeParams, types.cudaHostNodeParams, "pNodeParams")
    version = graphs.hooks.new_version(pNodeParams)
    status = _cudaGraphExecHostNodeSetParams(hGraphExec, node, pNodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    graphs.hooks.executable_node_set(version, hGraphExec, node)
    return OK


def cudaGraphExecChildGraphNodeSetParams(hGraphExec, node, childGraph):
    """(hGraphExec: cudaGraphExec_t, node: cudaGraphNode_t, childGraph: cudaGraph_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hGraphExec) is not cudaGraphExec_t:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, cudaGraphExec_t, "hGraphExec")
        )
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    if type(childGraph) is not cudaGraph_t:
        childGraph = (
            word(childGraph)
            if type(childGraph) is int and not childGraph >> 64
            else as_handle(childGraph, cudaGraph_t, "childGraph")
        )
    graphs.hooks.before_copying(childGraph)
    status = _cudaGraphExecChildGraphNodeSetParams(hGraphExec, node, childGraph)
    if status:
        return (failed(status),)
    return OK


def cudaGraphExecEventRecordNodeSetEvent(hGraphExec, hNode, event):
    """(hGraphExec: cudaGraphExec_t, hNode: cudaGraphNode_t, event: cudaEvent_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hGraphExec) is not cudaGraphExec_t:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, cudaGraphExec_t, "hGraphExec")
        )
    if type(hNode) is not cudaGraphNode_t:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, cudaGraphNode_t, "hNode")
    if type(event) is not cudaEvent_t:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, cudaEvent_t, "event")
    status = _cudaGraphExecEventRecordNodeSetEvent(hGraphExec, hNode, event)
    if status:
        return (failed(status),)
    return OK


def cudaGraphExecEventWaitNodeSetEvent(hGraphExec, hNode, event):
    """(hGraphExec: cudaGraphExec_t, hNode: cudaGraphNode_t, event: cudaEvent_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hGraphExec) is not cudaGraphExec_t:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, cudaGraphExec_t, "hGraphExec")
        )
    if type(hNode) is not cudaGraphNode_t:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, cudaGraphNode_t, "hNode")
    if type(event) is not cudaEvent_t:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, cudaEvent_t, "event")
    status = _cudaGraphExecEventWaitNodeSetEvent(hGraphExec, hNode, event)
    if status:
        return (failed(status),)
    return OK


def cudaGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec, hNode, nodeParams):
    """(hGraphExec: cudaGraphExec_t, hNode: cudaGraphNode_t, nodeParams: cudaExternalSemaphoreSignalNodeParams | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hGraphExec) is not cudaGraphExec_t:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, cudaGraphExec_t, "hGraphExec")
        )
    if type(hNode) is not cudaGraphNode_t:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, cudaGraphNode_t, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.cudaExternalSemaphoreSignalNodeParams, "nodeParams")
    status = _cudaGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec, hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cudaGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec, hNode, nodeParams):
    """(hGraphExec: cudaGraphExec_t, hNode: cudaGraphNode_t, nodeParams: cudaExternalSemaphoreWaitNodeParams | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hGraphExec) is not cudaGraphExec_t:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, cudaGraphExec_t, "hGraphExec")
        )
    if type(hNode) is not cudaGraphNode_t:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, cudaGraphNode_t, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.cudaExternalSemaphoreWaitNodeParams, "nodeParams")
    status = _cudaGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec, hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cudaGraphNodeSetEnabled(hGraphExec, hNode, isEnabled):
    """(hGraphExec: cudaGraphExec_t, hNode: cudaGraphNode_t, isEnabled: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hGraphExec) is not cudaGraphExec_t:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, cudaGraphExec_t, "hGraphExec")
        )
    if type(hNode) is not cudaGraphNode_t:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, cudaGraphNode_t, "hNode")
    if type(isEnabled) is not int or isEnabled >> 32:
        isEnabled = as_int(isEnabled, UINT32, "isEnabled")
    status = _cudaGraphNodeSetEnabled(hGraphExec, hNode, isEnabled)
    if status:
        return (failed(status),)
    return OK


def cudaGraphNodeGetEnabled(hGraphExec, hNode):
    """(hGraphExec: cudaGraphExec_t, hNode: cudaGraphNode_t) -> tuple[cudaError_t, int]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hGraphExec) is not cudaGraphExec_t:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, cudaGraphExec_t, "hGraphExec")
        )
    if type(hNode) is not cudaGraphNode_t:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, cudaGraphNode_t, "hNode")
    try:
        isEnabled_cell, isEnabled_at = cells = _spare_uint32.pop()
    except IndexError:
        isEnabled_cell, isEnabled_at = cells = new_cells("uint32")
    status = _cudaGraphNodeGetEnabled(hGraphExec, hNode, isEnabled_at)
    if status:
        return failed(status), None
    isEnabled = isEnabled_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, isEnabled


def cudaGraphExecUpdate(hGraphExec, hGraph):
    """(hGraphExec: cudaGraphExec_t, hGraph: cudaGraph_t) -> tuple[cudaError_t, cudaGraphExecUpdateResultInfo]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(hGraphExec) is not cudaGraphExec_t:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, cudaGraphExec_t, "hGraphExec")
        )
    if type(hGraph) is not cudaGraph_t:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, cudaGraph_t, "hGraph")
    resultInfo = types.cudaGraphExecUpdateResultInfo()
    graphs.hooks.before_copying(hGraph)
    status = _cudaGraphExecUpdate(hGraphExec, hGraph, resultInfo._memory)
    if status:
        return failed(status), None
    graphs.hooks.executable_replaced(hGraphExec)
    graphs.hooks.look_for_releases()
    return SUCCESS, resultInfo


def cudaGraphUpload(graphExec, stream):
    """(graphExec: cudaGraphExec_t, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graphExec) is not cudaGraphExec_t:
        graphExec = (
            word(graphExec)
            if type(graphExec) is int and not graphExec >> 64
            else as_handle(graphExec, cudaGraphExec_t, "graphExec")
        )
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    status = _cudaGraphUpload(graphExec, stream)
    if status:
        return (failed(status),)
    return OK


def cudaGraphLaunch(graphExec, stream):
    """(graphExec: cudaGraphExec_t, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graphExec) is not cudaGraphExec_t:
        graphExec = (
            word(graphExec)
            if type(graphExec) is int and not graphExec >> 64
            else as_handle(graphExec, cudaGraphExec_t, "graphExec")
        )
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    status = launch_in_turn(_cudaGraphLaunch, graphExec, stream)
    if status:
        return (failed(status),)
    return OK


def cudaGraphExecDestroy(graphExec):
    """(graphExec: cudaGraphExec_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graphExec) is not cudaGraphExec_t:
        graphExec = (
            word(graphExec)
            if type(graphExec) is int and not graphExec >> 64
            else as_handle(graphExec, cudaGraphExec_t, "graphExec")
        )
    graphs.hooks.before_executable_ends(graphExec)
    status = _cudaGraphExecDestroy(graphExec)
    if status:
        return (failed(status),)
    graphs.hooks.look_for_releases()
    return OK


def cudaGraphDestroy(graph):
    """(graph: cudaGraph_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    graphs.hooks.before_graph_ends(graph)
    status = _cudaGraphDestroy(graph)
    if status:
        return (failed(status),)
    graphs.hooks.look_for_releases()
    return OK


def cudaGraphDebugDotPrint(graph, path, flags):
    """(graph: cudaGraph_t, path: Text, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if type(path) is not bytes:
        path = as_text(path, "path")
    status = _cudaGraphDebugDotPrint(graph, path, flags)
    if status:
        return (failed(status),)
    return OK


def cudaUserObjectCreate(ptr, destroy, initialRefcount, flags):
    """(ptr: Any, destroy: cudaHostFn_t, initialRefcount: Count, flags: Count) -> tuple[cudaError_t, cudaUserObject_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(initialRefcount) is not int or initialRefcount >> 32:
        initialRefcount = as_int(initialRefcount, UINT32, "initialRefcount")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    object_out = blank(cudaUserObject_t)
    destroy = Callback(destroy, cudaHostFn_t, "destroy", ptr, "ptr")
    destroy.expect_call()
    status = _cudaUserObjectCreate(byref(object_out), destroy.data, destroy.function, initialRefcount, flags)
    if status:
        destroy.cancel()
        return failed(status), None
    return SUCCESS, object_out


def cudaUserObjectRetain(object, count):
    """(object: cudaUserObject_t, count: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(object) is not cudaUserObject_t:
        object = (
            word(object) if type(object) is int and not object >> 64 else as_handle(object, cudaUserObject_t, "object")
        )
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    status = _cudaUserObjectRetain(object, count)
    if status:
        return (failed(status),)
    return OK


def cudaUserObjectRelease(object, count):
    """(object: cudaUserObject_t, count: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(object) is not cudaUserObject_t:
        object = (
            word(object) if type(object) is int and not object >> 64 else as_handle(object, cudaUserObject_t, "object")
        )
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    status = _cudaUserObjectRelease(object, count)
    if status:
        return (failed(status),)
    return OK


def cudaGraphRetainUserObject(graph, object, count, flags):
    """(graph: cudaGraph_t, object: cudaUserObject_t, count: Count, flags: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(object) is not cudaUserObject_t:
        object = (
            word(object) if type(object) is int and not object >> 64 else as_handle(object, cudaUserObject_t, "object")
        )
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cudaGraphRetainUserObject(graph, object, count, flags)
    if status:
        return (failed(status),)
    return OK


def cudaGraphReleaseUserObject(graph, object, count):
    """(graph: cudaGraph_t, object: cudaUserObject_t, count: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(object) is not cudaUserObject_t:
        object = (
            word(object) if type(object) is int and not object >> 64 else as_handle(object, cudaUserObject_t, "object")
        )
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    status = _cudaGraphReleaseUserObject(graph, object, count)
    if status:
        return (failed(status),)
    return OK


def cudaGraphAddNode(graph, pDependencies, dependencyData, numDependencies, nodeParams):
    """(graph: cudaGraph_t, pDependencies: Sequence[cudaGraphNode_t] | None, dependencyData: Sequence[cudaGraphEdgeData] | None, numDependencies: Count, nodeParams: cudaGraphNodeParams | None) -> tuple[cudaError_t, cudaGraphNode_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    pGraphNode = blank(cudaGraphNode_t)
    pDependencies = as_handles(pDependencies, cudaGraphNode_t, "pDependencies", numDependencies, "numDependencies")
    dependencyData = as_items(
        dependencyData, types.cudaGraphEdgeData, "dependencyData", numDependencies, "numDependencies", True
    )
    nodeParams_memory = as_checked_struct(nodeParams, types.cudaGraphNodeParams, "nodeParams")
    graphs.hooks.before_params(nodeParams, graph)
    version = graphs.hooks.new_version(nodeParams)
    status = _cudaGraphAddNode(
        byref(pGraphNode), graph, pDependencies, dependencyData, word(numDependencies), nodeParams_memory
    )
    if status:
        graphs.hooks.drop_version(version)
        return failed(status), None
    adopt_output_lists(nodeParams)
    graphs.hooks.node_added(version, graph, pGraphNode)
    graphs.hooks.params_given(nodeParams, pGraphNode, graph)
    return SUCCESS, pGraphNode


def cudaGraphNodeSetParams(node, nodeParams):
    """(node: cudaGraphNode_t, nodeParams: cudaGraphNodeParams | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    nodeParams_memory = as_checked_struct(nodeParams, types.cudaGraphNodeParams, "nodeParams")
    graphs.hooks.before_params(nodeParams)
    version = graphs.hooks.new_version(nodeParams)
    status = _cudaGraphNodeSetParams(node, nodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    adopt_output_lists(nodeParams)
    graphs.hooks.node_set(version, node)
    graphs.hooks.params_given(nodeParams, node)
    return OK


def cudaGraphNodeGetParams(node):
    """(node: cudaGraphNode_t) -> tuple[cudaError_t, cudaGraphNodeParams]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    nodeParams = types.cudaGraphNodeParams()
    status = _cudaGraphNodeGetParams(node, nodeParams._memory)
    if status:
        return failed(status), None
    adopt_lists(nodeParams)
    adopt_uses(nodeParams)
    return SUCCESS, nodeParams


def cudaGraphExecNodeSetParams(graphExec, node, nodeParams):
    """(graphExec: cudaGraphExec_t, node: cudaGraphNode_t, nodeParams: cudaGraphNodeParams | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graphExec) is not cudaGraphExec_t:
        graphExec = (
            word(graphExec)
            if type(graphExec) is int and not graphExec >> 64
            else as_handle(graphExec, cudaGraphExec_t, "graphExec")
        )
    if type(node) is not cudaGraphNode_t:
        node = word(node) if type(node) is int and not node >> 64 else as_handle(node, cudaGraphNode_t, "node")
    nodeParams_memory = as_checked_struct(nodeParams, types.cudaGraphNodeParams, "nodeParams")
    graphs.hooks.before_params(nodeParams)
    version = graphs.hooks.new_version(nodeParams)
    status = _cudaGraphExecNodeSetParams(graphExec, node, nodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    adopt_output_lists(nodeParams)
    graphs.hooks.executable_node_set(version, graphExec, node)
    return OK


def cudaGraphConditionalHandleCreate(graph, defaultLaunchValue, flags):
    """(graph: cudaGraph_t, defaultLaunchValue: Count, flags: Count) -> tuple[cudaError_t, cudaGraphConditionalHandle]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(defaultLaunchValue) is not int or defaultLaunchValue >> 32:
        defaultLaunchValue = as_int(defaultLaunchValue, UINT32, "defaultLaunchValue")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    pHandle_out = blank(cudaGraphConditionalHandle)
    status = _cudaGraphConditionalHandleCreate(byref(pHandle_out), graph, defaultLaunchValue, flags)
    if status:
        return failed(status), None
    return SUCCESS, pHandle_out


def cudaGraphConditionalHandleCreate_v2(graph, ctx, defaultLaunchValue, flags):
    """(graph: cudaGraph_t, ctx: cudaExecutionContext_t, defaultLaunchValue: Count, flags: Count) -> tuple[cudaError_t, cudaGraphConditionalHandle]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    if type(graph) is not cudaGraph_t:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, cudaGraph_t, "graph")
    if type(ctx) is not cudaExecutionContext_t:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, cudaExecutionContext_t, "ctx")
    if type(defaultLaunchValue) is not int or defaultLaunchValue >> 32:
        defaultLaunchValue = as_int(defaultLaunchValue, UINT32, "defaultLaunchValue")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    pHandle_out = blank(cudaGraphConditionalHandle)
    status = _cudaGraphConditionalHandleCreate_v2(byref(pHandle_out), graph, ctx, defaultLaunchValue, flags)
    if status:
        return failed(status), None
    return SUCCESS, pHandle_out
