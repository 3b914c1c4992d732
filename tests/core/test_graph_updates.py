"""Changing the nodes of a definition, and of an executable graph."""

import ctypes
import struct

import pytest

from tests.core.graphs import ONE, GraphDefinition, captured, number, only, play, value_of
from tests.core.kernels import kernel
from tests.core.subject import call, core, download, driver, in_thread, upload

graph = core.graph
CLUSTERED = {"grid": 1, "block": 1, "cluster": 2}


@pytest.fixture
def definition(device):
    return GraphDefinition()


@pytest.fixture(params=["explicit", "captured"])
def made(request, device):
    """Gives the one node of a new graph, made by either of two functions."""
    return lambda add, enqueue: (
        add(GraphDefinition()) if request.param == "explicit" else only(captured(device, enqueue))
    )


def test_a_kernel_update_keeps_what_is_not_given(made, stream):
    first, second = upload(bytes(40), stream), upload(bytes(40), stream)
    geometry = kernel("geometry")
    node = made(lambda g: g.launch(ONE, geometry, first), lambda b: core.launch(b, ONE, geometry, first))
    node.update()
    node.update(config=core.LaunchConfig(grid=3, block=2, shmem_size=8))
    play(node.graph, stream)
    node.update(args=[second])
    play(node.graph, stream)
    assert download(first, stream) == download(second, stream) == struct.pack("10I", 3, 1, 1, 2, 1, 1, 1, 1, 1, 8)
    node.update(kernel=kernel("increment"), args=(counter := number(stream),))
    assert (node.kernel, node.grid) == (kernel("increment"), (3, 1, 1))
    play(node.graph, stream)
    assert value_of(counter, stream) == 1


def test_a_memset_update(made, stream):
    first, second = upload(b"....", stream), upload(b"........", stream)
    node = made(lambda g: g.memset(first, ord("a"), 4), lambda b: first.fill(ord("a"), stream=b))
    node.update(width=2)
    play(node.graph, stream)
    node.update(dst=second, value=b"x", height=2, pitch=4)
    play(node.graph, stream)
    assert (download(first, stream), download(second, stream)) == (b"aa..", b"xx..xx..")


def test_a_memcpy_update(made, stream):
    source, target, host = (
        upload(b"abcd", stream),
        upload(b"....", stream),
        core.LegacyPinnedMemoryResource().allocate(4),
    )
    ctypes.memmove(host.handle, b"HOST", 4)
    node = made(lambda g: g.memcpy(target, source, 4), lambda b: target.copy_from(source, stream=b))
    node.update(size=3)
    play(node.graph, stream)
    node.update(src=host, size=1)
    play(node.graph, stream)
    node.update(dst=host.handle + 1, dst_owner=host, src=target, size=2)
    play(node.graph, stream)
    assert (download(target, stream), ctypes.string_at(host.handle, 4)) == (b"Hbc.", b"HHbT")


def test_event_and_callback_updates(definition, device, stream):
    calls, (old, new, start) = [], (device.create_event({"timing_enabled": True}) for _ in range(3))
    record = definition.record(old)
    wait = record.wait(old)
    host = wait.callback(lambda: calls.append("old"))
    record.update(new)
    wait.update(new)
    host.update(ctypes.CFUNCTYPE(None, ctypes.c_void_p)(calls.append), user_data=5)
    assert (record.event, wait.event, host.callback) == (new, new, None)
    stream.record(start)
    play(definition, stream)
    assert (calls, new - start >= 0) == ([5], True)
    with pytest.raises(RuntimeError, match="recorded"):
        _ = old - start


def test_bad_updates_change_nothing(definition, device, stream):
    buffer, closed, event = number(stream), number(stream), device.create_event()
    closed.close()
    event.close()
    launch = definition.launch(ONE, kernel("increment"), buffer)
    fill, copy = definition.memset(buffer, 1, 4), definition.memcpy(buffer, number(stream), 4)
    record, host = definition.record(device.create_event()), definition.callback(int)
    before = {repr(node) for node in definition.nodes()}
    for error, update in [
        (ValueError, lambda: launch.update(kernel=kernel("nothing"))),
        (TypeError, lambda: launch.update(config=1)),
        (TypeError, lambda: launch.update(kernel=1, args=())),
        (TypeError, lambda: launch.update(args=buffer)),
        (NotImplementedError, lambda: launch.update(config=core.LaunchConfig(**CLUSTERED))),
        (core.CUDAError, lambda: launch.update(config=core.LaunchConfig(grid=1, block=2048))),
        (ValueError, lambda: fill.update(dst_owner=buffer)),
        (ValueError, lambda: fill.update(dst=buffer, dst_owner=buffer)),
        (RuntimeError, lambda: fill.update(dst=closed)),
        (OverflowError, lambda: fill.update(width=-1)),
        (core.CUDAError, lambda: fill.update(value=2, width=0)),
        (ValueError, lambda: copy.update(src_owner=buffer)),
        (core.CUDAError, lambda: copy.update(size=0)),
        (RuntimeError, lambda: record.update(event)),
        (TypeError, lambda: record.update(stream)),
        (TypeError, lambda: host.update(None)),
    ]:
        with pytest.raises(error):
            update()
    assert ({repr(node) for node in definition.nodes()}, launch.block) == (before, (1, 1, 1))


@pytest.mark.ours
def test_a_kernel_update_needs_a_context(definition):
    node = definition.launch(ONE, kernel("nothing"))
    with pytest.raises(core.CUDAError, match="set_current"):
        in_thread(lambda: node.update(args=()))


@pytest.mark.parametrize("fields", [CLUSTERED, {"grid": 1, "block": 1, "is_cooperative": True}])
def test_a_captured_launch_with_attributes_cannot_be_updated(device, fields):
    node = only(captured(device, lambda builder: core.launch(builder, core.LaunchConfig(**fields), kernel("nothing"))))
    with pytest.raises(NotImplementedError, match="clustered or cooperative"):
        node.update(args=())


def test_a_copy_of_rows_cannot_be_updated(definition, device, stream):
    source, target, rows = upload(bytes(8), stream), upload(bytes(8), stream), driver.CUDA_MEMCPY3D()
    rows.srcMemoryType = rows.dstMemoryType = driver.CUmemorytype.CU_MEMORYTYPE_DEVICE
    rows.srcDevice, rows.dstDevice = source.handle, target.handle
    rows.WidthInBytes, rows.Height, rows.Depth, rows.srcPitch, rows.dstPitch = 2, 2, 1, 4, 4
    call(driver.cuGraphAddMemcpyNode, definition.handle, [], 0, rows, device.context.handle)
    with pytest.raises(NotImplementedError, match="multidimensional"):
        only(definition).update(size=1)


def test_an_executable_kernel_changes_alone(made, stream):
    first, second = number(stream), number(stream)
    increment = kernel("increment")
    node = made(lambda g: g.launch(ONE, increment, first), lambda b: core.launch(b, ONE, increment, first))
    changed, other = node.graph.instantiate(), node.graph.instantiate()
    view = changed[node]
    assert repr(view) == f"<ExecutableKernelNode graph={int(changed.handle):#x} node={int(node.handle):#x}>"
    view.update(config=ONE, kernel=kernel("echo4"), args=(second, ctypes.c_int(9)))
    for executable in changed, other, node.graph:
        play(executable, stream)
    assert (value_of(first, stream), value_of(second, stream)) == (2, 9)
    changed.update(node.graph)
    play(changed, stream)
    assert value_of(first, stream) == 3


def test_executable_fills_and_copies(made, stream):
    first, second, third = (upload(b"....", stream) for _ in range(3))
    fill = made(lambda g: g.memset(first, 0, 4), lambda b: first.fill(0, stream=b))
    copy = made(lambda g: g.memcpy(first, second, 4), lambda b: first.copy_from(second, stream=b))
    filling, copying = fill.graph.instantiate(), copy.graph.instantiate()
    filling[fill].update(dst=second, value=ord("x"), width=3)
    copying[copy].update(dst=third.handle + 1, src=second, size=2)
    play(filling, stream)
    play(copying, stream)
    assert [download(each, stream) for each in (first, second, third)] == [b"....", b"xxx.", b".xx."]
    with pytest.raises(core.CUDAError, match="INVALID_VALUE"):
        filling[fill].update(dst=second, value=0, width=2, height=2, pitch=2)
    with pytest.raises(core.CUDAError, match="INVALID_VALUE"):
        copying[copy].update(dst=core.LegacyPinnedMemoryResource().allocate(4), src=second, size=4)


def test_executable_events_callbacks_and_children(definition, device, stream):
    def filling(value):
        child = GraphDefinition()
        child.memset(buffer, value, 1)
        return child

    calls, buffer, (old, new, start) = (
        [],
        number(stream),
        (device.create_event({"timing_enabled": True}) for _ in "abc"),
    )
    record = definition.record(old)
    wait = record.wait(old)
    child = wait.embed(filling(1))
    host = child.callback(lambda: calls.append("old"))
    executable = definition.instantiate()
    executable[record].update(new)
    executable[wait].update(new)
    executable[child].update(filling(2))
    executable[host].update(lambda: calls.append("new"))
    with pytest.raises(core.CUDAError, match="UPDATE_FAILURE"):
        executable[child].update(GraphDefinition())
    stream.record(start)
    play(executable, stream)
    assert (calls, value_of(buffer, stream), new - start >= 0, record.event) == (["new"], 2, True, old)
    executable[only(child.child_graph)].update(dst=buffer, value=3, width=1)
    play(executable, stream)
    assert value_of(buffer, stream) == 3


def test_disabling_nodes(definition, stream):
    counter, result = number(stream), number(stream)
    fill = definition.memset(counter, 5, 1)
    add = fill.launch(ONE, kernel("increment"), counter)
    copy = add.memcpy(result, counter, 4)
    executable = definition.instantiate()
    for node, expected in (copy, 0), (add, 5), (fill, 6):
        executable[node].disable()
        executable.update(definition)
        assert not executable[node].is_enabled
        play(executable, stream)
        assert value_of(result, stream) == expected
        executable[node].enable()
        assert executable[node].is_enabled


def test_bad_views(definition):
    node, empty = definition.launch(ONE, kernel("nothing")), definition.empty()
    executable = definition.instantiate()
    view = executable[node]
    for key in empty, 0, None:
        with pytest.raises(TypeError):
            executable[key]
    for stranger in GraphDefinition().launch(ONE, kernel("nothing")), definition.launch(ONE, kernel("nothing")):
        with pytest.raises(core.CUDAError, match="INVALID_VALUE"):
            executable[stranger].update(config=ONE, kernel=kernel("nothing"), args=())
    with pytest.raises(NotImplementedError):
        view.update(config=core.LaunchConfig(**CLUSTERED), kernel=kernel("nothing"), args=())
    with pytest.raises(RuntimeError, match="directly"):
        graph.ExecutableKernelNode()
    executable.close()
    assert view.is_enabled
    with pytest.raises(RuntimeError, match="closed"):
        executable[node]
    node.destroy()
    with pytest.raises(RuntimeError, match="destroyed"):
        view.disable()


def test_an_update_from_another_shape_gives_the_reason(definition, stream):
    buffer, other = number(stream), GraphDefinition()
    definition.memset(buffer, 1, 1)
    other.launch(ONE, kernel("nothing"))
    executable = definition.instantiate()
    with pytest.raises(core.CUDAError, match="NODE_TYPE_CHANGED"):
        executable.update(other)
    play(executable, stream)
    assert value_of(buffer, stream) == 1
