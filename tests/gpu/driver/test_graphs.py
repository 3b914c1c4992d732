"""Graphs built node by node."""

import ctypes
import threading

import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from tests.gpu.toolkit import HOST_FUNCTION, HostFunction, Packed, addresses, download, filled, kernel, require_driver

NodeType = cu.CUgraphNodeType
DEVICE = cu.CUmemorytype.CU_MEMORYTYPE_DEVICE
ONE_BLOCK = {"gridDimX": 1, "gridDimY": 1, "gridDimZ": 1, "blockDimX": 4, "blockDimY": 1, "blockDimZ": 1}


def kernel_params(name, pointer, value):
    arguments = (int(pointer), value), (ctypes.c_void_p, ctypes.c_int)
    return filled(cu.CUDA_KERNEL_NODE_PARAMS, func=kernel(name), kernelParams=arguments, **ONE_BLOCK)


def add_kernel(graph, name, pointer, value, after=()):
    return check(cu.cuGraphAddKernelNode(graph, list(after), len(after), kernel_params(name, pointer, value)))


def memset_params(pointer, value):
    return filled(cu.CUDA_MEMSET_NODE_PARAMS, dst=pointer, value=value, elementSize=4, width=4, height=1)


def copy_params(target, source, size):
    ends = {"srcMemoryType": DEVICE, "srcDevice": source, "dstMemoryType": DEVICE, "dstDevice": target}
    return filled(cu.CUDA_MEMCPY3D, **ends, WidthInBytes=size, Height=1, Depth=1)


@pytest.fixture
def graph(own):
    return own(cu.cuGraphCreate(0), cu.cuGraphDestroy)


@pytest.fixture
def run(own, stream):
    """Instantiates a graph, or takes an executable one, runs it to the end and returns the executable."""

    def run(graph):
        if isinstance(graph, cu.CUgraph):
            graph = own(cu.cuGraphInstantiate(graph, 0), cu.cuGraphExecDestroy)
        check(cu.cuGraphLaunch(graph, stream))
        check(cu.cuStreamSynchronize(stream))
        return graph

    return run


def test_the_topology_reads_back(graph):
    top = check(cu.cuGraphAddEmptyNode(graph, None, 0))
    left, right = (check(cu.cuGraphAddEmptyNode(graph, [top], 1)) for _ in range(2))
    bottom = check(cu.cuGraphAddEmptyNode(graph, [left, right], 2))

    assert check(cu.cuGraphGetNodes(graph)) == ([], 4)
    assert set(check(cu.cuGraphGetNodes(graph, numNodes=4))[0]) == {top, left, right, bottom}
    assert check(cu.cuGraphGetRootNodes(graph, 1)) == ([top], 1)
    assert set(check(cu.cuGraphNodeGetDependencies(bottom, 2))[0]) == {left, right}
    assert set(check(cu.cuGraphNodeGetDependentNodes(top, 2))[0]) == {left, right}

    check(cu.cuGraphRemoveDependencies(graph, [top], [right], None, 1))
    check(cu.cuGraphAddDependencies(graph, [left], [right], None, 1))
    check(cu.cuGraphDestroyNode(bottom))
    sources, targets, _, count = check(cu.cuGraphGetEdges(graph, numEdges=2))
    assert (set(zip(sources, targets, strict=True)), count) == ({(top, left), (left, right)}, 2)


@pytest.mark.ours
def test_edge_data_reads_back(graph, out):
    require_driver(12030)
    first, second = add_kernel(graph, "fill", out, 0), add_kernel(graph, "add", out, 0)
    programmatic = cu.CUgraphDependencyType.CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC
    edge = filled(cu.CUgraphEdgeData, type=programmatic, from_port=cu.CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC)
    check(cu.cuGraphAddDependencies(graph, [first], [second], [edge], 1))
    (seen,) = check(cu.cuGraphGetEdges(graph, 1))[2]
    assert (seen.type, seen.from_port, seen.to_port) == (programmatic, edge.from_port, 0)


def test_kernel_nodes_are_read_changed_and_disabled(graph, run, out):
    fill = add_kernel(graph, "fill", out, 10)
    add = add_kernel(graph, "add", out, 1, after=[fill])
    seen = check(cu.cuGraphKernelNodeGetParams(fill))
    assert (seen.func, seen.blockDimX) == (kernel("fill"), 4)
    assert ctypes.cast(seen.kernelParams, ctypes.POINTER(ctypes.POINTER(ctypes.c_int)))[1][0] == 10

    seen.blockDimX = 2
    check(cu.cuGraphKernelNodeSetParams(fill, seen))
    executable = run(graph)
    assert download(out) == [11, 12, 1, 1]

    check(cu.cuGraphExecKernelNodeSetParams(executable, fill, kernel_params("fill", out, 20)))
    check(cu.cuGraphNodeSetEnabled(executable, add, 0))
    assert check(cu.cuGraphNodeGetEnabled(executable, add)) == 0
    run(executable)
    assert download(out) == [20, 21, 22, 23]


def test_kernel_node_attributes(graph, out):
    node, priority = add_kernel(graph, "fill", out, 0), cu.CUkernelNodeAttrID.CU_LAUNCH_ATTRIBUTE_PRIORITY
    check(cu.cuGraphKernelNodeSetAttribute(node, priority, filled(cu.CUkernelNodeAttrValue, priority=-1)))
    assert check(cu.cuGraphKernelNodeGetAttribute(node, priority)).priority == -1


def test_memset_and_memcpy_nodes(graph, run, upload, out, context):
    source = upload([0] * 4)
    memset = check(cu.cuGraphAddMemsetNode(graph, None, 0, memset_params(source, 6), context))
    copy = check(cu.cuGraphAddMemcpyNode(graph, [memset], 1, copy_params(out, source, 8), context))
    assert check(cu.cuGraphNodeGetType(copy)) is NodeType.CU_GRAPH_NODE_TYPE_MEMCPY
    seen_memset, seen_copy = check(cu.cuGraphMemsetNodeGetParams(memset)), check(cu.cuGraphMemcpyNodeGetParams(copy))
    assert addresses([seen_memset.dst, seen_copy.srcDevice, seen_copy.dstDevice]) == addresses([source, source, out])
    assert (seen_memset.value, seen_copy.WidthInBytes) == (6, 8)
    executable = run(graph)
    assert download(out) == [6, 6, 0, 0]

    check(cu.cuGraphExecMemsetNodeSetParams(executable, memset, memset_params(source, 7), context))
    check(cu.cuGraphExecMemcpyNodeSetParams(executable, copy, copy_params(out, source, 12), context))
    run(executable)
    assert download(out) == [7, 7, 7, 0]


def test_host_nodes(graph, run):
    function = HostFunction()
    params = filled(cu.CUDA_HOST_NODE_PARAMS, fn=function.address, userData=2**40)
    node = check(cu.cuGraphAddHostNode(graph, None, 0, params))
    seen = check(cu.cuGraphHostNodeGetParams(node))
    assert (int(seen.fn), seen.userData) == (function.address, 2**40)
    executable = run(graph)
    seen.userData = 5
    check(cu.cuGraphExecHostNodeSetParams(executable, node, seen))
    run(executable)
    assert function.calls == [2**40, 5]


def test_event_nodes(own, graph, run):
    first, second = (own(cu.cuEventCreate(0), cu.cuEventDestroy) for _ in range(2))
    record = check(cu.cuGraphAddEventRecordNode(graph, None, 0, first))
    wait = check(cu.cuGraphAddEventWaitNode(graph, [record], 1, first))
    later = check(cu.cuGraphAddEventRecordNode(graph, [wait], 1, first))
    check(cu.cuGraphEventRecordNodeSetEvent(later, second))
    assert check(cu.cuGraphEventRecordNodeGetEvent(later)) == second
    assert check(cu.cuGraphEventWaitNodeGetEvent(wait)) == first
    run(graph)
    assert check(cu.cuEventElapsedTime(first, second)) >= 0


def test_memory_nodes(graph, run, out, context):
    params = filled(cu.CUDA_MEM_ALLOC_NODE_PARAMS, bytesize=16)
    params.poolProps.allocType = cu.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED
    params.poolProps.location.type = cu.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE
    allocate = check(cu.cuGraphAddMemAllocNode(graph, None, 0, params))
    fill = add_kernel(graph, "fill", params.dptr, 30, after=[allocate])
    copy = check(cu.cuGraphAddMemcpyNode(graph, [fill], 1, copy_params(out, params.dptr, 16), context))
    free = check(cu.cuGraphAddMemFreeNode(graph, [copy], 1, params.dptr))
    seen = check(cu.cuGraphMemAllocNodeGetParams(allocate))
    assert int(seen.dptr) == int(check(cu.cuGraphMemFreeNodeGetParams(free))) == int(params.dptr)
    run(graph)
    assert download(out) == [30, 31, 32, 33]
    assert int(check(cu.cuDeviceGetGraphMemAttribute(0, cu.CUgraphMem_attribute.CU_GRAPH_MEM_ATTR_USED_MEM_HIGH))) >= 16


def test_memory_operation_nodes(graph, run, out, context):
    write = filled(cu.CUstreamBatchMemOpParams, operation=cu.CUstreamBatchMemOpType.CU_STREAM_MEM_OP_WRITE_VALUE_32)
    write.writeValue.address, write.writeValue.value = out, 9
    params = filled(cu.CUDA_BATCH_MEM_OP_NODE_PARAMS, ctx=context, count=1, paramArray=[write])
    node = check(cu.cuGraphAddBatchMemOpNode(graph, None, 0, params))
    run(graph)
    assert download(out) == [9, 0, 0, 0]
    assert check(cu.cuGraphBatchMemOpNodeGetParams(node)).count == 1


@pytest.mark.ours
def test_an_array_that_the_driver_owns_reads_back(graph, out, context):
    write = cu.CUstreamBatchMemOpType.CU_STREAM_MEM_OP_WRITE_VALUE_32
    writes = [
        filled(cu.CUstreamBatchMemOpParams, operation=write, writeValue__address=out, writeValue__value=value)
        for value in (3, 4)
    ]
    params = filled(cu.CUDA_BATCH_MEM_OP_NODE_PARAMS, ctx=context, count=2, paramArray=writes)
    seen = check(cu.cuGraphBatchMemOpNodeGetParams(check(cu.cuGraphAddBatchMemOpNode(graph, None, 0, params))))
    assert [int(operation.writeValue.value) for operation in seen.paramArray] == [3, 4]


def test_child_graphs_and_clones(own, graph, run, out):
    child = own(cu.cuGraphCreate(0), cu.cuGraphDestroy)
    add_kernel(child, "add", out, 2)
    first = check(cu.cuGraphAddChildGraphNode(graph, None, 0, child))
    check(cu.cuGraphAddChildGraphNode(graph, [first], 1, child))
    clone = own(cu.cuGraphClone(graph), cu.cuGraphDestroy)
    embedded = check(cu.cuGraphChildGraphNodeGetGraph(check(cu.cuGraphNodeFindInClone(first, clone))))
    assert check(cu.cuGraphGetNodes(embedded))[1] == 1
    run(clone)
    assert download(out) == [4] * 4


def test_an_executable_is_updated_from_its_graph(own, graph, run, out, stream):
    node = add_kernel(graph, "fill", out, 1)
    upload = cu.CUgraphInstantiate_flags.CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD
    params = filled(cu.CUDA_GRAPH_INSTANTIATE_PARAMS, flags=int(upload), hUploadStream=stream)
    executable = own(cu.cuGraphInstantiateWithParams(graph, params), cu.cuGraphExecDestroy)
    check(cu.cuGraphKernelNodeSetParams(node, kernel_params("fill", out, 50)))
    assert (
        check(cu.cuGraphExecUpdate(executable, graph)).result is cu.CUgraphExecUpdateResult.CU_GRAPH_EXEC_UPDATE_SUCCESS
    )
    run(executable)
    assert download(out) == [50, 51, 52, 53]
    add_kernel(graph, "add", out, 1)
    assert cu.cuGraphExecUpdate(executable, graph)[0] is cu.CUresult.CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE


@pytest.mark.parametrize("condition", [0, 1])
def test_a_conditional_node_hands_back_its_body(condition, graph, run, out, context):
    require_driver(12030)
    params = filled(cu.CUgraphNodeParams, type=NodeType.CU_GRAPH_NODE_TYPE_CONDITIONAL)
    conditional = params.conditional
    conditional.handle = check(cu.cuGraphConditionalHandleCreate(graph, context, condition, 1))
    conditional.type, conditional.size, conditional.ctx = (
        cu.CUgraphConditionalNodeType.CU_GRAPH_COND_TYPE_IF,
        1,
        context,
    )
    check(cu.cuGraphAddNode(graph, None, None, 0, params))

    packed = Packed(ctypes.c_void_p(int(out)), ctypes.c_int(7))
    fields = {f"kernel__{name}": value for name, value in ONE_BLOCK.items()}
    body = filled(cu.CUgraphNodeParams, type=NodeType.CU_GRAPH_NODE_TYPE_KERNEL, kernel__func=kernel("add"), **fields)
    body.kernel.kernelParams = packed.address
    check(cu.cuGraphAddNode(params.conditional.phGraph_out[0], None, None, 0, body))
    run(graph)
    assert download(out) == [7 * condition] * 4


def test_a_graph_is_drawn(graph, out, tmp_path):
    add_kernel(graph, "fill", out, 0)
    check(cu.cuGraphDebugDotPrint(graph, bytes(tmp_path / "graph.dot"), 0))
    assert "fill" in (tmp_path / "graph.dot").read_text()


@pytest.mark.parametrize("by_address", [True, pytest.param(False, marks=pytest.mark.ours)])
def test_a_user_object_lives_as_long_as_its_graph(by_address):
    destroyed = threading.Event()
    function = HOST_FUNCTION(lambda pointer: pointer == 11 and destroyed.set())
    destroy = ctypes.cast(function, ctypes.c_void_p).value if by_address else lambda _: destroyed.set()
    flags = cu.CUuserObject_flags.CU_USER_OBJECT_NO_DESTRUCTOR_SYNC
    graph, user_object = check(cu.cuGraphCreate(0)), check(cu.cuUserObjectCreate(11, destroy, 1, flags))
    check(cu.cuGraphRetainUserObject(graph, user_object, 1, 0))
    check(cu.cuUserObjectRelease(user_object, 1))
    assert not destroyed.wait(0.05)
    check(cu.cuGraphDestroy(graph))
    assert destroyed.wait(10)
