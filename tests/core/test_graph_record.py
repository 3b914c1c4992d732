"""Core and the bindings share one record of what graphs keep, however a stream or a graph is spelt."""

import ctypes
import gc
import weakref

import numpy as np
import pytest

from purecuda.bindings._libraries import libcuda
from purecuda.bindings._support.graphs import captures, record
from tests.core.graphs import ONE, GraphDefinition, Watch, captured, number, only, play, value_of
from tests.core.kernels import kernel
from tests.core.subject import call, core, driver, in_thread
from tests.gpu.toolkit import filled
from tests.support import eventually

pytestmark = pytest.mark.ours
RELAXED = driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_RELAXED


@pytest.fixture
def watch(stream):
    return Watch(stream)


def in_executable(node, **parameters):
    graph = node.graph.instantiate()
    graph[node].update(**parameters)
    return graph


def updated(node, **parameters):
    node.update(**parameters)
    return node


def fill_of(stream):
    return GraphDefinition().memset(number(stream), 1, 4)


def copy_of(stream):
    return GraphDefinition().memcpy(number(stream), number(stream), 4)


def launch_of(stream):
    return GraphDefinition().launch(ONE, kernel("increment"), number(stream))


USES = {
    "launch": lambda b, s: GraphDefinition().launch(ONE, kernel("increment"), b),
    "memset": lambda b, s: GraphDefinition().memset(b, 1, 4),
    "owner": lambda b, s: GraphDefinition().memset(b.handle, 1, 4, dst_owner=b),
    "memcpy": lambda b, s: GraphDefinition().memcpy(number(s), b, 4),
    "updated launch": lambda b, s: updated(launch_of(s), args=[b]),
    "updated memcpy": lambda b, s: updated(updated(copy_of(s), src=b), dst=number(s)),
    "executable launch": lambda b, s: in_executable(launch_of(s), config=ONE, kernel=kernel("increment"), args=[b]),
    "executable memset": lambda b, s: in_executable(fill_of(s), dst=b, value=1, width=4),
    "captured launch": lambda b, s: captured(s.device, lambda on: core.launch(on, ONE, kernel("increment"), b)),
    "captured fill": lambda b, s: captured(s.device, lambda on: b.fill(1, stream=on)),
    "captured copy": lambda b, s: captured(s.device, lambda on: b.copy_to(number(s), stream=on)),
}


@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_a_graph_keeps_the_buffer_object_that_it_was_given(stream, use):
    memory = number(stream)
    buffer = core.Buffer.from_handle(memory.handle, 4)
    freeing = weakref.finalize(buffer, memory.close)
    holder = use(buffer, stream)
    del buffer
    stream.sync()
    assert freeing.alive
    del holder
    assert eventually(lambda: not freeing.alive)


@pytest.mark.parametrize("where", ["here", "on another thread"])
@pytest.mark.parametrize("holder", ["definition", "host function"])
def test_an_owners_finaliser_has_the_graphs_context(device, stream, holder, where):
    address, seen = int(call(driver.cuMemAllocAsync, 4, stream.handle)), []

    class Owner:
        def __del__(self):
            seen.append((int(call(driver.cuCtxGetCurrent)), *driver.cuMemFreeAsync(address, 0)))

        def __call__(self):
            pass

    def let_go():
        held.clear()
        eventually(lambda: stream.sync() or seen)
        return int(call(driver.cuCtxGetCurrent))

    stream.sync()
    context = int(call(driver.cuCtxGetCurrent))
    if holder == "definition":
        held = [GraphDefinition().memset(address, 1, 4, dst_owner=Owner())]
    else:
        held = [core.host_launch(stream, Owner())]
    assert let_go() == context if where == "here" else in_thread(let_go) == 0
    assert seen == [(context, 0)]


@pytest.mark.parametrize("spelling", ["from_handle", "protocol"])
def test_any_spelling_of_a_builders_stream_keeps_its_work(watch, device, spelling):
    def work(builder):
        address = int(builder.stream.handle)
        lender = type("Lender", (), {"__cuda_stream__": lambda _: (0, address)})()
        on = lender if spelling == "protocol" else core.Stream.from_handle(address)
        core.launch(on, ONE, kernel("increment"), watch.array("used"))

    definition = captured(device, work)
    assert watch.settles_on("used")
    only(definition).destroy()
    assert watch.settles_on()


def test_a_jit_launch_on_the_address_of_a_builders_stream_keeps_its_array(watch, device):
    from tests.core.jitted import jit

    increment = jit('extern "C" __global__ void increment(int *counter) { *counter += 1; }')
    array = watch.array("used")
    increment[1, 1](array)
    device.sync()
    definition = captured(device, lambda builder: increment[1, 1, int(builder.stream.handle)](array))  # noqa: F821
    del array
    assert watch.settles_on("used")
    del definition
    assert watch.settles_on()


def test_a_capture_that_the_bindings_began_keeps_cores_work(watch, device):
    stream, before = device.create_stream(), len(captures)
    call(driver.cuStreamBeginCapture, stream.handle, RELAXED)
    assert len(captures) == before + 1
    watch.buffer("used").fill(1, stream=stream)
    graph = call(driver.cuStreamEndCapture, stream.handle)
    assert len(captures) == before and watch.settles_on("used")
    call(driver.cuGraphDestroyNode, call(driver.cuGraphGetNodes, graph, 1)[0][0])
    assert watch.settles_on()
    call(driver.cuGraphDestroy, graph)


def test_captures_of_another_library_keep_their_own_work(watch, device):
    """Each graph is destroyed unseen, so the next may have its address."""
    stream, executables, graph = device.create_stream(), [], driver.CUgraph()
    ours = device.create_graph_builder().begin_building()
    for step in range(3):
        assert not libcuda.cuStreamBeginCapture(stream.handle, int(RELAXED))
        watch.buffer(step).fill(1, stream=stream)
        assert not libcuda.cuStreamEndCapture(stream.handle, ctypes.byref(graph))
        executables.append(call(driver.cuGraphInstantiate, graph, 0))
        assert not libcuda.cuGraphDestroy(graph)
    ours.close()
    for step, executable in enumerate(executables):
        assert watch.settles_on(*range(step, 3))
        call(driver.cuGraphExecDestroy, executable)
    assert watch.settles_on()


def test_the_bindings_destroy_a_node_of_cores(watch):
    node = GraphDefinition().memset(watch.buffer("used"), 1, 4)
    parent = node.graph.embed(GraphDefinition().callback(watch.token("inner")).graph)
    child = parent.child_graph
    for each in node, parent:
        call(driver.cuGraphDestroyNode, each.handle)
    assert (node.is_valid, parent.is_valid, child.is_valid) == (False, False, False)
    assert watch.settles_on()


def test_core_updates_a_node_that_the_bindings_added(stream):
    definition, source, target = GraphDefinition(), np.array([7], np.int32), number(stream)
    kinds, alive = driver.CUmemorytype, weakref.ref(source)
    sides = {"srcMemoryType": kinds.CU_MEMORYTYPE_HOST, "dstMemoryType": kinds.CU_MEMORYTYPE_DEVICE}
    params = filled(driver.CUDA_MEMCPY3D, WidthInBytes=4, Height=1, Depth=1, dstDevice=target.handle, **sides)
    params.srcHost = source
    call(driver.cuGraphAddMemcpyNode, definition.handle, None, 0, params, call(driver.cuCtxGetCurrent))
    del params, source
    node = only(definition)
    node.update(dst=(other := number(stream)))
    play(definition, stream)
    assert value_of(other, stream) == 7 and alive() is not None
    node.update(src=target)
    assert eventually(lambda: alive() is None)


def test_a_buffer_outlives_an_edit_of_its_node_through_the_bindings(watch, stream):
    node = GraphDefinition().memcpy(watch.buffer("dst"), watch.buffer("src"), 4)
    graph, params = node.graph.instantiate(), call(driver.cuGraphMemcpyNodeGetParams, node.handle)
    graph[node].update(dst=watch.buffer("set"), src=node.src, size=4)
    call(driver.cuGraphMemcpyNodeSetParams, node.handle, params)
    call(driver.cuGraphExecMemcpyNodeSetParams, graph.handle, node.handle, params, call(driver.cuCtxGetCurrent))
    play(graph, stream)
    assert watch.settles_on("dst", "src", "set")
    call(driver.cuGraphExecUpdate, graph.handle, node.graph.handle)
    assert watch.settles_on("dst", "src")


@pytest.mark.parametrize("how", ["clone", "child"])
def test_a_copy_that_the_bindings_made_lets_go_node_by_node(watch, how):
    definition = GraphDefinition()
    definition.memset(watch.buffer("fill"), 1, 4).callback(watch.token("function"))
    if how == "clone":
        top = copy = call(driver.cuGraphClone, definition.handle)
    else:
        top = call(driver.cuGraphCreate, 0)
        child = call(driver.cuGraphAddChildGraphNode, top, None, 0, definition.handle)
        copy = call(driver.cuGraphChildGraphNodeGetGraph, child)
    del definition
    call(driver.cuGraphDestroyNode, call(driver.cuGraphGetEdges, copy, 1)[0][0])
    assert watch.settles_on("function")
    call(driver.cuGraphDestroy, top)
    assert watch.settles_on()


def test_the_tables_forget_graphs_that_are_gone(watch, device):
    gc.collect()
    before = set(record.records), set(record.homes), set(captures)
    definition = captured(device, lambda builder: watch.buffer("used").fill(1, stream=builder))
    GraphDefinition().embed(definition).child_graph.nodes()
    failing = device.create_graph_builder().begin_building()
    watch.buffer("failed").fill(1, stream=failing)
    for fail in failing.stream.sync, failing.end_building:
        with pytest.raises(core.CUDAError):
            fail()
    del definition
    assert all(map(set.issuperset, before, (record.records, record.homes, captures)))


TOO_LARGE = {
    "fill": lambda b, s: GraphDefinition().memset(b, 1, 9),
    "wide elements": lambda b, s: GraphDefinition().memset(b, np.int32(1), 3),
    "rows": lambda b, s: GraphDefinition().memset(b, 1, 2, 2, 7),
    "within its owner": lambda b, s: GraphDefinition().memset(b.handle + 4, 1, 5, dst_owner=b),
    "copy to": lambda b, s: GraphDefinition().memcpy(b, b.owner, 9),
    "copy from": lambda b, s: GraphDefinition().memcpy(b.owner, b, 9),
    "wider fill": lambda b, s: GraphDefinition().memset(b, 1, 8).update(value=np.int16(1)),
    "smaller target": lambda b, s: GraphDefinition().memset(b.owner, 1, 9).update(dst=b),
    "longer copy": lambda b, s: GraphDefinition().memcpy(b.owner, b, 8).update(size=9),
    "captured fill": lambda b, s: only(captured(s.device, lambda on: b.fill(1, stream=on))).update(width=9),
    "captured copy": lambda b, s: only(captured(s.device, lambda on: b.copy_to(b, stream=on))).update(size=9),
    "executable fill": lambda b, s: in_executable(fill_of(s), dst=b, value=1, width=9),
    "executable copy": lambda b, s: in_executable(copy_of(s), dst=b.owner, src=b, size=9),
}


@pytest.fixture
def eight_bytes(stream):
    """The driver knows only the larger block around them."""
    whole = stream.device.allocate(64, stream=stream)
    return core.Buffer.from_handle(whole.handle + 32, 8, owner=whole)


@pytest.mark.parametrize("overrun", TOO_LARGE.values(), ids=TOO_LARGE)
def test_a_node_larger_than_its_buffer_is_refused(eight_bytes, stream, overrun):
    with pytest.raises(ValueError, match=r"cover \d+ bytes of (dst|src), and its Buffer has only [48]"):
        overrun(eight_bytes, stream)


def test_a_node_may_fill_its_buffer_exactly(eight_bytes):
    node = GraphDefinition().memset(eight_bytes, 1, 2, 2, 6)  # The last row needs no padding.
    assert node.memcpy(eight_bytes.owner, eight_bytes, 8).size == 8
