"""Graphs among captures, threads, interrupts and resets, at exit, and in great numbers."""

import gc
import itertools
import sys
import threading
import tracemalloc
import weakref

import pytest

from tests.core.graphs import ONE, GraphDefinition, Watch, captured, number, only, play, value_of
from tests.core.kernels import CUDAError, kernel
from tests.core.subject import call, core, download, driver
from tests.interrupts import interrupt_at
from tests.support import eventually, run_python


@pytest.fixture
def watch(stream):
    return Watch(stream)


@pytest.mark.ours
def test_graphs_dropped_during_a_global_capture(watch, device, stream):
    definition, counter = GraphDefinition(), number(stream)
    definition.memset(watch.buffer("used"), 1, 4)
    executable, unfinished = definition.instantiate(), device.create_graph_builder().begin_building()
    builder = device.create_graph_builder().begin_building("global")
    del definition, executable, unfinished
    assert watch.settles_on()
    counter.fill(1, stream=builder)
    play(builder.end_building().complete(), stream)
    assert download(counter, stream) == b"\1" * 4


@pytest.mark.ours
@pytest.mark.gpu
def test_graphs_beside_pytorch(watch, stream):
    torch = pytest.importorskip("torch")
    tensor = torch.zeros(1, dtype=torch.int32, device="cuda")
    torch.cuda.synchronize()
    ours = GraphDefinition().launch(ONE, kernel("increment"), tensor).graph.instantiate()
    dropped = GraphDefinition().memset(watch.buffer("used"), 1, 4).graph.instantiate()
    kept, other, theirs = weakref.ref(tensor), torch.ones(1, device="cuda"), torch.cuda.CUDAGraph()
    del tensor
    with torch.cuda.graph(theirs):
        del dropped
        assert watch.settles_on()
        other += 1
    theirs.replay()
    play(ours, stream)
    assert (other.item(), kept().item()) == (2, 1)
    ours.close()
    assert eventually(lambda: kept() is None)


@pytest.mark.ours
def test_graphs_dropped_in_a_host_function(watch, stream):
    definition = GraphDefinition()
    definition.memset(watch.buffer("used"), 1, 4)
    holder = [definition, definition.instantiate()]
    del definition
    core.host_launch(stream, holder.clear)
    stream.sync()
    assert watch.settles_on()


@pytest.mark.ours
def test_closing_a_graph_that_another_thread_is_launching(device, stream, standin):
    def block():
        inside.set()
        gate.wait(10)

    inside, gate = threading.Event(), threading.Event()
    executable = GraphDefinition().callback(block).graph.instantiate()
    before = standin.live("graph_exec")
    thread = threading.Thread(target=executable.launch, args=[stream])
    thread.start()
    inside.wait(10)
    executable.close()
    during = standin.live("graph_exec")
    gate.set()
    thread.join()
    assert (during, standin.live("graph_exec")) == (before, before - 1)


@pytest.mark.ours
def test_launches_racing_with_close(stream):
    def launch():
        try:
            while True:
                executable.launch(stream)
        except Exception as error:
            errors.append(type(error))

    errors, definition = [], GraphDefinition().launch(ONE, kernel("nothing")).graph
    for _ in range(10):
        executable = definition.instantiate()
        (thread := threading.Thread(target=launch)).start()
        executable.close()
        thread.join()
    stream.sync()
    assert errors == [RuntimeError] * 10


@pytest.mark.ours
def test_threads_that_read_a_graph_get_the_same_nodes(device):
    definition, seen = GraphDefinition(), []
    for _ in range(200):
        definition.empty()
    threads = [threading.Thread(target=lambda: seen.append(definition.nodes())) for _ in range(4)]
    for step in threading.Thread.start, threading.Thread.join:
        for thread in threads:
            step(thread)
    assert len(set().union(*seen)) == 200


@pytest.mark.ours
@pytest.mark.parametrize("action", ["add", "update", "destroy", "update executable"])
def test_an_interrupt_at_any_line_frees_nothing_in_use(watch, stream, action):
    cases = []
    for line in itertools.count():
        definition = GraphDefinition()
        buffers = {name: watch.buffer((line, name)) for name in ("old", "new")}
        node = definition.memset(buffers["old"], 1, 4)
        executable = definition.instantiate() if action == "update executable" else None
        actions = {
            "add": lambda: definition.memset(buffers["new"], 1, 4),  # noqa: B023
            "update": lambda: node.update(dst=buffers["new"]),  # noqa: B023
            "destroy": node.destroy,
            "update executable": lambda: executable[node].update(dst=buffers["new"], value=1, width=4),  # noqa: B023
        }
        was_cut = interrupt_at(line, actions[action])
        play(executable or definition, stream)
        in_use = {(line, name) for name, buffer in buffers.items() if value_of(buffer, stream)}
        cases.append((definition, executable, in_use))
        if not was_cut:
            break
    buffers.clear()
    watch.buffer("last").fill(0, stream=(builder := stream.create_graph_builder().begin_building()))
    builder.close()
    assert eventually(lambda: "last" not in watch.tokens)
    assert len(cases) > 20
    assert set().union(*(in_use for *_, in_use in cases)) <= set(watch.tokens)


@pytest.mark.ours
def test_an_interrupted_destroy_leaves_no_dangling_view(device):
    for line in itertools.count():
        node = GraphDefinition().embed(GraphDefinition().empty().graph)
        inner = only(child := node.child_graph)
        was_cut = interrupt_at(line, node.destroy)
        if not call(driver.cuGraphGetNodes, node.graph.handle)[1]:
            assert (node.is_valid, child.is_valid, inner.is_valid) == (False, False, False)
        if not was_cut:
            break
    assert line > 20


@pytest.mark.ours
def test_nothing_is_left_and_no_collection_is_needed(device, stream, standin):
    kinds, buffer = ("graph", "graph_exec", "graph_node", "user_object"), number(stream)
    before = [standin.live(kind) for kind in kinds]
    gc.disable()
    try:
        definition = captured(device, lambda builder: buffer.fill(1, stream=builder))
        node = only(definition).embed(GraphDefinition().callback(int).graph)
        views = node.child_graph.nodes(), node.pred, definition.instantiate()[node]
        del definition, node, views
        assert [standin.live(kind) for kind in kinds] == before
    finally:
        gc.enable()


@pytest.mark.ours
def test_a_long_chain_takes_linear_memory_and_few_user_objects(stream, standin):
    def bytes_for(count):
        tracemalloc.start()
        node = GraphDefinition()
        for _ in range(count):
            node = node.memset(buffer, 1, 4)
        used = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        assert standin.live("user_object") - before < count / 16
        return used

    buffer, before = number(stream), standin.live("user_object")
    assert bytes_for(2000) < 8 * bytes_for(500)  # Quadratic growth would give 16.


@pytest.mark.ours
@pytest.mark.slow
def test_deep_nesting_needs_no_recursion(watch):
    inner = top = GraphDefinition().embed(GraphDefinition())
    for _ in range(sys.getrecursionlimit() + 100):
        inner = inner.child_graph.embed(GraphDefinition())
    inner.child_graph.callback(watch.token("deepest"))
    top.destroy()
    assert not inner.is_valid
    assert watch.settles_on()


@pytest.mark.ours
def test_graphs_after_a_reset_and_at_exit():
    code = """
        from purecuda import core
        from purecuda.bindings import driver
        device = core.Device()
        device.set_current()
        stream = device.create_stream()
        buffer = device.allocate(4, stream=stream)
        from tests.core.kernels import kernel
        node = core.graph.GraphDefinition().launch(core.LaunchConfig(grid=1, block=1), kernel("increment"), buffer)
        parent = core.graph.GraphDefinition().embed(node.graph)
        executable = node.graph.instantiate()
        view, builder = executable[node], device.create_graph_builder().begin_building()
        buffer.fill(1, stream=builder)
        finished = builder.end_building()
        driver.cuDevicePrimaryCtxReset(0)
        device.set_current()
        stream = device.create_stream()
        for use in (
            lambda: executable.launch(stream), view.disable, finished.complete, node.graph.instantiate, node.destroy,
            lambda: node.grid, parent.graph.instantiate, parent.destroy, lambda: parent.embed(node.graph),
        ):
            try:
                use()
            except RuntimeError as error:
                print("reset" in str(error))
        del node, parent, executable, view, builder, finished, use, buffer

        class Late:
            def __del__(self):
                self.definition.memset(self.buffer, 1, 4).destroy()
                self.definition.instantiate().launch(stream)
                print("launched")

        late = Late()
        late.definition, late.buffer = core.graph.GraphDefinition(), device.allocate(4, stream=stream)
        unfinished = device.create_graph_builder().begin_building()
        unfinished.callback(print)
    """
    result = run_python(code)
    assert (result.stdout.split(), result.stderr) == (["True"] * 9 + ["launched"], "")


def test_a_refused_launch_invalidates_the_capture(device):
    builder = device.create_graph_builder().begin_building()
    with pytest.raises(CUDAError, match="INVALID_VALUE"):
        core.launch(builder, core.LaunchConfig(grid=1, block=2048), kernel("nothing"))
    with pytest.raises(CUDAError, match="CAPTURE_INVALIDATED"):
        builder.end_building()
