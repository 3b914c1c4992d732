"""Explicit graphs: adding nodes, and reading them back."""

import copy
import ctypes
import gc
import pickle
import struct
import weakref

import pytest

from tests.core.graphs import ONE, GraphDefinition, number, only, play, value_of
from tests.core.kernels import kernel
from tests.core.subject import call, core, download, driver, in_thread, upload
from tests.standins.driver import build
from tests.support import run_python

graph = core.graph


@pytest.fixture
def definition(device):
    return GraphDefinition()


def test_an_empty_definition(definition, stream):
    assert (definition.nodes(), definition.edges(), definition.is_valid) == (set(), set(), True)
    assert isinstance(definition.handle, driver.CUgraph)
    assert repr(definition) == f"<GraphDefinition handle={int(definition.handle):#x}>"
    assert definition != GraphDefinition()
    assert definition != int(definition.handle)
    play(definition, stream)


def test_nodes_run_in_the_order_of_their_edges(definition, stream):
    counter, result = number(stream), number(stream)
    copy_out = definition.memcpy(result, counter, 4)
    add = definition.launch(ONE, kernel("increment"), counter)
    add.succ.add(copy_out)
    definition.memset(counter, struct.pack("i", 41), 1).succ.add(add)
    play(definition, stream)
    assert value_of(result, stream) == 42


def every_kind(definition, device, stream):
    buffer, event = number(stream), device.create_event()
    allocation = definition.allocate(64)
    return {
        (graph.EmptyNode, "EMPTY"): definition.empty(),
        (graph.KernelNode, "KERNEL"): definition.launch(ONE, kernel("nothing")),
        (graph.MemsetNode, "MEMSET"): definition.memset(buffer, 0, 4),
        (graph.MemcpyNode, "MEMCPY"): definition.memcpy(buffer, number(stream), 4),
        (graph.ChildGraphNode, "GRAPH"): definition.embed(GraphDefinition()),
        (graph.EventRecordNode, "EVENT_RECORD"): definition.record(event),
        (graph.EventWaitNode, "WAIT_EVENT"): definition.wait(event),
        (graph.HostCallbackNode, "HOST"): definition.callback(int),
        (graph.AllocNode, "MEM_ALLOC"): allocation,
        (graph.FreeNode, "MEM_FREE"): allocation.deallocate(allocation.dptr),
    }


def test_every_kind_of_node_is_found_again(definition, device, stream):
    nodes = every_kind(definition, device, stream)
    for (cls, kind), node in nodes.items():
        assert type(node) is cls
        assert node.type.name == f"CU_GRAPH_NODE_TYPE_{kind}"
        assert (node.graph, node.is_valid) == (definition, True)
        assert hash(node.graph) == hash(definition)
        assert repr(node).startswith(f"<{cls.__name__} handle={int(node.handle):#x}")
    assert {id(node) for node in definition.nodes()} == {id(node) for node in nodes.values()}
    shown, watches = {repr(node) for node in nodes.values()}, [weakref.ref(node) for node in nodes.values()]
    del nodes, node
    assert [watch() for watch in watches] == [None] * 10
    assert {repr(node) for node in definition.nodes()} == shown


def test_graphs_and_nodes_do_not_pickle(definition):
    node = definition.launch(ONE, kernel("nothing"))
    executable = definition.instantiate()
    for thing in definition, node, node.succ, executable, executable[node]:
        for duplicate in pickle.dumps, copy.deepcopy:
            with pytest.raises(TypeError):
                duplicate(thing)


def test_a_kernel_node(definition, stream):
    out = upload(bytes(40), stream)
    config = core.LaunchConfig(grid=(2, 3), block=(4, 1, 2), shmem_size=64)
    node = definition.launch(config, kernel("geometry"), out)
    assert (node.grid, node.block, node.shmem_size) == ((2, 3, 1), (4, 1, 2), 64)
    assert (node.config, node.kernel) == (config, kernel("geometry"))
    play(definition, stream)
    assert struct.unpack("10I", download(out, stream)) == (2, 3, 1, 4, 1, 2, 1, 1, 1, 64)


def test_arguments_are_taken_when_the_node_is_added(definition, stream):
    out, value = number(stream), ctypes.c_int(7)
    definition.launch(ONE, kernel("echo4"), out, value)
    value.value = 8
    play(definition, stream)
    assert value_of(out, stream) == 7


@pytest.mark.ours
def test_a_kernel_node_has_its_configurations_priority(definition):
    def priority():
        attribute = driver.CUkernelNodeAttrID.CU_LAUNCH_ATTRIBUTE_PRIORITY
        return call(driver.cuGraphKernelNodeGetAttribute, node.handle, attribute).priority

    node = definition.launch(core.LaunchConfig(grid=1, block=1, priority=-1), kernel("nothing"))
    node.update(config=ONE)
    assert priority() == -1
    node.update(config=core.LaunchConfig(grid=1, block=1, priority=-2))
    assert priority() == -2


def test_fills_of_rows(definition, stream):
    buffer = upload(b"." * 16, stream)
    node = definition.memset(buffer.handle + 2, b"ab", 2, 2, 8)
    assert (node.dptr, node.value, node.element_size) == (buffer.handle + 2, struct.unpack("H", b"ab")[0], 2)
    assert (node.width, node.height, node.pitch) == (2, 2, 8)
    play(definition, stream)
    assert download(buffer, stream) == b"..abab....abab.."


def test_copies_to_and_from_the_host(definition, stream):
    host, buffer = core.LegacyPinnedMemoryResource().allocate(8), upload(b"....", stream)
    ctypes.memmove(host.handle, b"data----", 8)
    up = definition.memcpy(buffer, host, 4)
    down = up.memcpy(host.handle + 4, buffer, 3)
    assert (down.dst, down.src, down.size) == (host.handle + 4, buffer.handle, 3)
    assert f"dst={buffer.handle:#x}(D) src={host.handle:#x}(H) size=4>" in repr(up)
    play(definition, stream)
    assert ctypes.string_at(host.handle, 8) == b"datadat-"


def test_events_and_callbacks(definition, device, stream):
    calls, (start, end) = [], (device.create_event({"timing_enabled": True}) for _ in range(2))
    pointer = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(lambda data: calls.append(ctypes.string_at(data, 2)))
    first = definition.record(start)
    python = first.callback(function := lambda: calls.append("python"))
    compiled = python.join().callback(pointer, user_data=b"hi")
    last = compiled.record(end).wait(end)
    assert (python.callback, compiled.callback, first.event, last.event) == (function, None, start, end)
    assert first.event.is_timing_enabled
    play(definition, stream)
    assert calls == ["python", b"hi"]
    assert end - start >= 0


def test_memory_nodes(definition, device, stream):
    result = upload(b"....", stream)
    block = definition.allocate(64, device=device, peer_access=[device])
    assert (block.bytesize, block.device_id, block.memory_type, block.peer_access) == (64, 0, "device", (0,))
    copied = block.memset(block.dptr, ord("x"), 64).memcpy(result, block.dptr + 60, 4)
    assert copied.deallocate(block.dptr).dptr == block.dptr
    executable = definition.instantiate()
    play(executable, stream)
    play(executable, stream)
    assert download(result, stream) == b"xxxx"
    for refused in (
        copied.destroy,
        copied.pred.clear,
        definition.instantiate,
        lambda: GraphDefinition().embed(definition),
    ):
        with pytest.raises(core.CUDAError, match="NOT_SUPPORTED"):
            refused()
    assert (copied.is_valid, len(copied.pred)) == (True, 1)


def test_memory_that_another_graph_frees(definition, stream):
    freeing = GraphDefinition()
    freeing.deallocate(definition.allocate(64).dptr)
    allocating = definition.instantiate()
    play(allocating, stream)
    with pytest.raises(core.CUDAError, match="INVALID_VALUE"):
        allocating.launch(stream)
    for executable in freeing, allocating, freeing:
        play(executable, stream)


@pytest.mark.standin
@pytest.mark.needs_driver(13000)
def test_a_managed_allocation(definition):
    assert definition.allocate(8, memory_type="managed").memory_type == "managed"


BAD_NODES = [
    (TypeError, lambda g, b: g.launch({"grid": 1, "block": 1}, kernel("nothing"))),
    (TypeError, lambda g, b: g.launch(ONE, "nothing")),
    (TypeError, lambda g, b: g.launch(ONE, kernel("increment"), "text")),
    (NotImplementedError, lambda g, b: g.launch(core.LaunchConfig(grid=1, block=1, cluster=1), kernel("nothing"))),
    (NotImplementedError, lambda g, b: g.launch(core.LaunchConfig(1, block=1, is_cooperative=True), kernel("nothing"))),
    (core.CUDAError, lambda g, b: g.launch(core.LaunchConfig(grid=1, block=2048), kernel("nothing"))),
    (OverflowError, lambda g, b: g.memset(b, 256, 1)),
    (OverflowError, lambda g, b: g.memset(b, 1, -1)),
    (OverflowError, lambda g, b: g.memset(-1, 1, 1)),
    (TypeError, lambda g, b: g.memset(b, 1.0, 1)),
    (TypeError, lambda g, b: g.memset(None, 1, 1)),
    (ValueError, lambda g, b: g.memset(b, b"abc", 1)),
    (ValueError, lambda g, b: g.memset(b, 1, 1, dst_owner=b)),
    (core.CUDAError, lambda g, b: g.memset(b, 1, 0)),
    (core.CUDAError, lambda g, b: g.memset(b.handle, 1, 1 << 30)),
    (core.CUDAError, lambda g, b: g.memset(b, 1, 2, 2)),
    (core.CUDAError, lambda g, b: g.memset(b.handle + 1, b"ab", 1)),
    (TypeError, lambda g, b: g.memcpy(b, "text", 4)),
    (ValueError, lambda g, b: g.memcpy(b.handle, b, 4, src_owner=b)),
    (core.CUDAError, lambda g, b: g.memcpy(b, b, 0)),
    (core.CUDAError, lambda g, b: g.memcpy(b.handle, b.handle, 1 << 32 | 4)),
    (core.CUDAError, lambda g, b: g.memcpy(b, 0, 4)),
    (RuntimeError, lambda g, b: b.close() or g.memset(b, 1, 1)),
    (RuntimeError, lambda g, b: b.close() or g.memcpy(256, 512, 1, src_owner=b)),
    (OverflowError, lambda g, b: g.allocate(-1)),
    (TypeError, lambda g, b: g.allocate(8, device="gpu")),
    (ValueError, lambda g, b: g.allocate(8, memory_type="disk")),
    (core.CUDAError, lambda g, b: g.allocate(0)),
    (core.CUDAError, lambda g, b: g.allocate(8, device=99)),
    (core.CUDAError, lambda g, b: g.allocate(8, peer_access=[99])),
    (MemoryError, lambda g, b: g.allocate(1 << 50)),
    (TypeError, lambda g, b: g.deallocate(b)),
    (core.CUDAError, lambda g, b: g.deallocate(b.handle)),
    (TypeError, lambda g, b: g.record(None)),
    (TypeError, lambda g, b: g.wait(b)),
    (TypeError, lambda g, b: g.callback(None)),
    (TypeError, lambda g, b: g.callback(ctypes.CFUNCTYPE(None)(int))),
    (ValueError, lambda g, b: g.callback(int, user_data=1)),
    (TypeError, lambda g, b: g.embed(b)),
    (TypeError, lambda g, b: g.join(b)),
    (core.CUDAError, lambda g, b: g.join(GraphDefinition().empty())),
    (core.CUDAError, lambda g, b: in_thread(lambda: g.allocate(8))),
    (core.CUDAError, lambda g, b: in_thread(lambda: g.memset(b, 1, 1))),
]


@pytest.mark.parametrize(("error", "add"), BAD_NODES)
def test_bad_input_adds_nothing(definition, stream, error, add):
    with pytest.raises(error):
        add(definition, number(stream))
    assert definition.nodes() == set()


@pytest.mark.ours
def test_messages_name_the_cause(definition, stream):
    with pytest.raises(TypeError, match="argument 1 is missing"):
        definition.launch(ONE, kernel("increment"))
    with pytest.raises(TypeError, match="the array as src_owner"):
        definition.memcpy(number(stream), bytearray(4), 4)
    with pytest.raises(core.CUDAError, match="set_current"):
        in_thread(definition.instantiate)
    with pytest.raises(RuntimeError, match="directly"):
        graph.KernelNode()


def test_a_node_keeps_its_graph(device, stream):
    buffer = number(stream)
    node = GraphDefinition().memset(buffer, 1, 1)
    gc.collect()
    play(node.graph, stream)
    assert value_of(buffer, stream) == 1


def test_nodes_from_the_bindings(definition, device):
    event = device.create_event()
    call(driver.cuGraphAddEventRecordNode, definition.handle, [], 0, event.handle)
    node = only(definition)
    assert (type(node), int(node.event.handle)) == (graph.EventRecordNode, int(event.handle))
    call(driver.cuGraphAddChildGraphNode, definition.handle, [node.handle], 1, (empty := GraphDefinition()).handle)
    (child,) = node.succ
    assert child.child_graph == child.child_graph != empty


def test_options_and_dot_files(definition, stream, tmp_path):
    definition.allocate(8)
    executable = definition.instantiate(graph.GraphCompleteOptions(auto_free_on_launch=True, upload_stream=stream))
    play(executable, stream)
    play(executable, stream)
    call(driver.cuMemFree, only(definition).dptr)
    definition.debug_dot_print(str(tmp_path / "dot"), graph.GraphDebugPrintOptions(handles=True))
    assert (tmp_path / "dot").read_text().startswith("digraph")


def test_ids(definition):
    first, second = definition.empty(), definition.empty()
    if call(driver.cuDriverGetVersion) >= 13010:
        assert definition.id != GraphDefinition().id
        assert (first.local_id, first.tools_id) < (second.local_id, second.tools_id)
        return
    for thing, name in (definition, "id"), (first, "local_id"), (first, "tools_id"):
        with pytest.raises(NotImplementedError, match=r"13\.1"):
            getattr(thing, name)


@pytest.mark.ours
@pytest.mark.standin
@pytest.mark.slow
def test_on_a_newer_driver():
    folder = __file__.removesuffix("definition.py")
    tests = [f"{folder}definition.py::test_ids", f"{folder}nesting.py::test_a_conditional_from_the_bindings"]
    result = run_python(args=["-m", "pytest", "-q", *tests], env={"PURECUDA_LIBCUDA": build(13020)})
    assert "2 passed" in result.stdout


@pytest.mark.ours
def test_graphs_import_nothing_heavy_and_a_capture_no_node_class():
    code = """
        import sys
        from purecuda.core import Device
        Device().set_current()
        stream = Device().create_stream()
        before = set(sys.modules)
        stream.create_graph_builder().begin_building().end_building().complete().launch(stream)
        print(*set(sys.modules) - before)
        from purecuda.core.graph import ExecutableKernelNode, GraphDefinition, KernelNode, MemcpyNode, WhileNode
        print(*set(sys.modules) - before)
    """
    captured, explicit = (set(line.split()) for line in run_python(code).stdout.splitlines())
    assert "purecuda.core.graph._builder" in captured
    assert {"purecuda.core.graph._node", "purecuda.core._kernel"} <= explicit - captured
    assert not {"dataclasses", "enum", "typing"} & explicit
