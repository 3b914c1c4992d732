"""When memory goes: once, as soon as its last holder does, and safely wherever that happens."""

import contextlib
import gc
import sys
import sysconfig
import threading
import time
import types
import weakref

import numpy as np
import pytest

from tests.core.memories import DELETERS, HostMemory, UsersPool, without_numpy
from tests.core.subject import call, core, download, driver, in_thread, upload
from tests.support import eventually, run_python

pytestmark = [pytest.mark.ours, pytest.mark.filterwarnings("error")]
# There Python may hand an object back to the thread that made it, to be finalised.
FREE_THREADED = sysconfig.get_config_var("Py_GIL_DISABLED")
GLOBAL = driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_GLOBAL


@contextlib.contextmanager
def foreign_capture(stream):
    """As torch.cuda.graph does it. It fails if the capture was spoilt."""
    call(driver.cuStreamBeginCapture, stream.handle, GLOBAL)
    try:
        yield
    finally:
        call(driver.cuGraphDestroy, call(driver.cuStreamEndCapture, stream.handle))


def make_resource(kind):
    """A resource, and a function that says whether all of its memory is back."""
    if kind == "user's":
        resource = UsersPool()
        return resource, lambda: not resource.live
    if kind == "pool":
        resource = core.DeviceMemoryResource(0, {})
        return resource, lambda: not resource.attributes.used_mem_current
    base, *arguments = (core.LegacyPinnedMemoryResource,) if kind == "pinned" else (core.SynchronousDeviceMemory, 0)
    freed = []

    class Counted(base):
        def deallocate(self, ptr, size, *, stream=None):
            super().deallocate(ptr, size, stream=stream)
            freed.append(ptr)

    return Counted(*arguments), lambda: len(freed) == 1


each_resource = pytest.mark.parametrize("kind", ["pool", "user's", "pinned", "plain"])


def test_memory_goes_at_the_del_of_its_last_array():
    memory = HostMemory()
    array = np.from_dlpack(memory.allocate(8))
    part = array[2:]
    del array
    assert memory.live
    del part
    assert memory.freeing_threads == [threading.get_ident()]


@pytest.mark.parametrize("deleter", DELETERS)
def test_a_resource_may_lock_in_allocate_and_deallocate(deleter):
    # Free-threaded Python hands what our thread drops back to this one, wherever it is. The manual advises an RLock.
    lock = threading.RLock() if FREE_THREADED and deleter is without_numpy else threading.Lock()

    @contextlib.contextmanager
    def locked():
        assert lock.acquire(timeout=10)
        yield
        lock.release()

    class Locking(HostMemory):
        def allocate(self, size):
            with locked():
                return super().allocate(size)

        def deallocate(self, ptr, size, *, stream):
            with locked():
                super().deallocate(ptr, size, stream=stream)

    memory = Locking()
    for _ in range(20):
        with deleter():
            np.from_dlpack(memory.allocate(8))
    assert eventually(lambda: len(memory.freeing_threads) == 20)


def test_without_numpy_no_unrelated_call_frees(device, stream):
    memory = HostMemory()
    with without_numpy():
        taken, unused = np.from_dlpack(memory.allocate(8)), memory.allocate(8).__dlpack__()
    del taken, unused
    device.allocate(8, stream=stream).__dlpack__()
    gc.collect()
    assert eventually(lambda: not memory.live)
    assert FREE_THREADED or threading.get_ident() not in memory.freeing_threads


def numpy_that_exports(export):
    return types.SimpleNamespace(ndarray=type("Other", (np.ndarray,), {"__dlpack__": export}))


@pytest.mark.parametrize(
    "numpy",
    [
        None,
        numpy_that_exports(lambda array, stream=None: None),
        numpy_that_exports(lambda array, max_version: np.zeros(1).__dlpack__(max_version=max_version)),
    ],
    ids=["absent", "before 2.1", "laid out otherwise"],
)
def test_exports_work_where_numpy_cannot_help(monkeypatch, numpy):
    from purecuda.core._interop import dlpack_export

    memory = HostMemory()
    monkeypatch.setattr(dlpack_export, "_new_carrier", dlpack_export._first_carrier)
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "numpy", numpy)
        array = np.from_dlpack(memory.allocate(8))
    assert (array.shape, [array.ctypes.data]) == ((8,), list(memory.live))
    del array
    assert eventually(lambda: not memory.live)
    assert FREE_THREADED or threading.get_ident() not in memory.freeing_threads


def test_nothing_hooks_the_collector_and_a_host_resource_needs_no_driver():
    result = run_python(
        """
        import gc, numpy
        before = list(gc.callbacks)
        from purecuda.core import launch
        from tests.core.memories import HostMemory
        memory = HostMemory()
        memory.allocate(8).close()
        numpy.from_dlpack(memory.allocate(8))
        assert len(memory.freeing_threads) == 2 and not memory.live
        assert gc.callbacks == before
        """,
        env={"PURECUDA_LIBCUDA": "no-driver"},
    )
    assert result.stderr == ""


@each_resource
@pytest.mark.parametrize("holder", ["buffer", "export"])
@pytest.mark.parametrize("where", ["same stream", "other stream", "legacy stream", "other thread"])
def test_a_drop_during_a_global_capture(device, stream, kind, holder, where):
    resource, is_back = make_resource(kind)
    captured = stream if where == "same stream" else device.create_stream(options={"nonblocking": False})
    held = [resource.allocate(64, stream=core.LEGACY_DEFAULT_STREAM if where == "legacy stream" else stream)]
    if holder == "export":
        held[0] = held[0].__dlpack__()
    with foreign_capture(captured):
        in_thread(held.clear) if where == "other thread" else held.clear()
    assert eventually(lambda: device.sync() or is_back())


@each_resource
@pytest.mark.parametrize("default", [False, True])
def test_a_drop_on_the_drivers_thread(device, stream, kind, default):
    resource, is_back = make_resource(kind)
    held = [resource.allocate(64, stream=core.PER_THREAD_DEFAULT_STREAM if default else stream)]
    core.host_launch(stream, held.clear)
    stream.sync()
    assert eventually(lambda: device.sync() or is_back())


@each_resource
def test_a_drop_on_a_thread_with_no_context(device, kind):
    resource, is_back = make_resource(kind)
    held = [resource.allocate(64, stream=device.default_stream)]
    assert in_thread(lambda: held.clear() or int(call(driver.cuCtxGetCurrent))) == 0
    device.sync()
    assert is_back()


def test_a_capture_does_not_begin_in_the_middle_of_a_postponed_release(stream):
    releasing = threading.Event()

    class Slow(UsersPool):
        def deallocate(self, ptr, size, *, stream):
            releasing.set()
            time.sleep(0.05)
            super().deallocate(ptr, size, stream=stream)

    resource = Slow()
    held = [resource.allocate(8, stream=stream)]
    core.host_launch(stream, held.clear)
    assert eventually(releasing.is_set)
    builder = stream.create_graph_builder().begin_building()
    assert not resource.live
    builder.end_building()


def test_memory_on_its_way_back_is_waited_for(device, stream, standin):
    for _ in range(3):
        held = [device.allocate(600 << 20, stream=stream)]
        core.host_launch(stream, held.clear)
    assert core.SynchronousDeviceMemory(0).allocate(600 << 20).size == 600 << 20


def test_a_graph_keeps_what_its_copies_and_fills_use(device, stream):
    resource, result, array = UsersPool(), upload(bytes(8), stream), np.zeros(8, "u1")
    first, second = resource.allocate(8, stream=stream), resource.allocate(16, stream=stream)
    stream.sync()
    builder = device.create_graph_builder().begin_building()
    first.fill(7, stream=builder)
    part = core.Buffer.from_handle(second.handle + 8, 8, owner=second)
    part.copy_from(first, stream=builder)
    part.copy_to(result, stream=builder)
    watch = weakref.ref(result.copy_to(array, stream=builder))
    graph = builder.end_building().complete()
    for each in first, second, part, builder:
        each.close()
    del array
    bystanders = [upload(b"\1" * 8, stream) for _ in range(4)]
    graph.launch(stream)
    assert [download(each, stream) for each in (result, *bystanders)] == [b"\7" * 8] + [b"\1" * 8] * 4
    assert (len(resource.live), watch().tolist()) == (2, [7] * 8)
    graph.close()
    assert eventually(lambda: not resource.live and watch() is None)


def test_a_users_resource_may_allocate_and_free_within_a_capture(device):
    resource, builder = UsersPool(), device.create_graph_builder().begin_building()
    with resource.allocate(8, stream=builder.stream) as buffer:
        core.Buffer.from_handle(buffer.handle, 4, owner=buffer).fill(1, stream=builder)
    assert not resource.live
    builder.end_building()


def test_a_part_holds_the_whole():
    memory = HostMemory()
    with memory.allocate(8) as whole:
        part = core.Buffer.from_handle(whole.handle + 4, 4, owner=whole)
    assert part.owner is whole and memory.live
    part.close()
    assert not memory.live


def test_a_finaliser_in_the_same_cycle_cannot_use_freed_memory():
    memory, outcomes = HostMemory(), []

    class Late:
        def __del__(self):
            try:
                self.buffer.__dlpack__()
                outcomes.append(bool(memory.live))
            except RuntimeError:
                outcomes.append(not memory.live)

    buffer, late = memory.allocate(8), Late()
    late.buffer, late.cycle = buffer, late
    del buffer, late
    gc.collect()
    assert outcomes == [True] and not memory.live


def test_a_failing_deallocate_warns_and_is_not_retried():
    memory = HostMemory()
    buffer = memory.allocate(8)
    memory.live.clear()
    with pytest.warns(core.CUDAWarning, match="Buffer"):
        buffer.close()
    del buffer
    assert len(memory.freeing_threads) == 1


def test_a_reset_exit_and_fork():
    result = run_python(
        """
        import os, numpy
        from tests.core.memories import DELETERS, HostMemory, UsersPool, is_allocated
        from tests.core.subject import call, core, download, driver, upload
        device = core.Device()
        device.set_current()
        stream, users = device.create_stream(), UsersPool()
        resources = device.memory_resource, users, core.LegacyPinnedMemoryResource(), core.SynchronousDeviceMemory(0)
        old = [each.allocate(64, stream=on) for each in resources for on in (stream, device.default_stream)]
        exports = [buffer.__dlpack__() for buffer in old[::2]]
        call(driver.cuDevicePrimaryCtxReset, 0)
        device.set_current()
        stream = device.create_stream()
        new = [each.allocate(64, stream=stream) for each in resources for _ in range(3)]
        for buffer in old:
            try:
                buffer.fill(0, stream=stream)
                raise SystemExit("no error")
            except RuntimeError as error:
                assert "reset" in str(error)
        del buffer
        used = device.memory_resource.attributes.used_mem_current
        old.clear(), exports.clear()
        device.sync()
        assert device.memory_resource.attributes.used_mem_current == used - 2 * 64  # A pool outlives the reset.
        for buffer in new:
            buffer.fill(5, stream=stream)
            assert is_allocated(buffer.handle) and download(buffer, stream) == b"\\5" * 64

        class Loud(HostMemory):
            def deallocate(self, ptr, size, *, stream, write=os.write):
                write(1, b"%d " % size)

        array = numpy.from_dlpack(Loud().allocate(1))
        if hasattr(os, "fork"):
            if os.fork() == 0:
                del array
                os._exit(0)
            assert os.wait()[1] == 0
        del array

        class ClosesLate:
            def __del__(self):
                self.buffer.close()

        late = ClosesLate()
        late.buffer = Loud().allocate(2)
        """,
        env={"PYTHONWARNINGS": "error,ignore::DeprecationWarning,ignore:os.fork"},
    )
    assert (result.stdout, result.stderr) == ("1 2 ", "")
