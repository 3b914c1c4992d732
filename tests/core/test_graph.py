import ctypes
import dataclasses
import gc
import struct
import time
import weakref

import pytest

from tests.core.graphs import value_of
from tests.core.kernels import kernel
from tests.core.subject import call, core, download, driver, upload
from tests.support import C_LIBRARY, UNLINK

GraphBuilder = core.graph.GraphBuilder


@pytest.fixture
def builder(device):
    builder = device.create_graph_builder().begin_building()
    yield builder
    builder.close()


@pytest.fixture
def counter(stream):
    return upload(bytes(4), stream)


def run(target, name, *arguments):
    core.launch(target, core.LaunchConfig(grid=1, block=1), kernel(name), *arguments)


def replay(builder, stream):
    graph = builder.end_building().complete()
    graph.launch(stream)
    stream.sync()
    return graph


def filling(device, buffer, value, times=1):
    builder = device.create_graph_builder().begin_building()
    for _ in range(times):
        buffer.fill(value, stream=builder)
    return builder.end_building()


@pytest.mark.parametrize("mode", ["global", "thread_local", "relaxed"])
def test_work_runs_only_when_launched(device, stream, counter, mode):
    kernel("increment")
    builder = device.create_graph_builder()
    assert not builder.is_building
    assert builder.begin_building(mode) is builder
    assert builder.is_building
    run(builder, "increment", counter)
    assert builder.end_building() is builder
    assert not builder.is_building
    graph = builder.complete()
    builder.close()
    assert isinstance(graph.handle, driver.CUgraphExec)
    assert value_of(counter, stream) == 0
    graph.upload(stream)
    for _ in range(3):
        graph.launch(stream)
    assert value_of(counter, stream) == 3


def test_a_streams_builder_captures_that_stream(stream):
    source, target = upload(b"data", stream), upload(b"....", stream)
    builder = stream.create_graph_builder().begin_building()
    assert builder.stream is stream
    assert builder.__cuda_stream__() == stream.__cuda_stream__()
    target.copy_from(source, stream=stream)
    graph = builder.end_building().complete()
    builder.close()
    assert download(target, stream) == b"...."
    graph.launch(stream)
    assert download(target, stream) == b"data"


def test_steps_out_of_order(device, tmp_path):
    builder = device.create_graph_builder()
    for step in (builder.end_building, builder.complete, lambda: builder.split(2), lambda: builder.callback(int)):
        with pytest.raises(RuntimeError, match="buil"):
            step()
    with pytest.raises(ValueError, match="mode"):
        builder.begin_building("strict")
    builder.begin_building()
    for step in (builder.begin_building, builder.complete, lambda: builder.debug_dot_print(str(tmp_path / "dot"))):
        with pytest.raises(RuntimeError, match="building"):
            step()
    builder.end_building()
    with pytest.raises(RuntimeError, match="resume"):
        builder.begin_building()


def test_split_and_join(builder, stream):
    start, parts = upload(b"a", stream), [upload(b".", stream) for _ in range(3)]
    result = upload(b"...", stream)
    start.fill(ord("b"), stream=builder)
    branches = builder.split(3)
    assert branches[0] is builder
    assert [branch.is_join_required for branch in branches] == [False, True, True]
    for branch, part in zip(branches, parts, strict=True):
        part.copy_from(start, stream=branch)
    with pytest.raises(RuntimeError, match="join"):
        branches[1].end_building()
    assert GraphBuilder.join(*reversed(branches)) is builder
    assert [branch.is_closed for branch in branches] == [False, True, True]
    for index, part in enumerate(parts):
        part.copy_to(core.Buffer.from_handle(result.handle + index, 1), stream=builder)
    replay(builder, stream)
    assert download(result, stream) == b"bbb"


def test_bad_splits_and_joins(builder):
    with pytest.raises(ValueError, match="count"):
        builder.split(1)
    with pytest.raises(ValueError, match="at least two"):
        GraphBuilder.join(builder)
    with pytest.raises(TypeError, match="GraphBuilder"):
        GraphBuilder.join(builder, builder.stream)


@pytest.mark.ours
def test_joining_unrelated_builders_harms_neither(device, builder):
    other = device.create_graph_builder().begin_building()
    with pytest.raises(ValueError, match="different graphs"):
        GraphBuilder.join(builder, other)
    assert builder.is_building
    assert other.is_building


def test_a_branch_that_was_not_joined(builder, counter):
    _, branch = builder.split(2)
    counter.fill(1, stream=branch)
    with pytest.raises(core.CUDAError, match="UNJOINED"):
        builder.end_building()
    with pytest.raises(RuntimeError, match="invalidated"):
        builder.complete()


def test_an_invalidated_capture_frees_its_stream(stream):
    builder = stream.create_graph_builder().begin_building()
    with pytest.raises(core.CUDAError, match="CAPTURE_UNSUPPORTED"):
        stream.sync()
    with pytest.raises(RuntimeError, match="invalidated"):
        _ = builder.is_building
    with pytest.raises(core.CUDAError, match="CAPTURE_INVALIDATED"):
        builder.end_building()
    assert not builder.is_building
    stream.sync()


@pytest.mark.parametrize("close", [True, False])
def test_an_abandoned_capture_frees_its_stream(stream, close):
    builder = stream.create_graph_builder().begin_building()
    if close:
        builder.close()
    del builder
    assert call(driver.cuStreamIsCapturing, stream.handle) == 0


def test_embed(device, builder, stream, counter):
    child = device.create_graph_builder().begin_building()
    run(child, "increment", counter)
    with pytest.raises(ValueError, match="finished building"):
        builder.embed(child)
    with pytest.raises(TypeError, match="GraphBuilder"):
        builder.embed(counter)
    child.end_building()
    counter.fill(struct.pack("i", 10), stream=builder)
    builder.embed(child)
    builder.embed(child)
    child.close()
    run(builder, "increment", counter)
    replay(builder, stream)
    assert value_of(counter, stream) == 13


def test_callbacks_run_at_every_launch_and_live_as_long_as_the_graph(builder, stream):
    calls = []

    def callback():
        calls.append("python")

    pointer = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(lambda data: calls.append(ctypes.string_at(data, 2)))
    builder.callback(callback)
    core.host_launch(builder, pointer, user_data=b"hi")
    with pytest.raises(RuntimeError, match="capturing"):
        core.host_launch(builder.stream, callback)
    watch, graph = weakref.ref(callback), builder.end_building().complete()
    builder.close()
    del callback
    gc.collect()
    graph.launch(stream)
    graph.launch(stream)
    stream.sync()
    assert calls == ["python", b"hi"] * 2
    graph.close()
    for _ in range(500):  # The driver lets go on a thread of its own.
        if watch() is None:
            break
        time.sleep(0.01)
        gc.collect()
    assert watch() is None


def test_a_compiled_callback_keeps_its_data(builder, stream, tmp_path):
    path, unlink = tmp_path / "doomed", ctypes.CFUNCTYPE(None, ctypes.c_void_p)((UNLINK, C_LIBRARY))
    builder.callback(unlink, user_data=bytes(path) + b"\0")
    graph = builder.end_building().complete()
    builder.close()
    for _ in range(2):
        gc.collect()
        path.touch()
        graph.launch(stream)
        stream.sync()
        assert not path.exists()


@pytest.mark.needs_driver(12030)
@pytest.mark.parametrize(("default", "expected"), [(0, 1), (1, 2)])
def test_if_then(builder, stream, counter, default, expected):
    body = builder.if_then(builder.create_condition(default))
    assert not body.is_building
    run(body.begin_building(), "increment", counter)
    body.end_building()
    run(builder, "increment", counter)
    replay(builder, stream)
    assert value_of(counter, stream) == expected


@pytest.mark.needs_driver(12080)
@pytest.mark.parametrize(
    ("kind", "value", "expected"), [("if", 5, 1), ("if", 0, 2), ("switch", 0, 1), ("switch", 2, 3), ("switch", 3, 0)]
)
def test_a_kernel_chooses_the_branch(builder, stream, counter, kind, value, expected):
    condition = builder.create_condition()
    run(builder, "set_condition", condition, ctypes.c_uint(value))
    bodies = builder.if_else(condition) if kind == "if" else builder.switch(condition, 3)
    for number, body in enumerate(bodies, 1):
        counter.fill(struct.pack("i", number), stream=body.begin_building())
        body.end_building()
    replay(builder, stream)
    assert value_of(counter, stream) == expected


@pytest.mark.needs_driver(12030)
def test_while_loop(builder, stream, counter):
    remaining = upload(struct.pack("i", 5), stream)
    condition = builder.create_condition(1)
    body = builder.while_loop(condition).begin_building()
    run(body, "increment", counter)
    run(body, "count_down", condition, remaining)
    body.end_building()
    replay(builder, stream)
    assert value_of(counter, stream) == 5


@pytest.mark.needs_driver(12030)
def test_conditions(builder):
    first, second = builder.create_condition(), builder.create_condition()
    assert len({first, first, second}) == 2
    assert repr(first) == f"<GraphCondition handle={int(first.handle):#x}>"
    with pytest.raises(TypeError, match="condition"):
        builder.if_then(first.handle)
    with pytest.raises(OverflowError):
        builder.create_condition(-1)


@pytest.mark.ours
@pytest.mark.needs_driver(12030)
def test_closing_a_parent_stops_its_bodies(builder, counter):
    building = builder.if_then(builder.create_condition(1)).begin_building()
    waiting = builder.if_then(builder.create_condition(1))
    counter.fill(1, stream=building)
    builder.close()
    assert not building.is_building
    with pytest.raises(RuntimeError, match="new one"):
        waiting.begin_building()


@pytest.mark.ours
@pytest.mark.needs_driver(12030)
@pytest.mark.parametrize("fault", ["parent", "unjoined", "body", "body after parent"])
def test_a_failure_beside_an_open_body_does_not_crash(builder, stream, counter, fault):
    body = builder.if_then(builder.create_condition(1)).begin_building()
    if fault == "unjoined":
        branch = builder.split(2)[1]
        counter.fill(1, stream=branch)
    else:
        with pytest.raises(core.CUDAError):
            (builder if fault == "parent" else body).stream.sync()
    if fault == "body after parent":
        builder.end_building()
    for failing in {"body": [body, builder], "body after parent": [body]}.get(fault, [builder]):
        with pytest.raises(core.CUDAError, match="STREAM_CAPTURE"):
            failing.end_building()
    with pytest.raises(RuntimeError, match="invalidated"):
        builder.complete()
    with pytest.raises(RuntimeError, match="abandoned"):
        counter.fill(1, stream=body)
    body.close()
    builder.close()
    assert value_of(counter, stream) == 0


def test_closing_an_invalidated_builder_reports_it(builder):
    with pytest.raises(core.CUDAError):
        builder.stream.sync()
    with pytest.raises(core.CUDAError, match="CAPTURE_INVALIDATED"):
        builder.close()
    assert builder.is_closed


def test_update(device, stream, counter):
    graph = filling(device, counter, 1).complete()
    graph.update(filling(device, counter, 2))
    with pytest.raises(core.CUDAError, match=r"(?i)topology"):
        graph.update(filling(device, counter, 3, times=2))
    with pytest.raises(ValueError, match="finished building"):
        graph.update(device.create_graph_builder())
    with pytest.raises(TypeError, match="GraphBuilder"):
        graph.update(graph)
    graph.launch(stream)
    assert download(counter, stream) == b"\2" * 4


def test_complete_options(device, stream, counter):
    builder, options = filling(device, counter, 1), core.graph.GraphCompleteOptions
    builder.complete(options(auto_free_on_launch=True, upload_stream=stream, use_node_priority=True)).launch(stream)
    assert download(counter, stream) == b"\1" * 4
    with pytest.raises(core.CUDAError, match="INVALID_VALUE"):
        builder.complete(options(auto_free_on_launch=True, device_launch=True))


def test_debug_dot_print(device, counter, tmp_path):
    path = tmp_path / "mon graphe é.dot"
    filling(device, counter, 1).debug_dot_print(str(path), core.graph.GraphDebugPrintOptions(verbose=True))
    assert path.read_text().startswith("digraph")


def test_each_print_option_sets_the_flag_of_its_name(device, counter, tmp_path, standin):
    builder, options, path = filling(device, counter, 1), core.graph.GraphDebugPrintOptions, tmp_path / "dot"
    for field in dataclasses.fields(options):
        builder.debug_dot_print(str(path), options(**{field.name: True}))
        flag = getattr(driver.CUgraphDebugDot_flags, f"CU_GRAPH_DEBUG_DOT_FLAGS_{field.name.upper()}")
        assert f'flags {int(flag)}"' in path.read_text()


@pytest.mark.ours
def test_debug_dot_print_takes_a_path_and_names_it_on_failure(device, counter, tmp_path):
    with pytest.raises(core.CUDAError, match="missing folder"):
        filling(device, counter, 1).debug_dot_print(tmp_path / "missing folder" / "dot")


def test_graph_id(device, counter):
    builder = filling(device, counter, 1)
    first, second = builder.complete(), builder.complete()
    if call(driver.cuDriverGetVersion) >= 13010:
        assert first.id != second.id
    else:
        with pytest.raises(NotImplementedError, match=r"13\.1"):
            _ = first.id


def test_use_after_close(device, stream, counter):
    builder = filling(device, counter, 1)
    graph = builder.complete()
    graph.close()
    builder.close()
    assert (graph.is_closed, builder.is_closed, int(graph.handle)) == (True, True, 0)
    for use in (lambda: graph.launch(stream), lambda: graph.upload(stream), lambda: graph.update(builder)):
        with pytest.raises(RuntimeError, match="Graph has been closed"):
            use()
    for use in (builder.complete, builder.begin_building, lambda: counter.fill(0, stream=builder)):
        with pytest.raises(RuntimeError, match="GraphBuilder has been closed"):
            use()
