"""A graph keeps the buffers and callbacks of its nodes, and lets go of them with that version of the node."""

import gc
import itertools
import sys
import time
import weakref
from functools import partial

import numpy as np
import pytest

from purecuda import check
from purecuda._ffi.scalars import INTEGERS
from purecuda.bindings import driver as cu
from purecuda.bindings import runtime as rt
from purecuda.bindings._support.graphs import uses
from tests.gpu.toolkit import Gate, download, enter_primary_context, filled
from tests.support import eventually

pytestmark = pytest.mark.ours
MEMORY = cu.CUmemorytype


class Rig:
    """A graph, and four integers on the device that its nodes copy to."""

    def __init__(self):
        self.context = enter_primary_context()
        self.stream, self.out = check(cu.cuStreamCreate(1)), check(cu.cuMemAlloc(16))
        self.graph, self.alive, self.calls = check(cu.cuGraphCreate(0)), {}, []

    def array(self, value):
        array = np.full(4, value, np.int32)
        self.alive[value] = weakref.ref(array)
        return array

    def copy(self, value):
        source = {"srcMemoryType": MEMORY.CU_MEMORYTYPE_HOST, "srcHost": self.array(value)}
        target = {"dstMemoryType": MEMORY.CU_MEMORYTYPE_DEVICE, "dstDevice": self.out}
        return filled(cu.CUDA_MEMCPY3D, WidthInBytes=16, Height=1, Depth=1, **source, **target)

    def function(self, value):
        def function(_):
            self.calls.append(value)

        self.alive[value] = weakref.ref(function)
        return function

    def add_copy(self, value):
        return check(cu.cuGraphAddMemcpyNode(self.graph, None, 0, self.copy(value), self.context))

    def instantiate(self, graph=None):
        return check(cu.cuGraphInstantiate(graph or self.graph, 0))

    def run(self, executable):
        time.sleep(0.005)  # For the releaser, if something has wrongly been let go.
        litter = [np.full(4, -1, np.int32) for _ in range(64)]
        check(cu.cuGraphLaunch(executable, self.stream))
        return download(self.out, len(litter) // 16)[0]

    def keeps(self, *values):
        return eventually(lambda: {value for value, alive in self.alive.items() if alive() is not None} == {*values})


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    check(cu.cuMemFree(rig.out))
    check(cu.cuStreamDestroy(rig.stream))


def add_by_union(rig):
    params = filled(cu.CUgraphNodeParams, type=cu.CUgraphNodeType.CU_GRAPH_NODE_TYPE_MEMCPY)
    params.memcpy.copyParams, params.memcpy.copyCtx = rig.copy(7), rig.context
    check(cu.cuGraphAddNode(rig.graph, None, None, 0, params))


def capture(rig, enqueue):
    check(cu.cuStreamBeginCaptureToGraph(rig.stream, rig.graph, None, None, 0, 0))
    check(enqueue())
    check(cu.cuStreamEndCapture(rig.stream))


def runtime_copy(rig):
    source, target = (rt.make_cudaPitchedPtr(each, 16, 16, 1) for each in (rig.array(7), rig.out))
    return filled(rt.cudaMemcpy3DParms, srcPtr=source, dstPtr=target, extent=rt.make_cudaExtent(16, 1, 1), kind=1)


WAYS = {
    "a copy node": lambda rig: rig.add_copy(7),
    "a union": add_by_union,
    "a captured copy": lambda rig: capture(rig, lambda: cu.cuMemcpyHtoDAsync(rig.out, rig.array(7), 16, rig.stream)),
    "gpu: a captured box": lambda rig: capture(rig, lambda: cu.cuMemcpy3DAsync(rig.copy(7), rig.stream)),
    "gpu: the runtime's node": lambda rig: check(rt.cudaGraphAddMemcpyNode(rig.graph, None, 0, runtime_copy(rig))),
    "gpu: its flat node": lambda r: check(rt.cudaGraphAddMemcpyNode1D(r.graph, None, 0, r.out, r.array(7), 16, 1)),
    "gpu: its capture": lambda rig: capture(rig, lambda: rt.cudaMemcpyAsync(rig.out, rig.array(7), 16, 1, rig.stream)),
}


@pytest.mark.parametrize("way", [pytest.param(way, marks=[pytest.mark.gpu] * way.startswith("gpu")) for way in WAYS])
def test_an_array_lives_as_long_as_the_graph_or_its_executable(rig, way):
    WAYS[way](rig)
    executable = rig.instantiate()
    check(cu.cuGraphDestroy(rig.graph))
    assert rig.run(executable) == 7 and rig.keeps(7)
    check(cu.cuGraphExecDestroy(executable))
    assert rig.keeps() and not [hook for hook in gc.callbacks if "purecuda" in getattr(hook, "__module__", "")]


def test_each_version_of_a_node_goes_when_nothing_has_it_any_more(rig):
    node = rig.add_copy(1)
    first, clone = rig.instantiate(), check(cu.cuGraphClone(rig.graph))
    check(cu.cuGraphDestroy(clone))
    for value in 2, 3:
        check(cu.cuGraphMemcpyNodeSetParams(node, rig.copy(value)))
    assert rig.keeps(1, 3) and rig.run(first) == 1
    check(cu.cuGraphExecUpdate(first, rig.graph))
    assert rig.keeps(3) and rig.run(first) == 3
    check(cu.cuGraphExecDestroy(first))
    check(cu.cuGraphDestroyNode(node))
    assert rig.keeps()


@pytest.mark.parametrize("as_child", [False, True])
def test_a_node_that_we_did_not_see_added_keeps_what_it_is_given(rig, as_child):
    rig.add_copy(1)
    root = inner = check(cu.cuGraphClone(rig.graph))
    if as_child:
        check(cu.cuGraphDestroyNode(check(cu.cuGraphGetNodes(root, 1))[0][0]))
        inner = check(cu.cuGraphChildGraphNodeGetGraph(check(cu.cuGraphAddChildGraphNode(root, None, 0, rig.graph))))
    check(cu.cuGraphDestroy(rig.graph))
    (node,), _ = check(cu.cuGraphGetNodes(inner, 1))
    for value in 2, 3:
        check(cu.cuGraphMemcpyNodeSetParams(node, rig.copy(value)))
    executable = rig.instantiate(root)
    check(cu.cuGraphDestroy(root))
    assert rig.run(executable) == 3 and rig.alive[3]() is not None
    check(cu.cuGraphExecDestroy(executable))
    assert rig.keeps()


def test_a_clone_at_the_address_of_a_destroyed_graph_loses_no_version(rig):
    """Nodes take the addresses of dead ones in any order."""
    for value in range(8):
        rig.add_copy(value)
    for _ in range(4):
        clone = check(cu.cuGraphClone(rig.graph))
        check(cu.cuGraphDestroy(rig.graph))
        rig.graph = clone
    nodes, _ = check(cu.cuGraphGetNodes(rig.graph, 8))
    for node in nodes[:4]:
        check(cu.cuGraphMemcpyNodeSetParams(node, rig.copy(9)))
    check(cu.cuGraphExecDestroy(rig.instantiate()))
    time.sleep(0.02)
    assert all(rig.alive[value]() is not None for value in range(4, 8))


def test_parameters_that_are_read_and_set_again_keep_their_array(rig):
    node = rig.add_copy(5)
    check(cu.cuGraphMemcpyNodeSetParams(node, check(cu.cuGraphMemcpyNodeGetParams(node))))
    assert rig.run(rig.instantiate()) == 5 and rig.keeps(5)


def test_an_executable_keeps_what_is_set_on_it(rig):
    node = rig.add_copy(1)
    executable = rig.instantiate()
    for value in 2, 3:
        check(cu.cuGraphExecMemcpyNodeSetParams(executable, node, rig.copy(value), rig.context))
    assert rig.run(executable) == 3 and rig.keeps(1, 3)
    check(cu.cuGraphExecUpdate(executable, rig.graph))
    assert rig.keeps(1)
    check(cu.cuGraphExecMemcpyNodeSetParams(executable, node, rig.copy(4), rig.context))
    check(cu.cuCtxSetCurrent(0))
    check(cu.cuGraphExecDestroy(executable))
    check(cu.cuCtxSetCurrent(rig.context))
    assert rig.keeps(1)


@pytest.mark.gpu
def test_a_launch_in_flight_keeps_the_version_that_it_started_with(rig):
    def host(value):
        return filled(cu.CUDA_HOST_NODE_PARAMS, fn=rig.function(value))

    node = check(cu.cuGraphAddHostNode(rig.graph, None, 0, host(1)))
    executable, gate = rig.instantiate(), Gate()
    gate.hold(rig.stream)
    try:
        for value in 2, 3:
            check(cu.cuGraphExecHostNodeSetParams(executable, node, host(value)))
            check(cu.cuGraphLaunch(executable, rig.stream))
        check(cu.cuGraphExecDestroy(executable))
        time.sleep(0.1)
        assert rig.keeps(1, 2, 3)
    finally:
        gate.open()
    check(cu.cuStreamSynchronize(rig.stream))
    assert rig.calls == [2, 3] and rig.keeps(1)


@pytest.mark.parametrize("captured", [False, True])
@pytest.mark.parametrize("by_numbers", [False, True])
def test_a_python_host_node_that_is_copied_outlives_its_first_graph(rig, captured, by_numbers):
    if captured:
        capture(rig, lambda: cu.cuLaunchHostFunc(rig.stream, rig.function(1), None))
    else:
        check(cu.cuGraphAddHostNode(rig.graph, None, 0, filled(cu.CUDA_HOST_NODE_PARAMS, fn=rig.function(1))))
    params = check(cu.cuGraphHostNodeGetParams(check(cu.cuGraphGetNodes(rig.graph, 1))[0][0]))
    if by_numbers:
        params = filled(cu.CUDA_HOST_NODE_PARAMS, fn=int(params.fn), userData=params.userData)
    else:
        check(cu.cuGraphDestroy(rig.graph))
        time.sleep(0.02)
    other = check(cu.cuGraphCreate(0))
    check(cu.cuGraphAddHostNode(other, None, 0, params))
    del params
    if by_numbers:
        check(cu.cuGraphDestroy(rig.graph))
    executable = rig.instantiate(other)
    check(cu.cuGraphDestroy(other))
    for _ in range(3):
        rig.run(executable)
    assert rig.calls == [1, 1, 1]
    check(cu.cuGraphExecDestroy(executable))
    assert rig.keeps()


def test_a_call_that_fails_keeps_nothing(rig):
    assert cu.cuGraphAddMemcpyNode(None, None, 0, rig.copy(1), rig.context)[0]
    assert rig.keeps()


def interrupted(line, action):
    """Raise KeyboardInterrupt at that line of the package's code. False if `action` ends before it."""
    lines = itertools.count()

    def trace(frame, event, _):
        if event == "line" and next(lines) == line:
            raise KeyboardInterrupt
        return trace if "purecuda" in frame.f_globals.get("__name__", "") else None

    sys.settrace(trace)
    try:
        action()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(None)
    return False


def source_of(node):
    return check(cu.cuGraphMemcpyNodeGetParams(node)).srcHost


@pytest.mark.parametrize("step", ["add", "set"])
def test_an_interrupt_at_any_line_frees_nothing_that_a_node_uses(rig, step):
    arrays = []
    check(cu.cuGraphMemcpyNodeSetParams(rig.add_copy(-1), rig.copy(-2)))  # So that no import is interrupted.
    for line in itertools.count():
        rig.graph = check(cu.cuGraphCreate(0))
        node = rig.add_copy(2 * line) if step == "set" else None
        if node:
            stopped = interrupted(line, partial(cu.cuGraphMemcpyNodeSetParams, node, rig.copy(2 * line + 1)))
        else:
            stopped = interrupted(
                line, partial(cu.cuGraphAddMemcpyNode, rig.graph, None, 0, rig.copy(2 * line + 1), rig.context)
            )
        if check(cu.cuGraphGetNodes(rig.graph))[1]:
            arrays.append((line, source_of(check(cu.cuGraphGetNodes(rig.graph, 1))[0][0])))
        if not stopped:
            break
    time.sleep(0.02)
    assert line > 40 and len(arrays) > 10
    for line, address in arrays:
        candidates = [rig.alive[value]() for value in (2 * line, 2 * line + 1) if value in rig.alive]
        assert address in [array.ctypes.data for array in candidates if array is not None], line


def test_an_interrupt_at_any_line_leaves_no_pointer_without_its_buffer_and_no_cell_in_two_places(rig):
    def work(params, outer, array):
        params.srcHost = array
        outer.copyParams = params
        cu.cuGraphGetNodes(rig.graph)
        cu.cuPointerGetAttribute(cu.CUpointer_attribute.CU_POINTER_ATTRIBUTE_RANGE_SIZE, rig.out)
        cu.cuDeviceGetCount()

    work(rig.copy(1), cu.CUDA_MEMCPY_NODE_PARAMS(), None)  # So that no import is interrupted.
    for line in itertools.count():
        params, outer = rig.copy(1), filled(cu.CUDA_MEMCPY_NODE_PARAMS, copyParams=rig.copy(2))
        stopped = interrupted(line, partial(work, params, outer, rig.array(3)))
        held = {0, *(array.ctypes.data for alive in rig.alive.values() if (array := alive()) is not None)}
        assert {params.srcHost, outer.copyParams.srcHost} <= held, line
        for integer in INTEGERS.values():
            assert len({id(cell) for cell, _ in integer.spare}) == len(integer.spare)
        if not stopped:
            break
    assert line > 40


def test_the_null_stream_of_another_package_is_not_asked_whether_it_captures(monkeypatch):
    class ForeignStream:
        def __init__(self, address):
            self.address = address

        def __int__(self):
            return self.address

    rig, asked = Rig(), []
    monkeypatch.setattr(uses, "is_capturing", asked.append)
    for stream, queries in (0, 0), (int(rig.stream), 1):
        check(cu.cuMemcpyHtoDAsync(rig.out, np.zeros(4, np.int32), 16, ForeignStream(stream)))
        assert len(asked) == queries
