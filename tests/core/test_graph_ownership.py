"""A graph keeps what its nodes use, and lets go when it, or that version of the node, goes."""

import gc
import itertools
import sys
import threading
import time
import tracemalloc
import weakref

import pytest

from tests.core.graphs import ONE, GraphDefinition, captured, number, only, play, value_of
from tests.core.kernels import SOURCE, kernel
from tests.core.subject import call, core, download, driver, upload
from tests.interrupts import interrupt_at
from tests.support import eventually, run_python


class Token:
    def __init__(self, keeps=None):
        self.keeps = keeps

    def __call__(self):
        pass


class Watch:
    """Makes buffers and callables by name, and tells which of them are still alive."""

    def __init__(self, stream):
        self.stream, self.tokens = stream, weakref.WeakValueDictionary()

    def token(self, name, keeps=None):
        return self.tokens.setdefault(name, Token(keeps))

    def buffer(self, name):
        memory = number(self.stream)
        return core.Buffer.from_handle(memory.handle, memory.size, owner=self.token(name, memory))

    def array(self, name):
        memory = number(self.stream)
        array = self.token(name, memory)
        array.__cuda_array_interface__ = {"data": (memory.handle, False), "shape": (1,), "typestr": "<i4", "version": 3}
        return array

    def settles_on(self, *names):
        eventually(lambda: set(self.tokens) <= set(names))
        time.sleep(0.004)  # Time for a release too many to show.
        return set(self.tokens) == set(names)


@pytest.fixture
def watch(stream):
    return Watch(stream)


EXPLICIT = {
    "kernel": lambda g, w, name: g.launch(ONE, kernel("increment"), w.buffer(name)),
    "memset": lambda g, w, name: g.memset(w.buffer(name), 1, 4),
    "memset owner": lambda g, w, name: g.memset((b := number(w.stream)).handle, 1, 4, dst_owner=w.token(name, b)),
    "memcpy dst": lambda g, w, name: g.memcpy(w.buffer(name), number(w.stream), 4),
    "memcpy src": lambda g, w, name: g.memcpy(number(w.stream), (b := w.buffer(name)).handle, 4, src_owner=b),
    "callback": lambda g, w, name: g.callback(w.token(name)),
    "child": lambda g, w, name: g.embed(GraphDefinition().memset(w.buffer(name), 1, 4).graph),
}
CAPTURED = {
    "kernel": lambda b, w: core.launch(b, ONE, kernel("increment"), w.buffer("used")),
    "array": lambda b, w: core.launch(b, ONE, kernel("increment"), w.array("used")),
    "on its stream": lambda b, w: core.launch(b.stream, ONE, kernel("increment"), w.buffer("used")),
    "bound": lambda b, w: kernel("increment").bind(b, ONE, w.buffer("used"))(),
    "fill": lambda b, w: w.buffer("used").fill(1, stream=b),
    "copy to": lambda b, w: w.buffer("used").copy_to(number(w.stream), stream=b),
    "copy from": lambda b, w: w.buffer("used").copy_from(number(w.stream), stream=b),
    "callback": lambda b, w: core.host_launch(b, w.token("used")),
    "fork": lambda b, w: [w.buffer("used").fill(1, stream=(fork := b.split(2)[1])), b.join(b, fork)],
    "child": lambda b, w: [
        w.buffer("used").fill(1, stream=(child := w.stream.device.create_graph_builder().begin_building())),
        b.embed(child.end_building()),
    ],
}


@pytest.mark.parametrize("add", EXPLICIT.values(), ids=EXPLICIT)
def test_the_last_of_a_definition_and_its_executables_lets_go(watch, stream, add):
    definition = GraphDefinition()
    add(definition, watch, "used")
    assert watch.settles_on("used")
    executable = definition.instantiate()
    add(definition, watch, "later")
    del definition
    assert watch.settles_on("used")
    play(executable, stream)
    executable.close()
    assert watch.settles_on()


@pytest.mark.parametrize("add", EXPLICIT.values(), ids=EXPLICIT)
def test_destroying_a_node_lets_go(watch, add):
    definition = GraphDefinition()
    add(definition, watch, "stays")
    add(definition, watch, "goes").destroy()
    assert watch.settles_on("stays")


@pytest.mark.ours
@pytest.mark.parametrize("work", CAPTURED.values(), ids=CAPTURED)
def test_a_capture_keeps_what_it_uses(watch, device, stream, work):
    definition = captured(device, lambda builder: work(builder, watch))
    executable = definition.instantiate()
    only(definition).destroy()
    assert watch.settles_on("used")
    play(executable, stream)
    executable.close()
    assert watch.settles_on()


@pytest.mark.ours
def test_a_replay_does_not_write_to_a_newer_buffer(device, stream):
    builder = device.create_graph_builder().begin_building()
    with upload(b"....", stream) as dropped:
        dropped.fill(0, stream=builder)
    executable = builder.end_building().complete()
    builder.close()
    newer = [upload(b"mine", stream) for _ in range(8)]
    play(executable, stream)
    assert {download(each, stream) for each in newer} == {b"mine"}


@pytest.mark.ours
def test_work_outside_the_capture_is_not_kept(watch, stream):
    early, late = watch.buffer("early"), watch.buffer("late")
    builder = stream.create_graph_builder()
    early.fill(1, stream=builder)
    builder.begin_building().end_building()
    late.fill(1, stream=builder)
    stream.sync()
    del early, late
    assert not watch.tokens


@pytest.mark.ours
@pytest.mark.parametrize("ending", ["closed", "dropped", "failed", "failed body"])
def test_an_unfinished_capture_lets_go(watch, device, ending):
    if ending == "failed body" and call(driver.cuDriverGetVersion) < 12030:
        pytest.skip("needs a driver for CUDA 12.3")
    builder = failing = device.create_graph_builder().begin_building()
    watch.buffer("used").fill(1, stream=builder)
    if ending == "failed body":
        failing = builder.if_then(builder.create_condition()).begin_building()
        watch.buffer("in body").fill(1, stream=failing)
    if ending.startswith("failed"):
        for fail in {failing.stream.sync: 0, failing.end_building: 0, builder.end_building: 0}:
            with pytest.raises(core.CUDAError):
                fail()
        del fail
    elif ending == "closed":
        builder.close()
    else:
        del builder, failing
    assert watch.settles_on()


@pytest.mark.needs_driver(12030)
def test_a_body_keeps_what_it_uses(watch, stream):
    definition = GraphDefinition()
    node = definition.if_then(definition.create_condition(1))
    node.then.memset(watch.buffer("used"), 1, 4)
    executable = definition.instantiate()
    node.destroy()
    assert watch.settles_on("used")
    play(executable, stream)
    executable.close()
    assert watch.settles_on()


UPDATES = {
    "kernel": lambda node, w: node.update(args=[w.buffer("new")]),
    "memset": lambda node, w: node.update(dst=w.buffer("new")),
    "memcpy dst": lambda node, w: node.update(dst=w.buffer("new")),
    "memcpy src": lambda node, w: node.update(src=w.buffer("new")),
    "callback": lambda node, w: node.update(w.token("new")),
    "child": lambda node, w: node.update(GraphDefinition().callback(w.token("new")).graph),
}


@pytest.mark.needs_driver(12020)
@pytest.mark.parametrize("kind", UPDATES)
def test_each_version_of_a_node_is_kept_while_it_can_run(watch, stream, kind):
    definition = GraphDefinition()
    definition.memset(watch.buffer("neighbour"), 1, 4)
    node = EXPLICIT[kind](definition, watch, "old")
    executable = definition.instantiate()
    UPDATES[kind](node, watch)
    assert watch.settles_on("neighbour", "old", "new")
    play(executable, stream)
    executable.close()
    assert watch.settles_on("neighbour", "new")


@pytest.mark.parametrize("how", ["explicit", pytest.param("captured", marks=pytest.mark.ours)])
def test_a_partial_update_keeps_the_rest(watch, device, how):
    target, source, counter = watch.buffer("dst"), watch.buffer("src"), watch.buffer("argument")
    if how == "explicit":
        copy, launch = (
            GraphDefinition().memcpy(target, source, 4),
            GraphDefinition().launch(ONE, kernel("increment"), counter),
        )
    else:
        copy = only(captured(device, lambda builder: target.copy_from(source, stream=builder)))
        launch = only(captured(device, lambda builder: core.launch(builder, ONE, kernel("increment"), counter)))
    target = source = counter = None
    launch.update(config=ONE)
    copy.update(size=2)
    assert watch.settles_on("dst", "src", "argument")
    copy.update(dst=watch.buffer("new"))
    assert watch.settles_on("new", "src", "argument")


def test_a_refused_destroy_leaves_the_child_usable(watch):
    node = GraphDefinition().allocate(8).embed(GraphDefinition().callback(watch.token("used")).graph)
    inner = only(node.child_graph)
    with pytest.raises(core.CUDAError, match="NOT_SUPPORTED"):
        node.destroy()
    assert only(node.child_graph) is inner
    assert watch.settles_on("used")


def test_a_failed_change_keeps_the_old_and_not_the_new(watch):
    definition = GraphDefinition()
    node = definition.memset(watch.buffer("old"), 1, 4)
    executable = definition.instantiate()
    for change in (
        lambda: node.update(dst=watch.buffer("new"), width=0),
        lambda: definition.memset(watch.buffer("new"), 1, 0),
        lambda: executable[node].update(dst=watch.buffer("new"), value=1, width=0),
    ):
        with pytest.raises(core.CUDAError):
            change()
    assert watch.settles_on("old")


def test_an_embedded_copy_lets_go_node_by_node(watch):
    middle, child = GraphDefinition(), GraphDefinition()
    child.memset(watch.buffer("first"), 1, 4).callback(function := watch.token("second"))
    middle.embed(child)
    inner = only(GraphDefinition().embed(middle).child_graph).child_graph
    ((fill, host),) = inner.edges()
    assert host.callback is function
    del child, middle, function, host
    fill.destroy()
    assert watch.settles_on("second")


def test_two_copies_of_a_child_keep_its_buffer_independently(watch, stream):
    child = GraphDefinition().memset(watch.buffer("used"), 1, 4).graph
    first = GraphDefinition().embed(child)
    second = first.embed(child)
    del child
    only(first.child_graph).destroy()
    first.destroy()
    assert watch.settles_on("used")
    play(second.graph, stream)
    only(second.child_graph).destroy()
    assert watch.settles_on()


def test_a_clone_from_the_bindings_keeps_its_own_version(watch):
    definition = GraphDefinition()
    node = definition.memset(watch.buffer("old"), 1, 4)
    clone = call(driver.cuGraphClone, definition.handle)
    node.update(dst=watch.buffer("new"))
    del definition, node
    assert watch.settles_on("old")
    call(driver.cuGraphDestroy, clone)
    assert watch.settles_on()


def test_an_executable_keeps_its_updates_until_it_is_updated_whole(watch, stream):
    def calling(name):
        return GraphDefinition().callback(watch.token(name)).graph

    definition = GraphDefinition()
    fill = definition.memset(watch.buffer("first"), 1, 4)
    child = fill.embed(calling("first child"))
    executable = definition.instantiate()
    executable[fill].update(dst=watch.buffer("second"), value=1, width=4)
    executable[child].update(calling("second child"))
    assert watch.settles_on("first", "first child", "second", "second child")
    play(executable, stream)
    executable.update(definition)
    assert watch.settles_on("first", "first child")


@pytest.mark.ours
def test_updates_of_an_executable_do_not_pile_up(watch, stream):
    node = GraphDefinition().launch(ONE, kernel("increment"), number(stream))
    executable = node.graph.instantiate()
    for step in range(20):
        executable[node].update(config=ONE, kernel=kernel("increment"), args=[watch.buffer(step)])
        executable.launch(stream)
    stream.sync()
    assert watch.settles_on(19)


@pytest.mark.ours
def test_a_replaced_update_outlives_the_launches_under_way(watch, stream, standin):
    node = GraphDefinition().memset(number(stream), 1, 4)
    executable, buffers = node.graph.instantiate(), [watch.buffer("first"), watch.buffer("second")]
    standin.set_busy(True)
    while buffers:
        executable[node].update(dst=buffers.pop(0), value=1, width=4)
        executable.launch(stream)
    assert watch.settles_on("first", "second")
    standin.set_busy(False)
    assert watch.settles_on("second")


@pytest.mark.gpu
@pytest.mark.parametrize("ending", ["close", "update", "update node"])
def test_a_running_launch_keeps_what_it_uses(watch, stream, ending):
    gate, definition = threading.Event(), GraphDefinition()
    fill = definition.callback(lambda: gate.wait(10)).memset(number(stream), 1, 4)
    executable, other = definition.instantiate(), number(stream)
    executable[fill].update(dst=watch.buffer("used"), value=1, width=4)
    executable.launch(stream)
    if ending == "update":
        executable.update(definition)
    elif ending == "update node":
        executable[fill].update(dst=other, value=1, width=4)
    executable.close()
    time.sleep(0.3)
    was_kept = "used" in watch.tokens
    gate.set()
    stream.sync()
    assert was_kept
    assert watch.settles_on()


def test_events_outlive_their_close(device, stream, standin):
    definition, before = GraphDefinition(), standin.live("event")
    event = device.create_event()
    node = definition.record(event)
    event.close()
    node.event.close()
    play(definition, stream)
    assert node.event.is_done
    del definition, node
    assert eventually(lambda: standin.live("event") == before)


@pytest.mark.ours
@pytest.mark.parametrize("how", ["explicit", "captured"])
def test_kernels_outlive_their_codes_close(device, stream, how):
    code = core.Program(SOURCE[SOURCE.index('extern "C"') : SOURCE.index("__global__ void axpy")] + "}", "c++").compile(
        "cubin"
    )
    counter, increment = number(stream), code.get_kernel("increment")
    if how == "explicit":
        node = GraphDefinition().launch(ONE, increment, counter)
    else:
        node = only(captured(device, lambda builder: core.launch(builder, ONE, increment, counter)))
    code.close()
    code = increment = None
    node.update(args=[counter])
    time.sleep(0.01)
    play(node.graph, stream)
    assert value_of(counter, stream) == 1


def test_memory_from_the_capture_is_freed_in_it(device):
    def work(builder):
        buffer = core.GraphMemoryResource(device).allocate(8, stream=builder.stream)
        buffer.fill(1, stream=builder)
        buffer.close(builder.stream)

    assert sorted(type(node).__name__ for node in captured(device, work).nodes()) == [
        "AllocNode",
        "FreeNode",
        "MemsetNode",
    ]


@pytest.mark.ours
def test_a_python_host_node_copied_through_the_bindings(watch, stream):
    calls, copy = [], GraphDefinition()
    node = GraphDefinition().callback(lambda: calls.append(1))
    call(driver.cuGraphAddHostNode, copy.handle, [], 0, call(driver.cuGraphHostNodeGetParams, node.handle))
    node.graph.callback(watch.token("beside it"))
    del node
    assert watch.settles_on()
    executable = copy.instantiate()
    play(executable, stream)
    play(executable, stream)
    assert calls == [1, 1]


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
    assert bytes_for(2000) < 5 * bytes_for(500)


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
                self.definition.callback(int)
                self.definition.instantiate().launch(stream)
                print("launched")

        late = Late()
        late.definition = core.graph.GraphDefinition()
        del late
        unfinished = device.create_graph_builder().begin_building()
        unfinished.callback(print)
    """
    result = run_python(code)
    assert (result.stdout.split(), result.stderr) == (["True"] * 9 + ["launched"], "")
