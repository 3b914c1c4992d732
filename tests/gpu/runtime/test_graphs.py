"""Graphs and capture. Most of these calls have another prototype in libcudart 12."""

import ctypes
import threading

import numpy as np
import pytest

from purecuda import check
from purecuda.bindings import runtime as rt
from tests.gpu.toolkit import (
    HOST_FUNCTION,
    POINTER_AND_INT,
    HostFunction,
    Packed,
    compile_cuda,
    download,
    filled,
    kernel,
    launch,
    require_driver,
)

NodeType, COPY = rt.cudaGraphNodeType, rt.cudaMemcpyKind.cudaMemcpyDefault
RELAXED = rt.cudaStreamCaptureMode.cudaStreamCaptureModeRelaxed


@pytest.fixture
def graph(own):
    return own(rt.cudaGraphCreate(0), rt.cudaGraphDestroy)


@pytest.fixture
def start(own, stream):
    def start(graph):
        executable = own(rt.cudaGraphInstantiate(graph, 0), rt.cudaGraphExecDestroy)
        check(rt.cudaGraphLaunch(executable, stream))
        return executable

    return start


def test_edges_are_added_listed_and_removed(graph):
    first, second, third = (check(rt.cudaGraphAddEmptyNode(graph, [], 0)) for _ in range(3))
    check(rt.cudaGraphAddDependencies(graph, [first, second], [second, third], None, 2))
    assert check(rt.cudaGraphNodeGetDependencies(third, 1))[0] == [second]
    assert check(rt.cudaGraphNodeGetDependentNodes(first, 1))[0] == [second]
    check(rt.cudaGraphRemoveDependencies(graph, [first], [second], None, 1))
    sources, targets, _, count = check(rt.cudaGraphGetEdges(graph, 1))
    assert (sources, targets, count) == ([second], [third], 1)
    assert set(check(rt.cudaGraphGetRootNodes(graph, 2))[0]) == {first, second}


@pytest.fixture
def params(own, out):
    require_driver(12080)
    library = own(rt.cudaLibraryLoadData(compile_cuda(), [], [], 0, [], [], 0), rt.cudaLibraryUnload)
    packed = Packed(ctypes.c_void_p(out), ctypes.c_int(40))
    params = filled(rt.cudaKernelNodeParams, func=int(check(rt.cudaLibraryGetKernel(library, b"fill"))))
    params.kernelParams = packed.address
    params.gridDim.x = params.gridDim.y = params.gridDim.z = params.blockDim.y = params.blockDim.z = 1
    params.blockDim.x = 3
    yield params


def test_attributes_are_copied_to_the_first_node(graph, params):
    target, source = (check(rt.cudaGraphAddKernelNode(graph, [], 0, params)) for _ in range(2))
    priority = rt.cudaKernelNodeAttrID.cudaLaunchAttributePriority
    check(rt.cudaGraphKernelNodeSetAttribute(source, priority, filled(rt.cudaKernelNodeAttrValue, priority=-1)))
    check(rt.cudaGraphKernelNodeCopyAttributes(hDst=target, hSrc=source))
    assert [check(rt.cudaGraphKernelNodeGetAttribute(node, priority)).priority for node in (target, source)] == [-1, -1]


def test_a_kernel_node(graph, params, start, out):
    node = check(rt.cudaGraphAddKernelNode(graph, [], 0, params))
    assert check(rt.cudaGraphNodeGetType(node)) is NodeType.cudaGraphNodeTypeKernel
    start(graph)
    assert download(out) == [40, 41, 42, 0]


def test_memset_copy_and_host_nodes(graph, start, stream, out):
    function, host = HostFunction(), np.zeros(4, np.int32)
    params = filled(rt.cudaMemsetParams, dst=out, value=3, elementSize=4, width=2, height=1)
    memset = check(rt.cudaGraphAddMemsetNode(graph, [], 0, params))
    copy = check(rt.cudaGraphAddMemcpyNode1D(graph, [memset], 1, host, out, 16, COPY))
    call = check(
        rt.cudaGraphAddHostNode(graph, [copy], 1, filled(rt.cudaHostNodeParams, fn=function.address, userData=8))
    )
    assert check(rt.cudaGraphMemcpyNodeGetParams(copy)).srcPtr.ptr == out
    assert check(rt.cudaGraphHostNodeGetParams(call)).userData == 8
    executable = start(graph)
    check(rt.cudaStreamSynchronize(stream))
    assert (host.tolist(), function.calls) == ([3, 3, 0, 0], [8])

    changed = check(rt.cudaGraphMemsetNodeGetParams(memset))
    changed.value += 1
    check(rt.cudaGraphMemsetNodeSetParams(memset, changed))
    check(rt.cudaGraphExecUpdate(executable, graph))
    check(rt.cudaGraphLaunch(executable, stream))
    check(rt.cudaStreamSynchronize(stream))
    assert (host.tolist(), function.calls) == ([4, 4, 0, 0], [8, 8])


def test_nodes_of_any_type_through_one_call(graph, start, out):
    require_driver(12030)
    allocation = filled(rt.cudaGraphNodeParams, type=NodeType.cudaGraphNodeTypeMemAlloc, alloc__bytesize=16)
    allocation.alloc.poolProps.allocType = rt.cudaMemAllocationType.cudaMemAllocationTypePinned
    allocation.alloc.poolProps.location.type = rt.cudaMemLocationType.cudaMemLocationTypeDevice
    node = check(rt.cudaGraphAddNode(graph, None, None, 0, allocation))
    scratch = allocation.alloc.dptr

    params = filled(
        rt.cudaGraphNodeParams, type=NodeType.cudaGraphNodeTypeMemset, memset__dst=scratch, memset__value=12
    )
    params.memset.elementSize, params.memset.width, params.memset.height = 4, 4, 1
    node = check(rt.cudaGraphAddNode(graph, [node], None, 1, params))
    node = check(rt.cudaGraphAddMemcpyNode1D(graph, [node], 1, out, scratch, 12, COPY))
    assert (
        check(rt.cudaGraphMemFreeNodeGetParams(check(rt.cudaGraphAddMemFreeNode(graph, [node], 1, scratch)))) == scratch
    )
    start(graph)
    assert download(out) == [12, 12, 12, 0]


def test_a_capture_is_inspected_edited_and_replayed(own, start, stream, out):
    add = kernel("add")
    check(rt.cudaStreamBeginCapture(stream, RELAXED))
    launch(add, ((out, 6), POINTER_AND_INT), stream=stream)
    status, _, graph, dependencies, _, count = check(rt.cudaStreamGetCaptureInfo(stream))
    assert (status, count) == (rt.cudaStreamCaptureStatus.cudaStreamCaptureStatusActive, 1)
    copy = check(rt.cudaGraphAddMemcpyNode1D(graph, dependencies, 1, out + 16, out, 8, COPY))
    replace = rt.cudaStreamUpdateCaptureDependenciesFlags.cudaStreamSetCaptureDependencies
    check(rt.cudaStreamUpdateCaptureDependencies(stream, [copy], None, 1, replace))
    check(rt.cudaMemsetAsync(out, 0, 4, stream))
    start(own(rt.cudaStreamEndCapture(stream), rt.cudaGraphDestroy))
    assert download(out, 7) == [0, 6, 6, 6, 6, 6, 0]


def test_a_conditional_body_is_captured(graph, start, stream, out):
    require_driver(12080)
    params = filled(rt.cudaGraphNodeParams, type=NodeType.cudaGraphNodeTypeConditional, conditional__size=3)
    params.conditional.type = rt.cudaGraphConditionalNodeType.cudaGraphCondTypeSwitch
    params.conditional.handle = check(rt.cudaGraphConditionalHandleCreate(graph, 2, 1))
    check(rt.cudaGraphAddNode(graph, None, None, 0, params))
    add = kernel("add")
    for branch in range(3):
        check(rt.cudaStreamBeginCaptureToGraph(stream, params.conditional.phGraph_out[branch], None, None, 0, RELAXED))
        launch(add, ((out, 10**branch), POINTER_AND_INT), stream=stream)
        check(rt.cudaStreamEndCapture(stream))
    start(graph)
    assert download(out) == [100] * 4


def test_a_user_object_is_destroyed_with_its_last_reference():
    destroyed = threading.Event()
    function = HOST_FUNCTION(lambda _: destroyed.set())
    flags = rt.cudaUserObjectFlags.cudaUserObjectNoDestructorSync
    user_object = check(rt.cudaUserObjectCreate(1, ctypes.cast(function, ctypes.c_void_p).value, 1, flags))
    check(rt.cudaUserObjectRetain(user_object, 2))
    check(rt.cudaUserObjectRelease(user_object, 2))
    assert not destroyed.wait(0.05)
    check(rt.cudaUserObjectRelease(user_object, 1))
    assert destroyed.wait(10)
