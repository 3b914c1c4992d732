# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_handles, as_items, out_cells, out_structs, structs_in
from purecuda._ffi.handles import as_handle, blank, require_distinct
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_text
from purecuda._ffi.releaser import launch_in_turn
from purecuda._ffi.scalars import UINT32, UINT64, as_int, new_cells, spare_cells, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.attributes import CUgraphMem_attribute_types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUcontext,
    CUdevice,
    CUdeviceptr,
    CUevent,
    CUgraph,
    CUgraphConditionalHandle,
    CUgraphExec,
    CUgraphMem_attribute,
    CUgraphNode,
    CUgraphNodeType,
    CUhostFn,
    CUlaunchAttributeID,
    CUstream,
    CUuserObject,
    cuuint64_t,
)
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support import graphs
from purecuda.bindings._support.callbacks import Callback
from purecuda.bindings._support.graphs.uses import adopt_uses
from purecuda.bindings._support.params import adopt_lists, adopt_output_lists, as_checked_struct

_cuGraphCreate = on_first_call(libcuda, "cuGraphCreate", globals())
_cuGraphAddKernelNode = on_first_call(libcuda, "cuGraphAddKernelNode", globals())
_cuGraphKernelNodeGetParams = on_first_call(libcuda, "cuGraphKernelNodeGetParams", globals())
_cuGraphKernelNodeSetParams = on_first_call(libcuda, "cuGraphKernelNodeSetParams", globals())
_cuGraphAddMemcpyNode = on_first_call(libcuda, "cuGraphAddMemcpyNode", globals())
_cuGraphMemcpyNodeGetParams = on_first_call(libcuda, "cuGraphMemcpyNodeGetParams", globals())
_cuGraphMemcpyNodeSetParams = on_first_call(libcuda, "cuGraphMemcpyNodeSetParams", globals())
_cuGraphAddMemsetNode = on_first_call(libcuda, "cuGraphAddMemsetNode", globals())
_cuGraphMemsetNodeGetParams = on_first_call(libcuda, "cuGraphMemsetNodeGetParams", globals())
_cuGraphMemsetNodeSetParams = on_first_call(libcuda, "cuGraphMemsetNodeSetParams", globals())
_cuGraphAddHostNode = on_first_call(libcuda, "cuGraphAddHostNode", globals())
_cuGraphHostNodeGetParams = on_first_call(libcuda, "cuGraphHostNodeGetParams", globals())
_cuGraphHostNodeSetParams = on_first_call(libcuda, "cuGraphHostNodeSetParams", globals())
_cuGraphAddChildGraphNode = on_first_call(libcuda, "cuGraphAddChildGraphNode", globals())
_cuGraphChildGraphNodeGetGraph = on_first_call(libcuda, "cuGraphChildGraphNodeGetGraph", globals())
_cuGraphAddEmptyNode = on_first_call(libcuda, "cuGraphAddEmptyNode", globals())
_cuGraphAddEventRecordNode = on_first_call(libcuda, "cuGraphAddEventRecordNode", globals())
_cuGraphEventRecordNodeGetEvent = on_first_call(libcuda, "cuGraphEventRecordNodeGetEvent", globals())
_cuGraphEventRecordNodeSetEvent = on_first_call(libcuda, "cuGraphEventRecordNodeSetEvent", globals())
_cuGraphAddEventWaitNode = on_first_call(libcuda, "cuGraphAddEventWaitNode", globals())
_cuGraphEventWaitNodeGetEvent = on_first_call(libcuda, "cuGraphEventWaitNodeGetEvent", globals())
_cuGraphEventWaitNodeSetEvent = on_first_call(libcuda, "cuGraphEventWaitNodeSetEvent", globals())
_cuGraphAddExternalSemaphoresSignalNode = on_first_call(libcuda, "cuGraphAddExternalSemaphoresSignalNode", globals())
_cuGraphExternalSemaphoresSignalNodeGetParams = on_first_call(
    libcuda, "cuGraphExternalSemaphoresSignalNodeGetParams", globals()
)
_cuGraphExternalSemaphoresSignalNodeSetParams = on_first_call(
    libcuda, "cuGraphExternalSemaphoresSignalNodeSetParams", globals()
)
_cuGraphAddExternalSemaphoresWaitNode = on_first_call(libcuda, "cuGraphAddExternalSemaphoresWaitNode", globals())
_cuGraphExternalSemaphoresWaitNodeGetParams = on_first_call(
    libcuda, "cuGraphExternalSemaphoresWaitNodeGetParams", globals()
)
_cuGraphExternalSemaphoresWaitNodeSetParams = on_first_call(
    libcuda, "cuGraphExternalSemaphoresWaitNodeSetParams", globals()
)
_cuGraphAddBatchMemOpNode = on_first_call(libcuda, "cuGraphAddBatchMemOpNode", globals())
_cuGraphBatchMemOpNodeGetParams = on_first_call(libcuda, "cuGraphBatchMemOpNodeGetParams", globals())
_cuGraphBatchMemOpNodeSetParams = on_first_call(libcuda, "cuGraphBatchMemOpNodeSetParams", globals())
_cuGraphExecBatchMemOpNodeSetParams = on_first_call(libcuda, "cuGraphExecBatchMemOpNodeSetParams", globals())
_cuGraphAddMemAllocNode = on_first_call(libcuda, "cuGraphAddMemAllocNode", globals())
_cuGraphMemAllocNodeGetParams = on_first_call(libcuda, "cuGraphMemAllocNodeGetParams", globals())
_cuGraphAddMemFreeNode = on_first_call(libcuda, "cuGraphAddMemFreeNode", globals())
_cuGraphMemFreeNodeGetParams = on_first_call(libcuda, "cuGraphMemFreeNodeGetParams", globals())
_cuDeviceGraphMemTrim = on_first_call(libcuda, "cuDeviceGraphMemTrim", globals())
_cuDeviceGetGraphMemAttribute = on_first_call(libcuda, "cuDeviceGetGraphMemAttribute", globals())
_cuDeviceSetGraphMemAttribute = on_first_call(libcuda, "cuDeviceSetGraphMemAttribute", globals())
_cuGraphClone = on_first_call(libcuda, "cuGraphClone", globals())
_cuGraphNodeFindInClone = on_first_call(libcuda, "cuGraphNodeFindInClone", globals())
_cuGraphNodeGetType = on_first_call(libcuda, "cuGraphNodeGetType", globals())
_cuGraphNodeGetContainingGraph = on_first_call(libcuda, "cuGraphNodeGetContainingGraph", globals())
_cuGraphNodeGetLocalId = on_first_call(libcuda, "cuGraphNodeGetLocalId", globals())
_cuGraphNodeGetToolsId = on_first_call(libcuda, "cuGraphNodeGetToolsId", globals())
_cuGraphGetId = on_first_call(libcuda, "cuGraphGetId", globals())
_cuGraphExecGetId = on_first_call(libcuda, "cuGraphExecGetId", globals())
_cuGraphGetNodes = on_first_call(libcuda, "cuGraphGetNodes", globals())
_cuGraphGetRootNodes = on_first_call(libcuda, "cuGraphGetRootNodes", globals())
_cuGraphGetEdges = on_first_call(libcuda, "cuGraphGetEdges", globals())
_cuGraphNodeGetDependencies = on_first_call(libcuda, "cuGraphNodeGetDependencies", globals())
_cuGraphNodeGetDependentNodes = on_first_call(libcuda, "cuGraphNodeGetDependentNodes", globals())
_cuGraphAddDependencies = on_first_call(libcuda, "cuGraphAddDependencies", globals())
_cuGraphRemoveDependencies = on_first_call(libcuda, "cuGraphRemoveDependencies", globals())
_cuGraphDestroyNode = on_first_call(libcuda, "cuGraphDestroyNode", globals())
_cuGraphInstantiate = on_first_call(libcuda, "cuGraphInstantiate", globals())
_cuGraphInstantiateWithParams = on_first_call(libcuda, "cuGraphInstantiateWithParams", globals())
_cuGraphExecGetFlags = on_first_call(libcuda, "cuGraphExecGetFlags", globals())
_cuGraphExecKernelNodeSetParams = on_first_call(libcuda, "cuGraphExecKernelNodeSetParams", globals())
_cuGraphExecMemcpyNodeSetParams = on_first_call(libcuda, "cuGraphExecMemcpyNodeSetParams", globals())
_cuGraphExecMemsetNodeSetParams = on_first_call(libcuda, "cuGraphExecMemsetNodeSetParams", globals())
_cuGraphExecHostNodeSetParams = on_first_call(libcuda, "cuGraphExecHostNodeSetParams", globals())
_cuGraphExecChildGraphNodeSetParams = on_first_call(libcuda, "cuGraphExecChildGraphNodeSetParams", globals())
_cuGraphExecEventRecordNodeSetEvent = on_first_call(libcuda, "cuGraphExecEventRecordNodeSetEvent", globals())
_cuGraphExecEventWaitNodeSetEvent = on_first_call(libcuda, "cuGraphExecEventWaitNodeSetEvent", globals())
_cuGraphExecExternalSemaphoresSignalNodeSetParams = on_first_call(
    libcuda, "cuGraphExecExternalSemaphoresSignalNodeSetParams", globals()
)
_cuGraphExecExternalSemaphoresWaitNodeSetParams = on_first_call(
    libcuda, "cuGraphExecExternalSemaphoresWaitNodeSetParams", globals()
)
_cuGraphNodeSetEnabled = on_first_call(libcuda, "cuGraphNodeSetEnabled", globals())
_cuGraphNodeGetEnabled = on_first_call(libcuda, "cuGraphNodeGetEnabled", globals())
_cuGraphUpload = on_first_call(libcuda, "cuGraphUpload", globals())
_cuGraphLaunch = on_first_call(libcuda, "cuGraphLaunch", globals())
_cuGraphExecDestroy = on_first_call(libcuda, "cuGraphExecDestroy", globals())
_cuGraphDestroy = on_first_call(libcuda, "cuGraphDestroy", globals())
_cuGraphExecUpdate = on_first_call(libcuda, "cuGraphExecUpdate", globals())
_cuGraphKernelNodeCopyAttributes = on_first_call(libcuda, "cuGraphKernelNodeCopyAttributes", globals())
_cuGraphKernelNodeGetAttribute = on_first_call(libcuda, "cuGraphKernelNodeGetAttribute", globals())
_cuGraphKernelNodeSetAttribute = on_first_call(libcuda, "cuGraphKernelNodeSetAttribute", globals())
_cuGraphDebugDotPrint = on_first_call(libcuda, "cuGraphDebugDotPrint", globals())
_cuUserObjectCreate = on_first_call(libcuda, "cuUserObjectCreate", globals())
_cuUserObjectRetain = on_first_call(libcuda, "cuUserObjectRetain", globals())
_cuUserObjectRelease = on_first_call(libcuda, "cuUserObjectRelease", globals())
_cuGraphRetainUserObject = on_first_call(libcuda, "cuGraphRetainUserObject", globals())
_cuGraphReleaseUserObject = on_first_call(libcuda, "cuGraphReleaseUserObject", globals())
_cuGraphAddNode = on_first_call(libcuda, "cuGraphAddNode", globals())
_cuGraphAddNode_v3 = on_first_call(libcuda, "cuGraphAddNode_v3", globals())
_cuGraphNodeSetParams = on_first_call(libcuda, "cuGraphNodeSetParams", globals())
_cuGraphNodeSetParams_v2 = on_first_call(libcuda, "cuGraphNodeSetParams_v2", globals())
_cuGraphNodeGetParams = on_first_call(libcuda, "cuGraphNodeGetParams", globals())
_cuGraphExecNodeSetParams = on_first_call(libcuda, "cuGraphExecNodeSetParams", globals())
_cuGraphConditionalHandleCreate = on_first_call(libcuda, "cuGraphConditionalHandleCreate", globals())
_spare_uint32 = spare_cells("uint32")
_spare_uint64 = spare_cells("uint64")
_members_CUgraphNodeType = CUgraphNodeType._known


def cuGraphCreate(flags):
    """(flags: Count) -> tuple[CUresult, CUgraph]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    phGraph = blank(CUgraph)
    status = _cuGraphCreate(byref(phGraph), flags)
    if status:
        return failed(status), None
    graphs.hooks.graph_created(phGraph)
    return SUCCESS, phGraph


def cuGraphAddKernelNode(hGraph, dependencies, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, nodeParams: CUDA_KERNEL_NODE_PARAMS | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    nodeParams_memory = (
        nodeParams._memory
        if type(nodeParams) is types.CUDA_KERNEL_NODE_PARAMS
        else as_struct(nodeParams, types.CUDA_KERNEL_NODE_PARAMS, "nodeParams")
    )
    status = _cuGraphAddKernelNode(byref(phGraphNode), hGraph, dependencies, word(numDependencies), nodeParams_memory)
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphKernelNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUDA_KERNEL_NODE_PARAMS]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams = types.CUDA_KERNEL_NODE_PARAMS()
    status = _cuGraphKernelNodeGetParams(hNode, nodeParams._memory)
    if status:
        return failed(status), None
    return SUCCESS, nodeParams


def cuGraphKernelNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUDA_KERNEL_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = (
        nodeParams._memory
        if type(nodeParams) is types.CUDA_KERNEL_NODE_PARAMS
        else as_struct(nodeParams, types.CUDA_KERNEL_NODE_PARAMS, "nodeParams")
    )
    status = _cuGraphKernelNodeSetParams(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddMemcpyNode(hGraph, dependencies, numDependencies, copyParams, ctx):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, copyParams: CUDA_MEMCPY3D | None, ctx: CUcontext) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(ctx) is not CUcontext:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, CUcontext, "ctx")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    copyParams_memory = as_checked_struct(copyParams, types.CUDA_MEMCPY3D, "copyParams")
    version = graphs.hooks.new_version(copyParams)
    status = _cuGraphAddMemcpyNode(
        byref(phGraphNode), hGraph, dependencies, word(numDependencies), copyParams_memory, ctx
    )
    if status:
        graphs.hooks.drop_version(version)
        return failed(status), None
    graphs.hooks.node_added(version, hGraph, phGraphNode)
    return SUCCESS, phGraphNode


def cuGraphMemcpyNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUDA_MEMCPY3D]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams = types.CUDA_MEMCPY3D()
    status = _cuGraphMemcpyNodeGetParams(hNode, nodeParams._memory)
    if status:
        return failed(status), None
    adopt_uses(nodeParams)
    return SUCCESS, nodeParams


def cuGraphMemcpyNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUDA_MEMCPY3D | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUDA_MEMCPY3D, "nodeParams")
    version = graphs.hooks.new_version(nodeParams)
    status = _cuGraphMemcpyNodeSetParams(hNode, nodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    graphs.hooks.node_set(version, hNode)
    return OK


def cuGraphAddMemsetNode(hGraph, dependencies, numDependencies, memsetParams, ctx):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, memsetParams: CUDA_MEMSET_NODE_PARAMS | None, ctx: CUcontext) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(ctx) is not CUcontext:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, CUcontext, "ctx")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    memsetParams_memory = (
        memsetParams._memory
        if type(memsetParams) is types.CUDA_MEMSET_NODE_PARAMS
        else as_struct(memsetParams, types.CUDA_MEMSET_NODE_PARAMS, "memsetParams")
    )
    status = _cuGraphAddMemsetNode(
        byref(phGraphNode), hGraph, dependencies, word(numDependencies), memsetParams_memory, ctx
    )
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphMemsetNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUDA_MEMSET_NODE_PARAMS]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams = types.CUDA_MEMSET_NODE_PARAMS()
    status = _cuGraphMemsetNodeGetParams(hNode, nodeParams._memory)
    if status:
        return failed(status), None
    return SUCCESS, nodeParams


def cuGraphMemsetNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUDA_MEMSET_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = (
        nodeParams._memory
        if type(nodeParams) is types.CUDA_MEMSET_NODE_PARAMS
        else as_struct(nodeParams, types.CUDA_MEMSET_NODE_PARAMS, "nodeParams")
    )
    status = _cuGraphMemsetNodeSetParams(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddHostNode(hGraph, dependencies, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, nodeParams: CUDA_HOST_NODE_PARAMS | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUDA_HOST_NODE_PARAMS, "nodeParams")
    version = graphs.hooks.new_version(nodeParams)
    status = _cuGraphAddHostNode(byref(phGraphNode), hGraph, dependencies, word(numDependencies), nodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return failed(status), None
    graphs.hooks.node_added(version, hGraph, phGraphNode)
    return SUCCESS, phGraphNode


def cuGraphHostNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUDA_HOST_NODE_PARAMS]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams = types.CUDA_HOST_NODE_PARAMS()
    status = _cuGraphHostNodeGetParams(hNode, nodeParams._memory)
    if status:
        return failed(status), None
    adopt_uses(nodeParams)
    return SUCCESS, nodeParams


def cuGraphHostNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUDA_HOST_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUDA_HOST_NODE_PARAMS, "nodeParams")
    version = graphs.hooks.new_version(nodeParams)
    status = _cuGraphHostNodeSetParams(hNode, nodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    graphs.hooks.node_set(version, hNode)
    return OK


def cuGraphAddChildGraphNode(hGraph, dependencies, numDependencies, childGraph):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, childGraph: CUgraph) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    require_distinct(CUgraph, childGraph, "childGraph", hGraph, "hGraph")
    if type(childGraph) is not CUgraph:
        childGraph = (
            word(childGraph)
            if type(childGraph) is int and not childGraph >> 64
            else as_handle(childGraph, CUgraph, "childGraph")
        )
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    graphs.hooks.before_copying(childGraph)
    status = _cuGraphAddChildGraphNode(byref(phGraphNode), hGraph, dependencies, word(numDependencies), childGraph)
    if status:
        return failed(status), None
    graphs.hooks.embedded(childGraph, phGraphNode, hGraph)
    return SUCCESS, phGraphNode


def cuGraphChildGraphNodeGetGraph(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUgraph]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    phGraph = blank(CUgraph)
    status = _cuGraphChildGraphNodeGetGraph(hNode, byref(phGraph))
    if status:
        return failed(status), None
    return SUCCESS, phGraph


def cuGraphAddEmptyNode(hGraph, dependencies, numDependencies):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    status = _cuGraphAddEmptyNode(byref(phGraphNode), hGraph, dependencies, word(numDependencies))
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphAddEventRecordNode(hGraph, dependencies, numDependencies, event):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, event: CUevent) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(event) is not CUevent:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, CUevent, "event")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    status = _cuGraphAddEventRecordNode(byref(phGraphNode), hGraph, dependencies, word(numDependencies), event)
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphEventRecordNodeGetEvent(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUevent]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    event_out = blank(CUevent)
    status = _cuGraphEventRecordNodeGetEvent(hNode, byref(event_out))
    if status:
        return failed(status), None
    return SUCCESS, event_out


def cuGraphEventRecordNodeSetEvent(hNode, event):
    """(hNode: CUgraphNode, event: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    if type(event) is not CUevent:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, CUevent, "event")
    status = _cuGraphEventRecordNodeSetEvent(hNode, event)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddEventWaitNode(hGraph, dependencies, numDependencies, event):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, event: CUevent) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(event) is not CUevent:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, CUevent, "event")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    status = _cuGraphAddEventWaitNode(byref(phGraphNode), hGraph, dependencies, word(numDependencies), event)
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphEventWaitNodeGetEvent(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUevent]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    event_out = blank(CUevent)
    status = _cuGraphEventWaitNodeGetEvent(hNode, byref(event_out))
    if status:
        return failed(status), None
    return SUCCESS, event_out


def cuGraphEventWaitNodeSetEvent(hNode, event):
    """(hNode: CUgraphNode, event: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    if type(event) is not CUevent:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, CUevent, "event")
    status = _cuGraphEventWaitNodeSetEvent(hNode, event)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddExternalSemaphoresSignalNode(hGraph, dependencies, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, nodeParams: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, "nodeParams")
    status = _cuGraphAddExternalSemaphoresSignalNode(
        byref(phGraphNode), hGraph, dependencies, word(numDependencies), nodeParams_memory
    )
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphExternalSemaphoresSignalNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUDA_EXT_SEM_SIGNAL_NODE_PARAMS]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    params_out = types.CUDA_EXT_SEM_SIGNAL_NODE_PARAMS()
    status = _cuGraphExternalSemaphoresSignalNodeGetParams(hNode, params_out._memory)
    if status:
        return failed(status), None
    adopt_lists(params_out)
    return SUCCESS, params_out


def cuGraphExternalSemaphoresSignalNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, "nodeParams")
    status = _cuGraphExternalSemaphoresSignalNodeSetParams(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddExternalSemaphoresWaitNode(hGraph, dependencies, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, nodeParams: CUDA_EXT_SEM_WAIT_NODE_PARAMS | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUDA_EXT_SEM_WAIT_NODE_PARAMS, "nodeParams")
    status = _cuGraphAddExternalSemaphoresWaitNode(
        byref(phGraphNode), hGraph, dependencies, word(numDependencies), nodeParams_memory
    )
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphExternalSemaphoresWaitNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUDA_EXT_SEM_WAIT_NODE_PARAMS]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    params_out = types.CUDA_EXT_SEM_WAIT_NODE_PARAMS()
    status = _cuGraphExternalSemaphoresWaitNodeGetParams(hNode, params_out._memory)
    if status:
        return failed(status), None
    adopt_lists(params_out)
    return SUCCESS, params_out


def cuGraphExternalSemaphoresWaitNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUDA_EXT_SEM_WAIT_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUDA_EXT_SEM_WAIT_NODE_PARAMS, "nodeParams")
    status = _cuGraphExternalSemaphoresWaitNodeSetParams(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddBatchMemOpNode(hGraph, dependencies, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, nodeParams: CUDA_BATCH_MEM_OP_NODE_PARAMS | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUDA_BATCH_MEM_OP_NODE_PARAMS, "nodeParams")
    status = _cuGraphAddBatchMemOpNode(
        byref(phGraphNode), hGraph, dependencies, word(numDependencies), nodeParams_memory
    )
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphBatchMemOpNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUDA_BATCH_MEM_OP_NODE_PARAMS]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_out = types.CUDA_BATCH_MEM_OP_NODE_PARAMS()
    status = _cuGraphBatchMemOpNodeGetParams(hNode, nodeParams_out._memory)
    if status:
        return failed(status), None
    adopt_lists(nodeParams_out)
    return SUCCESS, nodeParams_out


def cuGraphBatchMemOpNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUDA_BATCH_MEM_OP_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUDA_BATCH_MEM_OP_NODE_PARAMS, "nodeParams")
    status = _cuGraphBatchMemOpNodeSetParams(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecBatchMemOpNodeSetParams(hGraphExec, hNode, nodeParams):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: CUDA_BATCH_MEM_OP_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUDA_BATCH_MEM_OP_NODE_PARAMS, "nodeParams")
    status = _cuGraphExecBatchMemOpNodeSetParams(hGraphExec, hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddMemAllocNode(hGraph, dependencies, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, nodeParams: CUDA_MEM_ALLOC_NODE_PARAMS | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUDA_MEM_ALLOC_NODE_PARAMS, "nodeParams")
    status = _cuGraphAddMemAllocNode(byref(phGraphNode), hGraph, dependencies, word(numDependencies), nodeParams_memory)
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphMemAllocNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUDA_MEM_ALLOC_NODE_PARAMS]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    params_out = types.CUDA_MEM_ALLOC_NODE_PARAMS()
    status = _cuGraphMemAllocNodeGetParams(hNode, params_out._memory)
    if status:
        return failed(status), None
    adopt_lists(params_out)
    return SUCCESS, params_out


def cuGraphAddMemFreeNode(hGraph, dependencies, numDependencies, dptr):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, dptr: CUdeviceptr) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(dptr) is not CUdeviceptr:
        dptr = word(dptr) if type(dptr) is int and not dptr >> 64 else as_handle(dptr, CUdeviceptr, "dptr")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    status = _cuGraphAddMemFreeNode(byref(phGraphNode), hGraph, dependencies, word(numDependencies), dptr)
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphMemFreeNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUdeviceptr]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    dptr_out = blank(CUdeviceptr)
    status = _cuGraphMemFreeNodeGetParams(hNode, byref(dptr_out))
    if status:
        return failed(status), None
    return SUCCESS, dptr_out


def cuDeviceGraphMemTrim(device):
    """(device: CUdevice) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(device) is CUdevice:
        device = device.value
    elif type(device) is not int or device >> 31:
        device = as_handle(device, CUdevice, "device")
    status = _cuDeviceGraphMemTrim(device)
    if status:
        return (failed(status),)
    return OK


def cuDeviceGetGraphMemAttribute(device, attr):
    """(device: CUdevice, attr: CUgraphMem_attribute) -> tuple[CUresult, Any]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(device) is CUdevice:
        device = device.value
    elif type(device) is not int or device >> 31:
        device = as_handle(device, CUdevice, "device")
    if type(attr) is not CUgraphMem_attribute and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    try:
        spare = CUgraphMem_attribute_types.spare[attr]
    except KeyError:
        spare = CUgraphMem_attribute_types.pool(attr)
    try:
        cell, value = pair = spare.pop()
    except IndexError:
        cell, value = pair = CUgraphMem_attribute_types[attr].output()
    status = _cuDeviceGetGraphMemAttribute(device, attr, value)
    if status:
        return failed(status), None
    output = cell.value
    spare.append(pair)
    return SUCCESS, output


def cuDeviceSetGraphMemAttribute(device, attr, value):
    """(device: CUdevice, attr: CUgraphMem_attribute, value: Any) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(device) is CUdevice:
        device = device.value
    elif type(device) is not int or device >> 31:
        device = as_handle(device, CUdevice, "device")
    if type(attr) is not CUgraphMem_attribute and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    value = CUgraphMem_attribute_types[attr].argument(value, "value")
    status = _cuDeviceSetGraphMemAttribute(device, attr, value)
    if status:
        return (failed(status),)
    return OK


def cuGraphClone(originalGraph):
    """(originalGraph: CUgraph) -> tuple[CUresult, CUgraph]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(originalGraph) is not CUgraph:
        originalGraph = (
            word(originalGraph)
            if type(originalGraph) is int and not originalGraph >> 64
            else as_handle(originalGraph, CUgraph, "originalGraph")
        )
    phGraphClone = blank(CUgraph)
    graphs.hooks.before_copying(originalGraph)
    status = _cuGraphClone(byref(phGraphClone), originalGraph)
    if status:
        return failed(status), None
    graphs.hooks.cloned(originalGraph, phGraphClone)
    return SUCCESS, phGraphClone


def cuGraphNodeFindInClone(hOriginalNode, hClonedGraph):
    """(hOriginalNode: CUgraphNode, hClonedGraph: CUgraph) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hOriginalNode) is not CUgraphNode:
        hOriginalNode = (
            word(hOriginalNode)
            if type(hOriginalNode) is int and not hOriginalNode >> 64
            else as_handle(hOriginalNode, CUgraphNode, "hOriginalNode")
        )
    if type(hClonedGraph) is not CUgraph:
        hClonedGraph = (
            word(hClonedGraph)
            if type(hClonedGraph) is int and not hClonedGraph >> 64
            else as_handle(hClonedGraph, CUgraph, "hClonedGraph")
        )
    phNode = blank(CUgraphNode)
    status = _cuGraphNodeFindInClone(byref(phNode), hOriginalNode, hClonedGraph)
    if status:
        return failed(status), None
    return SUCCESS, phNode


def cuGraphNodeGetType(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUgraphNodeType]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    try:
        typename_cell, typename_at = cells = _spare_uint32.pop()
    except IndexError:
        typename_cell, typename_at = cells = new_cells("uint32")
    status = _cuGraphNodeGetType(hNode, typename_at)
    if status:
        return failed(status), None
    typename = typename_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, _members_CUgraphNodeType[typename]


def cuGraphNodeGetContainingGraph(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUgraph]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    phGraph = blank(CUgraph)
    status = _cuGraphNodeGetContainingGraph(hNode, byref(phGraph))
    if status:
        return failed(status), None
    return SUCCESS, phGraph


def cuGraphNodeGetLocalId(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    try:
        nodeId_cell, nodeId_at = cells = _spare_uint32.pop()
    except IndexError:
        nodeId_cell, nodeId_at = cells = new_cells("uint32")
    status = _cuGraphNodeGetLocalId(hNode, nodeId_at)
    if status:
        return failed(status), None
    nodeId = nodeId_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, nodeId


def cuGraphNodeGetToolsId(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    try:
        toolsNodeId_cell, toolsNodeId_at = cells = _spare_uint64.pop()
    except IndexError:
        toolsNodeId_cell, toolsNodeId_at = cells = new_cells("uint64")
    status = _cuGraphNodeGetToolsId(hNode, toolsNodeId_at)
    if status:
        return failed(status), None
    toolsNodeId = toolsNodeId_cell.value
    _spare_uint64.append(cells)
    return SUCCESS, toolsNodeId


def cuGraphGetId(hGraph):
    """(hGraph: CUgraph) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    try:
        graphId_cell, graphId_at = cells = _spare_uint32.pop()
    except IndexError:
        graphId_cell, graphId_at = cells = new_cells("uint32")
    status = _cuGraphGetId(hGraph, graphId_at)
    if status:
        return failed(status), None
    graphId = graphId_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, graphId


def cuGraphExecGetId(hGraphExec):
    """(hGraphExec: CUgraphExec) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    try:
        graphId_cell, graphId_at = cells = _spare_uint32.pop()
    except IndexError:
        graphId_cell, graphId_at = cells = new_cells("uint32")
    status = _cuGraphExecGetId(hGraphExec, graphId_at)
    if status:
        return failed(status), None
    graphId = graphId_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, graphId


def cuGraphGetNodes(hGraph, numNodes=0):
    """(hGraph: CUgraph, numNodes: Count) -> tuple[CUresult, list[CUgraphNode], int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numNodes) is not int or numNodes >> 64:
        numNodes = as_int(numNodes, UINT64, "numNodes")
    numNodes_cell = UINT64.cell()
    numNodes_cell[0] = numNodes
    nodes = out_cells(CUgraphNode, numNodes, "numNodes") if numNodes else None
    status = _cuGraphGetNodes(hGraph, nodes, numNodes_cell)
    if status:
        return failed(status), None, None
    return SUCCESS, (nodes[:numNodes] if nodes else []), numNodes_cell[0]


def cuGraphGetRootNodes(hGraph, numRootNodes=0):
    """(hGraph: CUgraph, numRootNodes: Count) -> tuple[CUresult, list[CUgraphNode], int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numRootNodes) is not int or numRootNodes >> 64:
        numRootNodes = as_int(numRootNodes, UINT64, "numRootNodes")
    numRootNodes_cell = UINT64.cell()
    numRootNodes_cell[0] = numRootNodes
    rootNodes = out_cells(CUgraphNode, numRootNodes, "numRootNodes") if numRootNodes else None
    status = _cuGraphGetRootNodes(hGraph, rootNodes, numRootNodes_cell)
    if status:
        return failed(status), None, None
    return SUCCESS, (rootNodes[:numRootNodes] if rootNodes else []), numRootNodes_cell[0]


def cuGraphGetEdges(hGraph, numEdges=0):
    """(hGraph: CUgraph, numEdges: Count) -> tuple[CUresult, list[CUgraphNode], list[CUgraphNode], list[CUgraphEdgeData], int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numEdges) is not int or numEdges >> 64:
        numEdges = as_int(numEdges, UINT64, "numEdges")
    numEdges_cell = UINT64.cell()
    numEdges_cell[0] = numEdges
    from_ = out_cells(CUgraphNode, numEdges, "numEdges") if numEdges else None
    to = out_cells(CUgraphNode, numEdges, "numEdges") if numEdges else None
    edgeData = out_structs(types.CUgraphEdgeData, numEdges, "numEdges") if numEdges else None
    status = _cuGraphGetEdges(hGraph, from_, to, edgeData, numEdges_cell)
    if status:
        return failed(status), None, None, None, None
    return (
        SUCCESS,
        (from_[:numEdges] if from_ else []),
        (to[:numEdges] if to else []),
        (structs_in(edgeData, types.CUgraphEdgeData, numEdges) if edgeData else []),
        numEdges_cell[0],
    )


def cuGraphNodeGetDependencies(hNode, numDependencies=0):
    """(hNode: CUgraphNode, numDependencies: Count) -> tuple[CUresult, list[CUgraphNode], list[CUgraphEdgeData], int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    numDependencies_cell = UINT64.cell()
    numDependencies_cell[0] = numDependencies
    dependencies = out_cells(CUgraphNode, numDependencies, "numDependencies") if numDependencies else None
    edgeData = out_structs(types.CUgraphEdgeData, numDependencies, "numDependencies") if numDependencies else None
    status = _cuGraphNodeGetDependencies(hNode, dependencies, edgeData, numDependencies_cell)
    if status:
        return failed(status), None, None, None
    return (
        SUCCESS,
        (dependencies[:numDependencies] if dependencies else []),
        (structs_in(edgeData, types.CUgraphEdgeData, numDependencies) if edgeData else []),
        numDependencies_cell[0],
    )


def cuGraphNodeGetDependentNodes(hNode, numDependentNodes=0):
    """(hNode: CUgraphNode, numDependentNodes: Count) -> tuple[CUresult, list[CUgraphNode], list[CUgraphEdgeData], int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    if type(numDependentNodes) is not int or numDependentNodes >> 64:
        numDependentNodes = as_int(numDependentNodes, UINT64, "numDependentNodes")
    numDependentNodes_cell = UINT64.cell()
    numDependentNodes_cell[0] = numDependentNodes
    dependentNodes = out_cells(CUgraphNode, numDependentNodes, "numDependentNodes") if numDependentNodes else None
    edgeData = out_structs(types.CUgraphEdgeData, numDependentNodes, "numDependentNodes") if numDependentNodes else None
    status = _cuGraphNodeGetDependentNodes(hNode, dependentNodes, edgeData, numDependentNodes_cell)
    if status:
        return failed(status), None, None, None
    return (
        SUCCESS,
        (dependentNodes[:numDependentNodes] if dependentNodes else []),
        (structs_in(edgeData, types.CUgraphEdgeData, numDependentNodes) if edgeData else []),
        numDependentNodes_cell[0],
    )


def cuGraphAddDependencies(hGraph, from_, to, edgeData, numDependencies):
    """(hGraph: CUgraph, from_: Sequence[CUgraphNode] | None, to: Sequence[CUgraphNode] | None, edgeData: Sequence[CUgraphEdgeData] | None, numDependencies: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    from_ = as_handles(from_, CUgraphNode, "from_", numDependencies, "numDependencies")
    to = as_handles(to, CUgraphNode, "to", numDependencies, "numDependencies")
    edgeData = as_items(edgeData, types.CUgraphEdgeData, "edgeData", numDependencies, "numDependencies", True)
    status = _cuGraphAddDependencies(hGraph, from_, to, edgeData, word(numDependencies))
    if status:
        return (failed(status),)
    return OK


def cuGraphRemoveDependencies(hGraph, from_, to, edgeData, numDependencies):
    """(hGraph: CUgraph, from_: Sequence[CUgraphNode] | None, to: Sequence[CUgraphNode] | None, edgeData: Sequence[CUgraphEdgeData] | None, numDependencies: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    from_ = as_handles(from_, CUgraphNode, "from_", numDependencies, "numDependencies")
    to = as_handles(to, CUgraphNode, "to", numDependencies, "numDependencies")
    edgeData = as_items(edgeData, types.CUgraphEdgeData, "edgeData", numDependencies, "numDependencies", True)
    status = _cuGraphRemoveDependencies(hGraph, from_, to, edgeData, word(numDependencies))
    if status:
        return (failed(status),)
    return OK


def cuGraphDestroyNode(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    record = graphs.hooks.before_node_ends(hNode)
    status = _cuGraphDestroyNode(hNode)
    if status:
        return (failed(status),)
    graphs.hooks.node_ended(hNode, record)
    return OK


def cuGraphInstantiate(hGraph, flags):
    """(hGraph: CUgraph, flags: Count) -> tuple[CUresult, CUgraphExec]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    phGraphExec = blank(CUgraphExec)
    graphs.hooks.before_copying(hGraph)
    status = _cuGraphInstantiate(byref(phGraphExec), hGraph, word(flags))
    if status:
        return failed(status), None
    return SUCCESS, phGraphExec


def cuGraphInstantiateWithParams(hGraph, instantiateParams):
    """(hGraph: CUgraph, instantiateParams: CUDA_GRAPH_INSTANTIATE_PARAMS | None) -> tuple[CUresult, CUgraphExec]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    phGraphExec = blank(CUgraphExec)
    instantiateParams_memory = (
        instantiateParams._memory
        if type(instantiateParams) is types.CUDA_GRAPH_INSTANTIATE_PARAMS
        else as_struct(instantiateParams, types.CUDA_GRAPH_INSTANTIATE_PARAMS, "instantiateParams")
    )
    graphs.hooks.before_copying(hGraph)
    status = _cuGraphInstantiateWithParams(byref(phGraphExec), hGraph, instantiateParams_memory)
    if status:
        return failed(status), None
    return SUCCESS, phGraphExec


def cuGraphExecGetFlags(hGraphExec):
    """(hGraphExec: CUgraphExec) -> tuple[CUresult, cuuint64_t]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    flags = blank(cuuint64_t)
    status = _cuGraphExecGetFlags(hGraphExec, byref(flags))
    if status:
        return failed(status), None
    return SUCCESS, flags


def cuGraphExecKernelNodeSetParams(hGraphExec, hNode, nodeParams):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: CUDA_KERNEL_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = (
        nodeParams._memory
        if type(nodeParams) is types.CUDA_KERNEL_NODE_PARAMS
        else as_struct(nodeParams, types.CUDA_KERNEL_NODE_PARAMS, "nodeParams")
    )
    status = _cuGraphExecKernelNodeSetParams(hGraphExec, hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecMemcpyNodeSetParams(hGraphExec, hNode, copyParams, ctx):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, copyParams: CUDA_MEMCPY3D | None, ctx: CUcontext) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    if type(ctx) is not CUcontext:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, CUcontext, "ctx")
    copyParams_memory = as_checked_struct(copyParams, types.CUDA_MEMCPY3D, "copyParams")
    version = graphs.hooks.new_version(copyParams)
    status = _cuGraphExecMemcpyNodeSetParams(hGraphExec, hNode, copyParams_memory, ctx)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    graphs.hooks.executable_node_set(version, hGraphExec, hNode)
    return OK


def cuGraphExecMemsetNodeSetParams(hGraphExec, hNode, memsetParams, ctx):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, memsetParams: CUDA_MEMSET_NODE_PARAMS | None, ctx: CUcontext) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    if type(ctx) is not CUcontext:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, CUcontext, "ctx")
    memsetParams_memory = (
        memsetParams._memory
        if type(memsetParams) is types.CUDA_MEMSET_NODE_PARAMS
        else as_struct(memsetParams, types.CUDA_MEMSET_NODE_PARAMS, "memsetParams")
    )
    status = _cuGraphExecMemsetNodeSetParams(hGraphExec, hNode, memsetParams_memory, ctx)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecHostNodeSetParams(hGraphExec, hNode, nodeParams):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: CUDA_HOST_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUDA_HOST_NODE_PARAMS, "nodeParams")
    version = graphs.hooks.new_version(nodeParams)
    status = _cuGraphExecHostNodeSetParams(hGraphExec, hNode, nodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    graphs.hooks.executable_node_set(version, hGraphExec, hNode)
    return OK


def cuGraphExecChildGraphNodeSetParams(hGraphExec, hNode, childGraph):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, childGraph: CUgraph) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    if type(childGraph) is not CUgraph:
        childGraph = (
            word(childGraph)
            if type(childGraph) is int and not childGraph >> 64
            else as_handle(childGraph, CUgraph, "childGraph")
        )
    graphs.hooks.before_copying(childGraph)
    status = _cuGraphExecChildGraphNodeSetParams(hGraphExec, hNode, childGraph)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecEventRecordNodeSetEvent(hGraphExec, hNode, event):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, event: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    if type(event) is not CUevent:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, CUevent, "event")
    status = _cuGraphExecEventRecordNodeSetEvent(hGraphExec, hNode, event)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecEventWaitNodeSetEvent(hGraphExec, hNode, event):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, event: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    if type(event) is not CUevent:
        event = word(event) if type(event) is int and not event >> 64 else as_handle(event, CUevent, "event")
    status = _cuGraphExecEventWaitNodeSetEvent(hGraphExec, hNode, event)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec, hNode, nodeParams):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, "nodeParams")
    status = _cuGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec, hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec, hNode, nodeParams):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: CUDA_EXT_SEM_WAIT_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUDA_EXT_SEM_WAIT_NODE_PARAMS, "nodeParams")
    status = _cuGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec, hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphNodeSetEnabled(hGraphExec, hNode, isEnabled):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, isEnabled: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    if type(isEnabled) is not int or isEnabled >> 32:
        isEnabled = as_int(isEnabled, UINT32, "isEnabled")
    status = _cuGraphNodeSetEnabled(hGraphExec, hNode, isEnabled)
    if status:
        return (failed(status),)
    return OK


def cuGraphNodeGetEnabled(hGraphExec, hNode):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    try:
        isEnabled_cell, isEnabled_at = cells = _spare_uint32.pop()
    except IndexError:
        isEnabled_cell, isEnabled_at = cells = new_cells("uint32")
    status = _cuGraphNodeGetEnabled(hGraphExec, hNode, isEnabled_at)
    if status:
        return failed(status), None
    isEnabled = isEnabled_cell.value
    _spare_uint32.append(cells)
    return SUCCESS, isEnabled


def cuGraphUpload(hGraphExec, hStream):
    """(hGraphExec: CUgraphExec, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = _cuGraphUpload(hGraphExec, hStream)
    if status:
        return (failed(status),)
    return OK


def cuGraphLaunch(hGraphExec, hStream):
    """(hGraphExec: CUgraphExec, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hStream) is not CUstream:
        hStream = (
            word(hStream) if type(hStream) is int and not hStream >> 64 else as_handle(hStream, CUstream, "hStream")
        )
    status = launch_in_turn(_cuGraphLaunch, hGraphExec, hStream)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecDestroy(hGraphExec):
    """(hGraphExec: CUgraphExec) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    graphs.hooks.before_executable_ends(hGraphExec)
    status = _cuGraphExecDestroy(hGraphExec)
    if status:
        return (failed(status),)
    graphs.hooks.look_for_releases()
    return OK


def cuGraphDestroy(hGraph):
    """(hGraph: CUgraph) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    graphs.hooks.before_graph_ends(hGraph)
    status = _cuGraphDestroy(hGraph)
    if status:
        return (failed(status),)
    graphs.hooks.look_for_releases()
    return OK


def cuGraphExecUpdate(hGraphExec, hGraph):
    """(hGraphExec: CUgraphExec, hGraph: CUgraph) -> tuple[CUresult, CUgraphExecUpdateResultInfo]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    resultInfo = types.CUgraphExecUpdateResultInfo()
    graphs.hooks.before_copying(hGraph)
    status = _cuGraphExecUpdate(hGraphExec, hGraph, resultInfo._memory)
    if status:
        return failed(status), None
    graphs.hooks.executable_replaced(hGraphExec)
    graphs.hooks.look_for_releases()
    return SUCCESS, resultInfo


def cuGraphKernelNodeCopyAttributes(dst, src):
    """(dst: CUgraphNode, src: CUgraphNode) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(dst) is not CUgraphNode:
        dst = word(dst) if type(dst) is int and not dst >> 64 else as_handle(dst, CUgraphNode, "dst")
    if type(src) is not CUgraphNode:
        src = word(src) if type(src) is int and not src >> 64 else as_handle(src, CUgraphNode, "src")
    status = _cuGraphKernelNodeCopyAttributes(dst, src)
    if status:
        return (failed(status),)
    return OK


def cuGraphKernelNodeGetAttribute(hNode, attr):
    """(hNode: CUgraphNode, attr: CUlaunchAttributeID) -> tuple[CUresult, CUkernelNodeAttrValue]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    if type(attr) is not CUlaunchAttributeID and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    value_out = types.CUkernelNodeAttrValue()
    status = _cuGraphKernelNodeGetAttribute(hNode, attr, value_out._memory)
    if status:
        return failed(status), None
    return SUCCESS, value_out


def cuGraphKernelNodeSetAttribute(hNode, attr, value):
    """(hNode: CUgraphNode, attr: CUlaunchAttributeID, value: CUkernelNodeAttrValue | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    if type(attr) is not CUlaunchAttributeID and (type(attr) is not int or attr >> 32):
        attr = as_int(attr, UINT32, "attr")
    value_memory = (
        value._memory
        if type(value) is types.CUkernelNodeAttrValue
        else as_struct(value, types.CUkernelNodeAttrValue, "value")
    )
    status = _cuGraphKernelNodeSetAttribute(hNode, attr, value_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphDebugDotPrint(hGraph, path, flags):
    """(hGraph: CUgraph, path: Text, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    if type(path) is not bytes:
        path = as_text(path, "path")
    status = _cuGraphDebugDotPrint(hGraph, path, flags)
    if status:
        return (failed(status),)
    return OK


def cuUserObjectCreate(ptr, destroy, initialRefcount, flags):
    """(ptr: Any, destroy: CUhostFn, initialRefcount: Count, flags: Count) -> tuple[CUresult, CUuserObject]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(initialRefcount) is not int or initialRefcount >> 32:
        initialRefcount = as_int(initialRefcount, UINT32, "initialRefcount")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    object_out = blank(CUuserObject)
    destroy = Callback(destroy, CUhostFn, "destroy", ptr, "ptr")
    destroy.expect_call()
    status = _cuUserObjectCreate(byref(object_out), destroy.data, destroy.function, initialRefcount, flags)
    if status:
        destroy.cancel()
        return failed(status), None
    return SUCCESS, object_out


def cuUserObjectRetain(object, count):
    """(object: CUuserObject, count: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(object) is not CUuserObject:
        object = word(object) if type(object) is int and not object >> 64 else as_handle(object, CUuserObject, "object")
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    status = _cuUserObjectRetain(object, count)
    if status:
        return (failed(status),)
    return OK


def cuUserObjectRelease(object, count):
    """(object: CUuserObject, count: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(object) is not CUuserObject:
        object = word(object) if type(object) is int and not object >> 64 else as_handle(object, CUuserObject, "object")
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    status = _cuUserObjectRelease(object, count)
    if status:
        return (failed(status),)
    return OK


def cuGraphRetainUserObject(graph, object, count, flags):
    """(graph: CUgraph, object: CUuserObject, count: Count, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(graph) is not CUgraph:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, CUgraph, "graph")
    if type(object) is not CUuserObject:
        object = word(object) if type(object) is int and not object >> 64 else as_handle(object, CUuserObject, "object")
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = _cuGraphRetainUserObject(graph, object, count, flags)
    if status:
        return (failed(status),)
    return OK


def cuGraphReleaseUserObject(graph, object, count):
    """(graph: CUgraph, object: CUuserObject, count: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(graph) is not CUgraph:
        graph = word(graph) if type(graph) is int and not graph >> 64 else as_handle(graph, CUgraph, "graph")
    if type(object) is not CUuserObject:
        object = word(object) if type(object) is int and not object >> 64 else as_handle(object, CUuserObject, "object")
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    status = _cuGraphReleaseUserObject(graph, object, count)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddNode(hGraph, dependencies, dependencyData, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, dependencyData: Sequence[CUgraphEdgeData] | None, numDependencies: Count, nodeParams: CUgraphNodeParams | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    dependencyData = as_items(
        dependencyData, types.CUgraphEdgeData, "dependencyData", numDependencies, "numDependencies", True
    )
    nodeParams_memory = as_checked_struct(nodeParams, types.CUgraphNodeParams, "nodeParams")
    graphs.hooks.before_params(nodeParams, hGraph)
    version = graphs.hooks.new_version(nodeParams)
    status = _cuGraphAddNode(
        byref(phGraphNode), hGraph, dependencies, dependencyData, word(numDependencies), nodeParams_memory
    )
    if status:
        graphs.hooks.drop_version(version)
        return failed(status), None
    adopt_output_lists(nodeParams)
    graphs.hooks.node_added(version, hGraph, phGraphNode)
    graphs.hooks.params_given(nodeParams, phGraphNode, hGraph)
    return SUCCESS, phGraphNode


def cuGraphAddNode_v3(hGraph, dependencies, dependencyData, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, dependencyData: Sequence[CUgraphEdgeData] | None, numDependencies: Count, nodeParams: CUgraphNodeParams | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_handles(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    dependencyData = as_items(
        dependencyData, types.CUgraphEdgeData, "dependencyData", numDependencies, "numDependencies", True
    )
    nodeParams_memory = as_checked_struct(nodeParams, types.CUgraphNodeParams, "nodeParams")
    graphs.hooks.before_params(nodeParams, hGraph)
    version = graphs.hooks.new_version(nodeParams)
    status = _cuGraphAddNode_v3(
        byref(phGraphNode), hGraph, dependencies, dependencyData, word(numDependencies), nodeParams_memory
    )
    if status:
        graphs.hooks.drop_version(version)
        return failed(status), None
    adopt_output_lists(nodeParams)
    graphs.hooks.node_added(version, hGraph, phGraphNode)
    graphs.hooks.params_given(nodeParams, phGraphNode, hGraph)
    return SUCCESS, phGraphNode


def cuGraphNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUgraphNodeParams | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUgraphNodeParams, "nodeParams")
    graphs.hooks.before_params(nodeParams)
    version = graphs.hooks.new_version(nodeParams)
    status = _cuGraphNodeSetParams(hNode, nodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    adopt_output_lists(nodeParams)
    graphs.hooks.node_set(version, hNode)
    graphs.hooks.params_given(nodeParams, hNode)
    return OK


def cuGraphNodeSetParams_v2(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUgraphNodeParams | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUgraphNodeParams, "nodeParams")
    version = graphs.hooks.new_version(nodeParams)
    status = _cuGraphNodeSetParams_v2(hNode, nodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    adopt_output_lists(nodeParams)
    graphs.hooks.node_set(version, hNode)
    return OK


def cuGraphNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUgraphNodeParams]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams = types.CUgraphNodeParams()
    status = _cuGraphNodeGetParams(hNode, nodeParams._memory)
    if status:
        return failed(status), None
    adopt_lists(nodeParams)
    adopt_uses(nodeParams)
    return SUCCESS, nodeParams


def cuGraphExecNodeSetParams(hGraphExec, hNode, nodeParams):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: CUgraphNodeParams | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = (
            word(hGraphExec)
            if type(hGraphExec) is int and not hGraphExec >> 64
            else as_handle(hGraphExec, CUgraphExec, "hGraphExec")
        )
    if type(hNode) is not CUgraphNode:
        hNode = word(hNode) if type(hNode) is int and not hNode >> 64 else as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, types.CUgraphNodeParams, "nodeParams")
    graphs.hooks.before_params(nodeParams)
    version = graphs.hooks.new_version(nodeParams)
    status = _cuGraphExecNodeSetParams(hGraphExec, hNode, nodeParams_memory)
    if status:
        graphs.hooks.drop_version(version)
        return (failed(status),)
    adopt_output_lists(nodeParams)
    graphs.hooks.executable_node_set(version, hGraphExec, hNode)
    return OK


def cuGraphConditionalHandleCreate(hGraph, ctx, defaultLaunchValue, flags):
    """(hGraph: CUgraph, ctx: CUcontext, defaultLaunchValue: Count, flags: Count) -> tuple[CUresult, CUgraphConditionalHandle]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = word(hGraph) if type(hGraph) is int and not hGraph >> 64 else as_handle(hGraph, CUgraph, "hGraph")
    if type(ctx) is not CUcontext:
        ctx = word(ctx) if type(ctx) is int and not ctx >> 64 else as_handle(ctx, CUcontext, "ctx")
    if type(defaultLaunchValue) is not int or defaultLaunchValue >> 32:
        defaultLaunchValue = as_int(defaultLaunchValue, UINT32, "defaultLaunchValue")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    pHandle_out = blank(CUgraphConditionalHandle)
    status = _cuGraphConditionalHandleCreate(byref(pHandle_out), hGraph, ctx, defaultLaunchValue, flags)
    if status:
        return failed(status), None
    return SUCCESS, pHandle_out
