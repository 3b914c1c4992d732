# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_array, out_array
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.pointers import as_text
from purecuda._ffi.scalars import UINT32, UINT64, as_int, word
from purecuda._ffi.structs import as_struct
from purecuda.bindings._generated.driver.attributes import CUgraphMem_attribute_types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUDA_BATCH_MEM_OP_NODE_PARAMS,
    CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
    CUDA_EXT_SEM_WAIT_NODE_PARAMS,
    CUDA_GRAPH_INSTANTIATE_PARAMS,
    CUDA_HOST_NODE_PARAMS,
    CUDA_KERNEL_NODE_PARAMS,
    CUDA_MEM_ALLOC_NODE_PARAMS,
    CUDA_MEMCPY3D,
    CUDA_MEMSET_NODE_PARAMS,
    CUcontext,
    CUdevice,
    CUdeviceptr,
    CUevent,
    CUgraph,
    CUgraphConditionalHandle,
    CUgraphEdgeData,
    CUgraphExec,
    CUgraphExecUpdateResultInfo,
    CUgraphMem_attribute,
    CUgraphNode,
    CUgraphNodeParams,
    CUgraphNodeType,
    CUhostFn,
    CUkernelNodeAttrValue,
    CUlaunchAttributeID,
    CUstream,
    CUuserObject,
    cuuint64_t,
)
from purecuda.bindings._libraries import libcuda
from purecuda.bindings._manual.callbacks import Callback, keep_callbacks
from purecuda.bindings._manual.params import adopt_lists, adopt_output_lists, as_checked_struct


def cuGraphCreate(flags):
    """(flags: Count) -> tuple[CUresult, CUgraph]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    phGraph = blank(CUgraph)
    status = libcuda.cuGraphCreate(byref(phGraph), flags)
    if status:
        return failed(status), None
    return SUCCESS, phGraph


def cuGraphAddKernelNode(hGraph, dependencies, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, nodeParams: CUDA_KERNEL_NODE_PARAMS | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_array(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    nodeParams_memory = as_struct(nodeParams, CUDA_KERNEL_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphAddKernelNode(
        byref(phGraphNode), hGraph, dependencies, word(numDependencies), nodeParams_memory
    )
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphKernelNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUDA_KERNEL_NODE_PARAMS]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams = CUDA_KERNEL_NODE_PARAMS()
    status = libcuda.cuGraphKernelNodeGetParams(hNode, nodeParams._memory)
    if status:
        return failed(status), None
    return SUCCESS, nodeParams


def cuGraphKernelNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUDA_KERNEL_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_struct(nodeParams, CUDA_KERNEL_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphKernelNodeSetParams(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddMemcpyNode(hGraph, dependencies, numDependencies, copyParams, ctx):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, copyParams: CUDA_MEMCPY3D | None, ctx: CUcontext) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(ctx) is not CUcontext:
        ctx = as_handle(ctx, CUcontext, "ctx")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_array(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    copyParams_memory = as_checked_struct(copyParams, CUDA_MEMCPY3D, "copyParams")
    status = libcuda.cuGraphAddMemcpyNode(
        byref(phGraphNode), hGraph, dependencies, word(numDependencies), copyParams_memory, ctx
    )
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphMemcpyNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUDA_MEMCPY3D]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams = CUDA_MEMCPY3D()
    status = libcuda.cuGraphMemcpyNodeGetParams(hNode, nodeParams._memory)
    if status:
        return failed(status), None
    adopt_lists(nodeParams)
    return SUCCESS, nodeParams


def cuGraphMemcpyNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUDA_MEMCPY3D | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, CUDA_MEMCPY3D, "nodeParams")
    status = libcuda.cuGraphMemcpyNodeSetParams(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddMemsetNode(hGraph, dependencies, numDependencies, memsetParams, ctx):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, memsetParams: CUDA_MEMSET_NODE_PARAMS | None, ctx: CUcontext) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(ctx) is not CUcontext:
        ctx = as_handle(ctx, CUcontext, "ctx")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_array(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    memsetParams_memory = as_struct(memsetParams, CUDA_MEMSET_NODE_PARAMS, "memsetParams")
    status = libcuda.cuGraphAddMemsetNode(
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
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams = CUDA_MEMSET_NODE_PARAMS()
    status = libcuda.cuGraphMemsetNodeGetParams(hNode, nodeParams._memory)
    if status:
        return failed(status), None
    return SUCCESS, nodeParams


def cuGraphMemsetNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUDA_MEMSET_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_struct(nodeParams, CUDA_MEMSET_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphMemsetNodeSetParams(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddHostNode(hGraph, dependencies, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, nodeParams: CUDA_HOST_NODE_PARAMS | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_array(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    nodeParams_memory = as_struct(nodeParams, CUDA_HOST_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphAddHostNode(
        byref(phGraphNode), hGraph, dependencies, word(numDependencies), nodeParams_memory
    )
    if status:
        return failed(status), None
    keep_callbacks(nodeParams, hGraph)
    return SUCCESS, phGraphNode


def cuGraphHostNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUDA_HOST_NODE_PARAMS]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams = CUDA_HOST_NODE_PARAMS()
    status = libcuda.cuGraphHostNodeGetParams(hNode, nodeParams._memory)
    if status:
        return failed(status), None
    return SUCCESS, nodeParams


def cuGraphHostNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUDA_HOST_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_struct(nodeParams, CUDA_HOST_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphHostNodeSetParams(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    keep_callbacks(nodeParams, None)
    return OK


def cuGraphAddChildGraphNode(hGraph, dependencies, numDependencies, childGraph):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, childGraph: CUgraph) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(childGraph) is not CUgraph:
        childGraph = as_handle(childGraph, CUgraph, "childGraph")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_array(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    status = libcuda.cuGraphAddChildGraphNode(
        byref(phGraphNode), hGraph, dependencies, word(numDependencies), childGraph
    )
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphChildGraphNodeGetGraph(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUgraph]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    phGraph = blank(CUgraph)
    status = libcuda.cuGraphChildGraphNodeGetGraph(hNode, byref(phGraph))
    if status:
        return failed(status), None
    return SUCCESS, phGraph


def cuGraphAddEmptyNode(hGraph, dependencies, numDependencies):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_array(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    status = libcuda.cuGraphAddEmptyNode(byref(phGraphNode), hGraph, dependencies, word(numDependencies))
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphAddEventRecordNode(hGraph, dependencies, numDependencies, event):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, event: CUevent) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(event) is not CUevent:
        event = as_handle(event, CUevent, "event")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_array(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    status = libcuda.cuGraphAddEventRecordNode(byref(phGraphNode), hGraph, dependencies, word(numDependencies), event)
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphEventRecordNodeGetEvent(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUevent]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    event_out = blank(CUevent)
    status = libcuda.cuGraphEventRecordNodeGetEvent(hNode, byref(event_out))
    if status:
        return failed(status), None
    return SUCCESS, event_out


def cuGraphEventRecordNodeSetEvent(hNode, event):
    """(hNode: CUgraphNode, event: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    if type(event) is not CUevent:
        event = as_handle(event, CUevent, "event")
    status = libcuda.cuGraphEventRecordNodeSetEvent(hNode, event)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddEventWaitNode(hGraph, dependencies, numDependencies, event):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, event: CUevent) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(event) is not CUevent:
        event = as_handle(event, CUevent, "event")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_array(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    status = libcuda.cuGraphAddEventWaitNode(byref(phGraphNode), hGraph, dependencies, word(numDependencies), event)
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphEventWaitNodeGetEvent(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUevent]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    event_out = blank(CUevent)
    status = libcuda.cuGraphEventWaitNodeGetEvent(hNode, byref(event_out))
    if status:
        return failed(status), None
    return SUCCESS, event_out


def cuGraphEventWaitNodeSetEvent(hNode, event):
    """(hNode: CUgraphNode, event: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    if type(event) is not CUevent:
        event = as_handle(event, CUevent, "event")
    status = libcuda.cuGraphEventWaitNodeSetEvent(hNode, event)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddExternalSemaphoresSignalNode(hGraph, dependencies, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, nodeParams: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_array(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    nodeParams_memory = as_checked_struct(nodeParams, CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphAddExternalSemaphoresSignalNode(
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
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    params_out = CUDA_EXT_SEM_SIGNAL_NODE_PARAMS()
    status = libcuda.cuGraphExternalSemaphoresSignalNodeGetParams(hNode, params_out._memory)
    if status:
        return failed(status), None
    adopt_lists(params_out)
    return SUCCESS, params_out


def cuGraphExternalSemaphoresSignalNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphExternalSemaphoresSignalNodeSetParams(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddExternalSemaphoresWaitNode(hGraph, dependencies, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, nodeParams: CUDA_EXT_SEM_WAIT_NODE_PARAMS | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_array(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    nodeParams_memory = as_checked_struct(nodeParams, CUDA_EXT_SEM_WAIT_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphAddExternalSemaphoresWaitNode(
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
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    params_out = CUDA_EXT_SEM_WAIT_NODE_PARAMS()
    status = libcuda.cuGraphExternalSemaphoresWaitNodeGetParams(hNode, params_out._memory)
    if status:
        return failed(status), None
    adopt_lists(params_out)
    return SUCCESS, params_out


def cuGraphExternalSemaphoresWaitNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUDA_EXT_SEM_WAIT_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, CUDA_EXT_SEM_WAIT_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphExternalSemaphoresWaitNodeSetParams(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddBatchMemOpNode(hGraph, dependencies, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, nodeParams: CUDA_BATCH_MEM_OP_NODE_PARAMS | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_array(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    nodeParams_memory = as_checked_struct(nodeParams, CUDA_BATCH_MEM_OP_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphAddBatchMemOpNode(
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
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_out = CUDA_BATCH_MEM_OP_NODE_PARAMS()
    status = libcuda.cuGraphBatchMemOpNodeGetParams(hNode, nodeParams_out._memory)
    if status:
        return failed(status), None
    adopt_lists(nodeParams_out)
    return SUCCESS, nodeParams_out


def cuGraphBatchMemOpNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUDA_BATCH_MEM_OP_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, CUDA_BATCH_MEM_OP_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphBatchMemOpNodeSetParams(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecBatchMemOpNodeSetParams(hGraphExec, hNode, nodeParams):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: CUDA_BATCH_MEM_OP_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, CUDA_BATCH_MEM_OP_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphExecBatchMemOpNodeSetParams(hGraphExec, hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddMemAllocNode(hGraph, dependencies, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, nodeParams: CUDA_MEM_ALLOC_NODE_PARAMS | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_array(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    nodeParams_memory = as_checked_struct(nodeParams, CUDA_MEM_ALLOC_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphAddMemAllocNode(
        byref(phGraphNode), hGraph, dependencies, word(numDependencies), nodeParams_memory
    )
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphMemAllocNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUDA_MEM_ALLOC_NODE_PARAMS]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    params_out = CUDA_MEM_ALLOC_NODE_PARAMS()
    status = libcuda.cuGraphMemAllocNodeGetParams(hNode, params_out._memory)
    if status:
        return failed(status), None
    adopt_lists(params_out)
    return SUCCESS, params_out


def cuGraphAddMemFreeNode(hGraph, dependencies, numDependencies, dptr):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, numDependencies: Count, dptr: CUdeviceptr) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    if type(dptr) is not CUdeviceptr:
        dptr = as_handle(dptr, CUdeviceptr, "dptr")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_array(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    status = libcuda.cuGraphAddMemFreeNode(byref(phGraphNode), hGraph, dependencies, word(numDependencies), dptr)
    if status:
        return failed(status), None
    return SUCCESS, phGraphNode


def cuGraphMemFreeNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUdeviceptr]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    dptr_out = blank(CUdeviceptr)
    status = libcuda.cuGraphMemFreeNodeGetParams(hNode, byref(dptr_out))
    if status:
        return failed(status), None
    return SUCCESS, dptr_out


def cuDeviceGraphMemTrim(device):
    """(device: CUdevice) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(device) is not CUdevice and (type(device) is not int or device >> 31):
        device = as_handle(device, CUdevice, "device")
    status = libcuda.cuDeviceGraphMemTrim(device)
    if status:
        return (failed(status),)
    return OK


def cuDeviceGetGraphMemAttribute(device, attr):
    """(device: CUdevice, attr: CUgraphMem_attribute) -> tuple[CUresult, Any]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(device) is not CUdevice and (type(device) is not int or device >> 31):
        device = as_handle(device, CUdevice, "device")
    if type(attr) is not CUgraphMem_attribute:
        attr = as_int(attr, UINT32, "attr")
    value_type = CUgraphMem_attribute_types[attr]
    value = value_type.make()
    status = libcuda.cuDeviceGetGraphMemAttribute(device, attr, byref(value))
    if status:
        return failed(status), None
    return SUCCESS, value_type.read(value)


def cuDeviceSetGraphMemAttribute(device, attr, value):
    """(device: CUdevice, attr: CUgraphMem_attribute, value: Any) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(device) is not CUdevice and (type(device) is not int or device >> 31):
        device = as_handle(device, CUdevice, "device")
    if type(attr) is not CUgraphMem_attribute:
        attr = as_int(attr, UINT32, "attr")
    value = CUgraphMem_attribute_types[attr].argument(value, "value")
    status = libcuda.cuDeviceSetGraphMemAttribute(device, attr, value)
    if status:
        return (failed(status),)
    return OK


def cuGraphClone(originalGraph):
    """(originalGraph: CUgraph) -> tuple[CUresult, CUgraph]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(originalGraph) is not CUgraph:
        originalGraph = as_handle(originalGraph, CUgraph, "originalGraph")
    phGraphClone = blank(CUgraph)
    status = libcuda.cuGraphClone(byref(phGraphClone), originalGraph)
    if status:
        return failed(status), None
    return SUCCESS, phGraphClone


def cuGraphNodeFindInClone(hOriginalNode, hClonedGraph):
    """(hOriginalNode: CUgraphNode, hClonedGraph: CUgraph) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hOriginalNode) is not CUgraphNode:
        hOriginalNode = as_handle(hOriginalNode, CUgraphNode, "hOriginalNode")
    if type(hClonedGraph) is not CUgraph:
        hClonedGraph = as_handle(hClonedGraph, CUgraph, "hClonedGraph")
    phNode = blank(CUgraphNode)
    status = libcuda.cuGraphNodeFindInClone(byref(phNode), hOriginalNode, hClonedGraph)
    if status:
        return failed(status), None
    return SUCCESS, phNode


def cuGraphNodeGetType(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUgraphNodeType]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    typename = UINT32.cell()
    status = libcuda.cuGraphNodeGetType(hNode, typename)
    if status:
        return failed(status), None
    return SUCCESS, CUgraphNodeType(typename[0])


def cuGraphNodeGetContainingGraph(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUgraph]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    phGraph = blank(CUgraph)
    status = libcuda.cuGraphNodeGetContainingGraph(hNode, byref(phGraph))
    if status:
        return failed(status), None
    return SUCCESS, phGraph


def cuGraphNodeGetLocalId(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeId = UINT32.cell()
    status = libcuda.cuGraphNodeGetLocalId(hNode, nodeId)
    if status:
        return failed(status), None
    return SUCCESS, nodeId[0]


def cuGraphNodeGetToolsId(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    toolsNodeId = UINT64.cell()
    status = libcuda.cuGraphNodeGetToolsId(hNode, toolsNodeId)
    if status:
        return failed(status), None
    return SUCCESS, toolsNodeId[0]


def cuGraphGetId(hGraph):
    """(hGraph: CUgraph) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    graphId = UINT32.cell()
    status = libcuda.cuGraphGetId(hGraph, graphId)
    if status:
        return failed(status), None
    return SUCCESS, graphId[0]


def cuGraphExecGetId(hGraphExec):
    """(hGraphExec: CUgraphExec) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    graphId = UINT32.cell()
    status = libcuda.cuGraphExecGetId(hGraphExec, graphId)
    if status:
        return failed(status), None
    return SUCCESS, graphId[0]


def cuGraphGetNodes(hGraph, numNodes=0):
    """(hGraph: CUgraph, numNodes: Count) -> tuple[CUresult, list[CUgraphNode], int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numNodes) is not int or numNodes >> 64:
        numNodes = as_int(numNodes, UINT64, "numNodes")
    numNodes_cell = UINT64.cell(numNodes)
    nodes = out_array(CUgraphNode, numNodes, "numNodes")
    status = libcuda.cuGraphGetNodes(hGraph, nodes, numNodes_cell)
    if status:
        return failed(status), None, None
    return SUCCESS, nodes.items(), numNodes_cell[0]


def cuGraphGetRootNodes(hGraph, numRootNodes=0):
    """(hGraph: CUgraph, numRootNodes: Count) -> tuple[CUresult, list[CUgraphNode], int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numRootNodes) is not int or numRootNodes >> 64:
        numRootNodes = as_int(numRootNodes, UINT64, "numRootNodes")
    numRootNodes_cell = UINT64.cell(numRootNodes)
    rootNodes = out_array(CUgraphNode, numRootNodes, "numRootNodes")
    status = libcuda.cuGraphGetRootNodes(hGraph, rootNodes, numRootNodes_cell)
    if status:
        return failed(status), None, None
    return SUCCESS, rootNodes.items(), numRootNodes_cell[0]


def cuGraphGetEdges(hGraph, numEdges=0):
    """(hGraph: CUgraph, numEdges: Count) -> tuple[CUresult, list[CUgraphNode], list[CUgraphNode], list[CUgraphEdgeData], int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numEdges) is not int or numEdges >> 64:
        numEdges = as_int(numEdges, UINT64, "numEdges")
    numEdges_cell = UINT64.cell(numEdges)
    from_ = out_array(CUgraphNode, numEdges, "numEdges")
    to = out_array(CUgraphNode, numEdges, "numEdges")
    edgeData = out_array(CUgraphEdgeData, numEdges, "numEdges")
    status = libcuda.cuGraphGetEdges(hGraph, from_, to, edgeData, numEdges_cell)
    if status:
        return failed(status), None, None, None, None
    return SUCCESS, from_.items(), to.items(), edgeData.items(), numEdges_cell[0]


def cuGraphNodeGetDependencies(hNode, numDependencies=0):
    """(hNode: CUgraphNode, numDependencies: Count) -> tuple[CUresult, list[CUgraphNode], list[CUgraphEdgeData], int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    numDependencies_cell = UINT64.cell(numDependencies)
    dependencies = out_array(CUgraphNode, numDependencies, "numDependencies")
    edgeData = out_array(CUgraphEdgeData, numDependencies, "numDependencies")
    status = libcuda.cuGraphNodeGetDependencies(hNode, dependencies, edgeData, numDependencies_cell)
    if status:
        return failed(status), None, None, None
    return SUCCESS, dependencies.items(), edgeData.items(), numDependencies_cell[0]


def cuGraphNodeGetDependentNodes(hNode, numDependentNodes=0):
    """(hNode: CUgraphNode, numDependentNodes: Count) -> tuple[CUresult, list[CUgraphNode], list[CUgraphEdgeData], int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    if type(numDependentNodes) is not int or numDependentNodes >> 64:
        numDependentNodes = as_int(numDependentNodes, UINT64, "numDependentNodes")
    numDependentNodes_cell = UINT64.cell(numDependentNodes)
    dependentNodes = out_array(CUgraphNode, numDependentNodes, "numDependentNodes")
    edgeData = out_array(CUgraphEdgeData, numDependentNodes, "numDependentNodes")
    status = libcuda.cuGraphNodeGetDependentNodes(hNode, dependentNodes, edgeData, numDependentNodes_cell)
    if status:
        return failed(status), None, None, None
    return SUCCESS, dependentNodes.items(), edgeData.items(), numDependentNodes_cell[0]


def cuGraphAddDependencies(hGraph, from_, to, edgeData, numDependencies):
    """(hGraph: CUgraph, from_: Sequence[CUgraphNode] | None, to: Sequence[CUgraphNode] | None, edgeData: Sequence[CUgraphEdgeData] | None, numDependencies: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    from_ = as_array(from_, CUgraphNode, "from_", numDependencies, "numDependencies")
    to = as_array(to, CUgraphNode, "to", numDependencies, "numDependencies")
    edgeData = as_array(edgeData, CUgraphEdgeData, "edgeData", numDependencies, "numDependencies", optional=True)
    status = libcuda.cuGraphAddDependencies(hGraph, from_, to, edgeData, word(numDependencies))
    if status:
        return (failed(status),)
    return OK


def cuGraphRemoveDependencies(hGraph, from_, to, edgeData, numDependencies):
    """(hGraph: CUgraph, from_: Sequence[CUgraphNode] | None, to: Sequence[CUgraphNode] | None, edgeData: Sequence[CUgraphEdgeData] | None, numDependencies: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    from_ = as_array(from_, CUgraphNode, "from_", numDependencies, "numDependencies")
    to = as_array(to, CUgraphNode, "to", numDependencies, "numDependencies")
    edgeData = as_array(edgeData, CUgraphEdgeData, "edgeData", numDependencies, "numDependencies", optional=True)
    status = libcuda.cuGraphRemoveDependencies(hGraph, from_, to, edgeData, word(numDependencies))
    if status:
        return (failed(status),)
    return OK


def cuGraphDestroyNode(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    status = libcuda.cuGraphDestroyNode(hNode)
    if status:
        return (failed(status),)
    return OK


def cuGraphInstantiate(hGraph, flags):
    """(hGraph: CUgraph, flags: Count) -> tuple[CUresult, CUgraphExec]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(flags) is not int or flags >> 64:
        flags = as_int(flags, UINT64, "flags")
    phGraphExec = blank(CUgraphExec)
    status = libcuda.cuGraphInstantiate(byref(phGraphExec), hGraph, word(flags))
    if status:
        return failed(status), None
    return SUCCESS, phGraphExec


def cuGraphInstantiateWithParams(hGraph, instantiateParams):
    """(hGraph: CUgraph, instantiateParams: CUDA_GRAPH_INSTANTIATE_PARAMS | None) -> tuple[CUresult, CUgraphExec]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    phGraphExec = blank(CUgraphExec)
    instantiateParams_memory = as_struct(instantiateParams, CUDA_GRAPH_INSTANTIATE_PARAMS, "instantiateParams")
    status = libcuda.cuGraphInstantiateWithParams(byref(phGraphExec), hGraph, instantiateParams_memory)
    if status:
        return failed(status), None
    return SUCCESS, phGraphExec


def cuGraphExecGetFlags(hGraphExec):
    """(hGraphExec: CUgraphExec) -> tuple[CUresult, cuuint64_t]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    flags = blank(cuuint64_t)
    status = libcuda.cuGraphExecGetFlags(hGraphExec, byref(flags))
    if status:
        return failed(status), None
    return SUCCESS, flags


def cuGraphExecKernelNodeSetParams(hGraphExec, hNode, nodeParams):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: CUDA_KERNEL_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_struct(nodeParams, CUDA_KERNEL_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphExecKernelNodeSetParams(hGraphExec, hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecMemcpyNodeSetParams(hGraphExec, hNode, copyParams, ctx):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, copyParams: CUDA_MEMCPY3D | None, ctx: CUcontext) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    if type(ctx) is not CUcontext:
        ctx = as_handle(ctx, CUcontext, "ctx")
    copyParams_memory = as_checked_struct(copyParams, CUDA_MEMCPY3D, "copyParams")
    status = libcuda.cuGraphExecMemcpyNodeSetParams(hGraphExec, hNode, copyParams_memory, ctx)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecMemsetNodeSetParams(hGraphExec, hNode, memsetParams, ctx):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, memsetParams: CUDA_MEMSET_NODE_PARAMS | None, ctx: CUcontext) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    if type(ctx) is not CUcontext:
        ctx = as_handle(ctx, CUcontext, "ctx")
    memsetParams_memory = as_struct(memsetParams, CUDA_MEMSET_NODE_PARAMS, "memsetParams")
    status = libcuda.cuGraphExecMemsetNodeSetParams(hGraphExec, hNode, memsetParams_memory, ctx)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecHostNodeSetParams(hGraphExec, hNode, nodeParams):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: CUDA_HOST_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_struct(nodeParams, CUDA_HOST_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphExecHostNodeSetParams(hGraphExec, hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    keep_callbacks(nodeParams, None)
    return OK


def cuGraphExecChildGraphNodeSetParams(hGraphExec, hNode, childGraph):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, childGraph: CUgraph) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    if type(childGraph) is not CUgraph:
        childGraph = as_handle(childGraph, CUgraph, "childGraph")
    status = libcuda.cuGraphExecChildGraphNodeSetParams(hGraphExec, hNode, childGraph)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecEventRecordNodeSetEvent(hGraphExec, hNode, event):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, event: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    if type(event) is not CUevent:
        event = as_handle(event, CUevent, "event")
    status = libcuda.cuGraphExecEventRecordNodeSetEvent(hGraphExec, hNode, event)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecEventWaitNodeSetEvent(hGraphExec, hNode, event):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, event: CUevent) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    if type(event) is not CUevent:
        event = as_handle(event, CUevent, "event")
    status = libcuda.cuGraphExecEventWaitNodeSetEvent(hGraphExec, hNode, event)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec, hNode, nodeParams):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec, hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec, hNode, nodeParams):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: CUDA_EXT_SEM_WAIT_NODE_PARAMS | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, CUDA_EXT_SEM_WAIT_NODE_PARAMS, "nodeParams")
    status = libcuda.cuGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec, hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphNodeSetEnabled(hGraphExec, hNode, isEnabled):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, isEnabled: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    if type(isEnabled) is not int or isEnabled >> 32:
        isEnabled = as_int(isEnabled, UINT32, "isEnabled")
    status = libcuda.cuGraphNodeSetEnabled(hGraphExec, hNode, isEnabled)
    if status:
        return (failed(status),)
    return OK


def cuGraphNodeGetEnabled(hGraphExec, hNode):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode) -> tuple[CUresult, int]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    isEnabled = UINT32.cell()
    status = libcuda.cuGraphNodeGetEnabled(hGraphExec, hNode, isEnabled)
    if status:
        return failed(status), None
    return SUCCESS, isEnabled[0]


def cuGraphUpload(hGraphExec, hStream):
    """(hGraphExec: CUgraphExec, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hStream) is not CUstream:
        hStream = as_handle(hStream, CUstream, "hStream")
    status = libcuda.cuGraphUpload(hGraphExec, hStream)
    if status:
        return (failed(status),)
    return OK


def cuGraphLaunch(hGraphExec, hStream):
    """(hGraphExec: CUgraphExec, hStream: CUstream) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hStream) is not CUstream:
        hStream = as_handle(hStream, CUstream, "hStream")
    status = libcuda.cuGraphLaunch(hGraphExec, hStream)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecDestroy(hGraphExec):
    """(hGraphExec: CUgraphExec) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    status = libcuda.cuGraphExecDestroy(hGraphExec)
    if status:
        return (failed(status),)
    return OK


def cuGraphDestroy(hGraph):
    """(hGraph: CUgraph) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    status = libcuda.cuGraphDestroy(hGraph)
    if status:
        return (failed(status),)
    return OK


def cuGraphExecUpdate(hGraphExec, hGraph):
    """(hGraphExec: CUgraphExec, hGraph: CUgraph) -> tuple[CUresult, CUgraphExecUpdateResultInfo]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    resultInfo = CUgraphExecUpdateResultInfo()
    status = libcuda.cuGraphExecUpdate(hGraphExec, hGraph, resultInfo._memory)
    if status:
        return failed(status), None
    return SUCCESS, resultInfo


def cuGraphKernelNodeCopyAttributes(dst, src):
    """(dst: CUgraphNode, src: CUgraphNode) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(dst) is not CUgraphNode:
        dst = as_handle(dst, CUgraphNode, "dst")
    if type(src) is not CUgraphNode:
        src = as_handle(src, CUgraphNode, "src")
    status = libcuda.cuGraphKernelNodeCopyAttributes(dst, src)
    if status:
        return (failed(status),)
    return OK


def cuGraphKernelNodeGetAttribute(hNode, attr):
    """(hNode: CUgraphNode, attr: CUlaunchAttributeID) -> tuple[CUresult, CUkernelNodeAttrValue]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    if type(attr) is not CUlaunchAttributeID:
        attr = as_int(attr, UINT32, "attr")
    value_out = CUkernelNodeAttrValue()
    status = libcuda.cuGraphKernelNodeGetAttribute(hNode, attr, value_out._memory)
    if status:
        return failed(status), None
    return SUCCESS, value_out


def cuGraphKernelNodeSetAttribute(hNode, attr, value):
    """(hNode: CUgraphNode, attr: CUlaunchAttributeID, value: CUkernelNodeAttrValue | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    if type(attr) is not CUlaunchAttributeID:
        attr = as_int(attr, UINT32, "attr")
    value_memory = as_struct(value, CUkernelNodeAttrValue, "value")
    status = libcuda.cuGraphKernelNodeSetAttribute(hNode, attr, value_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphDebugDotPrint(hGraph, path, flags):
    """(hGraph: CUgraph, path: Text, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    path = as_text(path, "path")
    status = libcuda.cuGraphDebugDotPrint(hGraph, path, flags)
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
    status = libcuda.cuUserObjectCreate(byref(object_out), destroy.data, destroy.function, initialRefcount, flags)
    if status:
        destroy.cancel()
        return failed(status), None
    return SUCCESS, object_out


def cuUserObjectRetain(object, count):
    """(object: CUuserObject, count: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(object) is not CUuserObject:
        object = as_handle(object, CUuserObject, "object")
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    status = libcuda.cuUserObjectRetain(object, count)
    if status:
        return (failed(status),)
    return OK


def cuUserObjectRelease(object, count):
    """(object: CUuserObject, count: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(object) is not CUuserObject:
        object = as_handle(object, CUuserObject, "object")
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    status = libcuda.cuUserObjectRelease(object, count)
    if status:
        return (failed(status),)
    return OK


def cuGraphRetainUserObject(graph, object, count, flags):
    """(graph: CUgraph, object: CUuserObject, count: Count, flags: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(graph) is not CUgraph:
        graph = as_handle(graph, CUgraph, "graph")
    if type(object) is not CUuserObject:
        object = as_handle(object, CUuserObject, "object")
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    status = libcuda.cuGraphRetainUserObject(graph, object, count, flags)
    if status:
        return (failed(status),)
    return OK


def cuGraphReleaseUserObject(graph, object, count):
    """(graph: CUgraph, object: CUuserObject, count: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(graph) is not CUgraph:
        graph = as_handle(graph, CUgraph, "graph")
    if type(object) is not CUuserObject:
        object = as_handle(object, CUuserObject, "object")
    if type(count) is not int or count >> 32:
        count = as_int(count, UINT32, "count")
    status = libcuda.cuGraphReleaseUserObject(graph, object, count)
    if status:
        return (failed(status),)
    return OK


def cuGraphAddNode(hGraph, dependencies, dependencyData, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, dependencyData: Sequence[CUgraphEdgeData] | None, numDependencies: Count, nodeParams: CUgraphNodeParams | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_array(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    dependencyData = as_array(
        dependencyData, CUgraphEdgeData, "dependencyData", numDependencies, "numDependencies", optional=True
    )
    nodeParams_memory = as_checked_struct(nodeParams, CUgraphNodeParams, "nodeParams")
    status = libcuda.cuGraphAddNode(
        byref(phGraphNode), hGraph, dependencies, dependencyData, word(numDependencies), nodeParams_memory
    )
    if status:
        return failed(status), None
    adopt_output_lists(nodeParams)
    keep_callbacks(nodeParams, hGraph)
    return SUCCESS, phGraphNode


def cuGraphAddNode_v3(hGraph, dependencies, dependencyData, numDependencies, nodeParams):
    """(hGraph: CUgraph, dependencies: Sequence[CUgraphNode] | None, dependencyData: Sequence[CUgraphEdgeData] | None, numDependencies: Count, nodeParams: CUgraphNodeParams | None) -> tuple[CUresult, CUgraphNode]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(numDependencies) is not int or numDependencies >> 64:
        numDependencies = as_int(numDependencies, UINT64, "numDependencies")
    phGraphNode = blank(CUgraphNode)
    dependencies = as_array(dependencies, CUgraphNode, "dependencies", numDependencies, "numDependencies")
    dependencyData = as_array(
        dependencyData, CUgraphEdgeData, "dependencyData", numDependencies, "numDependencies", optional=True
    )
    nodeParams_memory = as_checked_struct(nodeParams, CUgraphNodeParams, "nodeParams")
    status = libcuda.cuGraphAddNode_v3(
        byref(phGraphNode), hGraph, dependencies, dependencyData, word(numDependencies), nodeParams_memory
    )
    if status:
        return failed(status), None
    adopt_output_lists(nodeParams)
    keep_callbacks(nodeParams, hGraph)
    return SUCCESS, phGraphNode


def cuGraphNodeSetParams(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUgraphNodeParams | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, CUgraphNodeParams, "nodeParams")
    status = libcuda.cuGraphNodeSetParams(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    adopt_output_lists(nodeParams)
    keep_callbacks(nodeParams, None)
    return OK


def cuGraphNodeSetParams_v2(hNode, nodeParams):
    """(hNode: CUgraphNode, nodeParams: CUgraphNodeParams | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, CUgraphNodeParams, "nodeParams")
    status = libcuda.cuGraphNodeSetParams_v2(hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    adopt_output_lists(nodeParams)
    keep_callbacks(nodeParams, None)
    return OK


def cuGraphNodeGetParams(hNode):
    """(hNode: CUgraphNode) -> tuple[CUresult, CUgraphNodeParams]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams = CUgraphNodeParams()
    status = libcuda.cuGraphNodeGetParams(hNode, nodeParams._memory)
    if status:
        return failed(status), None
    adopt_lists(nodeParams)
    return SUCCESS, nodeParams


def cuGraphExecNodeSetParams(hGraphExec, hNode, nodeParams):
    """(hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: CUgraphNodeParams | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraphExec) is not CUgraphExec:
        hGraphExec = as_handle(hGraphExec, CUgraphExec, "hGraphExec")
    if type(hNode) is not CUgraphNode:
        hNode = as_handle(hNode, CUgraphNode, "hNode")
    nodeParams_memory = as_checked_struct(nodeParams, CUgraphNodeParams, "nodeParams")
    status = libcuda.cuGraphExecNodeSetParams(hGraphExec, hNode, nodeParams_memory)
    if status:
        return (failed(status),)
    adopt_output_lists(nodeParams)
    keep_callbacks(nodeParams, None)
    return OK


def cuGraphConditionalHandleCreate(hGraph, ctx, defaultLaunchValue, flags):
    """(hGraph: CUgraph, ctx: CUcontext, defaultLaunchValue: Count, flags: Count) -> tuple[CUresult, CUgraphConditionalHandle]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html
    """
    if type(hGraph) is not CUgraph:
        hGraph = as_handle(hGraph, CUgraph, "hGraph")
    if type(ctx) is not CUcontext:
        ctx = as_handle(ctx, CUcontext, "ctx")
    if type(defaultLaunchValue) is not int or defaultLaunchValue >> 32:
        defaultLaunchValue = as_int(defaultLaunchValue, UINT32, "defaultLaunchValue")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    pHandle_out = blank(CUgraphConditionalHandle)
    status = libcuda.cuGraphConditionalHandleCreate(byref(pHandle_out), hGraph, ctx, defaultLaunchValue, flags)
    if status:
        return failed(status), None
    return SUCCESS, pHandle_out
