"""What holds for every resource: it is released once, by its owner, and quietly when that is impossible."""

import gc
import sys
import threading
import warnings

import pytest

from tests.core.subject import core, download, driver, upload
from tests.support import run_python


def finished_builder(stream):
    return stream.create_graph_builder().begin_building().end_building()


# By the stand-in's name for the handle: how to make one, and the call that releases it.
RESOURCES = {
    "stream": (lambda stream: stream.device.create_stream(), "cuStreamDestroy"),
    "event": (lambda stream: stream.record(), "cuEventDestroy"),
    "allocation": (lambda stream: stream.device.allocate(8, stream=stream), "cuMemFreeAsync"),
    "pool": (lambda stream: core.DeviceMemoryResource(0, {}), "cuMemPoolDestroy"),
    "graph": (finished_builder, "cuGraphDestroy"),
    "graph_exec": (lambda stream: finished_builder(stream).complete(), "cuGraphExecDestroy"),
}
each_kind = pytest.mark.parametrize("kind", RESOURCES)

MAKE_EVERYTHING = """
import os, sys
from purecuda import core
device = core.Device()
device.set_current()
stream = device.create_stream()
kept = [stream.record(), device.allocate(8, stream=stream), core.DeviceMemoryResource(0, {})]
kept += [core.LegacyPinnedMemoryResource().allocate(8), device.create_graph_builder().begin_building()]
kept.append(stream.create_graph_builder().begin_building().end_building().complete())
"""


@each_kind
@pytest.mark.parametrize("close", [True, False])
def test_released_exactly_once(stream, standin, kind, close):
    make, release = RESOURCES[kind]
    live, resource = standin.live(kind), make(stream)
    releases = standin.calls(release)
    assert standin.live(kind) == live + 1
    if close:
        resource.close()
        assert standin.live(kind) == live
        resource.close()
    del resource
    assert (standin.live(kind), standin.calls(release)) == (live, releases + 1)


@each_kind
@pytest.mark.ours
def test_works_in_with(stream, kind):
    with pytest.raises(KeyError), RESOURCES[kind][0](stream) as resource:
        assert not resource.is_closed
        raise KeyError
    assert resource.is_closed


@each_kind
@pytest.mark.ours
def test_threads_racing_to_close(stream, standin, kind):
    make, release = RESOURCES[kind]
    resources = [make(stream) for _ in range(200)]
    releases = standin.calls(release)
    threads = [threading.Thread(target=lambda: [each.close() for each in resources]) for _ in range(4)]
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    assert not caught
    assert standin.calls(release) == releases + 200


@each_kind
@pytest.mark.parametrize("close", [True, False])
def test_a_failed_release_warns(stream, standin, kind, close):
    make, release = RESOURCES[kind]
    resources = [make(stream)]
    standin.fail(release, driver.CUresult.CUDA_ERROR_ILLEGAL_ADDRESS)
    with pytest.warns(core.CUDAWarning, match=release):
        resources[0].close() if close else resources.clear()


@each_kind
def test_no_warning_once_the_driver_has_shut_down(stream, standin, kind, recwarn):
    make, release = RESOURCES[kind]
    resource = make(stream)
    standin.fail(release, driver.CUresult.CUDA_ERROR_DEINITIALIZED)
    del resource
    assert not recwarn.list


def test_a_buffer_holds_its_stream_and_pool(device, standin):
    def live():
        return [standin.live(kind) for kind in ("stream", "pool", "allocation")]

    before = live()
    stream, pool = device.create_stream(), core.DeviceMemoryResource(0, {})
    buffer = pool.allocate(8, stream=stream)
    stream.close()
    pool.close()
    assert live() == [count + 1 for count in before]
    buffer.close()
    assert live() == before


def test_a_garbage_cycle_is_released_in_order(device, standin, recwarn):
    freed_on = []

    class Checking(core.MemoryResource):
        is_device_accessible = True

        def deallocate(self, ptr, size, *, stream):
            freed_on.append((int(stream.handle), driver.cuStreamQuery(stream.handle)[0]))

    streams = standin.live("stream")
    cycle = [device.create_stream()]
    handle = int(cycle[0].handle)
    cycle += [core.Buffer.from_handle(8, 8, Checking(), stream=cycle[0]), cycle]
    cycle.append(device.create_graph_builder().begin_building())
    del cycle
    gc.collect()
    assert freed_on == [(handle, 0)]
    assert standin.live("stream") == streams
    assert not recwarn.list


def test_a_buffer_outlives_its_stream(device, stream, recwarn):
    short_lived = device.create_stream()
    buffer = upload(b"data", short_lived)
    short_lived.close()
    assert download(buffer, stream) == b"data"
    buffer.close()
    assert not recwarn.list


@pytest.mark.ours
def test_half_built_objects_go_quietly(stream, monkeypatch, recwarn):
    raised_in_finalisers = []
    monkeypatch.setattr(sys, "unraisablehook", raised_in_finalisers.append)
    for make, _ in RESOURCES.values():
        object.__new__(type(make(stream)))
    gc.collect()
    assert not raised_in_finalisers and not recwarn.list


@pytest.mark.ours
@pytest.mark.parametrize(
    ("function", "use"),
    [
        ("cuStreamCreateWithPriority", lambda stream: stream.device.create_stream()),
        ("cuEventCreate", lambda stream: stream.record()),
        ("cuEventRecord", lambda stream: stream.record()),
        ("cuEventSynchronize", lambda stream: stream.record().sync()),
        ("cuEventQuery", lambda stream: stream.record().is_done),
        ("cuStreamSynchronize", lambda stream: stream.sync()),
        ("cuStreamWaitEvent", lambda stream: stream.wait(stream)),
        ("cuCtxSetCurrent", lambda stream: stream.device.set_current()),
        ("cuCtxSynchronize", lambda stream: stream.device.sync()),
        ("cuMemAllocFromPoolAsync", lambda stream: upload(b"12", stream)),
        ("cuMemcpyAsync", lambda stream: upload(b"12", stream).copy_to(stream=stream)),
        ("cuMemsetD16Async", lambda stream: upload(b"12", stream).fill(b"ab", stream=stream)),
        ("cuMemAllocHost", lambda stream: core.LegacyPinnedMemoryResource().allocate(8)),
        ("cuLaunchHostFunc", lambda stream: core.host_launch(stream, int)),
        ("cuStreamBeginCapture", finished_builder),
        ("cuGraphLaunch", lambda stream: finished_builder(stream).complete().launch(stream)),
    ],
)
def test_a_failed_call_is_named_and_leaks_nothing(stream, standin, function, use):
    use(stream)
    before = [standin.live(kind) for kind in RESOURCES]
    standin.fail(function, driver.CUresult.CUDA_ERROR_LAUNCH_FAILED)
    with pytest.raises(core.CUDAError, match=f"(?s)CUDA_ERROR_LAUNCH_FAILED.*{function}"):
        use(stream)
    gc.collect()
    assert [standin.live(kind) for kind in RESOURCES] == before


@pytest.mark.ours
def test_silent_at_exit():
    # On the stand-in, a release after the last line would show in its trace.
    result = run_python(
        MAKE_EVERYTHING
        + """
kept.append(kept)
if "PURECUDA_LIBCUDA" in os.environ:
    import ctypes
    ctypes.CDLL(os.environ["PURECUDA_LIBCUDA"]).standin_trace(1)
""",
        env={"PYTHONWARNINGS": "error"},
    )
    assert result.stderr == ""


@pytest.mark.linux
@pytest.mark.ours
def test_a_forked_child_releases_nothing_and_is_told_to_spawn():
    result = run_python(
        MAKE_EVERYTHING
        + """
if os.fork() == 0:
    kept[0].close(), kept[1].close(), kept[4].close(), stream.close()
    kept.clear()
    try:
        core.Device().create_stream()
    except core.CUDAError as error:
        print(error)
    sys.exit()
assert os.wait()[1] == 0
kept[0].sync()
""",
        env={"PYTHONWARNINGS": "ignore::DeprecationWarning"},
    )
    assert "spawn" in result.stdout
    assert result.stderr == ""
