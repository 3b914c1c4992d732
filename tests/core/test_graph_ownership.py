"""A graph keeps what its nodes use, and lets go when it, or that version of the node, goes."""

import threading
import time

import pytest

from tests.core.graphs import ONE, GraphDefinition, Watch, captured, number, only, play, value_of
from tests.core.kernels import SOURCE, kernel
from tests.core.subject import call, core, download, driver, upload
from tests.support import eventually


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
